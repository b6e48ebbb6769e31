//! The same search written recursively, so that a benchmark can price the pausing.

use super::frame::{Answer, Frame, Stage};
use super::{Bucket, Solver, Stack, State, Tree};
use crate::{Evaluator, Game, Progress};

impl<G, E, T, const DEPTH: usize, const WIDTH: usize> Solver<G, E, T, DEPTH, WIDTH>
where
    G: Game,
    E: Evaluator<G>,
    T: AsMut<[Bucket]>,
{
    /// Finishes a search that was just started, in one call. It visits the same nodes.
    #[doc(hidden)]
    pub fn solve_recursively(&mut self) -> Progress {
        while self.state == State::Preparing {
            self.prepare();
        }
        while self.state == State::Searching {
            let pass = self.plan.pass;
            let search = |tree: &mut Tree<G, E>, lines: &mut Stack<G, DEPTH, WIDTH, 0>| {
                search(tree, lines, &mut pass.root(tree.game), 0)
            };
            let Some(answer) = self.with_tree(search) else { break };
            self.end_pass(Ok(answer));
        }
        self.progress()
    }
}

fn search<G: Game, const DEPTH: usize, const WIDTH: usize>(
    tree: &mut Tree<G, impl Evaluator<G>>,
    lines: &mut Stack<G, DEPTH, WIDTH, 0>,
    frame: &mut Frame<G, WIDTH>,
    ply: usize,
) -> Answer {
    while tree.open(frame, ply).is_pending() {}
    while !matches!(frame.stage, Stage::Searched | Stage::Settled) {
        let Some(mv) = tree.next_move(frame) else { continue };
        let question = frame.ask(mv);
        let undo = tree.play(mv);
        let turn = tree.game.turn();
        let turn_changes = turn != frame.turn;
        lines.clear_line(ply + 1);
        let answer = tree.final_answer().unwrap_or_else(|| {
            let mut child = Frame::new(question.after_move(turn_changes), turn, Some((mv, undo)));
            search(tree, lines, &mut child, ply + 1)
        });
        tree.undo(mv, undo);
        if frame.absorb(answer.before_move(turn_changes)) {
            lines.extend_line(ply, mv);
        }
    }
    tree.close(frame, ply)
}
