//! Boards: cells in order, rows of cells, or a diagram. Whether they make a position is for the
//! block to say.

use super::value::{Expected, TagValue, code};
use crate::{
    Board, Player,
    notation::{Diagram, read_diagram},
};
use serde_json::Value;
use std::vec::Vec;

/// Stands for a character that is no cell, or marks where the rows go wrong. No game accepts it.
pub(super) const UNREADABLE: i16 = i16::MIN;

const EXPECTED: Expected = "a list of whole numbers, a list of such rows, or a diagram as text";

/// The game's shape, and what the last diagram said besides its cells.
pub struct BoardReader {
    width: usize,
    cell_count: usize,
    pub(super) side: Option<Player>,
}

impl BoardReader {
    pub(super) fn new(game: &impl Board) -> Self {
        Self { width: game.width(), cell_count: game.cell_count(), side: None }
    }

    fn diagram(&mut self, text: &str) -> Vec<i16> {
        let diagram = read_diagram(text, self.cell_count);
        self.side = diagram.side;
        let mark = |cell| if cell == Diagram::BAD_CELL { UNREADABLE } else { cell };
        let cells = diagram.cells().map(mark).collect();
        match diagram.row_lengths().count() {
            1 => cells,
            _ => self.mark_ragged(cells, diagram.row_lengths()),
        }
    }

    fn rows(&self, rows: &[Value]) -> Option<Vec<i16>> {
        let rows: Vec<_> = rows.iter().map(|row| flat(row.as_array()?)).collect::<Option<_>>()?;
        Some(self.mark_ragged(rows.concat(), rows.iter().map(Vec::len)))
    }

    /// Rows of the wrong lengths can add up to the right count, and would pass for another board.
    fn mark_ragged(&self, mut cells: Vec<i16>, lengths: impl Iterator<Item = usize>) -> Vec<i16> {
        let wrong_row = lengths.enumerate().find(|&(_, length)| length != self.width);
        if let (Some((row, _)), Some(last)) = (wrong_row, cells.len().checked_sub(1)) {
            cells[last.min(row * self.width)] = UNREADABLE;
        }
        cells
    }
}

fn flat(cells: &[Value]) -> Option<Vec<i16>> {
    cells.iter().map(code).collect()
}

impl TagValue for Vec<i16> {
    fn read(value: &Value, boards: &mut BoardReader) -> Result<Self, Expected> {
        match value {
            Value::String(text) => Ok(boards.diagram(text)),
            Value::Array(items) => flat(items).or_else(|| boards.rows(items)).ok_or(EXPECTED),
            _ => Err(EXPECTED),
        }
    }

    fn write(&self) -> Value {
        self.as_slice().into()
    }
}
