//! Tic-tac-toe under the alpha-beta engine, on every board.

mod common;

use common::*;
use scanmax::conformance::Check;
use scanmax::games::tictactoe::{TicTacToe, TicTacToeEvaluator, TicTacToeSolver};
use scanmax::search::Bucket;
use scanmax::{Board, Engine, Game, Limits, Move, Player, oracle};

fn every_unfinished_board() -> impl Iterator<Item = TicTacToe> {
    let boards = (0..3_i16.pow(9)).flat_map(|code| [(code, Player::X), (code, Player::O)]);
    boards.filter_map(|(code, turn)| {
        let cells: Vec<i16> = (0..9).map(|cell| code / 3_i16.pow(cell) % 3).collect();
        let mut position = TicTacToe::new();
        position.set_up(&cells, turn).ok()?;
        position.outcome().is_none().then_some(position)
    })
}

#[test]
fn every_board_is_proven_in_few_steps_with_the_centre_among_equals() {
    let mut solver: TicTacToeSolver<_> =
        TicTacToeSolver::new(TicTacToeEvaluator::new(), [Bucket::EMPTY; 4]);
    assert!(size_of_val(&solver) <= 2048);
    let centre = Move::new(4);
    let mut boards = 0;
    for position in every_unfinished_board() {
        let (value, best_moves) = (oracle::value(&position), oracle::best_moves(&position));
        for (deadline, most_steps) in [(false, 300), (true, 500)] {
            let best = solve(&mut solver, &position, Limits::NONE.with_deadline(deadline));
            assert!(
                best.exact && best.score == value && best_moves.contains(&best.mv),
                "{position:?}"
            );
            assert_eq!(best.mv == centre, best_moves.contains(&centre), "{position:?}");
            assert!(solver.steps() <= most_steps, "{} for {position:?}", solver.steps());
        }
        assert_best_play_to_the_end(&position, solver.line());
        boards += 1;
    }
    assert_eq!(boards, 2 * 4520);
}

#[test]
fn it_conforms() {
    Check::new().game(&TicTacToe::new()).unwrap();
    Check::new().board(&TicTacToe::new()).unwrap();
    Check::new().evaluator(&TicTacToe::new(), &mut TicTacToeEvaluator::new()).unwrap();
}

#[test]
fn small_steps_visit_the_same_nodes() {
    let mut solvers: [TicTacToeSolver<_>; 2] =
        [TicTacToeEvaluator::new(), TicTacToeEvaluator::small_steps()]
            .map(|evaluator| TicTacToeSolver::new(evaluator, []));
    for position in every_unfinished_board() {
        let [plain, small] = &mut solvers;
        assert_eq!(solve(plain, &position, Limits::NONE), solve(small, &position, Limits::NONE));
        assert_eq!(plain.nodes(), small.nodes());
        assert!(plain.steps() < small.steps());
    }
}
