//! How time and memory grow with the depth and with the table.

use super::race::{Cost, STEPS_PER_SCAN, in_scans, prove, search};
use super::{sets::Case, solvers::connect4_solver};
use crate::openings::Opening;
use anyhow::Result;
use scanmax::games::connect4::{Connect4, Connect4Evaluator};
use scanmax::games::connect6::{Connect6Evaluator, Connect6Solver};
use scanmax::games::gomoku::{GomokuEvaluator, GomokuSolver};
use scanmax::games::hex::{HexEvaluator, HexSolver};
use scanmax::games::othello::{OthelloEvaluator, OthelloSolver};
use scanmax::search::{Bucket, Solver};
use scanmax::{Board, Engine, Limits};

type WithFrames<const DEPTH: usize> = Solver<Connect4, Connect4Evaluator, [Bucket; 0], DEPTH, 7>;

pub fn with_depth(positions: usize, table: &mut [Bucket]) -> Result<()> {
    let (anywhere, central) = (Opening::anywhere, Opening::central);
    deepen("Connect Four", connect4_solver(table), anywhere(2), positions, &[8, 12, 16, 20])?;
    let othello = OthelloSolver::<_>::new(OthelloEvaluator::new(), &mut *table);
    deepen("Othello", othello, anywhere(20), positions, &[4, 6, 8, 10])?;
    let gomoku = GomokuSolver::<_>::new(GomokuEvaluator::new(), &mut *table);
    deepen("gomoku", gomoku, central(4), positions, &[2, 4, 6, 8])?;
    let connect6 = Connect6Solver::<_>::new(Connect6Evaluator::new(), &mut *table);
    deepen("Connect6", connect6, central(3), positions, &[2, 4, 6, 8])?;
    let hex = HexSolver::<_>::new(HexEvaluator::new(), table);
    deepen("Hex", hex, anywhere(10), positions, &[2, 4, 6, 8])?;
    let bytes = [
        size_of::<WithFrames<8>>(),
        size_of::<WithFrames<16>>(),
        size_of::<WithFrames<32>>(),
        size_of::<WithFrames<43>>(),
    ];
    println!("  Connect Four with DEPTH 8, 16, 32 and 43: {bytes:?} bytes beside the table");
    Ok(())
}

fn deepen<E: Engine<Game: Board + Default>>(
    label: &str,
    mut engine: E,
    opening: Opening,
    positions: usize,
    depths: &[u16],
) -> Result<()> {
    println!("  {label}, {} bytes beside the table at any depth:", size_of::<E>());
    for &depth in depths {
        let (limits, mut total) = (Limits::NONE.with_max_depth(depth), Cost::default());
        for line in opening.lines(1).take(positions) {
            total += search(&mut engine, &line.position, limits, in_scans(STEPS_PER_SCAN))?.1;
        }
        print_mean(&format!("  depth {depth}"), total, positions);
    }
    Ok(())
}

pub fn with_table(cases: &[Case<Connect4>], table: &mut [Bucket]) -> Result<()> {
    for kilobytes in [4, 16, 64, 256, 1024, 8192, size_of_val(table) / 1024] {
        let mut solver = connect4_solver(&mut table[..kilobytes * 1024 / size_of::<Bucket>()]);
        let mut total = Cost::default();
        for case in cases {
            total += prove(&mut solver, case, in_scans(STEPS_PER_SCAN))?;
        }
        print_mean(&format!("{kilobytes} KB"), total, cases.len());
    }
    Ok(())
}

fn print_mean(label: &str, total: Cost, positions: usize) {
    let time_ms = 1e3 * total.time.as_secs_f64() / positions as f64;
    println!("  {label}: {time_ms:.3} ms and {} nodes a position", total.nodes / positions as u64);
}
