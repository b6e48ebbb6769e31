//! The explicit stack: one pass over the tree, a step at a time.

use super::frame::{Answer, Frame, Role, Stage};
use super::plan::{Pass, best_of};
use super::tree::Tree;
use crate::{Best, Evaluator, Game, Move, SearchError};
use heapless::Vec;

pub(super) struct Stack<G: Game, const DEPTH: usize, const WIDTH: usize, const SCORES: usize> {
    pub frames: Vec<Frame<G, WIDTH>, DEPTH>,
    /// For each ply, the best play found from the frame there.
    pub lines: [Vec<Move, DEPTH>; DEPTH],
    pub scores: Vec<Best, SCORES>,
}

/// How a pass ended: with the root's answer, or without.
pub(super) type Ending = Result<Answer, SearchError>;

impl<G: Game, const DEPTH: usize, const WIDTH: usize, const SCORES: usize>
    Stack<G, DEPTH, WIDTH, SCORES>
{
    pub const fn new() -> Self {
        Self { frames: Vec::new(), lines: [const { Vec::new() }; DEPTH], scores: Vec::new() }
    }

    pub fn begin(&mut self, game: &G, pass: Pass) {
        self.frames.clear();
        self.clear_line(0);
        let _ = self.frames.push(pass.root(game));
    }

    /// Either visits one child, or leaves the top frame. A child that needs no search is left in
    /// the same step.
    #[inline(always)]
    pub fn step(&mut self, tree: &mut Tree<G, impl Evaluator<G>>) -> Option<Ending> {
        let mut ply = self.frames.len().wrapping_sub(1);
        let mut top = self.frames.last_mut()?;
        if let Some(mv) = tree.next_move(top) {
            let question = top.ask(mv);
            let undo = tree.play(mv);
            let turn = tree.game.turn();
            let question = question.after_move(turn != top.turn);
            ply += 1;
            self.clear_line(ply);
            if let Some(answer) = tree.final_answer() {
                tree.undo(mv, undo);
                return self.report(answer.before_move(turn != tree.game.turn()));
            }
            // There is room: the last frame of the stack is a horizon, and has no children.
            let _ = self.frames.push(Frame::new(question, turn, Some((mv, undo))));
            top = self.frames.last_mut()?;
        }
        if matches!(top.stage, Stage::Assess | Stage::Estimate | Stage::Suggest) {
            let _ = tree.open(top, ply);
        }
        if !matches!(top.stage, Stage::Searched | Stage::Settled) {
            return None;
        }
        let (answer, turn) = (tree.close(top, ply), top.turn);
        let Some((mv, undo)) = top.entered_by else { return Some(Ok(answer)) };
        self.frames.truncate(ply);
        tree.undo(mv, undo);
        self.report(answer.before_move(turn != tree.game.turn()))
    }

    /// Hands the top frame the answer for its last move.
    #[inline(always)]
    fn report(&mut self, answer: Answer) -> Option<Ending> {
        let ply = self.frames.len().wrapping_sub(1);
        let top = self.frames.last_mut()?;
        let (mv, depth, role) = (top.current, top.question.depth, top.role);
        if top.absorb(answer) {
            self.extend_line(ply, mv);
        }
        if SCORES > 0 && role == Role::ScoringRoot {
            return self.record(mv, answer, depth).err().map(Err);
        }
        None
    }

    #[inline(always)]
    pub fn clear_line(&mut self, ply: usize) {
        if let Some(line) = self.lines.get_mut(ply) {
            line.clear();
        }
    }

    #[cold]
    pub fn extend_line(&mut self, ply: usize, mv: Move) {
        if let Some([line, reply, ..]) = self.lines.get_mut(ply..) {
            line.clear();
            let _ = line.push(mv);
            append(line, reply);
        }
    }

    #[cold]
    fn record(&mut self, mv: Move, answer: Answer, depth: u8) -> Result<(), SearchError> {
        let length = self.lines.get(1).map_or(0, |line| line.len()) + 1;
        let best = best_of(mv, answer, depth, length);
        match self.scores.iter_mut().find(|known| known.mv == mv) {
            Some(known) => *known = best,
            None => self.scores.push(best).map_err(|_| SearchError::Capacity)?,
        }
        Ok(())
    }
}

/// Adds moves to a line, as far as they fit. Unlike `clone_from` it makes no copy on the call stack.
#[inline(never)]
pub(super) fn append<const DEPTH: usize>(line: &mut Vec<Move, DEPTH>, moves: &[Move]) {
    for &mv in moves {
        let _ = line.push(mv);
    }
}
