//! The input: checked images, with what a recording adds to them.

use super::program::{Program, Source};
use super::recording::{self, Events, Header};
use anyhow::{Context, bail, ensure};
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
    ignore_unknown: bool,
    /// Those read so far.
    images: u64,
    is_replay: bool,
    has_failed: bool,
    name: String,
}

impl<P: Program> Feed<P> {
    pub fn new(
        reader: Reader<Source, P>,
        run: &Header,
        name: String,
        ignore_unknown: bool,
    ) -> Self {
        Self {
            reader: reader.ignore_unknown(ignore_unknown).extra_tag(recording::TAG),
            options: run.options.clone(),
            is_saving: run.saving,
            ignore_unknown,
            images: 0,
            is_replay: false,
            has_failed: false,
            name,
        }
    }

    fn check(&mut self, image: Image<P>) -> anyhow::Result<Input<P>> {
        match image.extra() {
            Some(text) if self.is_replay || recording::has_header(text) => {
                let (header, events) =
                    self.check_recorded(text).inspect_err(|_| self.has_failed = true)?;
                Ok(Input { image, header: header.map(Box::new), events: Some(events) })
            }
            // Outside a recording it is a foreign tag like any other. Else an image could tell the
            // arm that a move is on disk when it is not.
            Some(_) if !self.ignore_unknown => {
                bail!("line {}: the tag {:?} is for recordings only", image.line(), recording::TAG)
            }
            _ => Ok(Input { image, header: None, events: None }),
        }
    }

    fn check_recorded(&mut self, text: &str) -> anyhow::Result<(Option<Header>, Events)> {
        let (header, events) = recording::parse(text)?;
        if let Some(header) = &header {
            ensure!(self.images == 1, "a recording must be the whole input");
            ensure!(header.options == self.options, "it was recorded with {}", header.options);
            ensure!(!self.is_saving, "a recording is replayed without --retain");
            self.is_replay = true;
        }
        Ok((header, events))
    }
}

impl<P: Program> Iterator for Feed<P> {
    type Item = anyhow::Result<Input<P>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let input = match self.reader.next()? {
            Ok(image) => {
                self.images += 1;
                self.check(image)
            }
            Err(error) => Err(error.into()),
        };
        Some(input.with_context(|| self.name.clone()))
    }
}
