//! The search program.

use super::{Block, Cap, Loaded, Program, Source};
use crate::run::modbus::{Map, Setting, pair};
use crate::setup::{AnyEngine, GameName, WithEngine};
use scanmax::Board;
use scanmax::block::{SearchBlock, SearchInputs, SearchOutputs};
use scanmax::image::{Outputs, Reader};
use serde::{Serialize, Serializer, ser::Error};

type Inputs = SearchInputs<Vec<i16>>;

/// Follows the block's own error numbers.
const WATCHDOG_ERROR_ID: u8 = 8;

/// Ends the search of a game that is too large to solve.
pub fn default_max_scans(game: GameName) -> u32 {
    match game {
        GameName::Tictactoe => 0,
        GameName::Connect4 => 10_000,
        _ => 1_000,
    }
}

pub struct LoadSearch {
    pub input: Source,
    pub max_scans: u32,
}

impl WithEngine for LoadSearch {
    type Output = Loaded<Inputs>;

    fn with<E: AnyEngine>(self, engine: E, start: E::Game) -> Self::Output {
        let mut inputs = Inputs::at_start(&start);
        inputs.max_scans = self.max_scans;
        let (reader, width) = (Reader::new(self.input, &start, &inputs), start.width());
        let block = SearchBlock::new(engine, start);
        let block = Box::new(Guarded { block, tripped: false, abort_before: false });
        Loaded { block, inputs, reader, width }
    }
}

/// The search block under a watchdog, whose fault holds until a rising edge of `abort`.
struct Guarded<E: AnyEngine> {
    block: SearchBlock<E>,
    tripped: bool,
    abort_before: bool,
}

impl<E: AnyEngine> Block<Inputs> for Guarded<E> {
    fn cycle(&mut self, inputs: &Inputs, cap: Cap, mut clock: &mut dyn FnMut() -> u32) -> bool {
        let mut inputs = inputs.with_board(inputs.board.as_slice());
        cap.tighten(&mut inputs.us_per_scan, &mut inputs.steps_per_scan);
        self.tripped &= self.abort_before || !inputs.abort;
        self.abort_before = inputs.abort;
        inputs.abort |= self.tripped;
        self.block.cycle(&inputs, &mut clock);
        self.block.started() && !self.tripped
    }

    fn outputs(&self) -> GuardedOutputs {
        let mut pins = if self.tripped { SearchOutputs::IDLE } else { self.block.outputs() };
        pins.scan = self.block.outputs().scan;
        GuardedOutputs { pins, tripped: self.tripped }
    }

    fn trip(&mut self) {
        self.tripped = true;
    }

    fn is_in_fault(&self) -> bool {
        self.tripped
    }
}

#[derive(Clone, Copy)]
pub struct GuardedOutputs {
    pins: SearchOutputs,
    tripped: bool,
}

impl GuardedOutputs {
    fn error_id(&self) -> u8 {
        if self.tripped { WATCHDOG_ERROR_ID } else { self.pins.error_id() }
    }
}

impl Serialize for GuardedOutputs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !self.tripped {
            return self.pins.serialize(serializer);
        }
        let mut image = serde_json::to_value(self.pins).map_err(S::Error::custom)?;
        image["error"] = true.into();
        image["error_id"] = WATCHDOG_ERROR_ID.into();
        image["error_text"] = "the watchdog tripped".into();
        image.serialize(serializer)
    }
}

impl Program for Inputs {
    fn is_busy(outputs: &GuardedOutputs) -> bool {
        outputs.pins.is_busy()
    }

    fn is_news(outputs: &GuardedOutputs, before: &GuardedOutputs) -> bool {
        outputs.pins.changed_since(&before.pins) || outputs.tripped != before.tripped
    }
}

impl Map for Inputs {
    type Outputs = GuardedOutputs;

    fn coils(&mut self) -> impl Iterator<Item = &mut bool> {
        [&mut self.execute, &mut self.abort].into_iter()
    }

    fn settings(&mut self) -> impl Iterator<Item = Setting<'_>> {
        [
            Setting::Signed(&mut self.player),
            Setting::Pair(&mut self.steps_per_scan),
            Setting::Pair(&mut self.us_per_scan),
            Setting::Pair(&mut self.max_us),
            Setting::Pair(&mut self.max_scans),
            Setting::Unsigned(&mut self.max_depth),
        ]
        .into_iter()
    }

    fn cells(&mut self) -> &mut Vec<i16> {
        &mut self.board
    }

    fn discrete_inputs(outputs: &GuardedOutputs) -> Vec<bool> {
        let SearchOutputs { busy, done, aborted, .. } = outputs.pins;
        vec![busy, done, aborted, outputs.error_id() != 0]
    }

    fn input_registers(outputs: &GuardedOutputs) -> Vec<u16> {
        let SearchOutputs { best_move, score, result, steps, scan, .. } = outputs.pins;
        let words = [best_move as u16, score as u16, result as u16, outputs.error_id().into()];
        words.into_iter().chain([steps, scan].into_iter().flat_map(pair)).collect()
    }
}
