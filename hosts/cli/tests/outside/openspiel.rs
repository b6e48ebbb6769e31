//! Random games refereed by OpenSpiel, which numbers moves as we do.

use scanmax::{Game, Move, Player};
use scanmax_cli::setup::{AnyEngine, EngineArgs, GameArgs, GameName, WithEngine, dispatch};
use serde::Deserialize;
use std::process::Command;

const GAMES: usize = 500;

#[derive(Deserialize)]
struct Refereed {
    plies: Vec<Ply>,
    winner: Option<usize>,
}

#[derive(Deserialize)]
struct Ply {
    turn: usize,
    legal: Vec<u16>,
    played: u16,
}

fn random_games(name: &str) -> Vec<Refereed> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/outside/random_games.py");
    let output = Command::new("python3").args([script, name, &GAMES.to_string()]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let games = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    games.map(Result::unwrap).collect()
}

struct Replay<'a>(&'a str);

impl WithEngine for Replay<'_> {
    type Output = usize;

    fn with<E: AnyEngine>(self, _: E, start: E::Game) -> usize {
        let games = random_games(self.0);
        for (game, number) in games.iter().zip(1..) {
            replay(start.clone(), game, &format!("{}, game {number}", self.0));
        }
        games.len()
    }
}

fn replay(mut position: impl Game, game: &Refereed, name: &str) {
    for (ply, number) in game.plies.iter().zip(1..) {
        let mut generated: Vec<_> = position.legal_moves().map(Move::number).collect();
        generated.sort_unstable();
        let accepted = (0..512).filter(|&number| position.is_legal(Move::new(number))).collect();
        let ours = (position.turn().index(), &generated, &accepted);
        assert_eq!(ours, (ply.turn, &ply.legal, &ply.legal), "{name}, move {number}");
        position.play(Move::new(ply.played));
    }
    let winner = position.outcome().map(|outcome| outcome.winner().map(Player::index));
    assert_eq!(winner, Some(game.winner), "{name}");
}

#[test]
#[ignore = "needs OpenSpiel"]
fn the_legal_moves_at_every_ply_and_the_result_agree() {
    for (name, game, size) in [
        ("tic_tac_toe", GameName::Tictactoe, None),
        ("connect_four", GameName::Connect4, None),
        ("othello", GameName::Othello, None),
        ("gomoku", GameName::Gomoku, None),
        ("gomoku(size=6)", GameName::Gomoku, Some(6)),
        ("hex", GameName::Hex, None),
        ("hex(board_size=4)", GameName::Hex, Some(4)),
    ] {
        let game = GameArgs { game, size, rule: None };
        assert_eq!(dispatch(&game, &EngineArgs::alphabeta(Some(0)), Replay(name)).unwrap(), GAMES);
    }
}
