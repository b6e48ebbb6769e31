//! The few moves worth trying: those that lie on the short ways of both sides.

use super::potential::{Potential, SLACKS};
use super::work::{LOGIC, Work};
use super::{AROUND, Hex, cells::Cells};
use crate::{Board, Game, Move, Node, Player};
use core::task::{Poll, ready};

pub(super) const MAX_MOVES: usize = 32;

/// What a cell loses for each unit of the mover's and the opponent's slack, and for each cell
/// that it lies from the centre.
const OWN_SLACK: i32 = 16;
const OTHER_SLACK: i32 = 16;
const OFF_CENTRE: i32 = 2;
const OFF_LAST: i32 = 0;
const KILLER: i32 = 60;
const REPAIR: i32 = 40;
const SPARE: i32 = 4;

#[derive(Clone, Debug)]
pub(super) struct Shortlist<const WORDS: usize> {
    /// The cells with the least total slack, that total, and those still to be ranked.
    candidates: Cells<WORDS>,
    slack: usize,
    unranked: Cells<WORDS>,
    /// The best so far, the highest priority first, and how many the search has been given.
    ranked: [(i16, Move); MAX_MOVES],
    count: usize,
    given: usize,
    width: usize,
    repair: Option<Move>,
}

impl<const WORDS: usize> Shortlist<WORDS> {
    pub const fn new() -> Self {
        Self {
            candidates: Cells::NONE,
            slack: 0,
            unranked: Cells::NONE,
            ranked: [(0, Move::new(0)); MAX_MOVES],
            count: 0,
            given: 0,
            width: 0,
            repair: None,
        }
    }

    pub fn begin(&mut self, width: usize, repair: Option<Move>) {
        (self.slack, self.count, self.given, self.candidates) = (0, 0, 0, Cells::NONE);
        (self.width, self.repair) = (width, repair);
    }

    /// Suggests at least one move and at most the width. The mover's potential comes first.
    #[inline(never)]
    pub fn suggest(
        &mut self,
        game: &Hex,
        empty: &Cells<WORDS>,
        potentials: &[Potential<WORDS>; 2],
        node: &mut impl Node,
        work: &mut Work,
    ) -> Poll<()> {
        while self.slack <= 2 * SLACKS {
            ready!(work.spend((SLACKS + 6) * LOGIC * WORDS + 100));
            self.widen(empty, potentials);
            if self.slack > 2 * SLACKS {
                self.unranked = self.candidates;
                for mv in [node.killer(), self.repair].into_iter().flatten() {
                    let (row, column) = game.row_and_column(mv.index());
                    if game.is_legal(mv) && !self.unranked.contains((row, column)) {
                        self.unranked.toggle_row(row, 1 << column);
                    }
                }
            }
        }
        while !self.unranked.is_empty() {
            ready!(work.spend(250 + LOGIC * WORDS + 10 * self.width));
            let Some(cell) = self.unranked.pop() else { break };
            let mv = game.move_at(cell);
            let centre = game.width() - 1;
            let priority = KILLER * i32::from(node.killer() == Some(mv))
                + REPAIR * i32::from(self.repair == Some(mv))
                - OWN_SLACK * potentials[0].slack(cell) as i32
                - OTHER_SLACK * potentials[1].slack(cell) as i32
                - OFF_LAST
                    * node
                        .last_move()
                        .map_or(0, |last| distance(cell, game.row_and_column(last.index())).min(4))
                - OFF_CENTRE * distance((2 * cell.0, 2 * cell.1), (centre, centre)) / 2;
            self.rank(priority as i16, mv);
        }
        while let Some(&(priority, mv)) =
            self.ranked.get(self.given..self.count).and_then(<[_]>::first)
        {
            ready!(work.spend(80 + 10 * self.given));
            node.suggest(mv, priority);
            self.given += 1;
        }
        Poll::Ready(())
    }

    /// Adds the cells with the next greater total slack.
    fn widen(&mut self, empty: &Cells<WORDS>, [own, other]: &[Potential<WORDS>; 2]) {
        for share in 0..=self.slack.min(SLACKS) {
            let own = own.within.get(share).unwrap_or(empty);
            self.candidates |= *own & *other.within.get(self.slack - share).unwrap_or(empty);
        }
        let enough = self.candidates.count() as usize >= self.width + SPARE as usize;
        self.slack = if enough { usize::MAX } else { self.slack + 1 };
    }

    fn rank(&mut self, priority: i16, mv: Move) {
        let mut carried = (priority, mv);
        for place in self.ranked.iter_mut().take(self.count).skip_while(|it| it.0 >= priority) {
            carried = core::mem::replace(place, carried);
        }
        if let Some(place) = self.ranked.get_mut(self.count).filter(|_| self.count < self.width) {
            *place = carried;
            self.count += 1;
        }
    }
}

/// Steps from one cell to another.
fn distance(from: (usize, usize), to: (usize, usize)) -> i32 {
    let (down, right) = (to.0 as i32 - from.0 as i32, to.1 as i32 - from.1 as i32);
    (down.abs() + right.abs() + (down + right).abs()) / 2
}

/// The move that restores a bridge, between stones or to an edge, on which `last` has intruded.
pub(super) fn repair(game: &Hex, last: Move) -> Option<Move> {
    let (player, (row, column)) = (game.turn(), game.row_and_column(last.index()));
    let around = |index: usize| {
        let (down, right) = AROUND[index % 6];
        (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
    };
    let is_own = |(row, column): (usize, usize)| {
        let line = if player == Player::X { row } else { column };
        line >= game.width() || game.has_stone(player, row, column)
    };
    let own = (0..6).fold(0_u32, |own, index| own | u32::from(is_own(around(index))) << index);
    let between = (own << 1 | own >> 5) & (own >> 1 | own << 5) & !own;
    let is_free = |&(row, column): &(usize, usize)| {
        row.max(column) < game.width() && !game.has_stone(player.opponent(), row, column)
    };
    let gaps = (0..6).filter(|index| between >> index & 1 != 0);
    gaps.map(around).find(is_free).map(|cell| game.move_at(cell))
}
