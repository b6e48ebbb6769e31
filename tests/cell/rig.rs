//! A cell wired to a board, a person and an arm.

use scanmax::{
    Board, Engine, Game, Move,
    block::{CellBlock, CellInputs, CellOutputs, CellState, NoClock},
    games::tictactoe::{TicTacToe, TicTacToeEvaluator, TicTacToeSolver},
    search::Bucket,
};

pub type Table = [Bucket; 64];
pub const TABLE: Table = [Bucket::EMPTY; 64];

pub struct Rig<E: Engine> {
    pub cell: CellBlock<E>,
    pub inputs: CellInputs<Vec<i16>>,
}

pub fn tictactoe() -> Rig<TicTacToeSolver<Table>> {
    Rig::new(TicTacToeSolver::new(TicTacToeEvaluator::new(), TABLE), TicTacToe::new())
}

impl<E: Engine<Game: Board>> Rig<E> {
    pub fn new(engine: E, start: E::Game) -> Self {
        let inputs = CellInputs::new(start.cells().collect());
        Self { cell: CellBlock::new(engine, start), inputs }
    }

    pub fn scan(&mut self) -> CellOutputs {
        self.cell.cycle(&self.inputs, &mut NoClock)
    }

    pub fn hold(&mut self, scans: u32) -> CellOutputs {
        (0..scans).map(|_| self.scan()).last().unwrap()
    }

    /// Scans past the debounce and any thinking.
    pub fn settle(&mut self) -> CellOutputs {
        self.hold(6);
        let mut scans = (0..2000).map(|_| self.scan());
        scans.find(|outputs| outputs.state != CellState::Thinking).expect("an end to thinking")
    }

    pub fn new_game(&mut self) -> CellOutputs {
        self.inputs.new_game = true;
        self.scan();
        self.inputs.new_game = false;
        self.settle()
    }

    pub fn reset(&mut self) -> CellOutputs {
        self.inputs.reset = true;
        self.scan();
        self.inputs.reset = false;
        self.settle()
    }

    pub fn put(&mut self, cell: usize, value: i16) -> CellOutputs {
        self.inputs.sensors[cell] = value;
        self.settle()
    }

    /// Makes the board show the accepted position with these moves played.
    pub fn show(&mut self, moves: &[Move]) {
        let mut position = self.cell.position().clone();
        for &mv in moves {
            position.play(mv);
        }
        self.inputs.sensors = position.cells().collect();
    }

    pub fn handshake(&mut self) -> CellOutputs {
        self.inputs.robot_done = true;
        assert!(!self.scan().robot_request);
        self.inputs.robot_done = false;
        self.settle()
    }

    /// Has the arm make the requested move.
    pub fn obey(&mut self) -> CellOutputs {
        self.show(&[Move::new(self.cell.outputs().robot_move.try_into().unwrap())]);
        self.handshake()
    }
}

/// The fault's number and cell. A fault never has a request.
pub fn fault(outputs: CellOutputs) -> (u8, i32) {
    assert_eq!(outputs.state == CellState::Fault, outputs.fault.is_some());
    assert!(outputs.fault.is_none() || (!outputs.robot_request && outputs.robot_move == -1));
    (outputs.fault_id(), outputs.fault_cell)
}

/// X has taken a1, and the arm is asked for b2.
pub fn requesting() -> Rig<TicTacToeSolver<Table>> {
    let mut rig = tictactoe();
    rig.new_game();
    assert_eq!(rig.put(0, 1).robot_move, 4);
    rig
}

/// `X../.O./...`, with the person to move.
pub fn opened() -> Rig<TicTacToeSolver<Table>> {
    let mut rig = requesting();
    assert_eq!(rig.obey().state, CellState::HumanTurn);
    rig
}
