//! The search block: an engine behind the PLCopen edge-triggered handshake.

use super::{BlockError, Clock, SearchInputs, SearchOutputs, budget::Budget};
use crate::{Best, Board, Engine, Game, Limits, Player, Progress, SearchError};

/// Runs one search for each rising edge of `execute`, a budget per scan.
///
/// The starting scan latches the inputs, checks the board and already spends its budget. While
/// `busy`, only `abort` has an effect. `done`, `aborted` or `error` then holds while `execute`
/// stays true, or for one scan if it has already fallen.
///
/// ```
/// use scanmax::block::{NoClock, SearchBlock, SearchInputs};
/// use scanmax::{games::tictactoe::TicTacToe, st::StackMinimax};
///
/// let mut block = SearchBlock::new(StackMinimax::default(), TicTacToe::new());
/// let mut inputs = SearchInputs::new([0; 9], 1);
/// inputs.execute = true;
/// assert!(block.cycle(&inputs, &mut NoClock).busy);
/// inputs.abort = true;
/// let outputs = block.cycle(&inputs, &mut NoClock);
/// assert_eq!((outputs.aborted, outputs.steps), (true, 1000));
/// ```
#[derive(Debug)]
pub struct SearchBlock<E: Engine> {
    engine: E,
    position: E::Game,
    budget: Budget,
    outputs: SearchOutputs,
    execute_before: bool,
    started: bool,
}

impl<E: Engine<Game: Board>> SearchBlock<E> {
    /// An idle block. `position` gives the game's size and rules.
    pub const fn new(engine: E, position: E::Game) -> Self {
        Self {
            engine,
            position,
            budget: Budget::latch(&SearchInputs::new((), 0)),
            outputs: SearchOutputs::IDLE,
            execute_before: false,
            started: false,
        }
    }

    /// Runs one scan: at most `steps_per_scan` steps, and in a starting scan one pass of checks
    /// over the board.
    pub fn cycle(
        &mut self,
        inputs: &SearchInputs<impl AsRef<[i16]>>,
        clock: &mut impl Clock,
    ) -> SearchOutputs {
        let scan = self.outputs.scan + 1;
        self.started = inputs.execute && !self.execute_before && !self.outputs.busy;
        self.execute_before = inputs.execute;

        if self.started {
            self.budget = Budget::latch(inputs);
            self.budget.tick(clock);
            self.outputs = SearchOutputs::IDLE;
            self.outputs.error = self.start(&inputs.with_board(inputs.board.as_ref())).err();
            self.outputs.busy = self.outputs.error.is_none();
        } else if self.outputs.busy {
            self.budget.tick(clock);
        } else if !inputs.execute {
            self.outputs = SearchOutputs::IDLE;
        }
        if self.outputs.busy {
            self.advance(inputs.abort, clock);
        }
        self.outputs.scan = scan;
        self.outputs
    }

    /// The outputs of the last scan.
    pub fn outputs(&self) -> SearchOutputs {
        self.outputs
    }

    /// Whether the last scan took a rising edge of `execute` as a new request.
    pub fn started(&self) -> bool {
        self.started
    }

    /// The position of the last request. After errors 1 to 3 only its size and rules mean anything.
    pub fn position(&self) -> &E::Game {
        &self.position
    }

    /// The engine, to read what the outputs leave out.
    pub fn engine(&self) -> &E {
        &self.engine
    }

    pub(super) fn engine_mut(&mut self) -> &mut E {
        &mut self.engine
    }

    pub(super) fn position_mut(&mut self) -> &mut E::Game {
        &mut self.position
    }

    /// Drops any search, and takes `execute` in the next scan as a rising edge.
    pub(super) fn cancel(&mut self) {
        self.engine.stop();
        (self.outputs, self.execute_before) = (SearchOutputs::IDLE, false);
    }

    /// Checks the inputs in the order of their error numbers, and starts the engine.
    fn start(&mut self, inputs: &SearchInputs<&[i16]>) -> Result<(), BlockError> {
        let player = Player::from_number(inputs.player);
        let set_up = self.position.set_up(inputs.board, player.unwrap_or(Player::X));
        match (set_up.map_err(BlockError::Position), player) {
            (Err(error), _) if error.id() == 1 => return Err(error),
            (_, None) => return Err(BlockError::Player(inputs.player)),
            (set_up, Some(_)) => set_up?,
        }
        if self.position.outcome().is_some() {
            return Err(BlockError::Search(SearchError::GameOver));
        }
        if inputs.steps_per_scan == 0 {
            return Err(BlockError::ZeroBudget);
        }
        let limits =
            Limits::NONE.with_max_depth(inputs.max_depth).with_deadline(self.budget.has_deadline());
        self.engine.start(&self.position, limits).map_err(BlockError::Search)
    }

    fn advance(&mut self, abort: bool, clock: &mut impl Clock) {
        let progress =
            if abort { Progress::Idle } else { self.budget.spend_scan(&mut self.engine, clock) };
        self.outputs.steps = self.engine.steps();
        match progress {
            Progress::Running if !self.budget.is_used_up() => return,
            Progress::Running => match self.engine.best() {
                Some(best) => self.finish(best),
                None => self.outputs.error = Some(BlockError::LimitReached),
            },
            Progress::Done(best) => self.finish(best),
            Progress::Failed(error) => self.outputs.error = Some(BlockError::Search(error)),
            Progress::Idle => self.outputs.aborted = true,
        }
        self.engine.stop();
        self.outputs.busy = false;
    }

    fn finish(&mut self, best: Best) {
        self.outputs.done = true;
        self.outputs.best_move = best.mv.number().into();
        self.outputs.score = best.score.to_i16();
        self.outputs.result = best.result;
    }
}
