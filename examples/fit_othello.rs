//! Fits the weights of the Othello estimate to games that it plays against itself, from zero.
//!
//! `cargo run --release --example fit_othello -- src/games/othello/weights.bin`
//!
//! It is temporal-difference learning: each position is drawn toward a blend of what short
//! searches found later in its game, and of the exact result once few cells are left.

#[allow(dead_code)]
#[path = "../src/games/othello/bits.rs"]
mod bits;
#[path = "../src/games/othello/features.rs"]
mod features;

use bits::{Discs, bit, column_byte, count, mix, take_lowest};
use features::{DISC, WEIGHTS, each_feature};
use scanmax::games::othello::{Othello, OthelloEvaluator, OthelloSolver};
use scanmax::search::Bucket;
use scanmax::{Board, Engine, Limits, Player, Progress};
use std::error::Error;

const GAMES: u64 = 300_000;
/// A game ends here, with the exact margin.
const SOLVED_EMPTIES: i32 = 9;
/// One move in this many is random, since a search meets mostly positions after bad moves.
const RANDOM_MOVE_ODDS: u64 = 7;
/// The share of a position's target that comes from the next position's.
const TRACE: f32 = 0.75;
const FIRST_RATE: f32 = 0.002;
const LAST_RATE: f32 = 0.000_15;

/// The weights, in discs.
struct Model(Vec<f32>);

impl Model {
    fn estimate(&self, discs: Discs) -> f32 {
        let mut sum = 0.0;
        each_feature(discs, discs.moves(), |feature| sum += self.0[feature]);
        sum
    }

    /// The value by alpha-beta, and the position after the best move.
    fn search(&self, discs: Discs, depth: u8, mut alpha: f32, beta: f32) -> (f32, Discs) {
        if depth == 0 {
            return (self.estimate(discs), discs);
        }
        let mut best = (discs.final_margin() as f32, discs);
        for (index, next) in successors(discs).enumerate() {
            let value = -self.search(next, depth - 1, -beta, -alpha).0;
            if index == 0 || value > best.0 {
                (best, alpha) = ((value, next), alpha.max(value));
            }
            if alpha >= beta {
                break;
            }
        }
        best
    }

    /// Moves the estimate of the position and of its mirror images toward the target.
    fn learn(&mut self, mut discs: Discs, target: f32, rate: f32) {
        let change = rate * (target - self.estimate(discs));
        for mirror in [u64::swap_bytes, transpose].repeat(4) {
            each_feature(discs, discs.moves(), |feature| self.0[feature] += change);
            discs = Discs { own: mirror(discs.own), other: mirror(discs.other) };
        }
    }
}

fn transpose(cells: u64) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|column| column_byte(cells, column as u8)))
}

/// The positions after each legal move; none once the game is over.
fn successors(discs: Discs) -> impl Iterator<Item = Discs> {
    let mut moves = discs.moves();
    let pass = (moves == 0 && discs.passed().moves() != 0).then(|| discs.passed());
    std::iter::from_fn(move || (moves != 0).then(|| discs.played(take_lowest(&mut moves))))
        .chain(pass)
}

fn exact_margin(discs: Discs, solver: &mut impl Engine<Game = Othello>) -> f32 {
    let holds = |cells: u64, cell: u8| i16::from(cells & bit(cell) != 0);
    let cells: Vec<_> =
        (0..64).map(|at| holds(discs.own, at) + 2 * holds(discs.other, at)).collect();
    let mut position = Othello::new();
    position.set_up(&cells, Player::X).expect("any discs are a position");
    if solver.start(&position, Limits::NONE).is_err() {
        return discs.final_margin() as f32;
    }
    let Progress::Done(best) = solver.step(u32::MAX) else { panic!("a short ending is solved") };
    best.margin().expect("the search had no limit") as f32
}

/// A position of a game, its value by a short search, and whether that search chose the move.
struct Turn {
    discs: Discs,
    value: f32,
    followed: bool,
}

/// Plays until few cells are left, and returns the turns and the last position.
fn play(model: &Model, game: u64) -> (Vec<Turn>, Discs) {
    let (mut turns, mut discs) = (Vec::new(), Discs::START);
    while count(discs.empty()) > SOLVED_EMPTIES && successors(discs).next().is_some() {
        let (value, best) = model.search(discs, 2, f32::MIN, f32::MAX);
        let dice = mix(game << 8 | turns.len() as u64);
        let strays = turns.len() < 6 || dice.is_multiple_of(RANDOM_MOVE_ODDS);
        let random = || {
            let choices: Vec<_> = successors(discs).collect();
            choices[(dice >> 40) as usize % choices.len()]
        };
        let next = if strays { random() } else { best };
        turns.push(Turn { discs, value, followed: next == best });
        discs = next;
    }
    (turns, discs)
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: fit_othello WEIGHTS_FILE")?;
    // A bad path should fail now, and not after the games.
    std::fs::File::options().create(true).append(true).open(&path)?;
    let mut model = Model(vec![0.0; WEIGHTS]);
    let mut solver: OthelloSolver<_> =
        OthelloSolver::new(OthelloEvaluator::new(), vec![Bucket::EMPTY; 256]);
    let mut squared_error = 0.0;
    for game in 1..=GAMES {
        let rate = FIRST_RATE * (LAST_RATE / FIRST_RATE).powf(game as f32 / GAMES as f32);
        let (turns, last) = play(&model, game);
        let mut target = exact_margin(last, &mut solver);
        squared_error += (target - model.estimate(last)).powi(2);
        model.learn(last, target, rate);
        for Turn { discs, value, followed } in turns.into_iter().rev() {
            target = if followed { (1.0 - TRACE) * value - TRACE * target } else { value };
            model.learn(discs, target, rate);
        }
        if game % (GAMES / 10) == 0 {
            let error = (std::mem::take(&mut squared_error) / (GAMES / 10) as f32).sqrt();
            eprintln!("{game} games: off by {error:.2} discs with {SOLVED_EMPTIES} cells left");
        }
    }
    let bytes = model.0.iter().map(|weight| (weight * DISC as f32).round() as i8 as u8);
    Ok(std::fs::write(path, bytes.collect::<Vec<_>>())?)
}
