//! Games in which nothing goes wrong.

use crate::rig::*;
use scanmax::{
    Game, Level,
    block::CellState::{self, *},
    games::tictactoe::TicTacToe,
    st::StackMinimax,
};

#[test]
fn a_game_waits_for_a_clear_board() {
    let mut rig = tictactoe();
    assert_eq!(rig.put(3, 2).state, Idle);
    assert_eq!(rig.new_game().state, ClearBoard);
    assert_eq!(rig.put(3, 0).state, HumanTurn);
}

#[test]
fn a_board_counts_in_the_third_scan_and_a_glitch_never() {
    let mut rig = opened();
    rig.inputs.sensors[0] = 0;
    assert_eq!(rig.hold(2).state, HumanTurn);
    assert_eq!(rig.put(0, 1).state, HumanTurn);
    rig.inputs.sensors[1] = 1;
    assert_eq!([(); 3].map(|()| rig.scan().state), [HumanTurn, HumanTurn, Thinking]);
}

#[test]
fn the_handshake_has_four_phases() {
    let mut rig = tictactoe();
    rig.new_game();
    let mut phase = |done, centre| -> (CellState, bool, i32) {
        (rig.inputs.robot_done, rig.inputs.sensors[0]) = (done, 1);
        let outputs = rig.put(4, centre);
        (outputs.state, outputs.robot_request, outputs.robot_move)
    };
    assert_eq!(phase(true, 0), (RobotMove, false, -1), "a stale answer holds the request back");
    assert_eq!(phase(false, 0), (RobotMove, true, 4));
    assert_eq!(phase(false, 1), (RobotMove, true, 4), "the arm may cross the sensors");
    assert_eq!(phase(true, 2), (RobotMove, false, -1));
    assert_eq!(phase(false, 2), (HumanTurn, false, -1));
}

#[test]
fn the_sensors_may_lag_behind_the_arm() {
    let mut rig = requesting();
    rig.inputs.robot_done = true;
    rig.hold(5);
    rig.inputs.robot_done = false;
    rig.hold(3);
    assert_eq!(rig.put(4, 2).state, HumanTurn);
}

#[test]
fn a_win_on_the_last_cell_is_no_draw_and_games_are_counted_once() {
    let mut rig = tictactoe();
    rig.inputs.computer = 0;
    for (moves, winner, counts) in [
        (&[0, 1, 2, 3, 4, 5, 7, 6, 8][..], 1, [1, 0, 0]),
        (&[0, 1, 2, 4, 3, 5, 7, 6, 8], 0, [1, 1, 0]),
        (&[0, 3, 1, 4, 8, 5], 2, [1, 1, 1]),
    ] {
        rig.inputs.sensors.fill(0);
        assert_eq!(rig.new_game().winner, 0);
        for (&cell, value) in moves.iter().zip([1, 2].into_iter().cycle()) {
            rig.put(cell, value);
        }
        let end = rig.put(0, 0);
        assert_eq!((end.state, end.winner), (GameOver, winner));
        assert_eq!([end.wins, end.draws, end.losses], counts);
    }
}

#[test]
fn the_computer_takes_either_side_and_either_may_begin() {
    for (computer, first) in [(1, 1), (1, 2), (2, 1), (2, 2)] {
        let mut rig = Rig::new(StackMinimax::default(), TicTacToe::new());
        (rig.inputs.computer, rig.inputs.first) = (computer, first);
        let mut outputs = rig.new_game();
        assert_eq!(outputs.robot_request, computer == first);
        // Settings are latched.
        (rig.inputs.computer, rig.inputs.level) = (0, Level::Easy);
        while outputs.state != GameOver {
            outputs = if outputs.robot_request {
                rig.obey()
            } else {
                rig.show(&[rig.cell.position().legal_moves().last().unwrap()]);
                rig.settle()
            };
            assert_eq!(outputs.fault, None);
        }
        assert_eq!((outputs.winner, outputs.wins, outputs.losses), (computer, 1, 0));
    }
}

#[test]
fn the_level_and_the_seed_reach_the_engine() {
    let reply = |level, seed| {
        let mut rig = tictactoe();
        (rig.inputs.level, rig.inputs.seed) = (level, seed);
        rig.new_game();
        rig.put(0, 1).robot_move
    };
    assert!((0..20).all(|seed| reply(Level::Hard, seed) == 4));
    assert!((0..20).any(|seed| reply(Level::Easy, seed) != reply(Level::Easy, 0)));
}
