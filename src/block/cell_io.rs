//! The cell block's pins.

use super::{BlockError, SearchInputs};
use crate::Level;
use core::fmt;

/// The inputs of a [`CellBlock`](super::CellBlock). `B` holds the sensed cells: an array, a slice
/// or a vector of `i16`.
///
/// `computer`, `first`, `level` and `seed` are latched when a game begins, and the search's limits
/// when a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellInputs<B> {
    /// A rising edge drops any game in progress and begins another. It clears no fault.
    pub new_game: bool,
    /// A rising edge acknowledges a fault, if the board is right.
    pub reset: bool,
    /// The computer's side: 1 for X, 2 for O, or 0 for two people.
    pub computer: i16,
    /// The side that begins, in a game where either may.
    pub first: i16,
    /// The board as sensed, row by row.
    pub sensors: B,
    /// The board counts once it has read the same in this many scans in a row.
    pub debounce_scans: u32,
    /// The arm's answer: it rises when the move is made, and falls after the request has.
    pub robot_done: bool,
    /// The most scans to wait for each edge of `robot_done`. Zero is no limit.
    pub robot_timeout_scans: u32,
    /// How well the computer plays.
    pub level: Level,
    /// Decides the random moves of the lower levels, together with the count of finished games.
    pub seed: u32,
    /// As [`SearchInputs::steps_per_scan`].
    pub steps_per_scan: u32,
    /// As [`SearchInputs::us_per_scan`].
    pub us_per_scan: u32,
    /// As [`SearchInputs::max_us`].
    pub max_us: u32,
    /// As [`SearchInputs::max_scans`].
    pub max_scans: u32,
    /// As [`SearchInputs::max_depth`].
    pub max_depth: u16,
}

impl<B> CellInputs<B> {
    /// Inputs at rest: a person begins as X against [`Level::Hard`], with 3 scans of debounce,
    /// 1,000 steps per scan and no other limit.
    pub const fn new(sensors: B) -> Self {
        Self {
            new_game: false,
            reset: false,
            computer: 2,
            first: 1,
            sensors,
            debounce_scans: 3,
            robot_done: false,
            robot_timeout_scans: 0,
            level: Level::Hard,
            seed: 0,
            steps_per_scan: SearchInputs::new((), 0).steps_per_scan,
            us_per_scan: 0,
            max_us: 0,
            max_scans: 0,
            max_depth: 0,
        }
    }

    /// The same inputs with other sensors.
    pub const fn with_sensors<C>(&self, sensors: C) -> CellInputs<C> {
        CellInputs {
            new_game: self.new_game,
            reset: self.reset,
            computer: self.computer,
            first: self.first,
            sensors,
            debounce_scans: self.debounce_scans,
            robot_done: self.robot_done,
            robot_timeout_scans: self.robot_timeout_scans,
            level: self.level,
            seed: self.seed,
            steps_per_scan: self.steps_per_scan,
            us_per_scan: self.us_per_scan,
            max_us: self.max_us,
            max_scans: self.max_scans,
            max_depth: self.max_depth,
        }
    }

    /// A request to search this position within these limits.
    pub(super) fn search<C>(&self, board: C, player: i16) -> SearchInputs<C> {
        let Self { steps_per_scan, us_per_scan, max_us, max_scans, max_depth, .. } = *self;
        let request = SearchInputs { execute: true, ..SearchInputs::new(board, player) };
        SearchInputs { steps_per_scan, us_per_scan, max_us, max_scans, max_depth, ..request }
    }
}

/// The outputs of a [`CellBlock`](super::CellBlock).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellOutputs {
    /// Scans so far, from 1.
    pub scan: u64,
    /// What the cell is doing.
    pub state: CellState,
    /// Asks the arm to make `robot_move`. It falls when `robot_done` rises, and in a fault.
    pub robot_request: bool,
    /// The move's number while it is requested, else -1.
    pub robot_move: i32,
    /// The side that won the game just ended; 0 for none or a draw.
    pub winner: i16,
    /// The latched fault.
    pub fault: Option<Fault>,
    /// A cell that raised the fault or that barred the last `reset`, else -1.
    pub fault_cell: i32,
    /// Games that the computer won; between two people, that X won.
    pub wins: u64,
    /// Games drawn.
    pub draws: u64,
    /// Games that the computer lost; between two people, that X lost.
    pub losses: u64,
}

impl CellOutputs {
    /// The outputs before the first scan.
    pub const IDLE: Self = Self {
        scan: 0,
        state: CellState::Idle,
        robot_request: false,
        robot_move: -1,
        winner: 0,
        fault: None,
        fault_cell: -1,
        wins: 0,
        draws: 0,
        losses: 0,
    };

    /// The fault's [number](Fault::id), or 0.
    pub fn fault_id(&self) -> u8 {
        self.fault.map_or(0, Fault::id)
    }
}

/// What a cell is doing. `as` gives its number in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CellState {
    /// No game has begun.
    Idle = 0,
    /// It waits for the board to show the start position.
    ClearBoard = 1,
    /// It waits for a person's move.
    HumanTurn = 2,
    /// It searches, or waits for the move it found to be saved.
    Thinking = 3,
    /// The arm makes the computer's move.
    RobotMove = 4,
    /// The game has ended.
    GameOver = 5,
    /// A fault is latched.
    Fault = 6,
}

impl CellState {
    /// The name in snake case, such as `"human_turn"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::ClearBoard => "clear_board",
            Self::HumanTurn => "human_turn",
            Self::Thinking => "thinking",
            Self::RobotMove => "robot_move",
            Self::GameOver => "game_over",
            Self::Fault => "fault",
        }
    }
}

impl fmt::Display for CellState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why a cell has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The board changed in a way that no move of a person explains.
    Board,
    /// After the handshake the board does not show the requested move.
    Misplaced,
    /// An edge of `robot_done` did not come within `robot_timeout_scans`.
    Timeout,
    /// The search gave no move, or the game's settings allow none.
    Search(BlockError),
    /// The cell was [restored](super::CellBlock::restore) from retained data.
    WarmRestart,
    /// The runtime's watchdog tripped.
    Watchdog,
    /// The runtime could not save the retained data.
    NotSaved,
}

impl Fault {
    /// The `fault_id`: 1 to 7, in the order of the variants.
    pub const fn id(self) -> u8 {
        match self {
            Self::Board => 1,
            Self::Misplaced => 2,
            Self::Timeout => 3,
            Self::Search(_) => 4,
            Self::WarmRestart => 5,
            Self::Watchdog => 6,
            Self::NotSaved => 7,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Board => "the board is not as expected",
            Self::Misplaced => "the arm placed wrongly",
            Self::Timeout => "the arm timed out",
            Self::Search(error) => return write!(f, "the search failed: {error}"),
            Self::WarmRestart => "warm restart",
            Self::Watchdog => "the watchdog tripped",
            Self::NotSaved => "the retained data was not saved",
        })
    }
}

impl core::error::Error for Fault {}
