//! Positions and counts with known answers.

use crate::common::{solved, stdout};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

#[test]
fn positions_where_other_programs_went_wrong() {
    for row in rows(include_str!("../data/positions.tsv")) {
        let [options, position, legal_moves, best_moves, result, shows] = row[..] else {
            panic!("{row:?}")
        };
        let counted = stdout(&format!("perft {options} --depth 1 '{position}'"), "");
        assert_eq!(counted.trim(), legal_moves, "{shows}");

        // A depth keeps an open position from searching until the time is up.
        let limit = if result == "-" { "--depth 2" } else { "--depth 0" };
        let answer = solved(&format!("{options} {limit} --table-mb 4 '{position}'"));
        let name = answer["move"].as_str().unwrap_or("none");
        assert_eq!(name == "none", legal_moves == "0", "{shows}: {answer}");
        assert!(best_moves == "-" || best_moves.split(' ').any(|m| m == name), "{shows}: {answer}");
        assert!(result == "-" || answer["result"] == result, "{shows}: {answer}");
    }
}

#[test]
fn perft_from_the_start() {
    for row in rows(include_str!("../data/perft.tsv")) {
        for (count, depth) in row[1].split(' ').zip(1..) {
            let arguments = format!("perft {} --depth {depth}", row[0]);
            assert_eq!(stdout(&arguments, "").trim(), count, "{arguments}");
        }
    }
}

#[test]
fn perft_reads_its_position_from_stdin() {
    assert_eq!(stdout("perft --depth 2 -", "b2\n").trim(), "56");
}
