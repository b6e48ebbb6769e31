use super::bits::{CORNERS, Discs, around, bit, count, odd_quadrants, take_lowest};
use super::endgame::{Endgame, Tally};
use super::estimate::estimate;
use super::{Othello, key_of};
use crate::{Evaluator, Move, Node, Recall, Score};
use core::task::Poll;

/// The endgame search pauses after this many positions.
const ENDGAME_NODES_PER_STEP: u32 = 40;
/// With fewer empty cells than this, a position is not worth a cache miss.
const LONG_RECALL_EMPTIES: usize = 11;

/// Estimates by mobility, frontier and corners, bounds the margin by the discs that can never
/// be turned, and solves the last few cells itself.
#[derive(Clone, Debug)]
pub struct OthelloEvaluator {
    /// Positions with at most this many empty cells are solved in `assess`.
    solved_empties: usize,
    moves_per_step: usize,
    endgame: Endgame,
    /// The margin that the endgame search is trying to beat.
    to_beat: i32,
    /// Whether the endgame search has begun and not ended.
    solving: bool,
    /// The moves that `suggest` has yet to rank.
    unranked: u64,
}

impl OthelloEvaluator {
    /// The evaluator for a PC, where a step takes up to about 2 µs.
    pub const fn new() -> Self {
        Self::with(6, 16)
    }

    /// The evaluator for a microcontroller: the same values, in more and shorter steps.
    pub const fn small_steps() -> Self {
        Self::with(2, 2)
    }

    const fn with(solved_empties: usize, moves_per_step: usize) -> Self {
        let endgame = Endgame::new();
        Self { solved_empties, moves_per_step, endgame, to_beat: 0, solving: false, unranked: 0 }
    }

    /// Raises the margin to beat until the position is settled or cannot beat it.
    fn solve(&mut self, discs: Discs, empties: usize, node: &mut impl Node) -> Poll<()> {
        if node.round() == 0 {
            self.to_beat = node.alpha().margin_at_or_below().clamp(-65, 64);
            self.solving = false;
        }
        let mut tally = Tally::default();
        let at_once = (!self.solving)
            .then(|| self.endgame.start(discs, empties, self.to_beat, &mut tally))
            .flatten();
        let result = at_once.or_else(|| self.endgame.resume(ENDGAME_NODES_PER_STEP, &mut tally));
        node.count_nodes(tally.nodes);
        self.solving = result.is_none();
        match result {
            None => Poll::Pending,
            Some(most) if most <= self.to_beat => {
                node.at_most(Score::margin(most));
                Poll::Ready(())
            }
            Some(least) => {
                self.to_beat = least;
                node.at_least(Score::margin(least));
                if node.is_settled() { Poll::Ready(()) } else { Poll::Pending }
            }
        }
    }
}

impl Default for OthelloEvaluator {
    fn default() -> Self {
        Self::new()
    }
}

/// Bounds the margin by the opponent's stable discs, if there could be enough to matter.
fn bound_by_stability(discs: Discs, node: &mut impl Node) {
    let most = |lost: u64| 64 - 2 * count(lost);
    if most(discs.other) <= node.alpha().margin_at_or_below() {
        node.at_most(Score::margin(most(discs.stable_others())));
    }
}

impl Evaluator<Othello> for OthelloEvaluator {
    #[inline]
    fn moves_left(&self, game: &Othello) -> Option<u16> {
        Some(count(game.discs.empty()) as u16)
    }

    #[inline]
    fn assess(&mut self, game: &Othello, node: &mut impl Node) -> Poll<()> {
        let empties = count(game.discs.empty()) as usize;
        if node.round() == 0 {
            bound_by_stability(game.discs, node);
            if node.is_settled() {
                return Poll::Ready(());
            }
        }
        if empties <= self.solved_empties {
            node.recall(Recall::Never);
            return self.solve(game.discs, empties, node);
        }
        if game.moves == 0 {
            node.extend();
        }
        if empties < LONG_RECALL_EMPTIES {
            node.recall(Recall::Briefly);
        }
        Poll::Ready(())
    }

    #[inline]
    fn estimate(&mut self, game: &Othello, _: &mut impl Node) -> Poll<i32> {
        Poll::Ready(estimate(game.discs, game.moves))
    }

    #[inline]
    fn suggest(&mut self, game: &Othello, node: &mut impl Node) -> Poll<()> {
        if node.round() == 0 {
            self.unranked = game.moves;
        }
        let empty = game.discs.empty();
        for _ in 0..self.moves_per_step {
            if self.unranked == 0 {
                node.skip_rest();
                return Poll::Ready(());
            }
            let cell = take_lowest(&mut self.unranked);
            let next = game.discs.played(cell);
            node.count_nodes(1);
            if count(empty) as usize > LONG_RECALL_EMPTIES {
                node.probe_reply(key_of(next, game.turn.opponent()));
            }
            let replies = next.moves();
            let priority = 8 * i32::from(bit(cell) & CORNERS != 0)
                + 2 * i32::from(bit(cell) & odd_quadrants(empty) != 0)
                - 8 * (count(replies) + count(replies & CORNERS))
                - 2 * count(around(next.other) & next.empty());
            node.suggest(Move::new(cell.into()), priority as i16);
        }
        Poll::Pending
    }
}
