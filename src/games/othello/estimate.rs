//! Guesses at a position's final margin.

use super::bits::Discs;
use super::features::{WEIGHTS, each_feature};

/// A signed byte for each weight, as `examples/fit_othello.rs` writes them.
static FITTED: &[u8; WEIGHTS] = include_bytes!("weights.bin");

/// The margin for the side to move, which can play `moves`, in sixths of a disc.
pub fn estimate(discs: Discs, moves: u64) -> i32 {
    let mut sum = 0;
    each_feature(discs, moves, |feature| {
        sum += FITTED.get(feature).map_or(0, |&weight| i32::from(weight as i8));
    });
    sum
}
