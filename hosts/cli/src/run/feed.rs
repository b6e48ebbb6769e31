//! The input: checked images, with what a recording adds to them.

use super::program::{Program, Source};
use super::recording::{self, Events, Header};
use super::stop::Stop;
use anyhow::{Context, ensure};
use scanmax::image::{Image, ReadError, Reader};
use std::sync::Arc;

pub struct Input<P> {
    pub image: Image<P>,
    /// In the first image of a recording.
    pub header: Option<Box<Header>>,
    /// In any image of a recording.
    pub events: Option<Events>,
}

/// Reports bad images and skips them. It ends with the input, or at an error that ends the run.
pub struct Feed<P> {
    reader: Reader<Source, P>,
    /// What a recording's header must say.
    options: String,
    is_saving: bool,
    is_first: bool,
    is_replay: bool,
    name: String,
    stop: Arc<Stop>,
}

impl<P: Program> Feed<P> {
    pub fn new(reader: Reader<Source, P>, run: &Header, name: String, stop: Arc<Stop>) -> Self {
        let reader = reader.extra_tag(recording::TAG);
        let (options, is_saving) = (run.options.clone(), run.saving);
        Self { reader, options, is_saving, is_first: true, is_replay: false, name, stop }
    }

    fn read(&mut self) -> anyhow::Result<Option<Input<P>>> {
        loop {
            match self.reader.next().transpose() {
                Ok(image) => return image.map(|image| self.check(image)).transpose(),
                Err(ReadError::Rejected(bad)) => {
                    self.stop.complain(format_args!("{}: {bad}", self.name));
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    fn check(&mut self, image: Image<P>) -> anyhow::Result<Input<P>> {
        let is_first = std::mem::take(&mut self.is_first);
        let (header, events) = match image.extra() {
            None => (None, None),
            Some(text) => recording::parse(text).map(|(header, events)| (header, Some(events)))?,
        };
        if let Some(header) = &header {
            ensure!(is_first, "a recording must be the whole input");
            ensure!(header.options == self.options, "it was recorded with {}", header.options);
            ensure!(!self.is_saving, "a recording is replayed without --retain");
            self.is_replay = true;
        }
        // Else an image could tell the arm that a move is on disk when it is not.
        ensure!(events.is_none() || self.is_replay, "{:?} is for recordings only", recording::TAG);
        Ok(Input { image, header: header.map(Box::new), events })
    }
}

impl<P: Program> Iterator for Feed<P> {
    type Item = Input<P>;

    fn next(&mut self) -> Option<Input<P>> {
        self.read().with_context(|| self.name.clone()).unwrap_or_else(|error| {
            self.stop.complain(error);
            None
        })
    }
}
