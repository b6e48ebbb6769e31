//! The root's strategy: which pass over the tree comes next.
//!
//! It deepens ply by ply, so that there is always a move. Once the end is within reach it closes
//! in on the exact value with null windows, and a last pass traces the line that attains it.

use super::frame::{Answer, Frame, Question, Role};
use super::table::TO_THE_END;
use crate::{Best, Game, Limits, Move, Score, Verdict};

/// One search from the root.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pass {
    question: Question,
    role: Role,
    /// What earlier passes have proven of the value.
    lower: Score,
    upper: Score,
}

impl Pass {
    pub fn root<G: Game, const WIDTH: usize>(&self, game: &G) -> Frame<G, WIDTH> {
        let mut frame = Frame::new(self.question, game.turn(), None);
        (frame.role, frame.upper) = (self.role, self.upper);
        frame
    }

    fn with_window(self, alpha: Score, beta: Score, depth: u8) -> Self {
        Self { question: Question { alpha, beta, depth }, ..self }
    }

    fn wide_open(self, depth: u8) -> Self {
        self.with_window(-Score::INFINITY, Score::INFINITY, depth)
    }

    /// Asks whether the value reaches `target`, or the nearest score that is still in doubt.
    fn testing(self, target: Score) -> Self {
        if self.lower >= self.upper {
            return self.with_window(self.lower.offset(-1), self.lower.offset(1), TO_THE_END);
        }
        let target = target.max(self.lower.offset(1)).min(self.upper);
        self.with_window(target.offset(-1), target, TO_THE_END)
    }
}

/// What a pass means for the search.
pub(super) struct Review {
    /// The line that the pass found goes with a new best move.
    pub keep_line: bool,
    pub finished: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub pass: Pass,
    pub best: Option<Best>,
    deadline: bool,
    /// The longest line that the limits and the stack allow.
    reach: u16,
    /// It is `max_depth` that sets the reach.
    limited: bool,
    /// The deepest horizon so far.
    depth: u8,
    moves_left: Option<u16>,
    /// A proof ran out of stack, so none is tried again.
    too_deep: bool,
}

impl Plan {
    pub const fn new(limits: Limits, capacity: u16, moves_left: Option<u16>, role: Role) -> Self {
        let limited = limits.max_depth != 0 && limits.max_depth < capacity;
        let question =
            Question { alpha: Score(-Score::INFINITY.0), beta: Score::INFINITY, depth: 1 };
        Self {
            pass: Pass { question, role, lower: Score::loss_in(1), upper: Score::win_in(1) },
            best: None,
            deadline: limits.deadline,
            reach: if limited { limits.max_depth } else { capacity },
            limited,
            depth: 1,
            moves_left,
            too_deep: false,
        }
    }

    /// Takes the answer and the line of the pass just ended, and chooses the next.
    pub fn review(&mut self, answer: Answer, line: &[Move]) -> Review {
        let Question { alpha, beta, depth } = self.pass.question;
        let score = answer.score;
        if depth == TO_THE_END && answer.guess {
            self.too_deep = true;
            let exact = self.best.is_some_and(|best| best.exact);
            return Review { keep_line: false, finished: exact || !self.deepen() };
        }
        let in_window = alpha < score && score < beta;
        if !in_window && self.pass.lower >= self.pass.upper {
            // Two proofs disagree, as after a key collision. Asking again would never end.
            if let Some(best) = &mut self.best {
                (best.result, best.exact) = (Verdict::Unknown, false);
            }
            return Review { keep_line: false, finished: true };
        }
        // A move that is proven not to lose is worth more than any guess.
        let keep_line = in_window || (score >= beta && score >= Score::DRAW);
        if let Some(&mv) = line.first().filter(|_| keep_line) {
            let answer = Answer { score, guess: answer.guess || !in_window };
            self.best =
                Some(best_of(mv, answer, if in_window { depth } else { self.depth }, line.len()));
        }
        let finished = if !in_window {
            self.narrow(score);
            false
        } else if answer.guess {
            !(self.begin_proof(answer) || self.deepen())
        } else {
            // Bounds can make a value exact while its line is still a guess, so trace it.
            depth == TO_THE_END || !self.begin_proof(answer)
        };
        Review { keep_line, finished }
    }

    fn may_deepen(&self) -> bool {
        u16::from(self.depth) < self.reach && self.depth < TO_THE_END - 1
    }

    fn deepen(&mut self) -> bool {
        if !self.may_deepen() {
            return false;
        }
        // When only the last depth is wanted, every other one orders its moves as well for less.
        let skips = self.limited && !self.deadline && self.depth < TO_THE_END - 2;
        self.depth += 1 + u8::from(skips && (self.reach - u16::from(self.depth)).is_multiple_of(2));
        self.pass = self.pass.wide_open(self.depth);
        true
    }

    /// Turns to a proof, if its time has come.
    fn begin_proof(&mut self, Answer { score, guess }: Answer) -> bool {
        let scoring = self.pass.role == Role::ScoringRoot;
        let decided = !scoring && score.plies().is_some_and(|plies| plies <= self.reach);
        // Deepening alone proves nothing if the evaluator leaves moves out, so a proof comes last.
        let due = !guess || !self.may_deepen();
        let in_reach = self.moves_left.map_or(due && !self.limited, |left| {
            left <= self.reach && (due || u16::from(self.depth) >= self.depth_before_proof(left))
        });
        if self.too_deep || !(decided || in_reach) {
            return false;
        }
        self.pass = if scoring {
            self.pass.wide_open(TO_THE_END)
        } else if !guess {
            Pass { lower: score, upper: score, ..self.pass }.testing(score)
        } else if score.is_win() {
            Pass { lower: score, ..self.pass }.testing(score)
        } else if score.is_loss() {
            Pass { upper: score, ..self.pass }.testing(score)
        } else {
            self.pass.testing(Score::DRAW.offset(i16::from(score > Score::DRAW)))
        };
        true
    }

    /// Deepening all the way costs several times the proof. With a deadline it goes on until the
    /// two cost about the same; without one, only while it costs next to nothing.
    fn depth_before_proof(&self, moves_left: u16) -> u16 {
        if self.deadline { moves_left * 3 / 5 } else { moves_left.saturating_sub(12) / 2 }
    }

    /// Takes the bound that a null window has proven, and tests the next score beyond it.
    fn narrow(&mut self, bound: Score) {
        if bound >= self.pass.question.beta {
            self.pass.lower = bound;
        } else {
            self.pass.upper = bound;
            if let Some(best) = self.best.as_mut().filter(|_| bound.is_loss()) {
                (best.score, best.result) = (bound, Verdict::Loss);
            }
        }
        self.pass = self.pass.testing(bound);
    }
}

/// What an open window's answer says of a move whose line has `length` moves.
pub(super) fn best_of(mv: Move, answer: Answer, depth: u8, length: usize) -> Best {
    let Answer { score, guess } = answer;
    let proven = !guess || score.is_win() || score.is_loss();
    let result = if proven { Verdict::of_exact(score) } else { Verdict::Unknown };
    let depth = if depth == TO_THE_END { length as u16 } else { depth.into() };
    Best { mv, score, result, exact: !guess, depth }
}
