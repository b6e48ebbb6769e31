//! From a configuration to its engine and its game.

use crate::types::*;
use scanmax::games::connect4::{Connect4, Connect4Evaluator, Connect4Solver};
use scanmax::games::connect6::{Connect6, Connect6Evaluator, Connect6Solver};
use scanmax::games::gomoku::{Gomoku, GomokuEvaluator, GomokuSolver, Rule};
use scanmax::games::hex::{Hex, HexEvaluator, HexSolver};
use scanmax::games::othello::{Othello, OthelloEvaluator, OthelloSolver};
use scanmax::games::tictactoe::{TicTacToe, TicTacToeEvaluator, TicTacToeSolver};
use scanmax::st::{StackMinimax, Variant};
use scanmax::{Board, Engine, games::SizeError, search::Bucket};

/// It lies in the caller's memory, which outlives every call that reaches it.
pub type Table = &'static mut [Bucket];

/// Work to do with whichever engine and game were chosen.
pub trait WithEngine {
    type Output;

    fn with<E: Engine<Game: Board> + 'static>(
        self,
        engine: impl FnOnce(Table) -> E,
        start: E::Game,
    ) -> Result<Self::Output, i32>;
}

pub fn dispatch<W: WithEngine>(config: &ScanmaxConfig, work: W) -> Result<W::Output, i32> {
    let rule = match (config.rule, config.game) {
        (SCANMAX_RULE_FREESTYLE, _) => Rule::Freestyle,
        (SCANMAX_RULE_EXACT, SCANMAX_GAME_GOMOKU) => Rule::Exact,
        _ => return Err(SCANMAX_BAD_CONFIG),
    };
    let small = config.small_steps != 0;
    match (config.engine, config.game, config.size) {
        (SCANMAX_ENGINE_ST | SCANMAX_ENGINE_ST_ORIGINAL, SCANMAX_GAME_TICTACTOE, 0) => {
            let corrected = config.engine == SCANMAX_ENGINE_ST;
            let variant = if corrected { Variant::Corrected } else { Variant::Original };
            work.with(|_| StackMinimax::new(variant), TicTacToe::new())
        }
        (SCANMAX_ENGINE_ALPHABETA, SCANMAX_GAME_TICTACTOE, 0) => work.with(
            |table| TicTacToeSolver::<_>::new(TicTacToeEvaluator::new(), table),
            TicTacToe::new(),
        ),
        (SCANMAX_ENGINE_ALPHABETA, SCANMAX_GAME_CONNECT4, 0) => work.with(
            |table| Connect4Solver::<_>::new(Connect4Evaluator::new(), table),
            Connect4::new(),
        ),
        (SCANMAX_ENGINE_ALPHABETA, SCANMAX_GAME_OTHELLO, 0) => {
            let evaluator =
                if small { OthelloEvaluator::small_steps } else { OthelloEvaluator::new };
            work.with(|table| OthelloSolver::<_>::new(evaluator(), table), Othello::new())
        }
        (SCANMAX_ENGINE_ALPHABETA, SCANMAX_GAME_GOMOKU, size) => work.with(
            |table| GomokuSolver::<_>::new(GomokuEvaluator::new(), table),
            sized(size, Gomoku::with_size)?.with_rule(rule),
        ),
        (SCANMAX_ENGINE_ALPHABETA, SCANMAX_GAME_CONNECT6, size) => work.with(
            |table| Connect6Solver::<_>::new(Connect6Evaluator::new(), table),
            sized(size, Connect6::with_size)?,
        ),
        (SCANMAX_ENGINE_ALPHABETA, SCANMAX_GAME_HEX, size) => work.with(
            |table| HexSolver::<_>::new(HexEvaluator::new(), table),
            sized(size, Hex::with_size)?,
        ),
        _ => Err(SCANMAX_BAD_CONFIG),
    }
}

fn sized<G: Default>(size: u32, with_size: fn(usize) -> Result<G, SizeError>) -> Result<G, i32> {
    if size == 0 { Ok(G::default()) } else { with_size(size as usize).or(Err(SCANMAX_BAD_CONFIG)) }
}
