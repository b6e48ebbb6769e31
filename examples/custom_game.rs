//! A game of your own behind the search block: take 1 to 3 parts from one of three bins, and win
//! by taking the last. Move `3 * bin + parts - 1` takes `parts` from `bin`.

use scanmax::block::{NoClock, SearchBlock, SearchInputs};
use scanmax::search::{Bucket, Solver};
use scanmax::{Board, Game, Move, Next, Outcome, Player, PositionError};

#[derive(Clone)]
pub(crate) struct Bins(pub [u8; 3], pub Player);

impl Game for Bins {
    type Cursor = u16;
    type Undo = [u8; 3];
    fn turn(&self) -> Player {
        self.1
    }
    fn outcome(&self) -> Option<Outcome> {
        (self.0 == [0; 3]).then_some(Outcome::Win(self.1.opponent()))
    }
    fn cursor(&self) -> u16 {
        0
    }
    fn next_move(&self, cursor: &mut u16) -> Next {
        let found = (*cursor..9).map(Move::new).find(|&mv| self.is_legal(mv));
        found.inspect(|mv| *cursor = mv.number() + 1).map_or(Next::End, Next::Move)
    }
    fn is_legal(&self, mv: Move) -> bool {
        self.0.get(mv.index() / 3).is_some_and(|&parts| mv.number() % 3 < parts.into())
    }
    fn play(&mut self, mv: Move) -> [u8; 3] {
        let before = self.0;
        self.0[mv.index() / 3] -= mv.number() as u8 % 3 + 1;
        self.1 = self.1.opponent();
        before
    }
    fn undo(&mut self, before: [u8; 3]) {
        *self = Self(before, self.1.opponent());
    }
    fn key(&self) -> u64 {
        self.0.iter().fold(self.1.index() as u64, |key, &parts| key << 8 | u64::from(parts))
    }
}

impl Board for Bins {
    fn width(&self) -> usize {
        3
    }
    fn height(&self) -> usize {
        1
    }
    fn cell(&self, index: usize) -> i16 {
        self.0[index].into()
    }
    fn set_up(&mut self, cells: &[i16], turn: Player) -> Result<(), PositionError> {
        if cells.len() != 3 {
            return Err(PositionError::CellCount { expected: 3, actual: cells.len() });
        }
        for (cell, &value) in cells.iter().enumerate() {
            self.0[cell] = value.try_into().or(Err(PositionError::CellValue { cell, value }))?;
        }
        self.1 = turn;
        Ok(())
    }
}

pub(crate) fn main() {
    let solver: Solver<Bins, (), _> = Solver::new((), [Bucket::EMPTY; 256]);
    let mut block = SearchBlock::new(solver, Bins([0; 3], Player::X));
    let mut inputs = SearchInputs::new([3, 4, 5], 1);
    inputs.execute = true;
    while block.cycle(&inputs, &mut NoClock).busy {
        std::thread::sleep(std::time::Duration::from_millis(1)); // The rest of the scan cycle.
    }
    let outputs = block.outputs();
    println!("move {}: a {}, after {} scans", outputs.best_move, outputs.result, outputs.scan);
}
