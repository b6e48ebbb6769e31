//! Pascal Pons' Connect Four sets and the Fédération Française d'Othello's endings.

use crate::common::{json_lines, stdout};
use serde_json::Value;
use std::{env, fs, path::Path};

/// Each line of a set, with what `solve` says of it.
fn solve_set(game: &str, file: &str, positions: usize) -> Vec<(String, Value)> {
    let path = Path::new(&env::var("SCANMAX_PUBLIC_SETS").unwrap()).join(game).join(file);
    let answers = stdout(&format!("solve --json --game {game} --file '{}'", path.display()), "");
    assert_eq!(answers.lines().count(), positions, "{file}");
    fs::read_to_string(path).unwrap().lines().map(String::from).zip(json_lines(&answers)).collect()
}

/// 0 for a draw, else ±(22 − the winner's stones at the end).
fn pons_score(moves: &str, answer: &Value) -> i64 {
    let size = || 22 - (moves.len() as i64 + answer["plies"].as_i64().unwrap() + 1) / 2;
    match answer["result"].as_str().unwrap() {
        "win" => size(),
        "loss" => -size(),
        "draw" => 0,
        _ => panic!("{moves}: {answer}"),
    }
}

#[test]
#[ignore = "needs the public sets"]
fn every_connect_four_score_is_exact() {
    for set in ["L3_R1", "L2_R1", "L2_R2", "L1_R1"] {
        for (line, answer) in solve_set("connect4", &format!("Test_{set}"), 1000) {
            let (moves, score) = line.split_once(' ').unwrap();
            assert_eq!(Ok(pons_score(moves, &answer)), score.parse(), "{set}: {line}: {answer}");
        }
    }
}

#[test]
#[ignore = "needs the public sets"]
fn every_othello_margin_is_exact_and_its_move_is_a_best_one() {
    for (line, answer) in solve_set("othello", "fforum-1-19.obf", 19) {
        let scored = line.split(';').filter_map(|entry| entry.trim().split_once(':'));
        let scored: Vec<_> =
            scored.map(|(name, margin)| (name.to_lowercase(), margin.parse().ok())).collect();
        let ours = (answer["move"].as_str().unwrap().to_owned(), answer["margin"].as_i64());
        assert!(ours.1 == scored[0].1 && scored.contains(&ours), "{line}: {answer}");
    }
}
