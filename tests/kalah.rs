//! Kalah, written as a user would from the manual: repeated turns, margins, and cells that count.

use core::task::Poll;
use scanmax::block::{NoClock, SearchBlock, SearchInputs};
use scanmax::conformance::{Check, Rule};
use scanmax::image::{Reader, Writer};
use scanmax::search::{Bucket, Solver};
use scanmax::{Board, Engine, Evaluator, Game, Limits, Move, MoveNames, Next, Node, Outcome};
use scanmax::{Player, PositionError, Progress, Score, Verdict, notation, oracle};

const PITS: usize = 6;
const ROW: usize = PITS + 1;
/// With more, the key would not be exact.
const MAX_SEEDS: i32 = 48;

/// X's pits and store, then O's. A move is one of the mover's pits, from 0.
#[derive(Clone, Copy, Debug)]
struct Kalah {
    rows: [[u8; ROW]; 2],
    turn: Player,
}

const START: Kalah = Kalah { rows: [[4, 4, 4, 4, 4, 4, 0]; 2], turn: Player::X };
const ENDING: Kalah =
    Kalah { rows: [[0, 1, 0, 3, 1, 1, 19], [1, 0, 0, 0, 2, 1, 19]], turn: Player::X };

impl Kalah {
    fn in_pits(&self, player: Player) -> i32 {
        self.rows[player.index()][..PITS].iter().map(|&seeds| i32::from(seeds)).sum()
    }

    /// How far the player's store is ahead.
    fn lead(&self, player: Player) -> i32 {
        let store = |player: Player| i32::from(self.rows[player.index()][PITS]);
        store(player) - store(player.opponent())
    }
}

impl Game for Kalah {
    type Cursor = u16;
    type Undo = Self;

    fn turn(&self) -> Player {
        self.turn
    }
    fn outcome(&self) -> Option<Outcome> {
        let (x, o) = (self.in_pits(Player::X), self.in_pits(Player::O));
        (x == 0 || o == 0).then(|| Outcome::Margin(self.lead(Player::X) + x - o))
    }
    fn cursor(&self) -> u16 {
        PITS as u16
    }
    fn next_move(&self, cursor: &mut u16) -> Next {
        let found = (0..*cursor).rev().map(Move::new).find(|&mv| self.is_legal(mv));
        found.inspect(|mv| *cursor = mv.number()).map_or(Next::End, Next::Move)
    }
    fn is_legal(&self, mv: Move) -> bool {
        mv.index() < PITS && self.rows[self.turn.index()][mv.index()] > 0
    }
    fn play(&mut self, mv: Move) -> Self {
        let (before, own) = (*self, self.turn.index());
        let mut place = mv.index();
        for _ in 0..core::mem::take(&mut self.rows[own][place]) {
            // The opponent's store, the last place of the round, is left out.
            place = (place + 1) % (ROW + PITS);
            self.rows[own ^ (place / ROW)][place % ROW] += 1;
        }
        if place < PITS && self.rows[own][place] == 1 && self.rows[own ^ 1][PITS - 1 - place] > 0 {
            self.rows[own][PITS] += 1 + core::mem::take(&mut self.rows[own ^ 1][PITS - 1 - place]);
            self.rows[own][place] = 0;
        }
        if place != PITS {
            self.turn = self.turn.opponent();
        }
        before
    }
    fn undo(&mut self, before: Self) {
        *self = before;
    }
    /// Each cell in unary: a one, and a zero for each seed.
    fn key(&self) -> u64 {
        let cells = self.rows.as_flattened().iter().fold(0, |key, &seeds| (key << 1 | 1) << seeds);
        cells << 1 | self.turn.index() as u64
    }
}

impl Board for Kalah {
    const MOVE_NAMES: MoveNames = MoveNames::Numbers;

    fn width(&self) -> usize {
        ROW
    }
    fn height(&self) -> usize {
        2
    }
    fn cell(&self, index: usize) -> i16 {
        self.rows.as_flattened()[index].into()
    }
    fn set_up(&mut self, cells: &[i16], turn: Player) -> Result<(), PositionError> {
        if cells.len() != 2 * ROW {
            return Err(PositionError::CellCount { expected: 2 * ROW, actual: cells.len() });
        }
        for (cell, (&value, seeds)) in cells.iter().zip(self.rows.as_flattened_mut()).enumerate() {
            *seeds = value.try_into().or(Err(PositionError::CellValue { cell, value }))?;
        }
        if cells.iter().map(|&seeds| i32::from(seeds)).sum::<i32>() > MAX_SEEDS {
            return Err(PositionError::Impossible("there are more than 48 seeds"));
        }
        self.turn = turn;
        Ok(())
    }
}

struct Stores;

impl Evaluator<Kalah> for Stores {
    fn assess(&mut self, game: &Kalah, node: &mut impl Node) -> Poll<()> {
        let (lead, open) =
            (game.lead(game.turn), game.in_pits(Player::X) + game.in_pits(Player::O));
        node.at_least(Score::margin(lead - open));
        node.at_most(Score::margin(lead + open));
        Poll::Ready(())
    }
    fn estimate(&mut self, game: &Kalah, _: &mut impl Node) -> Poll<i32> {
        Poll::Ready(game.lead(game.turn))
    }
    /// The moves that earn another.
    fn suggest(&mut self, game: &Kalah, node: &mut impl Node) -> Poll<()> {
        for (pit, &seeds) in game.rows[game.turn.index()][..PITS].iter().enumerate() {
            if pit + usize::from(seeds) == PITS {
                node.suggest(Move::new(pit as u16), pit as i16);
            }
        }
        Poll::Ready(())
    }
}

fn solver<const BUCKETS: usize>() -> Solver<Kalah, Stores, [Bucket; BUCKETS]> {
    Solver::new(Stores, [Bucket::EMPTY; BUCKETS])
}

/// The unfinished positions up to `plies` moves on.
fn positions_from(position: Kalah, plies: u8) -> Vec<Kalah> {
    let mut positions = vec![position];
    for mv in position.legal_moves().filter(|_| plies > 0) {
        let mut next = position;
        next.play(mv);
        positions.extend(positions_from(next, plies - 1));
    }
    positions.retain(|position| position.outcome().is_none());
    positions
}

#[test]
fn it_conforms() {
    Check::new().game(&START).unwrap();
    Check::new().board(&START).unwrap();
    assert!(Check::new().evaluator(&ENDING, &mut Stores).unwrap().solved > 100);
}

#[test]
fn a_cyclic_task_finds_the_oracles_value_and_a_line_that_attains_it() {
    for position in positions_from(ENDING, 3) {
        let mut solver = solver::<2>();
        solver.start(&position, Limits::NONE).unwrap();
        while solver.step(7) == Progress::Running {}
        let best = solver.best().unwrap();
        assert_eq!((best.score, best.exact), (oracle::value(&position), true), "{position:?}");
        let mut end = position;
        for &mv in solver.line() {
            end.play(mv);
        }
        assert_eq!(Score::of_outcome(end.outcome().unwrap(), position.turn), best.score);
    }
}

#[test]
fn a_depth_limit_gives_minimax_to_that_depth() {
    let position = notation::read_position(&START, "3 6").unwrap();
    assert_eq!(position.rows, [[4, 4, 0, 5, 5, 0, 2], [5, 5, 5, 5, 4, 4, 0]]);
    let mut solver = solver::<0>();
    solver.start(&position, Limits::NONE.with_max_depth(5)).unwrap();
    while solver.step(100) == Progress::Running {}
    let value = oracle::value_to_depth(&position, 5, &mut |game| game.lead(game.turn));
    assert_eq!(solver.best().map(|best| (best.score, best.exact)), Some((value, false)));
}

#[test]
fn the_block_has_a_move_at_its_deadline() {
    let mut block = SearchBlock::new(solver::<64>(), START);
    let mut inputs = SearchInputs::at_start(&START);
    (inputs.execute, inputs.max_scans) = (true, 5);
    while block.cycle(&inputs, &mut NoClock).busy {}
    let outputs = block.outputs();
    assert_eq!((outputs.done, outputs.scan, outputs.result), (true, 5, Verdict::Unknown));
    assert!(START.is_legal(Move::new(outputs.best_move.try_into().unwrap())));
}

#[test]
fn images_drive_the_block() {
    let text = r#"
        {"board": [[0,1,0,3,1,1,19], [1,0,0,0,2,1,19]], "execute": true, "hold": "idle"}
        {"execute": false}
        {"board": [[0,1,0,3,1,1], [19,1,0,0,0,2,1,19]], "execute": true}
        {"execute": false}
        {"board": [[9,9,9,9,9,9,0], [1,0,0,0,0,0,0]], "execute": true}"#;
    let mut block = SearchBlock::new(solver::<64>(), START);
    let mut inputs = SearchInputs::at_start(&START);
    let mut written = Vec::new();
    let mut writer = Writer::new(&mut written);
    for image in Reader::new(text.as_bytes(), &START, &inputs) {
        let image = image.unwrap();
        image.apply_to(&mut inputs);
        let mut hold = image.hold();
        loop {
            let outputs = block.cycle(&inputs, &mut NoClock);
            writer.write(&outputs, block.started()).unwrap();
            if !hold.goes_on(outputs.busy) {
                break;
            }
        }
    }
    let lines = serde_json::Deserializer::from_slice(&written).into_iter::<serde_json::Value>();
    let endings: Vec<_> =
        lines.map(Result::unwrap).filter(|it| it["done"] == true || it["error"] == true).collect();
    let [solved, ragged, overfull] = &endings[..] else { panic!("{endings:?}") };
    assert_eq!(solved["score"], oracle::value(&ENDING).to_i16());
    assert!(oracle::best_moves(&ENDING).iter().any(|mv| solved["best_move"] == mv.number()));
    assert_eq!(ragged["error_id"], 1);
    assert_eq!(overfull["error_text"], "there are more than 48 seeds");
}

/// Kalah with two likely slips: the key leaves out the stores, and `set_up` casts its cells.
#[derive(Clone, Copy, Debug)]
struct Careless(Kalah);

impl Game for Careless {
    type Cursor = u16;
    type Undo = Kalah;

    fn turn(&self) -> Player {
        self.0.turn()
    }
    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }
    fn cursor(&self) -> u16 {
        self.0.cursor()
    }
    fn next_move(&self, cursor: &mut u16) -> Next {
        self.0.next_move(cursor)
    }
    fn is_legal(&self, mv: Move) -> bool {
        self.0.is_legal(mv)
    }
    fn play(&mut self, mv: Move) -> Kalah {
        self.0.play(mv)
    }
    fn undo(&mut self, before: Kalah) {
        self.0.undo(before);
    }
    fn key(&self) -> u64 {
        let mut game = self.0;
        (game.rows[0][PITS], game.rows[1][PITS]) = (0, 0);
        game.key()
    }
}

impl Board for Careless {
    fn width(&self) -> usize {
        self.0.width()
    }
    fn height(&self) -> usize {
        self.0.height()
    }
    fn cell(&self, index: usize) -> i16 {
        self.0.cell(index)
    }
    fn set_up(&mut self, cells: &[i16], turn: Player) -> Result<(), PositionError> {
        let cast: Vec<i16> = cells.iter().map(|&seeds| (seeds as u8).into()).collect();
        self.0.set_up(&cast, turn)
    }
}

#[test]
fn the_check_names_both_slips() {
    assert_eq!(Check::new().game(&Careless(START)).unwrap_err().rule, Rule::KeysDiffer);
    assert_eq!(Check::new().board(&Careless(START)).unwrap_err().rule, Rule::BoardChecksValues);
}

/// Wrongly gives up wherever a proof asks it a null window.
struct Timid;

impl Evaluator<Kalah> for Timid {
    fn moves_left(&self, _: &Kalah) -> Option<u16> {
        Some(12)
    }
    fn assess(&mut self, _: &Kalah, node: &mut impl Node) -> Poll<()> {
        let is_null = node.alpha().to_i16() + 1 == node.beta().to_i16();
        if node.is_proof() && node.ply() == 1 && is_null {
            node.at_most(node.alpha());
        }
        Poll::Ready(())
    }
}

#[test]
fn proofs_that_disagree_end_the_search_unproven() {
    let mut position = ENDING;
    position.play(Move::new(1));
    let mut solver: Solver<Kalah, Timid> = Solver::new(Timid, []);
    solver.start(&position, Limits::NONE).unwrap();
    let Progress::Done(best) = solver.step(1_000_000) else { panic!("it never ends") };
    assert_eq!((best.result, best.exact), (Verdict::Unknown, false));
}
