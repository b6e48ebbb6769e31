//! The input: checked images, with what a recording adds to them.

use super::program::{Program, Source};
use super::recording::{self, Events, Header};
use anyhow::{Context, ensure};
use scanmax::image::{Image, Reader};

pub struct Input<P> {
    pub image: Image<P>,
    /// In the first image of a recording.
    pub header: Option<Box<Header>>,
    /// In any image of a recording.
    pub events: Option<Events>,
}

/// It goes on after a bad image, and ends after any other error.
pub struct Feed<P> {
    reader: Reader<Source, P>,
    /// What a recording's header must say.
    options: String,
    is_saving: bool,
    is_first: bool,
    is_replay: bool,
    has_failed: bool,
    name: String,
}

impl<P: Program> Feed<P> {
    pub fn new(reader: Reader<Source, P>, run: &Header, name: String) -> Self {
        Self {
            reader: reader.extra_tag(recording::TAG),
            options: run.options.clone(),
            is_saving: run.saving,
            is_first: true,
            is_replay: false,
            has_failed: false,
            name,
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
    type Item = anyhow::Result<Input<P>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let input = match self.reader.next()? {
            Ok(image) => self.check(image).inspect_err(|_| self.has_failed = true),
            Err(error) => Err(error.into()),
        };
        Some(input.with_context(|| self.name.clone()))
    }
}
