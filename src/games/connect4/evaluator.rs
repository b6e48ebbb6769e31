use super::{BOARD, BOTTOM, CELLS, Connect4, SIDEWAYS, column, has_four};
use crate::{Evaluator, Move, Node, Recall, Score};
use core::task::Poll;

const CENTRE_FIRST: [usize; 7] = [3, 2, 4, 1, 5, 0, 6];
/// The first, third and fifth row. The second player can claim the others.
const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
const CENTRE: u64 = 0x1E << 24;
const MIDDLE: u64 = 0x3F_3F3F << 16;

/// With fewer empty cells than these, a position is not worth the main table, or the probing of
/// its replies.
const LONG_RECALL_CELLS: u8 = 22;
const PROBE_CELLS: u8 = 14;

/// Knows threats, the moves that lose at once, and what the second player can claim by following.
#[derive(Clone, Copy, Debug, Default)]
pub struct Connect4Evaluator {
    /// The cells among which a best move is.
    candidates: u64,
    own_threats: u64,
    other_threats: u64,
}

impl Connect4Evaluator {
    /// The evaluator.
    pub const fn new() -> Self {
        Self { candidates: 0, own_threats: 0, other_threats: 0 }
    }
}

/// The cells, taken or not, that complete four with `stones`.
#[inline]
fn threats(stones: u64) -> u64 {
    let above = stones << 1 & stones << 2 & stones << 3;
    SIDEWAYS.into_iter().fold(above, |all, step| {
        let (before, after) = (stones << step, stones >> step);
        let two_before = before & stones << (2 * step);
        let two_after = after & stones >> (2 * step);
        all | two_before & (after | stones << (3 * step))
            | two_after & (before | stones >> (3 * step))
    })
}

/// The cells higher up in the same columns.
#[inline]
fn above(cells: u64) -> u64 {
    const STOPS: u64 = BOTTOM << 7;
    // In each column the borrow runs up to the lowest cell, and leaves those above it as they were.
    let marked = cells | STOPS;
    !(marked ^ (marked - BOTTOM))
}

impl Connect4Evaluator {
    /// Bounds the value by what the opponent gets by following.
    ///
    /// Pair an even number of empty cells from the top of each column, and the cells left over,
    /// all playable, with each other. By answering each move with its partner the opponent takes
    /// the upper cell of every pair in a column. If the number is odd, an opponent's threat on an
    /// odd row makes it even, by serving as the top of its column.
    #[inline]
    fn bound_by_following(&self, game: &Connect4, node: &mut impl Node) {
        let (playable, empty) = (game.playable(), BOARD & !game.all);
        let mut upper_cells = !ODD_ROWS;
        if !game.stones.is_multiple_of(2) {
            let odd_threats = self.other_threats & ODD_ROWS & !playable;
            if odd_threats == 0 {
                return;
            }
            upper_cells ^= column(odd_threats.trailing_zeros() as usize / 8);
        }
        let claimed = upper_cells & empty & !playable;
        let reachable = empty & !claimed & !above(claimed & self.other_threats);
        if !has_four(game.own | reachable) {
            let slowest_loss = Score::loss_in(u16::from(CELLS - game.stones) & !1);
            node.at_most(if has_four(game.other() | claimed) { slowest_loss } else { Score::DRAW });
        }
    }
}

impl Evaluator<Connect4> for Connect4Evaluator {
    fn moves_left(&self, game: &Connect4) -> Option<u16> {
        Some((CELLS - game.stones).into())
    }

    #[inline]
    fn assess(&mut self, game: &Connect4, node: &mut impl Node) -> Poll<()> {
        let (playable, empty) = (game.playable(), BOARD & !game.all);
        self.own_threats = threats(game.own) & empty;
        self.other_threats = threats(game.other()) & empty;
        self.candidates = self.own_threats & playable;
        if self.candidates != 0 {
            node.exactly(Score::win_in(1));
            return Poll::Ready(());
        }
        let forced = self.other_threats & playable;
        let choices = if forced == 0 { playable } else { forced };
        self.candidates = choices & !(self.other_threats >> 1);
        if self.candidates == 0 || forced & forced.wrapping_sub(1) != 0 {
            self.candidates = choices;
            node.exactly(Score::loss_in(2));
            return Poll::Ready(());
        }
        let left = CELLS - game.stones;
        node.at_most(if left >= 3 { Score::win_in(3) } else { Score::DRAW });
        node.at_least(if left >= 4 { Score::loss_in(4) } else { Score::DRAW });
        self.bound_by_following(game, node);
        let large = if node.is_proof() { left >= LONG_RECALL_CELLS } else { node.depth() >= 6 };
        // A forced move is quicker to play than to look up.
        node.recall(match (self.candidates.is_power_of_two(), large) {
            (true, _) => Recall::Never,
            (_, true) => Recall::Long,
            (_, false) => Recall::Briefly,
        });
        Poll::Ready(())
    }

    #[inline]
    fn estimate(&mut self, game: &Connect4, _: &mut impl Node) -> Poll<i32> {
        // When the board fills up, the first player gets the odd rows and the second the even.
        let own_rows = if game.stones.is_multiple_of(2) { ODD_ROWS } else { !ODD_ROWS };
        let worth = |stones: u64, threats: u64, rows: u64| {
            let count = |cells: u64| cells.count_ones() as i32;
            4 * count(threats)
                + 6 * count(threats & rows)
                + 2 * count(stones & CENTRE)
                + count(stones & MIDDLE)
        };
        let own = worth(game.own, self.own_threats, own_rows);
        Poll::Ready(own - worth(game.other(), self.other_threats, !own_rows))
    }

    #[inline]
    fn suggest(&mut self, game: &Connect4, node: &mut impl Node) -> Poll<()> {
        node.skip_rest();
        if self.candidates.is_power_of_two() {
            node.suggest(Move::new(self.candidates.trailing_zeros() as u16 / 8), 0);
            return Poll::Ready(());
        }
        if node.is_proof() && CELLS - game.stones >= PROBE_CELLS {
            // All at once, so that the cache misses overlap.
            let mut stones = self.candidates;
            while stones != 0 {
                node.probe_reply(game.other() + game.all + (stones & stones.wrapping_neg()));
                stones &= stones - 1;
            }
            if node.is_settled() {
                return Poll::Ready(());
            }
        }
        for index in CENTRE_FIRST {
            let stone = self.candidates & column(index);
            if stone != 0 {
                let all = game.all | stone;
                let live = BOARD & !all & !above(self.other_threats & !stone);
                let made = threats(game.own | stone) & live;
                node.suggest(Move::new(index as u16), made.count_ones() as i16);
            }
        }
        Poll::Ready(())
    }
}
