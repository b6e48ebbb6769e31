//! What gomoku and Connect6 share: the grid with its rules, and a map of its threats.

mod cell_set;
mod grid;
mod shape;
mod shortlist;
mod threats;

pub(super) use cell_set::CellSet;
pub(super) use grid::{Grid, Variant, play_on_grid};
pub(super) use shape::{EXACTLY_FIVE, FIVE_OR_MORE, SIX_OR_MORE, Weights};
pub(super) use shortlist::{Rest, Shortlist, WIDTH};
pub(super) use threats::{Threat, Threats};

/// Cells along a side of the largest board.
pub(super) const MAX_SIZE: usize = 20;
const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;
