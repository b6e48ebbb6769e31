//! The cell program.

use super::{Block, Cap, Loaded, Program, Source};
use crate::run::modbus::{Map, Setting, pair};
use crate::setup::{AnyEngine, WithEngine};
use scanmax::Board;
use scanmax::block::{CellBlock, CellInputs, CellOutputs, Fault, RestoreError, Retained};
use scanmax::image::{Outputs, Reader};

type Inputs = CellInputs<Vec<i16>>;

pub struct LoadCell(pub Source);

impl WithEngine for LoadCell {
    type Output = Loaded<Inputs>;

    fn with<E: AnyEngine>(self, engine: E, start: E::Game) -> Self::Output {
        let inputs = Inputs::at_start(&start);
        let (reader, width) = (Reader::new(self.0, &start, &inputs), start.width());
        Loaded { block: Box::new(CellBlock::new(engine, start)), inputs, reader, width }
    }
}

impl<E: AnyEngine> Block<Inputs> for CellBlock<E> {
    fn cycle(&mut self, inputs: &Inputs, cap: Cap, mut clock: &mut dyn FnMut() -> u32) -> bool {
        let mut inputs = inputs.with_sensors(inputs.sensors.as_slice());
        cap.tighten(&mut inputs.us_per_scan, &mut inputs.steps_per_scan);
        CellBlock::cycle(self, &inputs, &mut clock);
        // The cell's searches show in its state.
        false
    }

    fn outputs(&self) -> CellOutputs {
        CellBlock::outputs(self)
    }

    fn trip(&mut self) {
        self.latch_fault(Fault::Watchdog);
    }

    fn retained(&self) -> Option<&Retained> {
        Some(CellBlock::retained(self))
    }

    fn start_saving(&mut self, earlier: Option<&Retained>) -> Result<(), RestoreError> {
        self.require_saving();
        earlier.map_or(Ok(()), |retained| self.restore(retained))
    }

    fn saved(&mut self, revision: u64) {
        self.confirm_saved(revision);
    }

    fn not_saved(&mut self) {
        self.latch_fault(Fault::NotSaved);
    }

    fn is_in_fault(&self) -> bool {
        CellBlock::outputs(self).fault.is_some()
    }
}

impl Program for Inputs {
    fn is_busy(outputs: &CellOutputs) -> bool {
        outputs.is_busy()
    }

    fn is_news(outputs: &CellOutputs, before: &CellOutputs) -> bool {
        outputs.changed_since(before)
    }
}

impl Map for Inputs {
    type Outputs = CellOutputs;

    fn coils(&mut self) -> impl Iterator<Item = &mut bool> {
        [&mut self.new_game, &mut self.reset, &mut self.robot_done].into_iter()
    }

    fn settings(&mut self) -> impl Iterator<Item = Setting<'_>> {
        [
            Setting::Signed(&mut self.computer),
            Setting::Pair(&mut self.steps_per_scan),
            Setting::Pair(&mut self.us_per_scan),
            Setting::Pair(&mut self.max_us),
            Setting::Pair(&mut self.max_scans),
            Setting::Unsigned(&mut self.max_depth),
            Setting::Signed(&mut self.first),
            Setting::Level(&mut self.level),
            Setting::Pair(&mut self.seed),
            Setting::Pair(&mut self.debounce_scans),
            Setting::Pair(&mut self.robot_timeout_scans),
        ]
        .into_iter()
    }

    fn cells(&mut self) -> &mut Vec<i16> {
        &mut self.sensors
    }

    fn discrete_inputs(outputs: &CellOutputs) -> Vec<bool> {
        vec![outputs.robot_request, outputs.fault.is_some()]
    }

    fn input_registers(outputs: &CellOutputs) -> Vec<u16> {
        let CellOutputs { robot_move, state, winner, fault_cell, .. } = *outputs;
        let (fault_id, request) = (outputs.fault_id().into(), outputs.robot_request.into());
        let words =
            [robot_move as u16, state as u16, winner as u16, fault_id, fault_cell as u16, request];
        let counts = [outputs.scan, outputs.wins, outputs.draws, outputs.losses];
        words.into_iter().chain(counts.into_iter().flat_map(pair)).collect()
    }
}
