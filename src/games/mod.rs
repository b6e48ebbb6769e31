//! The built-in games: for each its rules, an evaluator, and a solver type of the right size.
//!
//! They use only the public traits, as a game of your own does.

pub mod connect4;
pub mod connect6;
pub mod gomoku;
pub mod hex;
mod in_a_row;
pub mod othello;
pub mod tictactoe;

use core::fmt;

/// A board size that the game does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SizeError {
    /// The size asked for.
    pub size: usize,
    /// The smallest that the game has.
    pub min: usize,
    /// The largest.
    pub max: usize,
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the size must be {} to {}, not {}", self.min, self.max, self.size)
    }
}

impl core::error::Error for SizeError {}
