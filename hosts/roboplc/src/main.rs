//! Proves a Connect Four position in a 5 ms RoboPLC worker, beside a 1 ms worker that keeps its rate.
//!
//! With `--realtime`, which needs root, both are FIFO threads on one core.

use roboplc::{prelude::*, time::interval};
use scanmax::block::{SearchBlock, SearchInputs};
use scanmax::games::connect4::{Connect4, Connect4Evaluator, Connect4Solver};
use scanmax::{Board, Game, notation::read_position, search::Bucket};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Instant;

const AXIS_PERIOD: Duration = Duration::from_millis(1);
const SEARCH_PERIOD: Duration = Duration::from_millis(5);

#[derive(Default)]
struct Variables {
    axis_cycles: AtomicU32,
}

/// Stands in for whatever must not wait for a search.
#[derive(WorkerOpts)]
#[worker_opts(cpu = 0, scheduling = "fifo", priority = 80)]
struct Axis {}

impl Worker<(), Variables> for Axis {
    fn run(&mut self, context: &Context<(), Variables>) -> WResult {
        for _ in interval(AXIS_PERIOD).take_while(|_| context.is_online()) {
            context.variables().axis_cycles.fetch_add(1, Relaxed);
        }
        Ok(())
    }
}

/// It has the higher priority, so the axis runs only because every scan is short.
#[derive(WorkerOpts)]
#[worker_opts(cpu = 0, scheduling = "fifo", priority = 90)]
struct Search {
    block: SearchBlock<Connect4Solver<Vec<Bucket>>>,
    inputs: SearchInputs<Vec<i16>>,
}

impl Worker<(), Variables> for Search {
    fn run(&mut self, context: &Context<(), Variables>) -> WResult {
        let (began, cycles_before) =
            (Instant::now(), context.variables().axis_cycles.load(Relaxed));
        let mut clock = || began.elapsed().as_micros() as u32;
        for _ in interval(SEARCH_PERIOD) {
            if !self.block.cycle(&self.inputs, &mut clock).busy {
                break;
            }
        }
        let cycles = context.variables().axis_cycles.load(Relaxed) - cycles_before;
        let (outputs, elapsed_ms) = (self.block.outputs(), began.elapsed().as_millis());
        println!(
            "column {}: {} after {} scans",
            outputs.best_move + 1,
            outputs.result,
            outputs.scan
        );
        println!("axis: {cycles} cycles in {elapsed_ms} ms");
        context.terminate();
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if !std::env::args().any(|argument| argument == "--realtime") {
        roboplc::set_simulated();
    }
    let position = read_position(&Connect4::new(), "4453623344256")?;
    let mut inputs = SearchInputs::new(position.cells().collect(), position.turn().number());
    (inputs.execute, inputs.us_per_scan) = (true, 200);
    let solver = Connect4Solver::new(Connect4Evaluator::new(), vec![Bucket::EMPTY; 1 << 14]);

    let mut controller = Controller::<(), Variables>::new();
    controller.spawn_worker(Axis {})?;
    controller.spawn_worker(Search { block: SearchBlock::new(solver, Connect4::new()), inputs })?;
    controller.block();
    Ok(())
}
