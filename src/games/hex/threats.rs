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
        self.reach = *side.edges;
        self.edges_done = 0;
    }

    pub fn find(&mut self, side: Side<WORDS>, work: &mut Work) -> Poll<Cells<WORDS>> {
        while let Some(reach) = self.reach.get_mut(self.edges_done) {
            ready!(work.spend((HALO + LOGIC) * WORDS));
            let joined = *reach & *side.stones;
            reach.add_halo(&joined);
            self.edges_done += usize::from(*reach & *side.stones == joined);
        }
        Poll::Ready(self.reach[0] & self.reach[1] & *side.empty)
    }
}
