//! The cells in which one stone wins.

use super::work::{HALO, LOGIC, Work};
use super::{cells::Cells, field::Side};
use core::task::{Poll, ready};

#[derive(Clone, Debug)]
pub(super) struct Threats<const WORDS: usize> {
    /// For each edge: its cells, and the halo of the stones found to be joined to it.
    reach: [Cells<WORDS>; 2],
    edges_done: usize,
}

impl<const WORDS: usize> Threats<WORDS> {
    pub const fn new() -> Self {
        Self { reach: [Cells::NONE; 2], edges_done: 0 }
    }

    pub fn begin(&mut self, side: Side<WORDS>) {
        (self.reach, self.edges_done) = (*side.edges, 0);
    }

    pub fn find(&mut self, side: Side<WORDS>, work: &mut Work) -> Poll<Cells<WORDS>> {
        while let Some(reach) = self.reach.get_mut(self.edges_done) {
            ready!(work.spend((HALO + LOGIC) * WORDS));
            let gained = (*reach & *side.stones).halo() - *reach;
            *reach |= gained;
            self.edges_done += usize::from(!gained.meets(side.stones));
        }
        Poll::Ready(self.reach[0] & self.reach[1] & *side.empty)
    }
}
