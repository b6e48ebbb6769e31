//! However the board is disturbed, a scan makes only a few passes over it.

use crate::rig::*;
use scanmax::{
    Board, Game, Move, Next, Outcome, Player, PositionError, block::CellState,
    games::connect6::Connect6, search::Solver,
};
use std::{cell::Cell, rc::Rc};

/// Counts the cells read and the moves generated and played.
#[derive(Clone)]
struct Counted<G>(G, Rc<Cell<usize>>);

impl<G> Counted<G> {
    fn count(&self) {
        self.1.update(|calls| calls + 1);
    }
}

impl<G: Game> Game for Counted<G> {
    type Cursor = G::Cursor;
    type Undo = G::Undo;

    fn turn(&self) -> Player {
        self.0.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn cursor(&self) -> G::Cursor {
        self.0.cursor()
    }

    fn next_move(&self, cursor: &mut G::Cursor) -> Next {
        self.count();
        self.0.next_move(cursor)
    }

    fn is_legal(&self, mv: Move) -> bool {
        self.0.is_legal(mv)
    }

    fn play(&mut self, mv: Move) -> G::Undo {
        self.count();
        self.0.play(mv)
    }

    fn undo(&mut self, undo: G::Undo) {
        self.0.undo(undo);
    }

    fn key(&self) -> u64 {
        self.0.key()
    }
}

impl<G: Board> Board for Counted<G> {
    fn width(&self) -> usize {
        self.0.width()
    }

    fn height(&self) -> usize {
        self.0.height()
    }

    fn cell(&self, index: usize) -> i16 {
        self.count();
        self.0.cell(index)
    }

    fn set_up(&mut self, cells: &[i16], turn: Player) -> Result<(), PositionError> {
        self.0.set_up(cells, turn)
    }
}

#[test]
fn a_board_full_of_new_stones_is_judged_over_several_scans() {
    let calls = Rc::new(Cell::new(0));
    let mut rig = Rig::new(Solver::<_>::new((), []), Counted(Connect6::new(), calls.clone()));
    rig.new_game();
    rig.inputs.sensors.fill(1);
    let mut worst = 0;
    for _ in 0..400 {
        calls.set(0);
        rig.scan();
        worst = worst.max(calls.get());
    }
    assert_eq!(rig.cell.outputs().state, CellState::Fault);
    assert!((361..=4 * 361).contains(&worst), "{worst} calls in a scan");
}
