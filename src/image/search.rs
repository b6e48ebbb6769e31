//! The search block's tags.

use super::{
    Outputs,
    board::UNREADABLE,
    tags::{Table, Tag, tags},
};
use crate::{
    Board, PositionError,
    block::{BlockError, SearchInputs, SearchOutputs},
    sealed::Sealed,
};
use serde::{Serialize, Serializer, ser::SerializeStruct};
use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

impl SearchInputs<Vec<i16>> {
    /// The inputs before the first image: the board of `start`, and the game's default player.
    pub fn at_start<G: Board>(start: &G) -> Self {
        Self::new(start.cells().collect(), G::DEFAULT_PLAYER.number())
    }
}

impl Table for SearchInputs<Vec<i16>> {
    const TAGS: &'static [Tag<Self>] = tags![
        execute,
        abort,
        board,
        player,
        steps_per_scan,
        us_per_scan,
        max_us,
        max_scans,
        max_depth,
    ];

    fn side_to_move(&mut self) -> Option<(&'static str, &mut i16)> {
        Some(("player", &mut self.player))
    }
}

impl Sealed for SearchOutputs {}

impl Outputs for SearchOutputs {
    fn is_busy(&self) -> bool {
        self.busy
    }

    fn changed_since(&self, before: &Self) -> bool {
        let status = |of: &Self| [of.busy, of.done, of.aborted, of.error.is_some()];
        status(self) != status(before)
    }
}

impl Serialize for SearchOutputs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut image = serializer.serialize_struct("SearchOutputs", 11)?;
        image.serialize_field("scan", &self.scan)?;
        image.serialize_field("busy", &self.busy)?;
        image.serialize_field("done", &self.done)?;
        image.serialize_field("aborted", &self.aborted)?;
        image.serialize_field("error", &self.error.is_some())?;
        image.serialize_field("error_id", &self.error_id())?;
        image.serialize_field("error_text", &self.error.map(error_text).unwrap_or_default())?;
        image.serialize_field("best_move", &self.best_move)?;
        image.serialize_field("score", &self.score)?;
        image.serialize_field("result", self.result.name())?;
        image.serialize_field("steps", &self.steps)?;
        image.end()
    }
}

fn error_text(error: BlockError) -> String {
    match error {
        BlockError::Position(PositionError::CellValue { cell, value: UNREADABLE }) => {
            format!("cell {cell} is unreadable, or its row has the wrong length")
        }
        _ => error.to_string(),
    }
}
