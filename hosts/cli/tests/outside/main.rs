//! Holds the command to other people's programs and data. `hosts/cli/check` provides them, and
//! runs these tests.

#[path = "../common/mod.rs"]
mod common;
mod openspiel;
mod public_sets;
mod rhino;
