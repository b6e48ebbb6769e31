//! Moves that are more, or less, than one new piece.

use crate::rig::*;
use scanmax::{
    Board, Engine, Game, Move, Player,
    block::CellState::{GameOver, HumanTurn},
    games::{connect4::Connect4, connect6::Connect6, othello::Othello},
    notation::read_position,
    search::Solver,
};

fn game<G: Board>(start: G, computer: i16) -> Rig<impl Engine<Game = G>> {
    let mut rig = Rig::new(Solver::<G>::new((), []), start);
    (rig.inputs.computer, rig.inputs.max_depth) = (computer, 1);
    rig.new_game();
    rig
}

#[test]
fn discs_still_being_turned_are_waited_for() {
    let (d3, d4) = (19, 27);
    let mut rig = game(Othello::new(), 2);
    assert_eq!(rig.put(d3, 1).state, HumanTurn);
    assert_eq!(rig.put(d4, 0).state, HumanTurn);
    assert!(rig.put(d4, 1).robot_request);

    rig.inputs.sensors[rig.cell.outputs().robot_move as usize] = 2;
    assert_eq!(rig.handshake().fault_id(), 2, "the arm must finish before it answers");
}

#[test]
fn a_disc_that_the_move_does_not_turn_is_a_fault() {
    let (d3, d4, e5) = (19, 27, 36);
    for (changes, cell) in
        [(&[(d3, 1), (d4, 1), (e5, 1)][..], e5), (&[(d4, 0)], d4), (&[(0, 1)], 0)]
    {
        let mut rig = game(Othello::new(), 2);
        changes.iter().for_each(|&(cell, value)| rig.inputs.sensors[cell] = value);
        assert_eq!(fault(rig.settle()), (1, cell as i32));
    }
}

#[test]
fn a_forced_pass_needs_neither_hand_nor_arm() {
    let start = read_position(&Othello::new(), "d3c3b3b2f5a3a1c1").unwrap();
    assert!(start.legal_moves().eq(Othello::PASS));
    for computer in 0..=2 {
        let rig = game(start, computer);
        assert_eq!(rig.cell.position().turn(), Player::O);
        assert_eq!(rig.cell.outputs().robot_request, computer == 2);
        assert_eq!(rig.cell.outputs().state == HumanTurn, computer != 2);
    }
}

#[test]
fn two_stones_may_land_together_or_apart_but_not_three() {
    let mut rig = game(Connect6::new(), 0);
    rig.inputs.sensors[1] = 1;
    assert_eq!(fault(rig.put(0, 1)), (1, 1), "the first turn is one stone");
    rig.put(1, 0);
    rig.reset();
    rig.show(&[100, 50].map(Move::new));
    assert_eq!((rig.settle().state, rig.cell.position().turn()), (HumanTurn, Player::X));
    rig.put(7, 1);
    assert_eq!((rig.put(9, 1).state, rig.cell.position().turn()), (HumanTurn, Player::O));

    let before = *rig.cell.retained();
    rig.inputs.sensors[200..203].fill(2);
    assert_eq!((rig.settle().fault_id(), rig.cell.retained()), (1, &before));
}

#[test]
fn a_disc_must_fall_to_the_bottom_of_its_column() {
    let mut rig = game(read_position(&Connect4::new(), "767676").unwrap(), 0);
    assert_eq!(fault(rig.put(6, 1)), (1, 6));
    rig.put(6, 0);
    rig.reset();
    assert_eq!(rig.put(20, 1).state, GameOver);
}
