//! From JSON objects to checked images.

use super::{
    BadImage, Hold, Inputs, ReadError,
    board::BoardReader,
    error::Cause,
    objects::Objects,
    tags::{nearest, same_name},
    value::Expected,
};
use crate::{Board, Player};
use serde_json::Value;
use std::{
    io::Read,
    string::{String, ToString},
    vec::Vec,
};

const HOLD: &str = "hold";
const TIMESTAMP: &str = "timestamp";

/// One input image, checked: the tags that it sets, and how long it is held.
#[derive(Clone, Debug)]
pub struct Image<I> {
    values: I,
    /// A bit for each tag that is set.
    given: u64,
    hold: Hold,
    extra: Option<String>,
    line: u64,
}

impl<I: Inputs> Image<I> {
    /// Sets the tags that the image has, and leaves the others. It allocates only if the board
    /// has more cells than the vector in `inputs` has room for.
    pub fn apply_to(&self, inputs: &mut I) {
        for (index, tag) in I::TAGS.iter().enumerate() {
            if self.has(index) {
                (tag.copy)(inputs, &self.values);
            }
        }
    }

    /// How long the image stays on the inputs.
    pub fn hold(&self) -> Hold {
        self.hold
    }

    /// The JSON text of the reader's [extra tag](Reader::extra_tag), if the image has it.
    pub fn extra(&self) -> Option<&str> {
        self.extra.as_deref()
    }

    /// The line on which the image begins, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    fn has(&self, index: usize) -> bool {
        self.given & 1 << index != 0
    }

    fn index_of(name: &str) -> Option<usize> {
        I::TAGS.iter().position(|tag| tag.name == name)
    }

    fn set(&mut self, tag: &str, value: &Value, boards: &mut BoardReader) -> Result<(), Expected> {
        if let Some(index) = Self::index_of(tag) {
            (I::TAGS[index].read)(&mut self.values, value, boards)?;
            self.given |= 1 << index;
        } else if tag == HOLD {
            self.hold = Hold::read(value)?;
        } else if tag != TIMESTAMP {
            self.extra = Some(value.to_string());
        }
        Ok(())
    }

    fn set_side(&mut self, diagram: Player) -> Result<(), Cause> {
        let Some((tag, side)) = self.values.side_to_move() else { return Ok(()) };
        let given = core::mem::replace(side, diagram.number());
        match Self::index_of(tag) {
            Some(index) if !self.has(index) => self.given |= 1 << index,
            _ if given != diagram.number() => return Err(Cause::Sides { tag, given, diagram }),
            _ => {}
        }
        Ok(())
    }
}

/// An iterator over the images in a stream of bytes. It buffers, holds one image at a time, and
/// gives each as soon as its closing brace has arrived.
pub struct Reader<R, I> {
    objects: Objects<R>,
    boards: BoardReader,
    blank: Image<I>,
    ignore_unknown: bool,
    extra_tag: Option<&'static str>,
}

impl<R: Read, I: Inputs> Reader<R, I> {
    /// Reads images for inputs like `inputs`, with boards shaped as that of `game`.
    pub fn new(input: R, game: &impl Board, inputs: &I) -> Self {
        Self {
            objects: Objects::new(input),
            boards: BoardReader::new(game),
            blank: Image {
                values: inputs.clone(),
                given: 0,
                hold: Hold::Scans(1),
                extra: None,
                line: 0,
            },
            ignore_unknown: false,
            extra_tag: None,
        }
    }

    /// Lets tags that the block does not have pass, rather than reject their image.
    #[must_use]
    pub fn ignore_unknown(self, ignore_unknown: bool) -> Self {
        Self { ignore_unknown, ..self }
    }

    /// Accepts one more tag, which is the host's and not the block's: see [`Image::extra`].
    #[must_use]
    pub fn extra_tag(self, name: &'static str) -> Self {
        Self { extra_tag: Some(name), ..self }
    }

    fn check(&mut self, members: Vec<(String, Value)>) -> Result<Image<I>, Cause> {
        let others = [HOLD, TIMESTAMP].into_iter().chain(self.extra_tag);
        let known = || I::TAGS.iter().map(|tag| tag.name).chain(others.clone());
        let mut image = self.blank.clone();
        let mut seen = Vec::new();
        self.boards.side = None;
        for (name, found) in members {
            let tag = match known().find(|tag| same_name(&name, tag)) {
                Some(tag) if seen.contains(&tag) => return Err(Cause::Twice(tag)),
                Some(tag) => tag,
                None if self.ignore_unknown => continue,
                None => return Err(Cause::Unknown { nearest: nearest(&name, known()), name }),
            };
            seen.push(tag);
            if !found.is_null() {
                let set = image.set(tag, &found, &mut self.boards);
                set.map_err(|expected| Cause::Value { tag, expected, found })?;
            }
        }
        self.boards.side.map_or(Ok(()), |side| image.set_side(side))?;
        Ok(image)
    }
}

impl<R: Read, I: Inputs> Iterator for Reader<R, I> {
    type Item = Result<Image<I>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.objects.next().transpose()?.and_then(|object| {
            let line = object.line;
            let image = self.check(object.members).map_err(|cause| BadImage::new(line, cause))?;
            Ok(Image { line, ..image })
        }))
    }
}
