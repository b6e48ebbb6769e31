//! One position on the stack: its window, its moves, and the alpha-beta rules.
//!
//! Every score counts its distance from the position that it belongs to, so none is ever stored
//! relative to the root. Two facts hold even of a guess: a win that is a lower bound is true, and
//! so is a loss that is an upper bound, because an estimate is neither.

use super::table::TO_THE_END;
use crate::{Game, Move, Player, Recall, Score};
use heapless::Vec;

/// What is asked about a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    pub alpha: Score,
    pub beta: Score,
    pub depth: u8,
}

impl Question {
    /// The same question, as the side to move next sees it.
    #[inline]
    pub fn after_move(self, turn_changes: bool) -> Self {
        let (alpha, beta) = (self.alpha.one_ply_later(), self.beta.one_ply_later());
        let (alpha, beta) = if turn_changes { (-beta, -alpha) } else { (alpha, beta) };
        Self { alpha, beta, ..self }
    }
}

/// The answer: an upper bound at or below alpha, a lower bound at or above beta, else the value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Answer {
    pub score: Score,
    /// It rests on an estimate.
    pub guess: bool,
}

impl Answer {
    /// The same answer, as the side that made the move sees it.
    #[inline]
    pub fn before_move(self, turn_changes: bool) -> Self {
        let score = if turn_changes { -self.score } else { self.score };
        Self { score: score.one_ply_earlier(), ..self }
    }
}

/// What a frame does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Assess,
    Estimate,
    Suggest,
    /// Search the next move of the shortlist.
    Shortlist,
    /// Search the next of the other moves.
    Rest,
    /// Search the last move again, in full.
    Again,
    /// The moves are searched: store the answer and return it.
    Searched,
    /// Return the answer; no move was searched.
    Settled,
}

/// What becomes of the moves that are not on the shortlist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rest {
    Search,
    Skip,
    Guess,
}

/// The root differs from the other frames: it must come up with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Inner,
    Root,
    /// A root at which every move gets its own value.
    ScoringRoot,
}

/// Ahead of every suggestion but those that insist.
pub(super) const HINT_PRIORITY: i16 = i16::MAX - 1;

pub(super) struct Frame<G: Game, const WIDTH: usize> {
    pub question: Question,
    pub role: Role,
    pub stage: Stage,
    pub turn: Player,
    /// The move that led here, and how to take it back.
    pub entered_by: Option<(Move, G::Undo)>,
    /// Proven bounds on the value.
    pub lower: Score,
    pub upper: Score,
    pub best: Answer,
    /// Until a move is searched: the table's.
    pub best_move: Option<Move>,
    pub key: u64,
    pub recall: Recall,
    pub nodes_before: u32,
    pub extended: bool,
    pub rest: Rest,
    pub overflowed: bool,
    pub reduce_after: u8,
    pub reduce_by: u8,
    /// Moves begun so far, and the last of them.
    pub tried: u16,
    pub current: Move,
    /// The last move was asked a cheaper question than the full one, and how much less deep.
    pub scouted: Option<u8>,
    pub cursor: Option<G::Cursor>,
    /// Moves and their priorities, the highest first.
    pub shortlist: Vec<(Move, i16), WIDTH>,
}

impl<G: Game, const WIDTH: usize> Frame<G, WIDTH> {
    #[inline]
    pub fn new(question: Question, turn: Player, entered_by: Option<(Move, G::Undo)>) -> Self {
        Self {
            question,
            role: Role::Inner,
            stage: Stage::Assess,
            turn,
            entered_by,
            lower: Score::loss_in(1),
            upper: Score::win_in(1),
            best: Answer { score: -Score::INFINITY, guess: false },
            best_move: None,
            key: 0,
            recall: Recall::Long,
            nodes_before: 0,
            extended: false,
            rest: Rest::Search,
            overflowed: false,
            reduce_after: 0,
            reduce_by: 0,
            tried: 0,
            current: Move::new(0),
            scouted: None,
            cursor: None,
            shortlist: Vec::new(),
        }
    }

    #[inline]
    pub fn is_proof(&self) -> bool {
        self.question.depth == TO_THE_END
    }

    /// The depth that a guess made here counts as: a proof guesses where the stack runs out.
    #[inline]
    pub fn guess_depth(&self) -> u8 {
        self.question.depth.min(TO_THE_END - 1)
    }

    /// The answer that these bounds give, if they lie outside the window.
    #[inline]
    pub fn cutoff(&self, lower: Score, upper: Score) -> Option<Score> {
        if upper <= self.question.alpha {
            Some(upper)
        } else {
            (lower >= self.question.beta && self.role == Role::Inner).then_some(lower)
        }
    }

    #[inline]
    pub fn settle(&mut self, score: Score, guess: bool) {
        self.best = Answer { score, guess };
        self.stage = Stage::Settled;
    }

    /// Settles the frame if its proven bounds allow.
    #[inline]
    pub fn settle_by_bounds(&mut self) -> bool {
        self.cutoff(self.lower, self.upper).map(|score| self.settle(score, false)).is_some()
    }

    /// Adds a move to the shortlist, in order. If that is full, the last one drops out.
    #[inline]
    pub fn list(&mut self, mv: Move, priority: i16) {
        let mut carried = (mv, priority);
        if self.shortlist.push(carried).is_err() {
            self.overflowed = true;
            match self.shortlist.last_mut() {
                Some(last) if last.1 < priority => *last = carried,
                _ => return,
            }
        }
        let mut places = self.shortlist.iter_mut().rev();
        let Some(mut hole) = places.next() else { return };
        for place in places.take_while(|place| place.1 < priority) {
            carried = core::mem::replace(place, (mv, priority));
            *hole = carried;
            hole = place;
        }
    }

    #[inline]
    pub fn is_listed(&self, mv: Move) -> bool {
        self.shortlist.iter().any(|&(listed, _)| listed == mv)
    }

    /// What a move has to beat.
    #[inline]
    fn floor(&self) -> Score {
        match self.role {
            Role::ScoringRoot => self.question.alpha,
            _ => self.question.alpha.max(self.best.score),
        }
    }

    /// The question to ask of a move. After the first it is only whether the move beats the best
    /// so far, which a null window answers for less.
    #[inline]
    pub fn ask(&mut self, mv: Move) -> Question {
        let (alpha, Question { beta, depth, .. }) = (self.floor(), self.question);
        let depth = if self.extended || self.is_proof() { depth } else { depth.saturating_sub(1) };
        let again = self.stage == Stage::Again;
        if again {
            self.stage = if self.cursor.is_some() { Stage::Rest } else { Stage::Shortlist };
        } else {
            self.current = mv;
            self.tried = self.tried.saturating_add(1);
        }
        if again || self.tried == 1 || self.role == Role::ScoringRoot {
            self.scouted = None;
            return Question { alpha, beta, depth };
        }
        let late = self.tried > self.reduce_after.into();
        let reduction = if late { self.reduce_by.min(depth) } else { 0 };
        self.scouted = Some(reduction);
        Question { alpha, beta: alpha.offset(1), depth: depth - reduction }
    }

    /// Takes the answer for the last move asked about. Returns whether that move now heads the
    /// line of best play.
    #[inline]
    pub fn absorb(&mut self, answer: Answer) -> bool {
        let Answer { score, guess } = answer;
        let beats = score > self.floor();
        let refutes = score >= self.question.beta;
        if beats && self.scouted.is_some_and(|reduction| reduction > 0 || !refutes) {
            self.stage = Stage::Again;
            return false;
        }
        self.best.guess |= guess;
        if score <= self.best.score {
            return false;
        }
        self.best.score = score;
        if !beats {
            return false;
        }
        self.best_move = Some(self.current);
        if refutes || (score >= self.upper && self.role != Role::ScoringRoot) {
            // The other moves no longer matter, nor what was guessed about them.
            self.best.guess = guess;
            self.stage = Stage::Searched;
        }
        !refutes || self.role != Role::Inner
    }

    /// The best score within the proven bounds, and a guess only if it has to be.
    #[inline]
    pub fn answer(&self) -> Answer {
        let Answer { score, guess } = self.best;
        if self.role == Role::ScoringRoot {
            return self.best;
        }
        // At the root a bound is no use without the move that attains it.
        let lower = if self.role == Role::Inner { self.lower } else { Score::loss_in(1) };
        let score = score.max(lower).min(self.upper);
        if !guess {
            return Answer { score, guess };
        }
        let no_worse = score <= self.question.alpha || score.is_win() || score == lower;
        let no_better = score >= self.question.beta || score.is_loss() || score == self.upper;
        Answer { score, guess: !(no_worse && no_better) }
    }
}
