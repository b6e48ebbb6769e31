//! What the tests of the ST port and of the blocks share.

#![allow(dead_code, unused_imports)] // Each test file uses a part.

#[path = "../common/seed.rs"]
mod seed;

pub use seed::seeded;

use proptest::prelude::*;
use scanmax::{
    Best, Board, Engine, Game, Limits, Player, Progress,
    games::tictactoe::TicTacToe,
    st::{StackMinimax, Variant},
};

pub fn cells(diagram: &str) -> Vec<i16> {
    diagram.chars().filter_map(|mark| ".XO".find(mark)).map(|value| value as i16).collect()
}

pub fn position(diagram: &str, turn: Player) -> TicTacToe {
    let mut position = TicTacToe::new();
    position.set_up(&cells(diagram), turn).unwrap();
    position
}

/// Every unfinished board with this side to move, whichever began.
pub fn open_positions(turn: Player) -> Vec<TicTacToe> {
    let boards =
        (0..3_i16.pow(9)).map(|code| [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|n| code / 3_i16.pow(n) % 3));
    let mut position = TicTacToe::new();
    boards
        .filter_map(|board| position.set_up(&board, turn).ok().map(|()| position))
        .filter(|position| position.outcome().is_none())
        .collect()
}

pub fn any_position() -> impl Strategy<Value = TicTacToe> {
    prop::sample::select([open_positions(Player::X), open_positions(Player::O)].concat())
}

pub fn any_variant() -> impl Strategy<Value = Variant> {
    prop::sample::select(&[Variant::Original, Variant::Corrected][..])
}

pub fn started(variant: Variant, position: &TicTacToe) -> StackMinimax {
    let mut search = StackMinimax::new(variant);
    search.start(position, Limits::NONE).unwrap();
    search
}

pub fn finish(search: &mut StackMinimax) -> Best {
    match search.step(1_099_892) {
        Progress::Done(best) => best,
        other => panic!("the search is {other:?}"),
    }
}
