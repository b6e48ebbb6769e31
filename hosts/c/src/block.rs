//! A search block of any game, behind one trait.

use crate::types::{SCANMAX_BAD_POSITION, SCANMAX_ILLEGAL_MOVE, ScanmaxInputs};
use scanmax::block::{SearchBlock, SearchInputs, SearchOutputs};
use scanmax::{Board, Engine, Game, Move, Player};

pub trait AnyBlock {
    fn cycle(&mut self, inputs: &ScanmaxInputs, clock: &mut dyn FnMut() -> u32) -> SearchOutputs;
    fn outputs(&self) -> SearchOutputs;
    fn start_position(&self, inputs: &mut ScanmaxInputs);
    fn play(&self, inputs: &mut ScanmaxInputs, mv: i16) -> Result<(), i32>;
}

pub struct Block<E: Engine> {
    block: SearchBlock<E>,
    start: E::Game,
}

impl<E: Engine<Game: Board>> Block<E> {
    pub fn new(engine: E, start: E::Game) -> Self {
        Self { block: SearchBlock::new(engine, start.clone()), start }
    }
}

impl<E: Engine<Game: Board>> AnyBlock for Block<E> {
    fn cycle(&mut self, pins: &ScanmaxInputs, clock: &mut dyn FnMut() -> u32) -> SearchOutputs {
        let mut inputs = SearchInputs::new(cells(pins), pins.player);
        (inputs.execute, inputs.abort) = (pins.execute != 0, pins.abort != 0);
        (inputs.steps_per_scan, inputs.us_per_scan) = (pins.steps_per_scan, pins.us_per_scan);
        (inputs.max_us, inputs.max_scans) = (pins.max_us, pins.max_scans);
        inputs.max_depth = pins.max_depth;
        self.block.cycle(&inputs, &mut &mut *clock)
    }

    fn outputs(&self) -> SearchOutputs {
        self.block.outputs()
    }

    fn start_position(&self, inputs: &mut ScanmaxInputs) {
        show(&self.start, inputs);
        inputs.player = E::Game::DEFAULT_PLAYER.number();
    }

    fn play(&self, inputs: &mut ScanmaxInputs, mv: i16) -> Result<(), i32> {
        let mut position = self.start.clone();
        let player = Player::from_number(inputs.player).ok_or(SCANMAX_BAD_POSITION)?;
        position.set_up(cells(inputs), player).or(Err(SCANMAX_BAD_POSITION))?;
        let mv = u16::try_from(mv).map(Move::new).or(Err(SCANMAX_ILLEGAL_MOVE))?;
        if position.outcome().is_some() || !position.is_legal(mv) {
            return Err(SCANMAX_ILLEGAL_MOVE);
        }
        position.play(mv);
        show(&position, inputs);
        Ok(())
    }
}

/// The cells in use. A count beyond the array gives none, which no game takes.
fn cells(inputs: &ScanmaxInputs) -> &[i16] {
    inputs.board.get(..inputs.cell_count.into()).unwrap_or_default()
}

fn show(position: &impl Board, inputs: &mut ScanmaxInputs) {
    inputs.cell_count = position.cell_count() as u16;
    inputs.player = position.turn().number();
    inputs.board.iter_mut().zip(position.cells()).for_each(|(cell, value)| *cell = value);
}
