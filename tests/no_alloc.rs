//! No scan touches the heap.

use allocation_counter::measure;
use scanmax::{
    Game, Level,
    block::{CellBlock, CellInputs, CellState, NoClock, SearchBlock, SearchInputs},
    games::tictactoe::{TicTacToe, TicTacToeEvaluator, TicTacToeSolver},
    search::Bucket,
    st::StackMinimax,
};
use std::hint::black_box;

#[test]
fn the_counter_sees_an_allocation() {
    assert_eq!(measure(|| drop(black_box(Box::new(1)))).count_total, 1);
}

#[test]
fn the_search_block_does_not_allocate() {
    let allocations = measure(|| {
        let mut block = SearchBlock::new(StackMinimax::default(), TicTacToe::new());
        let mut now_us = 0;
        let mut clock = || {
            now_us += 1;
            now_us
        };
        for (player, abort, ending) in [
            (2, false, [true, false, false]),
            (2, true, [false, true, false]),
            (3, false, [false, false, true]),
        ] {
            let mut inputs = SearchInputs::new([0; 9], player);
            block.cycle(&inputs, &mut clock);
            (inputs.execute, inputs.abort, inputs.us_per_scan) = (true, abort, 50);
            while block.cycle(&inputs, &mut clock).busy {}
            let outputs = block.outputs();
            assert_eq!([outputs.done, outputs.aborted, outputs.error.is_some()], ending);
        }
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn the_cell_block_and_the_solver_do_not_allocate() {
    let allocations = measure(|| {
        let engine = TicTacToeSolver::<_>::new(TicTacToeEvaluator::new(), [Bucket::EMPTY; 16]);
        let mut cell = CellBlock::<_>::new(engine, TicTacToe::new());
        let mut inputs = CellInputs::new([0; 9]);
        (inputs.new_game, inputs.level) = (true, Level::Medium);
        for _ in 0..1000 {
            let outputs = cell.cycle(&inputs, &mut NoClock);
            inputs.robot_done = outputs.robot_request;
            if outputs.robot_request {
                inputs.sensors[outputs.robot_move as usize] = 2;
            } else if outputs.state == CellState::HumanTurn {
                inputs.sensors[cell.position().legal_moves().next().unwrap().index()] = 1;
            }
        }
        assert_eq!(cell.outputs().state, CellState::GameOver);
    });
    assert_eq!(allocations.count_total, 0);
}
