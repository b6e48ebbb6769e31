//! Guesses at a position's worth.

use super::bits::{CORNERS, Discs, around, count};

/// The cells diagonally next to a corner.
const X_CELLS: u64 = 0x0042_0000_0000_4200;

/// The worth for the side to move, which can play `moves`.
pub fn estimate(discs: Discs, moves: u64) -> i32 {
    let lead = |cells: u64| count(discs.own & cells) - count(discs.other & cells);
    let by_open_corner = around(discs.empty() & CORNERS);
    let mobility = count(moves) - count(discs.passed().moves());
    10 * mobility - 4 * lead(around(discs.empty())) + 80 * lead(CORNERS)
        - 12 * lead(by_open_corner)
        - 30 * lead(by_open_corner & X_CELLS)
}
