//! Debounces the sensed board, and finds the move that explains it.

use super::cell_values::Values;
use crate::{Board, Move, MoveNames, Next};

/// A scan tries no further move once it has compared this many cells with the sensed board.
const COMPARED_PER_SCAN: usize = 300;

/// How a steady board differs from the expected one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    None,
    Played(Move),
    /// A legal move is begun, and this cell is still to follow.
    HalfMade(usize),
    /// No legal move accounts for this cell.
    Wrong(usize),
}

/// How far a move is from explaining the board. The least is the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    /// Cells that the move, half made or whole, would not leave as they are sensed.
    strays: usize,
    /// The first of them, or else the first cell still to follow.
    cell: usize,
}

impl Misfit {
    fn change(self) -> Change {
        if self.strays == 0 { Change::HalfMade(self.cell) } else { Change::Wrong(self.cell) }
    }
}

/// How far the search for a person's move has got. `C` is the game's cursor.
#[derive(Clone, Copy)]
enum Inquiry<C> {
    NotBegun,
    Trying(C, Misfit),
    Closed(Change),
}

pub(super) struct Sensors<C, const N: usize> {
    sensed: Values<N>,
    /// The length of the input, which may be more than `sensed` holds.
    count: usize,
    seen_scans: u32,
    debounce_scans: u32,
    inquiry: Inquiry<C>,
}

impl<C: Copy, const N: usize> Sensors<C, N> {
    pub const NEW: Self = Self {
        sensed: Values::EMPTY,
        count: 0,
        seen_scans: 0,
        debounce_scans: 0,
        inquiry: Inquiry::NotBegun,
    };

    /// Takes a scan's reading, and says whether it differs from the last.
    pub fn read(&mut self, cells: &[i16], debounce_scans: u32) -> bool {
        let changed = cells.len() != self.count || !cells.starts_with(self.sensed.as_slice());
        if changed {
            self.sensed.fill(cells.iter().copied());
            self.count = cells.len();
            self.unsettle();
        }
        self.seen_scans = self.seen_scans.saturating_add(1);
        self.debounce_scans = debounce_scans;
        changed
    }

    pub fn is_steady(&self) -> bool {
        self.seen_scans >= self.debounce_scans
    }

    /// Begins the debounce again.
    pub fn unsettle(&mut self) {
        self.seen_scans = 0;
        self.forget();
    }

    /// Drops what was concluded about a position that has since changed.
    pub fn forget(&mut self) {
        self.inquiry = Inquiry::NotBegun;
    }

    /// The first cell that is missing or surplus, or else the first that differs.
    pub fn first_difference(&self, expected: &[i16]) -> Option<usize> {
        if self.count != expected.len() {
            return Some(self.count.min(expected.len()));
        }
        self.sensed.as_slice().iter().zip(expected).position(|(sensed, cell)| sensed != cell)
    }

    /// Holds the board to the position after `mv`. `before` has the position's cells.
    pub fn after_move(&self, position: &mut impl Board, before: &[i16], mv: Move) -> Change {
        if self.count != before.len() {
            return Change::Wrong(self.count.min(before.len()));
        }
        let undo = position.play(mv);
        let misfit = self.misfit(position, before);
        position.undo(undo);
        misfit.map_or(Change::Played(mv), Misfit::change)
    }

    /// Does one scan's share of finding a person's move; `None` until there is an answer.
    pub fn explain<G: Board<Cursor = C>>(
        &mut self,
        position: &mut G,
        before: &[i16],
    ) -> Option<Change> {
        if let Inquiry::NotBegun = self.inquiry {
            self.inquiry = match self.first_difference(before) {
                None => Inquiry::Closed(Change::None),
                Some(cell) if self.count != before.len() => Inquiry::Closed(Change::Wrong(cell)),
                Some(cell) => {
                    Inquiry::Trying(position.cursor(), Misfit { strays: usize::MAX, cell })
                }
            };
        }
        if let Inquiry::Trying(cursor, nearest) = self.inquiry {
            self.inquiry = self.try_moves(position, before, cursor, nearest);
        }
        if let Inquiry::Closed(change) = self.inquiry { Some(change) } else { None }
    }

    fn try_moves<G: Board<Cursor = C>>(
        &self,
        position: &mut G,
        before: &[i16],
        mut cursor: C,
        mut nearest: Misfit,
    ) -> Inquiry<C> {
        let mut compared = 0;
        for _ in 0..=before.len() {
            match position.next_move(&mut cursor) {
                Next::End => return Inquiry::Closed(nearest.change()),
                Next::Move(mv) if self.may_be_begun::<G>(before, mv) => {
                    let Some(misfit) = self.try_turn(position, before, mv) else {
                        return Inquiry::Closed(Change::Played(mv));
                    };
                    if misfit.strays < nearest.strays {
                        nearest = misfit;
                    }
                    compared += before.len();
                }
                _ => {}
            }
            if compared >= COMPARED_PER_SCAN {
                break;
            }
        }
        Inquiry::Trying(cursor, nearest)
    }

    /// A move that is a cell begins with a change to that cell.
    fn may_be_begun<G: Board>(&self, before: &[i16], mv: Move) -> bool {
        G::MOVE_NAMES != MoveNames::Cells
            || self.sensed.as_slice().get(mv.index()) != before.get(mv.index())
    }

    /// Tries `mv`, and then a second stone if the same side moves again: both may land at once.
    fn try_turn<G: Board>(&self, position: &mut G, before: &[i16], mv: Move) -> Option<Misfit> {
        let mover = position.turn();
        let undo = position.play(mv);
        let mut misfit = self.misfit(position, before);
        if let Some(Misfit { strays: 1, cell }) = misfit
            && G::MOVE_NAMES == MoveNames::Cells
            && position.turn() == mover
            && position.outcome().is_none()
            && position.is_legal(Move::new(cell as u16))
        {
            let undo = position.play(Move::new(cell as u16));
            misfit = self.misfit(position, before).and(misfit);
            position.undo(undo);
        }
        position.undo(undo);
        misfit
    }

    /// `None` if the board shows `after`. A cell that is due to change may still show its old
    /// value, or be empty while its disc is in the hand.
    fn misfit(&self, after: &impl Board, before: &[i16]) -> Option<Misfit> {
        let (mut strays, mut first_stray, mut first_due) = (0, None, None);
        let cells = self.sensed.as_slice().iter().zip(before).zip(after.cells());
        for (cell, ((&sensed, &old), new)) in cells.enumerate() {
            if sensed == new {
                continue;
            }
            if old != new && (sensed == old || sensed == 0) {
                first_due = first_due.or(Some(cell));
            } else {
                strays += 1;
                first_stray = first_stray.or(Some(cell));
            }
        }
        first_stray.or(first_due).map(|cell| Misfit { strays, cell })
    }
}
