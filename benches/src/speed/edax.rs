//! Othello endings against Edax.

use super::race::{Cost, STEPS_PER_SCAN, Side, in_scans, prove, race};
use super::sets::Case;
use anyhow::{Context, Result, ensure};
use scanmax::games::othello::{Othello, OthelloEvaluator, OthelloSolver};
use scanmax::search::Bucket;
use std::{fs, path::Path, process::Command, time::Duration};

pub fn compare(
    program: &Path,
    cases: &[Case<Othello>],
    repeats: usize,
    table: &mut [Bucket],
) -> Result<()> {
    let program =
        program.canonicalize().with_context(|| format!("EDAX is {}", program.display()))?;
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("zero.dat"), zero_weights())?;
    let mut ours = OthelloSolver::<_>::new(OthelloEvaluator::new(), table);
    race("Othello", cases, repeats, |side, case| match side {
        Side::Ours => prove(&mut ours, case, in_scans(STEPS_PER_SCAN)),
        Side::Peer => solve(&program, folder.path(), case),
    })?;
    Ok(())
}

/// An evaluation file that knows nothing: two tags, a version and a date, then 16-bit weights for
/// each of 61 plies.
fn zero_weights() -> Vec<u8> {
    let mut file = [*b"XADE", *b"LAVE"].concat();
    file.resize(28 + 61 * 114_364 * 2, 0);
    file
}

/// Takes Edax's own count of its CPU time, which leaves its start out.
fn solve(program: &Path, folder: &Path, case: &Case<Othello>) -> Result<Cost> {
    fs::write(folder.join("case.obf"), format!("{}\n", case.text))?;
    let output = Command::new(program)
        .args("-n 1 -l 60 -h 21 -eval-file zero.dat -solve case.obf".split(' '))
        .current_dir(folder)
        .output()
        .context("cannot run EDAX")?;
    let text = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success() && !text.contains("rroneous"), "Edax failed:\n{text}");
    text.lines().find_map(read_summary).with_context(|| format!("Edax gave no summary:\n{text}"))
}

/// Reads `case.obf: 1234 nodes in 0:01.250 (cpu = 0:01.240) ...`.
fn read_summary(line: &str) -> Option<Cost> {
    let (nodes, rest) = line.strip_prefix("case.obf: ")?.split_once(" nodes in ")?;
    let clock = rest.split_once("(cpu = ")?.1.split(')').next()?;
    let mut parts = clock.split(':').map(|part| part.trim().parse::<f64>().ok());
    let seconds = parts.try_fold(0.0, |total, part| Some(60.0 * total + part?))?;
    Some(Cost { time: Duration::try_from_secs_f64(seconds).ok()?, nodes: nodes.parse().ok()? })
}
