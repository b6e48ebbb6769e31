//! The built-in games: for each its rules, an evaluator, and a solver type of the right size.
//!
//! They use only the public traits, as a game of your own does.

pub mod tictactoe;
