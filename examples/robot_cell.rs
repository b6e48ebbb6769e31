//! The cell block on a simulated machine: a person, a sensed board, and an arm that once drops a
//! piece on the wrong cell. The operator takes it off and resets the fault.

use scanmax::{
    Board, Game, Move,
    block::{CellBlock, CellInputs, CellOutputs, CellState, NoClock},
    games::tictactoe::{TicTacToe, TicTacToeEvaluator, TicTacToeSolver},
    notation::{cell_name, diagram, move_name},
    search::Bucket,
};

const ARM_SCANS: u32 = 40;
const PERSON_SCANS: u32 = 100;

/// All that is outside the controller. It reads the outputs and drives the inputs.
struct Machine {
    inputs: CellInputs<[i16; 9]>,
    scans_in_state: u32,
    has_fumbled: bool,
}

impl Machine {
    fn react(&mut self, outputs: &CellOutputs, position: &TicTacToe) {
        self.scans_in_state += 1;
        self.inputs.new_game = outputs.state == CellState::Idle;
        self.inputs.reset = false;
        self.inputs.robot_done &= outputs.robot_request;
        match (outputs.state, self.scans_in_state) {
            (CellState::HumanTurn, PERSON_SCANS) => {
                let first_free = position.legal_moves().next().expect("the game goes on");
                self.inputs.sensors[first_free.index()] = position.turn().number();
            }
            (CellState::RobotMove, ARM_SCANS) => {
                let cell = outputs.robot_move as usize + usize::from(!self.has_fumbled);
                self.inputs.sensors[cell] = position.turn().number();
                (self.inputs.robot_done, self.has_fumbled) = (true, true);
            }
            (CellState::Fault, PERSON_SCANS) => {
                self.inputs.sensors = std::array::from_fn(|cell| position.cell(cell));
                self.inputs.reset = true;
            }
            _ => {}
        }
    }
}

fn report(outputs: &CellOutputs, position: &TicTacToe) {
    let detail = match (outputs.fault, outputs.state) {
        (Some(fault), _) => match usize::try_from(outputs.fault_cell) {
            Ok(cell) => format!("{fault}: see {}", cell_name(position, cell)),
            Err(_) => fault.to_string(),
        },
        (_, CellState::RobotMove) => {
            format!("to {}", move_name(position, Move::new(outputs.robot_move as u16)))
        }
        (_, CellState::GameOver) => ["Draw", "X wins", "O wins"][outputs.winner as usize].into(),
        _ => String::new(),
    };
    println!("scan {:4}  {}  {} {detail}", outputs.scan, diagram(position), outputs.state);
}

fn run() -> CellOutputs {
    let engine = TicTacToeSolver::<_>::new(TicTacToeEvaluator::new(), [Bucket::EMPTY; 16]);
    let mut cell = CellBlock::<_, 9>::new(engine, TicTacToe::new());
    let mut inputs = CellInputs::new([0; 9]);
    (inputs.steps_per_scan, inputs.robot_timeout_scans) = (20, 2 * ARM_SCANS);
    let mut machine = Machine { inputs, scans_in_state: 0, has_fumbled: false };

    while cell.outputs().state != CellState::GameOver {
        let before = cell.outputs();
        machine.react(&before, cell.position());
        let outputs = cell.cycle(&machine.inputs, &mut NoClock);
        if outputs.state != before.state {
            machine.scans_in_state = 0;
            report(&outputs, cell.position());
        }
    }
    cell.outputs()
}

fn main() {
    run();
}

#[test]
fn the_computer_wins_despite_the_fumble() {
    let end = run();
    assert_eq!((end.winner, end.wins), (2, 1));
}
