//! The programs that a task can run, each behind a pointer that hides its game and engine.

mod cell;
mod search;

pub use cell::LoadCell;
pub use search::{LoadSearch, default_max_scans};

use super::modbus::Map;
use scanmax::block::{RestoreError, Retained};
use scanmax::image::{Inputs, Reader};
use serde::Serialize;
use std::io::Read;

pub type Source = Box<dyn Read + Send>;

/// A program, known by the type of its inputs.
pub trait Program: Inputs + Map<Outputs: Copy + Send + Serialize + 'static> {
    fn is_busy(outputs: &Self::Outputs) -> bool;

    /// Whether the outputs deserve a line of their own.
    fn is_news(outputs: &Self::Outputs, before: &Self::Outputs) -> bool;
}

/// The runtime's own bounds on one scan, over and above the inputs'.
#[derive(Clone, Copy)]
pub struct Cap {
    pub time_us: Option<u32>,
    pub steps: u32,
}

impl Cap {
    pub const NONE: Self = Self { time_us: None, steps: u32::MAX };

    fn tighten(self, us_per_scan: &mut u32, steps_per_scan: &mut u32) {
        let asked_us = Some(*us_per_scan).filter(|&time_us| time_us != 0);
        *us_per_scan = asked_us.into_iter().chain(self.time_us).min().unwrap_or(0);
        *steps_per_scan = self.steps.min(*steps_per_scan);
    }
}

/// A function block. No method allocates or waits.
pub trait Block<P: Program> {
    /// Runs one scan, and says whether a search started in it.
    fn cycle(&mut self, inputs: &P, cap: Cap, clock: &mut dyn FnMut() -> u32) -> bool;

    fn outputs(&self) -> P::Outputs;

    /// Puts the outputs in their safe state, and latches the watchdog's fault.
    fn trip(&mut self);

    /// The retained data, if the program has any.
    fn retained(&self) -> Option<&Retained> {
        None
    }

    /// Takes up any earlier data, and from now on waits for [`saved`](Self::saved) before it acts.
    fn start_saving(&mut self, _earlier: Option<&Retained>) -> Result<(), RestoreError> {
        Ok(())
    }

    fn saved(&mut self, _revision: u64) {}

    fn not_saved(&mut self) {}

    fn is_in_fault(&self) -> bool;
}

/// A block before its first scan.
pub struct Loaded<P: Program> {
    pub block: Box<dyn Block<P>>,
    pub inputs: P,
    pub reader: Reader<Source, P>,
    pub width: usize,
}
