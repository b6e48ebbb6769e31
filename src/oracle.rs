//! Plain recursive minimax, to hold an engine or an evaluator to in tests.
//!
//! It shares no search code with the engines: no pruning, no ordering, no windows. It recurses
//! and allocates, so keep it to small positions and out of a scan.

use crate::{Game, Move, Score};
use std::vec::Vec;

/// The value of the position with best play to the end.
///
/// ```
/// use scanmax::{Score, games::tictactoe::TicTacToe, oracle};
///
/// assert_eq!(oracle::value(&TicTacToe::new()), Score::DRAW);
/// ```
pub fn value<G: Game>(position: &G) -> Score {
    value_to_depth(position, u16::MAX, &mut |_| 0)
}

/// The value of each legal move, for the side that plays it.
pub fn move_values<G: Game>(position: &G) -> Vec<(Move, Score)> {
    position.legal_moves().map(|mv| (mv, after(position, mv, value))).collect()
}

/// The moves that attain the position's value: the quickest wins, or the slowest losses.
pub fn best_moves<G: Game>(position: &G) -> Vec<Move> {
    let values = move_values(position);
    let best = values.iter().map(|&(_, score)| score).max();
    values.into_iter().filter(|&(_, score)| Some(score) == best).map(|(mv, _)| mv).collect()
}

/// The value when a position `depth` moves ahead is worth its estimate.
pub fn value_to_depth<G: Game>(
    position: &G,
    depth: u16,
    estimate: &mut impl FnMut(&G) -> i32,
) -> Score {
    if let Some(outcome) = position.outcome() {
        return Score::of_outcome(outcome, position.turn());
    }
    if depth == 0 {
        return Score::estimate(estimate(position));
    }
    let mut reply = |next: &G| value_to_depth(next, depth - 1, estimate);
    position.legal_moves().map(|mv| after(position, mv, &mut reply)).max().unwrap_or(Score::DRAW)
}

/// The value of a move, from that of the position it leads to.
fn after<G: Game>(position: &G, mv: Move, value: impl FnOnce(&G) -> Score) -> Score {
    let mut next = position.clone();
    next.play(mv);
    let score = if next.turn() == position.turn() { value(&next) } else { -value(&next) };
    match score.plies() {
        Some(plies) if score.is_win() => Score::win_in(plies + 1),
        Some(plies) => Score::loss_in(plies + 1),
        None => score,
    }
}
