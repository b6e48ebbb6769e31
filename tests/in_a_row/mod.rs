//! Checks that gomoku and Connect6 share.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use scanmax::conformance::Check;
use scanmax::notation::{diagram, move_name, read_position};
use scanmax::search::{Bucket, Solver};
use scanmax::{
    Best, Board, Engine, Evaluator, Limits, Move, Outcome, Player, Progress, Score, oracle,
};
use std::collections::HashMap;
use std::fmt::Debug;

fn fixed_rng() -> TestRng {
    TestRng::deterministic_rng(RngAlgorithm::ChaCha)
}

fn below(rng: &mut TestRng, limit: usize) -> usize {
    rng.next_u32() as usize % limit
}

pub fn position<B: Board>(start: &B, text: &str) -> B {
    read_position(start, text).unwrap()
}

/// Searches for at most this many steps.
pub fn search<E: Engine>(solver: &mut E, game: &E::Game, limits: Limits, steps: u32) -> Best {
    solver.start(game, limits).unwrap();
    assert!(matches!(solver.step(steps), Progress::Running | Progress::Done(_)));
    solver.best().unwrap()
}

pub fn name(game: &impl Board, best: Best) -> String {
    move_name(game, best.mv).to_string()
}

/// The winner by counting every run of stones on the board.
fn winner_by_counting(game: &impl Board, wins: impl Fn(usize) -> bool) -> Option<Player> {
    let size = game.width() as i32;
    let cells: Vec<i16> = game.cells().collect();
    let at = |row: i32, column: i32| {
        let inside = (0..size).contains(&row) && (0..size).contains(&column);
        if inside { cells[(row * size + column) as usize] } else { 0 }
    };
    (0..size * size).find_map(|cell| {
        let (row, column) = (cell / size, cell % size);
        let owner = Player::from_number(at(row, column))?;
        let won = [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(|(down, right)| {
            let owned = |step: &i32| at(row + step * down, column + step * right) == owner.number();
            !owned(&-1) && wins((0..).take_while(owned).count())
        });
        won.then_some(owner)
    })
}

/// Plays random games, comparing each position with a count of its lines and with its set-up.
pub fn check_rules<B: Board + Debug + PartialEq>(start: &B, games: u32, wins: fn(usize) -> bool) {
    let mut rng = fixed_rng();
    for _ in 0..games {
        let (mut game, mut copy) = (start.clone(), start.clone());
        while game.outcome().is_none() {
            let moves: Vec<Move> = game.legal_moves().collect();
            let empty = |&mv: &Move| mv.index() < game.cell_count() && game.cell(mv.index()) == 0;
            let numbers = || (0..420).chain([u16::MAX]).map(Move::new);
            assert!(numbers().filter(empty).eq(moves.iter().copied()));
            assert!(numbers().all(|mv| game.is_legal(mv) == empty(&mv)));

            let mv = moves[below(&mut rng, moves.len())];
            let undo = game.play(mv);
            let mut undone = game.clone();
            undone.undo(undo);
            assert_eq!(undone, copy);

            let full = (moves.len() == 1).then_some(Outcome::Draw);
            assert_eq!(game.outcome(), winner_by_counting(&game, wins).map(Outcome::Win).or(full));
            copy.set_up(&game.cells().collect::<Vec<_>>(), game.turn()).unwrap();
            assert_eq!(copy, game);
            assert_ne!(game.key(), undone.key());
        }
    }
}

/// An unfinished position with this many empty cells. Its stones are swapped about so as to leave
/// many ways to win, but few that are quick.
pub fn crowded<B: Board>(start: &B, length: usize, empty: usize, rng: &mut TestRng) -> B {
    let mut game = start.clone();
    let stones = start.cell_count() - empty;
    let owner = |stone: usize| 1 + (if length == 6 { stone.div_ceil(2) } else { stone } % 2) as i16;
    let turn = Player::from_number(owner(stones)).unwrap();
    let mut cells: Vec<i16> = (0..stones).map(owner).chain((0..empty).map(|_| 0)).collect();
    for last in 1..cells.len() {
        cells.swap(last, below(rng, last + 1));
    }
    let windows = windows(start.width(), length);
    let merit_by_gaps = [-200, -(below(rng, 30) as i32), 2 + below(rng, 6) as i32, 4, 0, 0, 0];
    let merit = |cells: &[i16]| -> i32 {
        let of_window = |window: &Vec<usize>| {
            let mixed = window.iter().fold(0, |owners, &cell| owners | cells[cell]) == 3;
            let gaps = window.iter().filter(|&&cell| cells[cell] == 0).count();
            if mixed { 0 } else { merit_by_gaps[gaps] }
        };
        windows.iter().map(of_window).sum()
    };
    let mut best = merit(&cells);
    loop {
        for _ in 0..600 {
            let (a, b) = (below(rng, cells.len()), below(rng, cells.len()));
            cells.swap(a, b);
            match merit(&cells) {
                new if new >= best => best = new,
                _ => cells.swap(a, b),
            }
        }
        if game.set_up(&cells, turn).is_ok() && game.outcome().is_none() {
            return game;
        }
    }
}

fn windows(size: usize, length: usize) -> Vec<Vec<usize>> {
    let mut windows = Vec::new();
    for first in 0..size * size {
        let (down, right) = (first / size + length <= size, first % size + length <= size);
        let left = first % size + 1 >= length;
        let ways = [(right, 1), (down, size), (down && right, size + 1), (down && left, size - 1)];
        for (_, stride) in ways.into_iter().filter(|&(fits, _)| fits) {
            windows.push((0..length).map(|step| first + step * stride).collect());
        }
    }
    windows
}

/// Plain minimax with a memory, which reaches further than the oracle.
fn remembered_value<B: Board>(game: &mut B, known: &mut HashMap<u64, Score>) -> Score {
    if let Some(outcome) = game.outcome() {
        return Score::of_outcome(outcome, game.turn());
    }
    if let Some(&value) = known.get(&game.key()) {
        return value;
    }
    let moves: Vec<Move> = game.legal_moves().collect();
    let value = moves.into_iter().map(|mv| move_value(game, mv, known)).max().unwrap();
    known.insert(game.key(), value);
    value
}

fn move_value<B: Board>(game: &mut B, mv: Move, known: &mut HashMap<u64, Score>) -> Score {
    let mover = game.turn();
    let undo = game.play(mv);
    let value = remembered_value(game, known);
    let value = if game.turn() == mover { value } else { -value };
    game.undo(undo);
    match value.plies() {
        Some(plies) if value.is_win() => Score::win_in(plies + 1),
        Some(plies) => Score::loss_in(plies + 1),
        None => value,
    }
}

/// Plays crowded positions out, solving each with a tiny table. Returns the values that came up.
pub fn check_solver<B: Board, E: Evaluator<B> + Default>(
    starts: &[B],
    length: usize,
    positions: usize,
) -> Vec<Score> {
    let mut rng = fixed_rng();
    let mut solver = Solver::<B, E, _, 64, 24>::new(E::default(), [Bucket::EMPTY; 2]);
    let mut values = Vec::new();
    for index in 0..positions {
        let mut game = crowded(&starts[index % starts.len()], length, 8 + index % 5, &mut rng);
        let mut known = HashMap::new();
        while game.outcome().is_none() {
            let (value, shown) =
                (remembered_value(&mut game, &mut known), diagram(&game).to_string());
            if game.legal_moves().count() <= 6 {
                assert_eq!(value, oracle::value(&game), "{shown}");
            }
            let best = search(&mut solver, &game, Limits::NONE, u32::MAX);
            assert_eq!((best.score, best.exact), (value, true), "{shown}");
            assert_eq!(move_value(&mut game, best.mv, &mut known), value, "{shown}");

            let shallow = search(&mut solver, &game, Limits::NONE.with_max_depth(2), u32::MAX);
            let achieved = move_value(&mut game, shallow.mv, &mut known);
            assert!(!shallow.exact || shallow.score == value, "{shown}");
            assert!(!shallow.score.is_win() || achieved >= shallow.score, "{shown}");
            assert!(!shallow.score.is_loss() || value <= shallow.score, "{shown}");
            values.push(value);
            game.play(best.mv);
        }
    }
    values
}

/// A solver that was stopped in the middle of other searches must answer as a new one does.
pub fn check_reuse<B: Board, E: Evaluator<B> + Default>(others: &[B], game: &B) {
    let new = || Solver::<B, E, _, 64, 24>::new(E::default(), []);
    let run = |solver: &mut Solver<B, E, _, 64, 24>| {
        (search(solver, game, Limits::NONE.with_max_depth(4), u32::MAX), solver.steps())
    };
    let (expected, mut used) = (run(&mut new()), new());
    for other in others {
        for steps in [3, 70, 2_001] {
            used.start(other, Limits::NONE).unwrap();
            assert_eq!(used.step(steps), Progress::Running);
            assert_eq!(run(&mut used), expected);
        }
    }
}

/// Runs the conformance check from the start of a large board, and from crowded small ones.
pub fn check_conformance<B: Board, E: Evaluator<B> + Default>(large: &B, small: &B, length: usize) {
    let (check, mut evaluator, mut rng) =
        (Check::new().with_playouts(3), E::default(), fixed_rng());
    check.game(large).unwrap();
    check.board(large).unwrap();
    check.evaluator(large, &mut evaluator).unwrap();
    for _ in 0..20 {
        let game = crowded(small, length, 7, &mut rng);
        assert!(check.evaluator(&game, &mut evaluator).unwrap().solved > 0);
    }
}

/// A board on which both sides can make many threats, but neither has one yet.
fn tense<B: Board>(start: &B, length: usize, rng: &mut TestRng) -> B {
    let (mut game, count) = (start.clone(), start.cell_count());
    let windows = windows(start.width(), length);
    let mut cells = vec![0; count];
    for _ in 0..200 + below(rng, 600) {
        let (cell, own) = (below(rng, count), game.turn().number());
        let at_home = (cell < count / 2) == (own == 1) || below(rng, 6) == 0;
        let too_full = |window: &Vec<usize>| {
            let held = |owner| window.iter().filter(|&&cell| cells[cell] == owner).count();
            window.contains(&cell) && held(3 - own) == 0 && held(own) >= 3
        };
        if at_home && cells[cell] == 0 && !windows.iter().any(too_full) {
            cells[cell] = own;
            game.play(Move::new(cell as u16));
        }
    }
    game
}

/// The most steps that the first depth takes on boards full of forcing moves.
pub fn steps_to_a_first_move<B: Board, E: Evaluator<B> + Default>(start: &B, length: usize) -> u64 {
    let (mut rng, mut solver) = (fixed_rng(), Solver::<B, E, _, 64, 24>::new(E::default(), []));
    let steps = |_| {
        let game = tense(start, length, &mut rng);
        search(&mut solver, &game, Limits::NONE.with_max_depth(1), 1_000_000);
        solver.steps()
    };
    (0..40).map(steps).max().unwrap()
}
