//! A side's stones, gathered into groups that the opponent is unlikely to cut.

use super::work::{CONTACT, HALO, LOGIC, Work};
use super::{cells::Cells, field::Side};
use core::task::{Poll, ready};

/// Only a contrived board has more. The estimate then takes the others for obstacles.
pub(super) const MAX_GROUPS: usize = u64::BITS as usize;
const TEMPLATE_ROWS: i32 = 4;

#[derive(Clone, Debug)]
pub(super) struct Groups<const WORDS: usize> {
    /// Whether bridges and edge templates count as connections.
    loose: bool,
    /// For each edge, the stones that are connected to it on their own.
    pub anchors: [Cells<WORDS>; 2],
    edges_done: usize,
    /// Each group's stones and the cells that touch them.
    halos: [Cells<WORDS>; MAX_GROUPS],
    count: usize,
    ungrouped: Cells<WORDS>,
    /// The halo of the group being gathered, and the stones about to join it.
    halo: Cells<WORDS>,
    joining: Cells<WORDS>,
}

impl<const WORDS: usize> Groups<WORDS> {
    pub const fn new() -> Self {
        Self {
            loose: false,
            anchors: [Cells::NONE; 2],
            edges_done: 0,
            halos: [Cells::NONE; MAX_GROUPS],
            count: 0,
            ungrouped: Cells::NONE,
            halo: Cells::NONE,
            joining: Cells::NONE,
        }
    }

    pub fn begin(&mut self, side: Side<WORDS>, loose: bool) {
        (self.loose, self.edges_done, self.count) = (loose, 0, 0);
        (self.ungrouped, self.halo, self.joining) =
            (*side.stones, Cells::NONE, side.stones.first());
    }

    pub fn halos(&self) -> &[Cells<WORDS>] {
        self.halos.get(..self.count).unwrap_or(&[])
    }

    #[inline(never)]
    pub fn find(&mut self, side: Side<WORDS>, work: &mut Work) -> Poll<()> {
        while let Some(edge) = side.edges.get(self.edges_done) {
            ready!(work.spend(4 * CONTACT * WORDS));
            let anchors = if self.loose { templates(edge, side) } else { *edge };
            self.anchors[self.edges_done % 2] = anchors & *side.stones;
            self.edges_done += 1;
        }
        while !self.joining.is_empty() {
            ready!(work.spend((HALO + CONTACT + LOGIC) * WORDS));
            self.grow(side);
        }
        Poll::Ready(())
    }

    fn grow(&mut self, side: Side<WORDS>) {
        self.halo |= self.joining.halo();
        self.ungrouped = self.ungrouped - self.joining;
        self.joining = self.halo & self.ungrouped;
        if self.loose && BRIDGES == 1 {
            // A stone that shares two liberties with the group is bridged to it.
            self.joining |= (self.halo & *side.empty).contact().twice & self.ungrouped;
        }
        if self.joining.is_empty()
            && let Some(slot) = self.halos.get_mut(self.count)
        {
            *slot = core::mem::replace(&mut self.halo, Cells::NONE);
            self.count += 1;
            self.joining = self.ungrouped.first();
        }
    }
}
const BRIDGES: i32 = 1;

/// The cells from which a stone reaches the edge even if the opponent moves first.
#[inline(never)]
fn templates<const WORDS: usize>(edge: &Cells<WORDS>, side: Side<WORDS>) -> Cells<WORDS> {
    let free = *side.empty | *side.stones;
    // Row by row, the tips of free triangles that stand on the edge.
    let second = ((*edge & free).contact().twice - *edge) & free;
    let third = (second.contact().twice - *edge - second) & free;
    let around_third = third.contact();
    // Two such tips side by side on the third row make a ziggurat.
    let mut anchors = *edge | second;
    if TEMPLATE_ROWS >= 3 {
        anchors |= third & around_third.once;
    }
    if TEMPLATE_ROWS >= 4 {
        let fourth = around_third.twice - second - third - *edge;
        let middle = fourth & fourth.contact().twice & free;
        anchors |= middle & middle.contact().once;
    }
    anchors
}
