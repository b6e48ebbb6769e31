//! The two-distance of every empty cell from one edge.
//!
//! The opponent will block the best way, so a cell is one further than its second nearest
//! neighbour. Cells that touch the same group are neighbours.

use super::cells::{Cells, Contact};
use super::work::{CONTACT, HALO, LOGIC, Work};
use super::{field::Side, groups::Groups};
use core::task::{Poll, ready};

pub(super) const MAX_LEVELS: usize = 40;
/// How much further a cell is if only one way leads to it.
const BOTTLENECK: i32 = 2;
/// Levels beyond the far edge, in which the detours lie.
const OVERSHOOT: i32 = 2;

#[derive(Clone, Debug)]
pub(super) struct Wave<const WORDS: usize> {
    /// For each distance, the cells that are no further.
    levels: [Cells<WORDS>; MAX_LEVELS],
    count: usize,
    /// The number of levels at which to stop.
    limit: usize,
    /// What touches the last level; and what touched the few before it once.
    contact: Contact<WORDS>,
    touched: [Cells<WORDS>; 8],
    /// A bit for each group that the wave has yet to cross, and for each yet to try at this level.
    ahead: u64,
    untried: u64,
}

impl<const WORDS: usize> Wave<WORDS> {
    pub const fn new() -> Self {
        Self {
            levels: [Cells::NONE; MAX_LEVELS],
            count: 0,
            limit: 0,
            contact: Contact { once: Cells::NONE, twice: Cells::NONE },
            touched: [Cells::NONE; 8],
            ahead: 0,
            untried: 0,
        }
    }

    /// Starts from these cells, next to the edge, with these groups left to cross.
    pub fn begin(&mut self, start: &Cells<WORDS>, ahead: u64) {
        (self.count, self.limit, self.ahead, self.untried) = (0, MAX_LEVELS, ahead, 0);
        self.contact.twice = *start;
    }

    pub fn levels(&self) -> &[Cells<WORDS>] {
        self.levels.get(..self.count).unwrap_or(&[])
    }

    /// Spreads until a little after it has come to `goal`.
    #[inline(never)]
    pub fn spread(
        &mut self,
        side: Side<WORDS>,
        groups: &Groups<WORDS>,
        goal: &Cells<WORDS>,
        work: &mut Work,
    ) -> Poll<()> {
        while self.count < self.limit {
            ready!(self.cross(groups, work));
            ready!(work.spend((CONTACT + 3 * LOGIC) * WORDS));
            self.add_level(side, goal);
        }
        Poll::Ready(())
    }

    /// Carries the last level's contact across the groups that it touches.
    fn cross(&mut self, groups: &Groups<WORDS>, work: &mut Work) -> Poll<()> {
        let Some(reached) = self.levels.get(self.count.wrapping_sub(1)) else {
            return Poll::Ready(());
        };
        while let Some(halo) = groups.halos().get(self.untried.trailing_zeros() as usize) {
            ready!(work.spend(LOGIC * WORDS + 20));
            let entries = *halo & *reached;
            if !entries.is_empty() {
                ready!(work.spend((HALO + 2 * LOGIC) * WORDS));
                if entries.are_several() {
                    self.contact.twice |= *halo;
                    self.ahead ^= self.untried & self.untried.wrapping_neg();
                } else {
                    self.contact.twice |= (*halo & self.contact.once) - entries.halo();
                    self.contact.once |= *halo;
                }
            }
            self.untried &= self.untried - 1;
        }
        Poll::Ready(())
    }

    fn add_level(&mut self, side: Side<WORDS>, goal: &Cells<WORDS>) {
        let mut reached = self.contact.twice;
        if let Some(last) = self.levels.get(self.count.wrapping_sub(1)) {
            reached |= *last;
            self.touched[self.count % 8] = self.contact.once;
        }
        if self.count > BOTTLENECK as usize {
            reached |= self.touched[(self.count - BOTTLENECK as usize) % 8];
        }
        reached = reached & *side.empty;
        if let Some(level) = self.levels.get_mut(self.count) {
            *level = reached;
        }
        self.count += 1;
        if reached.meets(goal) {
            self.limit = self.limit.min(self.count + OVERSHOOT as usize);
        }
        (self.contact, self.untried) = (reached.contact(), self.ahead);
    }
}
