//! Makes the requests for a rig, and notes the PC's answer to each.

use crate::positions::{after, goes_on, position, shuffled_moves};
use fastrand::Rng;
use scanmax::block::CellState;
use scanmax::{Board, Engine, Game, Move};
use scanmax_cortex_m::calls::{Meter, Subjects};
use scanmax_cortex_m::records::{Answer, Call, Request};

const SEED: u64 = 1131;
/// Positions are added until there are this many, and this many steps.
const POSITIONS: u32 = 600;
const STEPS: u32 = 300_000;
/// Most searches are cut short; one in `LONG_EVERY` has time to go deep.
const SHORT_STEPS: u32 = 1000;
const LONG_STEPS: u32 = 20_000;
const LONG_EVERY: u32 = 47;
const CONTROLLER_SEARCHES: usize = 24;
const CONTROLLER_STEPS_PER_SCAN: u32 = 10;
const CONTROLLER_MAX_SCANS: u32 = 200;
const CELL_SCANS: u32 = 20_000;

/// A request with its board, and what the PC made of it.
pub struct Exchange {
    pub request: Request,
    pub board: Vec<i16>,
    pub answer: Answer,
}

struct Unmetered;

impl Meter for Unmetered {
    fn measure<R>(work: impl FnOnce() -> R) -> (R, u32) {
        (work(), 0)
    }
}

pub struct Script<E: Engine, const CELLS: usize> {
    subjects: Subjects<E, CELLS>,
    start: E::Game,
    rng: Rng,
    exchanges: Vec<Exchange>,
}

impl<E: Engine<Game: Board>, const CELLS: usize> Script<E, CELLS> {
    pub fn new(subjects: Subjects<E, CELLS>) -> Self {
        let start = subjects.cell_position().clone();
        Self { subjects, start, rng: Rng::with_seed(SEED), exchanges: Vec::new() }
    }

    /// Scans of the search block: searches that end, run out of scans, are aborted or are refused.
    pub fn for_controller(mut self) -> Vec<Exchange> {
        for index in 0..CONTROLLER_SEARCHES {
            let position = position(&self.start, index, &mut self.rng);
            let mut board: Vec<_> = position.cells().collect();
            let mut request = Request {
                flags: Request::EXECUTE,
                player: position.turn().number(),
                steps_per_scan: CONTROLLER_STEPS_PER_SCAN,
                max_scans: CONTROLLER_MAX_SCANS,
                ..Request::new(Call::SearchBlock)
            };
            if index == 10 {
                board[CELLS - 1] = 3;
            }
            while self.ask(request, &board).state == Answer::BUSY {
                request.flags |= if index == 0 { Request::ABORT } else { 0 };
            }
            self.ask(Request::new(Call::SearchBlock), &board);
        }
        self.exchanges
    }

    /// Every kind of call, a step at a time. `effort` multiplies their number.
    pub fn for_bench(mut self, effort: u32) -> Vec<Exchange> {
        let (mut positions, mut steps) = (0, 0);
        while positions < POSITIONS * effort || steps < STEPS * effort {
            let position = position(&self.start, positions as usize, &mut self.rng);
            let repeats = if positions % LONG_EVERY == 0 { LONG_STEPS } else { SHORT_STEPS };
            steps += self.search(&position, repeats);
            positions += 1;
        }
        for game in 0.. {
            if self.cell_game(game).steps >= CELL_SCANS * effort && game >= 2 {
                break;
            }
        }
        self.exchanges
    }

    fn ask(&mut self, request: Request, board: &[i16]) -> Answer {
        let reply = self.subjects.call::<Unmetered>(&request, board);
        let (answer, _) = reply.unwrap_or_else(|| panic!("the PC refused {request:?} {board:?}"));
        self.exchanges.push(Exchange { request, board: board.to_vec(), answer });
        answer
    }

    /// Puts one position to all but the cell, and returns the engine's steps.
    fn search(&mut self, position: &E::Game, repeats: u32) -> u32 {
        let board: Vec<_> = position.cells().collect();
        let request = Request {
            flags: Request::EXECUTE,
            player: position.turn().number(),
            repeats: repeats / 16,
            steps_per_scan: 1,
            max_scans: self.rng.u32(..2),
            level: self.rng.i16(1..=3),
            seed: self.rng.u32(..),
            ..Request::default()
        };
        for call in [Call::Opponent, Call::Future, Call::SearchBlock] {
            self.ask(Request { call: call as u16, ..request }, &board);
        }
        self.ask(Request { flags: Request::ABORT, ..Request::new(Call::SearchBlock) }, &board);
        self.ask(Request { call: Call::Engine as u16, repeats, ..request }, &board).steps
    }

    /// A game on the cell, with wrong boards and restarts in it. Two people fill the board in one
    /// game of three.
    fn cell_game(&mut self, game: u32) -> Answer {
        let steady = Request {
            player: (game % 3) as i16,
            repeats: 1000,
            steps_per_scan: 1,
            max_depth: 1,
            level: 1,
            seed: game,
            debounce_scans: 1,
            ..Request::new(Call::CellBlock)
        };
        let pulse = |flags| Request { flags, repeats: 1, ..steady };
        let mut board: Vec<_> = self.start.cells().collect();
        let mut answer = self.ask(pulse(Request::EXECUTE), &board);
        let last_scan = answer.steps + CELL_SCANS / 2;
        while answer.state != CellState::GameOver as u8 && answer.steps < last_scan {
            let position = self.subjects.cell_position().clone();
            board = position.cells().collect();
            answer = if answer.state == CellState::Fault as u8 {
                self.ask(pulse(0), &board);
                self.ask(pulse(Request::ABORT), &board)
            } else if answer.state == CellState::RobotMove as u8 {
                board = after(&position, Move::new(answer.mv as u16)).cells().collect();
                self.ask(pulse(Request::ROBOT_DONE), &board);
                self.ask(steady, &board)
            } else if answer.state != CellState::HumanTurn as u8 {
                self.ask(steady, &board)
            } else if self.rng.u8(..32) == 0 {
                self.ask(pulse(Request::RESTART), &board)
            } else if self.rng.u8(..32) == 0 {
                board.fill_with(|| self.rng.i16(0..=2));
                self.ask(steady, &board)
            } else {
                self.persons_move(&position, pulse(0))
            };
        }
        self.ask(pulse(0), &board)
    }

    /// Makes a move that keeps the game going, if there is one, and scans until the cell has it.
    fn persons_move(&mut self, position: &E::Game, scan: Request) -> Answer {
        let moves = shuffled_moves(position, &mut self.rng);
        let mv = moves.max_by_key(|&mv| goes_on(position, mv)).expect("the game goes on");
        let board: Vec<_> = after(position, mv).cells().collect();
        for _ in 0..CELLS {
            let answer = self.ask(scan, &board);
            if self.subjects.cell_position().cells().eq(board.iter().copied()) {
                return answer;
            }
        }
        panic!("the cell did not accept {board:?}")
    }
}
