//! The cell block's tags.

use super::{
    Outputs,
    board::BoardReader,
    tags::{Table, Tag, tags},
    value::{Expected, TagValue, code},
};
use crate::{
    Board, Level,
    block::{CellInputs, CellOutputs, CellState},
    sealed::Sealed,
};
use serde::{Serialize, Serializer, ser::SerializeStruct};
use serde_json::Value;
use std::{string::ToString, vec::Vec};

impl CellInputs<Vec<i16>> {
    /// The inputs before the first image: the sensors show the board of `start`.
    pub fn at_start(start: &impl Board) -> Self {
        Self::new(start.cells().collect())
    }
}

impl Table for CellInputs<Vec<i16>> {
    const TAGS: &'static [Tag<Self>] = tags![
        new_game,
        reset,
        computer,
        first,
        sensors,
        debounce_scans,
        robot_done,
        robot_timeout_scans,
        level,
        seed,
        steps_per_scan,
        us_per_scan,
        max_us,
        max_scans,
        max_depth,
    ];
}

impl TagValue for Level {
    fn read(value: &Value, _: &mut BoardReader) -> Result<Self, Expected> {
        let named = value.as_str().and_then(|name| Self::from_name(name.trim()));
        named.or_else(|| Self::from_number(code(value)?)).ok_or(r#""easy", "medium" or "hard""#)
    }

    fn write(&self) -> Value {
        self.name().into()
    }
}

impl Sealed for CellOutputs {}

impl Outputs for CellOutputs {
    fn is_busy(&self) -> bool {
        self.state == CellState::Thinking
    }

    fn changed_since(&self, before: &Self) -> bool {
        self.state != before.state
    }
}

impl Serialize for CellOutputs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fault_text = self.fault.map(|fault| fault.to_string()).unwrap_or_default();
        let mut image = serializer.serialize_struct("CellOutputs", 11)?;
        image.serialize_field("scan", &self.scan)?;
        image.serialize_field("state", self.state.name())?;
        image.serialize_field("robot_request", &self.robot_request)?;
        image.serialize_field("robot_move", &self.robot_move)?;
        image.serialize_field("winner", &self.winner)?;
        image.serialize_field("fault_id", &self.fault_id())?;
        image.serialize_field("fault_text", &fault_text)?;
        image.serialize_field("fault_cell", &self.fault_cell)?;
        image.serialize_field("wins", &self.wins)?;
        image.serialize_field("draws", &self.draws)?;
        image.serialize_field("losses", &self.losses)?;
        image.end()
    }
}
