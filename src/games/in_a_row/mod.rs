//! What gomoku and Connect6 share: the grid with its rules, and a map of its threats.

mod cell_set;
mod extensions;
mod grid;
mod shape;
mod shortlist;
mod tally;
mod threats;

pub(super) use cell_set::CellSet;
pub(super) use extensions::Extensions;
pub(super) use grid::{Grid, Variant, play_on_grid};
pub(super) use shape::{EXACTLY_FIVE, FIVE_OR_MORE, SIX_OR_MORE};
pub(super) use shortlist::{Rest, Shortlist, WIDTH, may_prune};
pub(super) use tally::{Threat, Weights};
pub(super) use threats::Threats;

/// Cells along a side of the largest board.
pub(super) const MAX_SIZE: usize = 20;
const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;
