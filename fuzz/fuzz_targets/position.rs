//! Any text is an error, or a position that reads back from its diagram and can be searched.
#![no_main]

use scanmax::games::connect4::{Connect4, Connect4Evaluator};
use scanmax::games::connect6::{Connect6, Connect6Evaluator};
use scanmax::games::gomoku::{Gomoku, GomokuEvaluator, Rule};
use scanmax::games::hex::{Hex, HexEvaluator};
use scanmax::games::othello::{Othello, OthelloEvaluator};
use scanmax::games::tictactoe::{TicTacToe, TicTacToeEvaluator};
use scanmax::notation::{diagram, read_position};
use scanmax::search::{Bucket, Solver};
use scanmax::{Board, Engine, Evaluator, Limits};
use scanmax_cli::{setup::GameName, solve::position_on_line};

fn read<B: Board>(start: B, evaluator: impl Evaluator<B>, text: &str) {
    let position = match read_position(&start, text) {
        Ok(position) => position,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    if position.outcome().is_none() {
        let again = read_position(&start, &diagram(&position).to_string()).unwrap();
        assert!(again.cells().eq(position.cells()) && again.key() == position.key());
        let mut solver: Solver<_, _, _> = Solver::new(evaluator, [Bucket::EMPTY; 2]);
        solver.start(&position, Limits::NONE).unwrap();
        let _ = solver.step(100);
        assert!(solver.best().is_none_or(|best| position.is_legal(best.mv)));
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((game, line)) = data.split_first() else { return };
    let line = String::from_utf8_lossy(line);
    let text = position_on_line(&line, GameName::Connect4).unwrap_or_default();
    match game % 8 {
        0 => read(TicTacToe::new(), TicTacToeEvaluator::new(), text),
        1 => read(Connect4::new(), Connect4Evaluator::new(), text),
        2 => read(Othello::new(), OthelloEvaluator::new(), text),
        3 => read(Gomoku::new(), GomokuEvaluator::new(), text),
        4 => {
            read(Gomoku::with_size(6).unwrap().with_rule(Rule::Exact), GomokuEvaluator::new(), text)
        }
        5 => read(Connect6::with_size(7).unwrap(), Connect6Evaluator::new(), text),
        6 => read(Hex::with_size(4).unwrap(), HexEvaluator::new(), text),
        _ => read(Hex::with_size(19).unwrap(), HexEvaluator::new(), text),
    }
});
