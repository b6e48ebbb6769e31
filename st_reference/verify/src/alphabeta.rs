//! `FB_AlphaBeta` against the oracle on every board, and then its handshake in every scan.

use crate::bench::{Block, Inputs, Outputs, expect_st, scan_rust, scan_st};
use crate::{runner::Runner, sequences, stack::rust_block};
use anyhow::{Context, Result, ensure};
use scanmax::games::tictactoe::TicTacToe;
use scanmax::{Verdict, oracle, st::Variant};
use std::collections::HashMap;

/// The figure in the README.
const MOST_STEPS: i32 = 3485;
/// The centre, the corners, the edges.
const PREFERENCE: [usize; 9] = [4, 0, 2, 6, 8, 1, 3, 5, 7];

type Answers = HashMap<TicTacToe, Outputs>;

pub fn compare(runner: &[&str]) -> Result<()> {
    let mut plc = Runner::start(runner)?;
    let answers = answer_every_request(&mut plc)?;
    let most_steps = answers.values().map(|answer| answer.steps).max().unwrap_or(0);
    ensure!(most_steps == MOST_STEPS, "the longest search took {most_steps} steps");

    let mut model = Handshake {
        answers: &answers,
        answer: Outputs::IDLE,
        budget: 0,
        outputs: Outputs::IDLE,
        execute_before: false,
    };
    sequences::run_random(|inputs| {
        let expected = model.scan(inputs)?;
        expect_st(&mut plc, Block::AlphaBeta, inputs, expected)?;
        Ok(expected)
    })?;
    println!(
        "FB_AlphaBeta equals the oracle on {} positions, in at most {most_steps} steps; {} scans",
        answers.len(),
        plc.scans
    );
    Ok(())
}

/// The oracle's choice: of its best moves, the first in order of preference.
pub fn best_move(position: &TicTacToe) -> Option<usize> {
    let best = oracle::best_moves(position);
    PREFERENCE.into_iter().find(|&cell| best.iter().any(|mv| mv.index() == cell))
}

/// Runs each search in one scan and judges it.
fn answer_every_request(plc: &mut Runner) -> Result<Answers> {
    let mut answers = Answers::new();
    for request in sequences::every_request() {
        if let Some(position) = request.position() {
            let actual = scan_st(plc, Block::AlphaBeta, &request)?;
            let expected = Outputs { steps: actual.steps, ..oracle_answer(&position) };
            ensure!(
                actual == expected,
                "mismatch with the oracle\n{request:?}\n    ST: {actual:?}\noracle: {expected:?}"
            );
            answers.insert(position, actual);
        } else {
            expect_st(plc, Block::AlphaBeta, &request, first_scan(&request))?;
        }
        expect_st(plc, Block::AlphaBeta, &Inputs::default(), Outputs::IDLE)?;
    }
    Ok(answers)
}

fn oracle_answer(position: &TicTacToe) -> Outputs {
    let value = oracle::value(position);
    Outputs {
        done: true,
        best_move: best_move(position).map_or(-1, |cell| cell as i32),
        score: 10 * (i32::from(value.is_win()) - i32::from(value.is_loss())),
        result: Verdict::of_exact(value) as i32,
        ..Outputs::IDLE
    }
}

/// The Rust block's reply to a request, stopped before its first step: an error or `aborted`.
fn first_scan(request: &Inputs) -> Outputs {
    scan_rust(&mut rust_block(Variant::Corrected), &Inputs { abort: true, ..*request })
}

/// What the pins must show if slicing changes neither an answer nor its step count. No Rust
/// engine takes the same steps, so the Rust block gives only the errors.
struct Handshake<'a> {
    answers: &'a Answers,
    answer: Outputs,
    budget: i32,
    outputs: Outputs,
    execute_before: bool,
}

impl Handshake<'_> {
    fn scan(&mut self, inputs: &Inputs) -> Result<Outputs> {
        if !self.outputs.busy && !inputs.execute {
            self.outputs = Outputs::IDLE;
        } else if !self.outputs.busy && !self.execute_before {
            self.start(inputs)?;
        }
        self.execute_before = inputs.execute;

        if self.outputs.busy && inputs.abort {
            self.outputs = Outputs { busy: false, aborted: true, ..self.outputs };
        } else if self.outputs.busy {
            self.outputs.steps = self.outputs.steps.saturating_add(self.budget);
            if self.outputs.steps >= self.answer.steps {
                self.outputs = self.answer;
            }
        }
        Ok(self.outputs)
    }

    fn start(&mut self, request: &Inputs) -> Result<()> {
        self.outputs = first_scan(request);
        if !self.outputs.error {
            let answer = request.position().and_then(|position| self.answers.get(&position));
            self.answer = *answer.with_context(|| format!("no answer to {request:?}"))?;
            self.budget = request.steps_per_scan;
            self.outputs = Outputs { busy: true, ..Outputs::IDLE };
        }
        Ok(())
    }
}
