//! A game in progress, and the search block that thinks about it.

use crate::json::{self, list, or_null};
use crate::page::{self, Global};
use core::cell::RefMut;
use core::fmt::{self, Display, from_fn};
use heapless::Vec;
use scanmax::block::{BlockError, MAX_CELLS, SearchBlock, SearchInputs};
use scanmax::games::SizeError;
use scanmax::games::connect4::{Connect4, Connect4Evaluator, Connect4Solver};
use scanmax::games::connect6::{Connect6, Connect6Evaluator, Connect6Solver};
use scanmax::games::gomoku::{Gomoku, GomokuEvaluator, GomokuSolver};
use scanmax::games::hex::{Hex, HexEvaluator, HexSolver};
use scanmax::games::othello::{Othello, OthelloEvaluator, OthelloSolver};
use scanmax::games::tictactoe::{TicTacToe, TicTacToeEvaluator, TicTacToeSolver};
use scanmax::notation::{MoveError, read_move};
use scanmax::search::{Bucket, Solver};
use scanmax::{Board, Engine, Evaluator, Level, Opponent};

/// 8 MB.
const BUCKETS: usize = 1 << 17;

static TABLE: Global<[Bucket; BUCKETS]> = Global::new([Bucket::EMPTY; BUCKETS]);

/// The one table, lent to the game that is open.
pub struct Table(RefMut<'static, [Bucket; BUCKETS]>);

impl AsMut<[Bucket]> for Table {
    fn as_mut(&mut self) -> &mut [Bucket] {
        &mut *self.0
    }
}

#[derive(Clone, Copy)]
pub struct Strength {
    pub level: Level,
    pub seed: u32,
    /// Whether every move gets a score.
    pub scoring: bool,
}

/// The block's inputs that the page sets.
#[derive(Clone, Copy)]
pub struct Pins {
    pub execute: bool,
    pub abort: bool,
    pub steps_per_scan: u32,
    pub us_per_scan: u32,
}

pub struct Station<S: Engine> {
    position: S::Game,
    block: SearchBlock<Opponent<S>>,
    /// How far the block's clock has been put forward.
    skipped_us: u32,
}

impl<G: Board, E: Evaluator<G>, const DEPTH: usize, const WIDTH: usize>
    Station<Solver<G, E, Table, DEPTH, WIDTH, MAX_CELLS>>
{
    fn new(position: G, evaluator: E, strength: Strength) -> Self {
        let solver = Solver::new(evaluator, Table(TABLE.borrow_mut()));
        let mut opponent =
            Opponent::new(if strength.scoring { solver.scoring_every_move() } else { solver });
        opponent.set_level(strength.level, strength.seed);
        Self { block: SearchBlock::new(opponent, position.clone()), position, skipped_us: 0 }
    }

    pub fn position(&self) -> &G {
        &self.position
    }

    pub fn play(&mut self, name: &str) -> Result<(), MoveError> {
        self.position.play(read_move(&self.position, name)?);
        Ok(())
    }

    /// The budget is latched, so `one_step` works through the clock: the scan finds its time used
    /// up, and ends after the one step that it always takes.
    pub fn scan(&mut self, pins: Pins, one_step: bool) -> Result<(), BlockError> {
        let cells: Vec<i16, MAX_CELLS> = self.position.cells().collect();
        let mut inputs = SearchInputs::new(cells, self.position.turn().number());
        (inputs.execute, inputs.abort) = (pins.execute, pins.abort);
        (inputs.steps_per_scan, inputs.us_per_scan) = (pins.steps_per_scan, pins.us_per_scan);
        let mut clock = || {
            if one_step {
                self.skipped_us = self.skipped_us.wrapping_add(pins.us_per_scan);
            }
            page::now_us().wrapping_add(self.skipped_us)
        };
        self.block.cycle(&inputs, &mut clock).error.map_or(Ok(()), Err)
    }

    pub fn report(&self) -> impl Display {
        let (root, outputs) = (self.block.position(), self.block.outputs());
        let (opponent, solver) = (self.block.engine(), self.block.engine().engine());
        let path = move || {
            solver.path().scan(root.clone(), |position, mv| {
                let placement = json::placement(position, mv);
                position.play(mv);
                Some(placement)
            })
        };
        from_fn(move |f| {
            write!(
                f,
                r#"{{"busy":{},"done":{},"steps":{},"best":{},"path":{},"scores":{}}}"#,
                outputs.busy,
                outputs.done,
                opponent.steps(),
                or_null(opponent.best().map(|best| json::scored(root, best))),
                list(path),
                list(|| solver.scores().iter().map(|&best| json::scored(root, best))),
            )
        })
    }
}

#[expect(clippy::large_enum_variant, reason = "there is one, in a static, and no heap")]
pub enum AnyStation {
    TicTacToe(Station<TicTacToeSolver<Table, MAX_CELLS>>),
    Connect4(Station<Connect4Solver<Table, MAX_CELLS>>),
    Othello(Station<OthelloSolver<Table, MAX_CELLS>>),
    Gomoku(Station<GomokuSolver<Table, MAX_CELLS>>),
    Connect6(Station<Connect6Solver<Table, MAX_CELLS>>),
    Hex(Station<HexSolver<Table, MAX_CELLS>>),
}

impl AnyStation {
    /// `size` counts only for a game that has several.
    pub fn open(game: &str, size: usize, strength: Strength) -> Result<Self, OpenError> {
        macro_rules! open {
            ($game:ident, $position:expr, $evaluator:ident) => {
                Ok(Self::$game(Station::new($position, $evaluator::new(), strength)))
            };
        }
        match game {
            "tictactoe" => open!(TicTacToe, TicTacToe::new(), TicTacToeEvaluator),
            "connect4" => open!(Connect4, Connect4::new(), Connect4Evaluator),
            "othello" => open!(Othello, Othello::new(), OthelloEvaluator),
            "gomoku" => open!(Gomoku, Gomoku::with_size(size)?, GomokuEvaluator),
            "connect6" => open!(Connect6, Connect6::with_size(size)?, Connect6Evaluator),
            "hex" => open!(Hex, Hex::with_size(size)?, HexEvaluator),
            _ => Err(OpenError::Game),
        }
    }
}

/// Runs the body on whichever station is open, or refuses if none is.
macro_rules! with_station {
    ($any:expr, |$station:ident| $body:expr) => {
        match $any {
            Some(AnyStation::TicTacToe($station)) => $body,
            Some(AnyStation::Connect4($station)) => $body,
            Some(AnyStation::Othello($station)) => $body,
            Some(AnyStation::Gomoku($station)) => $body,
            Some(AnyStation::Connect6($station)) => $body,
            Some(AnyStation::Hex($station)) => $body,
            None => page::refuse("no game is open"),
        }
    };
}
pub(crate) use with_station;

pub enum OpenError {
    Game,
    Size(SizeError),
}

impl From<SizeError> for OpenError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}

impl Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game => f.write_str("no such game"),
            Self::Size(error) => error.fmt(f),
        }
    }
}
