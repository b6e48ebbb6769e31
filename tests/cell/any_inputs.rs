//! Under any sequence of inputs, in every game, the arm is asked only for what is safe.

use crate::{port::seeded, rig::*};
use proptest::{prelude::*, sample::Index, strategy::ValueTree, test_runner::TestRunner};
use scanmax::{
    Board, Engine, Game, Level, Move,
    block::{CellState, Fault},
    games::{connect4::*, connect6::*, gomoku::*, hex::*, othello::*, tictactoe::*},
    st::{StackMinimax, Variant},
};
use std::cell::Cell;

#[derive(Clone, Debug)]
enum Event {
    /// Whoever is due does the right thing.
    Cooperate(Index),
    Poke(Index, i16),
    NewGame {
        computer: i16,
        first: i16,
        level: Level,
    },
    Reset(bool),
    RobotDone(bool),
    Timing {
        debounce_scans: u32,
        robot_timeout_scans: u32,
    },
    DiskStalls(bool),
    Watchdog,
    Restart,
}

fn any_event() -> impl Strategy<Value = (Event, u32)> {
    let settings = (0..4_i16, 1..3_i16, prop::sample::select(Level::ALL));
    let event = prop_oneof![
        60 => any::<Index>().prop_map(Event::Cooperate),
        3 => (any::<Index>(), -1..4_i16).prop_map(|(cell, value)| Event::Poke(cell, value)),
        1 => settings.prop_map(|(computer, first, level)| Event::NewGame { computer, first, level }),
        2 => any::<bool>().prop_map(Event::Reset),
        3 => any::<bool>().prop_map(Event::RobotDone),
        1 => (0..4_u32, 0..12_u32).prop_map(|(debounce_scans, robot_timeout_scans)| {
            Event::Timing { debounce_scans, robot_timeout_scans }
        }),
        2 => prop::bool::weighted(0.3).prop_map(Event::DiskStalls),
        1 => Just(Event::Watchdog),
        1 => Just(Event::Restart),
    ];
    (event, 1..7_u32)
}

/// A rig, and what its surroundings know without asking the cell.
struct Plant<E: Engine> {
    rig: Rig<E>,
    start: Vec<i16>,
    computer: i16,
    new_game_before: bool,
    disk_stalls: bool,
    saved_revision: u64,
    requests: u32,
}

impl<E: Engine<Game: Board>> Plant<E> {
    fn new(mut rig: Rig<E>) -> Self {
        rig.cell.require_saving();
        (rig.inputs.steps_per_scan, rig.inputs.max_depth) = (5000, 1);
        let start = rig.inputs.sensors.clone();
        let (new_game_before, disk_stalls) = (false, false);
        Self {
            rig,
            start,
            computer: 0,
            new_game_before,
            disk_stalls,
            saved_revision: 0,
            requests: 0,
        }
    }

    fn apply(&mut self, event: &Event, build: impl Fn() -> Rig<E>) {
        let inputs = &mut self.rig.inputs;
        inputs.new_game = false;
        match *event {
            Event::Cooperate(choice) => self.cooperate(choice),
            Event::Poke(cell, value) => *cell.get_mut(&mut inputs.sensors) = value,
            Event::NewGame { computer, first, level } => {
                (inputs.computer, inputs.first, inputs.level) = (computer, first, level);
                inputs.new_game = true;
            }
            Event::Reset(level) => inputs.reset = level,
            Event::RobotDone(level) => inputs.robot_done = level,
            Event::Timing { debounce_scans, robot_timeout_scans } => {
                inputs.debounce_scans = debounce_scans;
                inputs.robot_timeout_scans = robot_timeout_scans;
            }
            Event::DiskStalls(stalls) => self.disk_stalls = stalls,
            Event::Watchdog => self.rig.cell.latch_fault(Fault::Watchdog),
            Event::Restart => {
                let retained = *self.rig.cell.retained();
                self.rig.cell = build().cell;
                self.rig.cell.require_saving();
                assert_eq!(self.rig.cell.restore(&retained), Ok(()));
                assert_eq!(fault(self.rig.cell.outputs()), (5, -1));
                (self.saved_revision, self.new_game_before) = (retained.revision(), false);
            }
        }
    }

    fn cooperate(&mut self, choice: Index) {
        let (outputs, rig) = (self.rig.cell.outputs(), &mut self.rig);
        rig.inputs.robot_done = outputs.robot_request;
        rig.inputs.reset = outputs.fault.is_some() && !rig.inputs.reset;
        match outputs.state {
            CellState::Idle | CellState::GameOver => rig.inputs.new_game = true,
            CellState::ClearBoard => rig.inputs.sensors.clone_from(&self.start),
            CellState::HumanTurn => {
                let moves: Vec<_> = rig.cell.position().legal_moves().collect();
                rig.show(&[*choice.get(&moves)]);
            }
            _ if outputs.robot_request => rig.show(&[Move::new(outputs.robot_move as u16)]),
            CellState::Fault => rig.show(&[]),
            _ => {}
        }
    }

    fn scan_and_check(&mut self) {
        let (before, retained_before) = (self.rig.cell.outputs(), *self.rig.cell.retained());
        let outputs = self.rig.scan();
        let Rig { cell, inputs } = &mut self.rig;
        if inputs.new_game && !self.new_game_before && inputs.computer < 3 {
            self.computer = inputs.computer;
        }
        self.new_game_before = inputs.new_game;

        let (position, retained) = (cell.position(), cell.retained());
        assert!(retained.cells().is_empty() || position.cells().eq(retained.cells().to_vec()));
        assert_eq!(*retained != retained_before, retained.revision() > retained_before.revision());
        assert_eq!(outputs.robot_request, outputs.robot_move != -1);
        if outputs.robot_request {
            let mv = Move::new(outputs.robot_move as u16);
            assert!(position.legal_moves().any(|legal| legal == mv) && Some(mv) != E::Game::PASS);
            assert_eq!(position.turn().number(), self.computer);
            assert_eq!(
                (outputs.state, outputs.fault, before.fault),
                (CellState::RobotMove, None, None)
            );
            assert_eq!(retained.revision(), self.saved_revision);
            assert!(!inputs.robot_done);
            if before.robot_request {
                assert_eq!(outputs.robot_move, before.robot_move);
            } else {
                assert_eq!(inputs.sensors, retained.cells());
                self.requests += 1;
            }
        }
        if !self.disk_stalls {
            self.saved_revision = retained.revision();
            cell.confirm_saved(self.saved_revision);
        }
    }
}

fn stays_safe<E: Engine<Game: Board>>(build: impl Fn() -> Rig<E>) {
    let requests = Cell::new(0);
    let verdict =
        TestRunner::new(seeded(24)).run(&prop::collection::vec(any_event(), 1..400), |events| {
            let mut plant = Plant::new(build());
            for (event, scans) in &events {
                plant.apply(event, &build);
                (0..*scans).for_each(|_| plant.scan_and_check());
            }
            requests.set(requests.get() + plant.requests);
            Ok(())
        });
    verdict.unwrap();
    assert!(requests.get() > 100, "only {} requests were checked", requests.get());
}

/// With nothing going wrong, a game reaches its end without a fault.
fn plays_to_the_end<E: Engine<Game: Board>>(rig: Rig<E>) {
    let mut plant = Plant::new(rig);
    let mut runner = TestRunner::new(seeded(1));
    for _ in 0..20_000 {
        plant.rig.inputs.new_game = false;
        plant.cooperate(any::<Index>().new_tree(&mut runner).unwrap().current());
        (0..5).for_each(|_| plant.scan_and_check());
        let outputs = plant.rig.cell.outputs();
        assert_eq!(outputs.fault, None);
        if outputs.state == CellState::GameOver {
            return assert_eq!(outputs.wins + outputs.draws + outputs.losses, 1);
        }
    }
    panic!("the game did not end");
}

fn check<E: Engine<Game: Board>>(build: impl Fn() -> Rig<E>) {
    plays_to_the_end(build());
    stays_safe(build);
}

#[test]
fn tictactoe_on_both_engines() {
    check(tictactoe);
    check(|| Rig::new(StackMinimax::new(Variant::Original), TicTacToe::new()));
}

#[test]
fn connect4() {
    check(|| Rig::new(Connect4Solver::<_>::new(Connect4Evaluator::new(), TABLE), Connect4::new()));
}

#[test]
fn othello() {
    check(|| Rig::new(OthelloSolver::<_>::new(OthelloEvaluator::new(), TABLE), Othello::new()));
}

#[test]
fn gomoku() {
    check(|| Rig::new(GomokuSolver::<_>::new(GomokuEvaluator::new(), TABLE), Gomoku::new()));
}

#[test]
fn connect6() {
    check(|| Rig::new(Connect6Solver::<_>::new(Connect6Evaluator::new(), TABLE), Connect6::new()));
}

#[test]
fn hex() {
    check(|| Rig::new(HexSolver::<_>::new(HexEvaluator::new(), TABLE), Hex::new()));
}
