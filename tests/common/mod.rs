//! What the tests of the alpha-beta engine share.
#![allow(dead_code, unused_macros, unused_imports)]

pub mod random_tree;
mod seed;

pub use seed::seeded;

use scanmax::search::Bucket;
use scanmax::{Best, Engine, Game, Limits, Move, Progress, Score, Verdict, oracle};

pub fn table(buckets: usize) -> Vec<Bucket> {
    vec![Bucket::EMPTY; buckets]
}

pub fn solve<E: Engine>(engine: &mut E, position: &E::Game, limits: Limits) -> Best {
    engine.start(position, limits).unwrap();
    match engine.step(u32::MAX) {
        Progress::Done(best) => best,
        other => panic!("the search ended as {other:?}"),
    }
}

/// The unfinished positions of a game whose moves the seed picks.
pub fn random_game<G: Game>(start: &G, mut seed: u64) -> Vec<G> {
    let (mut position, mut positions) = (start.clone(), Vec::new());
    while position.outcome().is_none() {
        positions.push(position.clone());
        let moves: Vec<Move> = position.legal_moves().collect();
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        position.play(moves[(seed >> 33) as usize % moves.len()]);
    }
    positions
}

/// Holds all that is said to be proven about a move to its true value.
pub fn assert_true_of_move(best: Best, value: Score) {
    if best.exact {
        assert_eq!((best.score, best.result), (value, Verdict::of_exact(value)), "{best:?}");
    }
    match best.result {
        Verdict::Win => assert!(best.score.is_win() && value >= best.score, "{best:?} {value:?}"),
        Verdict::Loss => assert!(best.score.is_loss() && value <= best.score, "{best:?} {value:?}"),
        Verdict::Draw => assert_eq!(value, Score::DRAW),
        Verdict::Unknown => {}
    }
}

/// Holds all that is said to be proven about a position to the oracle.
pub fn assert_true<G: Game>(position: &G, best: Best) {
    let values = oracle::move_values(position);
    let (_, value) = values.iter().find(|(mv, _)| *mv == best.mv).expect("a legal move");
    assert_true_of_move(best, *value);
    assert_true_of_move(best, values.iter().map(|&(_, value)| value).max().unwrap());
}

/// Checks that every move of the line is a best one, and that it ends the game.
pub fn assert_best_play_to_the_end<G: Game>(position: &G, line: &[Move]) {
    let mut position = position.clone();
    for mv in line {
        assert!(oracle::best_moves(&position).contains(mv), "{mv:?} in {line:?}");
        position.play(*mv);
    }
    assert!(position.outcome().is_some(), "{line:?} stops short");
}

/// Makes a test for each game from `fn check(start position, evaluator)`.
macro_rules! for_each_game {
    ($check:ident) => {
        mod $check {
            use scanmax::games::{connect4::*, connect6::*, gomoku::*, hex::*, othello::*, tictactoe::*};

            $crate::common::for_each_game!($check;
                tictactoe: TicTacToe::new(), TicTacToeEvaluator::new();
                connect4: Connect4::new(), Connect4Evaluator::new();
                othello: Othello::new(), OthelloEvaluator::new();
                gomoku: Gomoku::new(), GomokuEvaluator::new();
                connect6: Connect6::new(), Connect6Evaluator::new();
                hex: Hex::new(), HexEvaluator::new();
            );
        }
    };
    ($check:ident; $($name:ident: $start:expr, $evaluator:expr;)*) => {
        $(#[test] fn $name() { super::$check($start, $evaluator) })*
    };
}
pub(crate) use for_each_game;
