//! `FB_StackMinimax` against the Rust search block: every output in every scan.

use crate::bench::{Block, Inputs, Outputs, expect_st, scan_rust};
use crate::{runner::Runner, sequences};
use anyhow::Result;
use fastrand::Rng;
use scanmax::block::SearchBlock;
use scanmax::games::tictactoe::TicTacToe;
use scanmax::st::{StackMinimax, Variant};

/// Which of the legal boards to search to the end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Boards {
    /// Those with four stones or more, and the empty one once: enough for a slow runner.
    Short,
    All,
}

pub fn rust_block(variant: Variant) -> SearchBlock<StackMinimax> {
    SearchBlock::new(StackMinimax::new(variant), TicTacToe::new())
}

pub fn compare(runner: &[&str], boards: Boards) -> Result<()> {
    let mut twins = Twins {
        plc: Runner::start(runner)?,
        corrected: rust_block(Variant::Corrected),
        original: rust_block(Variant::Original),
        latched: Block::Corrected,
    };
    let variants = [Block::Corrected, Block::Original];
    let mut rng = Rng::with_seed(1);
    sequences::run_random(|inputs| twins.scan(variants[usize::from(rng.bool())], inputs))?;
    twins.scan(Block::Corrected, &Inputs { abort: true, ..Inputs::default() })?;

    let mut searches = 0;
    for request in sequences::every_request() {
        let legal = request.position().is_some();
        if !legal {
            twins.run(Block::Corrected, &request)?;
        } else if boards == Boards::All || request.stones() >= 4 {
            for variant in variants {
                twins.run(variant, &Inputs { steps_per_scan: rng.i32(1..=5000), ..request })?;
                searches += 1;
            }
        }
    }
    let empty = Inputs { execute: true, player: 2, steps_per_scan: 1000, ..Inputs::default() };
    let steps = twins.run(Block::Original, &empty)?.steps;
    println!(
        "FB_StackMinimax equals the Rust block in {} scans: {searches} whole searches, and \
         {steps} steps on the empty board",
        twins.plc.scans
    );
    Ok(())
}

/// The ST block beside its twins. In Rust the variant belongs to the engine and is no pin, so
/// both run, and the one that was asked for at the start counts.
struct Twins {
    plc: Runner,
    corrected: SearchBlock<StackMinimax>,
    original: SearchBlock<StackMinimax>,
    latched: Block,
}

impl Twins {
    fn scan(&mut self, variant: Block, inputs: &Inputs) -> Result<Outputs> {
        let corrected = scan_rust(&mut self.corrected, inputs);
        let original = scan_rust(&mut self.original, inputs);
        if self.corrected.started() {
            self.latched = variant;
        }
        let expected = if self.latched == Block::Original { original } else { corrected };
        expect_st(&mut self.plc, variant, inputs, expected)?;
        Ok(expected)
    }

    /// Gives a rising edge, and scans to the end.
    fn run(&mut self, variant: Block, request: &Inputs) -> Result<Outputs> {
        self.scan(variant, &Inputs::default())?;
        loop {
            let outputs = self.scan(variant, request)?;
            if !outputs.busy {
                return Ok(outputs);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_timing_diagram_in_the_readme_is_true() {
        let row = |pin: &str| {
            let mut lines = include_str!("../../README.md").lines();
            lines.find_map(|line| line.strip_prefix(&format!("{pin:10}"))).unwrap()
        };
        let mut block = rust_block(Variant::Corrected);
        for scan in 0..row("scan").len() / 4 {
            let column = |pin| row(pin)[4 * scan..][..4].trim();
            let level = |pin| column(pin) == "####";
            let inputs = Inputs {
                execute: level("xExecute"),
                abort: level("xAbort"),
                board: [0, 0, 0, 0, 1, 0, 2, 1, 2],
                player: 2,
                steps_per_scan: 150,
            };
            let Outputs { busy, done, aborted, steps, .. } = scan_rust(&mut block, &inputs);
            assert_eq!([busy, done, aborted], ["xBusy", "xDone", "xAborted"].map(level));
            assert_eq!(steps.to_string(), column("diSteps"));
        }
    }
}
