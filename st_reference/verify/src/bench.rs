//! The pins of a search block, in ST through `PRG_Bench.st` and in Rust.

use crate::runner::Runner;
use anyhow::{Result, ensure};
use scanmax::block::{NoClock, SearchBlock, SearchInputs};
use scanmax::games::tictactoe::TicTacToe;
use scanmax::{Board, Engine, Game, Player};

pub type Cells = [i16; 9];

/// The values of `dwBlock`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Corrected = 0,
    Original = 1,
    AlphaBeta = 2,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Inputs {
    pub execute: bool,
    pub abort: bool,
    pub board: Cells,
    pub player: i16,
    pub steps_per_scan: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outputs {
    pub busy: bool,
    pub done: bool,
    pub aborted: bool,
    pub error: bool,
    pub error_id: i32,
    pub best_move: i32,
    pub score: i32,
    pub result: i32,
    pub steps: i32,
}

impl Inputs {
    /// The position, if it is one that can be searched.
    pub fn position(&self) -> Option<TicTacToe> {
        let mut position = TicTacToe::new();
        position.set_up(&self.board, Player::from_number(self.player)?).ok()?;
        position.outcome().is_none().then_some(position)
    }

    pub fn stones(&self) -> usize {
        self.board.iter().filter(|&&cell| cell != 0).count()
    }
}

impl Outputs {
    pub const IDLE: Self = Self::from_words([0, 0, 0, 0, 0, -1, 0, 0, 0]);

    const fn from_words(words: [i32; 9]) -> Self {
        let [busy, done, aborted, error, error_id, best_move, score, result, steps] = words;
        let [busy, done, aborted, error] = [busy != 0, done != 0, aborted != 0, error != 0];
        Self { busy, done, aborted, error, error_id, best_move, score, result, steps }
    }
}

/// One scan of an ST block.
pub fn scan_st(plc: &mut Runner, block: Block, inputs: &Inputs) -> Result<Outputs> {
    let &Inputs { execute, abort, board, player, steps_per_scan } = inputs;
    let mut words = vec![block as i32, execute.into(), abort.into(), player.into(), steps_per_scan];
    words.extend(board.map(i32::from));
    Ok(Outputs::from_words(plc.scan(&words)?))
}

/// One scan of an ST block, which must give `expected`.
pub fn expect_st(plc: &mut Runner, block: Block, inputs: &Inputs, expected: Outputs) -> Result<()> {
    let actual = scan_st(plc, block, inputs)?;
    ensure!(
        actual == expected,
        "mismatch in scan {} of {block:?}\n{inputs:?}\n  ST: {actual:?}\nRust: {expected:?}",
        plc.scans
    );
    Ok(())
}

/// One scan of the Rust block. Its budget has no sign, so a negative one becomes zero.
pub fn scan_rust(
    block: &mut SearchBlock<impl Engine<Game = TicTacToe>>,
    inputs: &Inputs,
) -> Outputs {
    let mut pins = SearchInputs::new(inputs.board, inputs.player);
    pins.execute = inputs.execute;
    pins.abort = inputs.abort;
    pins.steps_per_scan = inputs.steps_per_scan.try_into().unwrap_or(0);
    let outputs = block.cycle(&pins, &mut NoClock);
    Outputs {
        busy: outputs.busy,
        done: outputs.done,
        aborted: outputs.aborted,
        error: outputs.error.is_some(),
        error_id: outputs.error_id().into(),
        best_move: outputs.best_move,
        score: outputs.score.into(),
        result: outputs.result as i32,
        steps: outputs.steps as i32,
    }
}
