//! What a check reports.

use crate::Move;
use core::fmt;
use std::{string::String, vec::Vec};

/// A promise that a game or an evaluator makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// A game that goes on has a move.
    HasMove,
    /// [`Next::NotYet`](crate::Next::NotYet) and `Poll::Pending` come to an end.
    Finishes,
    /// No move is generated twice.
    MovesDistinct,
    /// Every generated move is legal.
    MovesLegal,
    /// Every legal move is generated.
    MovesComplete,
    /// `undo` restores the position.
    UndoRestores,
    /// A position has one key, however it came about.
    KeysAgree,
    /// Different positions have different keys.
    KeysDiffer,
    /// `set_up` rebuilds a position from its cells.
    BoardRoundTrips,
    /// `set_up` refuses a wrong number of cells.
    BoardCountsCells,
    /// `set_up` refuses a cell that holds `i16::MIN`.
    BoardChecksValues,
    /// The game lasts no longer than `moves_left` says.
    MovesLeft,
    /// Moves are suggested, probed and skipped only in `suggest`.
    SuggestsInSuggest,
    /// Every suggested move is legal.
    SuggestionsLegal,
    /// No move is suggested twice.
    SuggestionsDistinct,
    /// A probed key is that of a position one move away with the opponent to move.
    ProbesReal,
    /// The stated bounds hold.
    BoundsSound,
    /// `skip_rest` leaves a best move.
    SkipSound,
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::HasMove => "a game that goes on must have a move",
            Self::Finishes => "work that is put off must finish",
            Self::MovesDistinct => "no move may be generated twice",
            Self::MovesLegal => "generated moves must be legal",
            Self::MovesComplete => "legal moves must be generated",
            Self::UndoRestores => "undo must restore the position",
            Self::KeysAgree => "a position must have one key",
            Self::KeysDiffer => "different positions must have different keys",
            Self::BoardRoundTrips => "set_up must rebuild a position from its cells",
            Self::BoardCountsCells => "set_up must refuse a wrong number of cells",
            Self::BoardChecksValues => "set_up must refuse a value that no cell can hold",
            Self::MovesLeft => "the game must end within moves_left",
            Self::SuggestsInSuggest => "only suggest may suggest, probe or skip moves",
            Self::SuggestionsLegal => "suggested moves must be legal",
            Self::SuggestionsDistinct => "no move may be suggested twice",
            Self::ProbesReal => "a probed key must be that of a reply",
            Self::BoundsSound => "bounds must hold",
            Self::SkipSound => "skip_rest must leave a best move",
        })
    }
}

/// A broken rule, and the way to see it again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The rule.
    pub rule: Rule,
    /// The moves from the given position to the one where it is broken.
    pub moves: Vec<Move>,
    /// What was found there, for people to read.
    pub detail: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, but after the moves {:?} {}", self.rule, numbers(&self.moves), self.detail)
    }
}

impl core::error::Error for Violation {}

pub(super) fn numbers(moves: &[Move]) -> Vec<u16> {
    moves.iter().map(|mv| mv.number()).collect()
}

/// A violation that does not know its place yet.
pub(super) struct Fault(pub Rule, pub String);

impl Fault {
    pub fn after(self, moves: &[Move]) -> Violation {
        Violation { rule: self.0, moves: moves.to_vec(), detail: self.1 }
    }
}

/// Returns a [`Fault`] unless the condition holds.
macro_rules! require {
    ($holds:expr, $rule:ident, $($detail:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(Fault(super::Rule::$rule, std::format!($($detail)+)));
        }
    };
}
pub(super) use require;
