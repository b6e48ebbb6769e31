//! A program's inputs as a table of tags.

use super::{board::BoardReader, value::Expected};
use serde::Serialize;
use serde_json::{Map, Value};
use std::string::String;

/// The inputs of a block that images can drive, with the cells in a `Vec`.
pub trait Inputs: Table {
    /// The image that turns `before` into these inputs: the tags that differ.
    fn changes_since(&self, before: &Self) -> impl Serialize + use<Self> {
        let values = Self::TAGS.iter().map(|tag| (tag, (tag.write)(self)));
        let changed = values.filter(|(tag, value)| *value != (tag.write)(before));
        Map::from_iter(changed.map(|(tag, value)| (tag.name.into(), value)))
    }
}

impl<I: Table> Inputs for I {}

/// It cannot be named outside the crate, which seals [`Inputs`].
pub trait Table: Clone + Send + 'static {
    /// At most 64.
    const TAGS: &'static [Tag<Self>];

    /// The name and the field of the tag that a diagram's side to move sets, if there is one.
    fn side_to_move(&mut self) -> Option<(&'static str, &mut i16)> {
        None
    }
}

/// One field of `I`.
pub struct Tag<I> {
    pub(super) name: &'static str,
    pub(super) read: fn(&mut I, &Value, &mut BoardReader) -> Result<(), Expected>,
    pub(super) write: fn(&I) -> Value,
    pub(super) copy: fn(&mut I, &I),
}

/// The table for these fields, each a [`TagValue`](super::value::TagValue) named as its tag.
macro_rules! tags {
    ($($field:ident),* $(,)?) => {
        &[$($crate::image::tags::Tag {
            name: stringify!($field),
            read: |inputs, value, boards| {
                $crate::image::value::TagValue::read(value, boards).map(|new| inputs.$field = new)
            },
            write: |inputs| $crate::image::value::TagValue::write(&inputs.$field),
            copy: |to, from| to.$field.clone_from(&from.$field),
        }),*]
    };
}

pub(super) use tags;

/// A name without what its spellings differ in: letter case and the marks between words.
fn letters(name: &str) -> impl Iterator<Item = char> {
    let is_mark = |c: char| c.is_whitespace() || c == '_' || c == '-';
    name.chars().filter(move |&c| !is_mark(c)).map(|c| c.to_ascii_lowercase())
}

pub(super) fn same_name(written: &str, tag: &str) -> bool {
    letters(written).eq(letters(tag))
}

/// The tag that was most likely meant, if any is close.
pub(super) fn nearest(
    written: &str,
    known: impl Iterator<Item = &'static str>,
) -> Option<&'static str> {
    let written: String = letters(written).take(64).collect();
    let likeness =
        |tag| strsim::normalized_damerau_levenshtein(&written, &String::from_iter(letters(tag)));
    let close = known.map(|tag| (likeness(tag), tag)).filter(|&(likeness, _)| likeness >= 0.45);
    close.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tag)| tag)
}
