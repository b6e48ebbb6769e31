//! Connect Four proofs: against ourselves run another way, and against `connect-four-ai`.

use super::race::{Cost, STEPS_PER_SCAN, Side, in_scans, prove, race};
use super::sets::{Case, connect4_value};
use crate::clock::timed;
use anyhow::{Result, ensure};
use connect_four_ai::{TTFlag, TranspositionTable};
use scanmax::games::connect4::{Connect4, Connect4Evaluator, Connect4Solver};
use scanmax::search::Bucket;

pub fn connect4_solver(table: &mut [Bucket]) -> Connect4Solver<&mut [Bucket]> {
    Connect4Solver::new(Connect4Evaluator::new(), table)
}

pub fn against_recursion(
    cases: &[Case<Connect4>],
    repeats: usize,
    table: &mut [Bucket],
) -> Result<()> {
    let mut solver = connect4_solver(table);
    same_tree(race("Connect Four", cases, repeats, |side, case| match side {
        Side::Ours => prove(&mut solver, case, in_scans(STEPS_PER_SCAN)),
        Side::Peer => prove(&mut solver, case, |solver| solver.solve_recursively()),
    })?)
}

pub fn against_long_scans(
    cases: &[Case<Connect4>],
    repeats: usize,
    table: &mut [Bucket],
) -> Result<()> {
    let mut solver = connect4_solver(table);
    same_tree(race("Connect Four", cases, repeats, |side, case| {
        prove(&mut solver, case, in_scans(if side == Side::Ours { 16 } else { STEPS_PER_SCAN }))
    })?)
}

fn same_tree([ours, peer]: [Cost; 2]) -> Result<()> {
    ensure!(ours.nodes == peer.nodes, "the two did not search the same tree");
    Ok(())
}

pub fn against_connect_four_ai(
    cases: &[Case<Connect4>],
    repeats: usize,
    table: &mut [Bucket],
) -> Result<()> {
    let (mut ours, mut peer) = (connect4_solver(table), connect_four_ai::Solver::empty());
    // Its pages are touched first as ours are, with keys that no position has.
    for index in 0..TranspositionTable::MAX_SIZE as u64 {
        peer.transposition_table.put((1 << 60) + index, 0, TTFlag::Exact, 0);
    }
    race("Connect Four", cases, repeats, |side, case| {
        if side == Side::Ours {
            return prove(&mut ours, case, in_scans(STEPS_PER_SCAN));
        }
        let position = connect_four_ai::Position::from_moves(&case.text)?;
        peer.reset();
        let (score, time) = timed(|| peer.solve(&position));
        let right = connect4_value(&case.text, score) == Some(case.value);
        ensure!(right, "connect-four-ai gives {} the score {score}", case.text);
        Ok(Cost { time, nodes: peer.explored_positions as u64 })
    })?;
    Ok(())
}
