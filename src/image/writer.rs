//! Output images as JSON Lines.

use crate::sealed::Sealed;
use serde::Serialize;
use std::{
    io::{self, Write},
    vec::Vec,
};

/// The outputs of a block. They serialize as its output image.
pub trait Outputs: Serialize + Copy + Send + 'static + Sealed {
    /// Whether the block is at work: an image held until [idle](super::Hold::Idle) stays.
    fn is_busy(&self) -> bool;

    /// Whether the block's status differs from that of the scan before.
    fn changed_since(&self, before: &Self) -> bool;
}

/// Writes a line for the first scan and for each in which something happens. Every line is
/// flushed, so that another program can wait for it.
#[derive(Debug)]
pub struct Writer<W, O> {
    output: W,
    line: Vec<u8>,
    before: Option<O>,
    every_scan: bool,
}

impl<W: Write, O: Outputs> Writer<W, O> {
    /// A writer before the first scan.
    pub fn new(output: W) -> Self {
        Self { output, line: Vec::new(), before: None, every_scan: false }
    }

    /// Writes a line for every scan.
    #[must_use]
    pub fn every_scan(self, every_scan: bool) -> Self {
        Self { every_scan, ..self }
    }

    /// Takes the outputs of a scan, and whether a search `started` in it.
    ///
    /// # Errors
    ///
    /// Those of the output.
    pub fn write(&mut self, outputs: &O, started: bool) -> io::Result<()> {
        let changed =
            self.before.replace(*outputs).is_none_or(|before| outputs.changed_since(&before));
        if !(changed || started || self.every_scan) {
            return Ok(());
        }
        self.line.clear();
        serde_json::to_writer(&mut self.line, outputs)?;
        self.line.push(b'\n');
        self.output.write_all(&self.line)?;
        self.output.flush()
    }
}
