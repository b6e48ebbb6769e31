//! The search block's pins.

use crate::{PositionError, SearchError, Verdict};
use core::fmt;

/// The inputs of a [`SearchBlock`](super::SearchBlock). `B` holds the cells: an array, a slice or
/// a vector of `i16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchInputs<B> {
    /// A rising edge latches the other inputs and starts a search.
    pub execute: bool,
    /// Stops a search in the same scan. It is a level, never latched.
    pub abort: bool,
    /// The cells, row by row.
    pub board: B,
    /// The side to move: 1 for X, 2 for O.
    pub player: i16,
    /// The most steps that one scan takes. Zero is an error, so that an unwired input cannot trip
    /// the watchdog.
    pub steps_per_scan: u32,
    /// The time that a scan may take. It stops a little short of that, but never before its first
    /// step. Zero is no limit.
    pub us_per_scan: u32,
    /// Ends the search this long after its start. Zero is no limit.
    pub max_us: u32,
    /// Ends the search after this many scans. Zero is no limit.
    pub max_scans: u32,
    /// Moves to look ahead. Zero is no limit.
    pub max_depth: u16,
}

impl<B> SearchInputs<B> {
    /// Inputs at rest: 1,000 steps per scan and no other limit.
    pub const fn new(board: B, player: i16) -> Self {
        Self {
            execute: false,
            abort: false,
            board,
            player,
            steps_per_scan: 1000,
            us_per_scan: 0,
            max_us: 0,
            max_scans: 0,
            max_depth: 0,
        }
    }

    /// The same inputs with another board.
    pub const fn with_board<C>(&self, board: C) -> SearchInputs<C> {
        SearchInputs {
            execute: self.execute,
            abort: self.abort,
            board,
            player: self.player,
            steps_per_scan: self.steps_per_scan,
            us_per_scan: self.us_per_scan,
            max_us: self.max_us,
            max_scans: self.max_scans,
            max_depth: self.max_depth,
        }
    }
}

/// The outputs of a [`SearchBlock`](super::SearchBlock). At most one of `busy`, `done`, `aborted`
/// and `error` is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchOutputs {
    /// Scans so far, from 1.
    pub scan: u64,
    /// The search goes on.
    pub busy: bool,
    /// It has ended with a move.
    pub done: bool,
    /// It was stopped by `abort`.
    pub aborted: bool,
    /// It could not start, or ended without a move, for this reason.
    pub error: Option<BlockError>,
    /// The move's number while `done`, else -1.
    pub best_move: i32,
    /// Its score for the side to move while `done`, else 0.
    pub score: i16,
    /// What is proven, while `done`.
    pub result: Verdict,
    /// Steps of this search so far.
    pub steps: u64,
}

impl SearchOutputs {
    /// The outputs before the first scan.
    pub const IDLE: Self = Self {
        scan: 0,
        busy: false,
        done: false,
        aborted: false,
        error: None,
        best_move: -1,
        score: 0,
        result: Verdict::Unknown,
        steps: 0,
    };

    /// The error's [number](BlockError::id), or 0.
    pub fn error_id(&self) -> u8 {
        self.error.map_or(0, BlockError::id)
    }
}

/// Why a search block gives no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BlockError {
    /// The board is no position.
    Position(PositionError),
    /// `player` holds this, not 1 or 2.
    Player(i16),
    /// `steps_per_scan` is zero.
    ZeroBudget,
    /// `max_scans` or `max_us` was reached before there was a move.
    LimitReached,
    /// The engine gave no move.
    Search(SearchError),
}

impl BlockError {
    /// The `error_id`: 1 bad cell value or count, 2 bad player, 3 impossible position, 4 game
    /// already over, 5 zero budget, 6 limit reached with no move, 7 capacity too small.
    pub const fn id(self) -> u8 {
        match self {
            Self::Position(PositionError::CellCount { .. } | PositionError::CellValue { .. }) => 1,
            Self::Player(_) => 2,
            Self::Position(_) | Self::Search(SearchError::NoLegalMove) => 3,
            Self::Search(SearchError::GameOver) => 4,
            Self::ZeroBudget => 5,
            Self::LimitReached => 6,
            Self::Search(SearchError::Capacity) => 7,
        }
    }
}

impl fmt::Display for BlockError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Position(error) => error.fmt(f),
            Self::Player(player) => write!(f, "player must be 1 or 2, not {player}"),
            Self::ZeroBudget => f.write_str("steps_per_scan is zero"),
            Self::LimitReached => f.write_str("the limit was reached before there was a move"),
            Self::Search(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for BlockError {}
