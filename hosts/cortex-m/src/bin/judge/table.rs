//! The table in the docs.

use crate::figures::HEADINGS;

/// How far a figure may be from the published one: the build's path and the way that `core` was
/// compiled move code about.
const TOLERANCE_PERCENT: u32 = 5;
const TOLERANCE_FLOOR: u32 = 32;
/// A start is mostly `memcpy`, which is slower where `core` is built from source.
const START_TOLERANCE_PERCENT: u32 = 50;

pub fn heading() -> String {
    format!("| Game | {} |\n|---|{}", HEADINGS.join(" | "), "--:|".repeat(HEADINGS.len()))
}

pub fn line(rig: &str, row: &[u32]) -> String {
    let cells: Vec<_> = row.iter().map(|&figure| with_commas(figure)).collect();
    format!("{} {} |", label(rig), cells.join(" | "))
}

/// The rig's line in the page.
pub fn published<'a>(page: &'a str, rig: &str) -> Option<&'a str> {
    page.lines().find(|line| line.starts_with(&label(rig)))
}

/// Whether a line of the page has these figures, near enough.
pub fn agrees(line: &str, row: &[u32]) -> bool {
    let cells = line.split('|').filter_map(|cell| cell.trim().replace(',', "").parse().ok());
    let stated: Vec<u32> = cells.collect();
    let near = |((&stated, &measured), heading): ((&u32, &u32), &str)| {
        let percent = if heading == "Start" { START_TOLERANCE_PERCENT } else { TOLERANCE_PERCENT };
        stated.abs_diff(measured) <= (stated * percent / 100).max(TOLERANCE_FLOOR)
    };
    stated.len() == row.len() && stated.iter().zip(row).zip(HEADINGS).all(near)
}

fn label(rig: &str) -> String {
    match rig {
        "st" => "| `tictactoe`, engine `st` |".to_owned(),
        "connect4-scores" => "| `connect4`, every move scored |".to_owned(),
        "gomoku-exact" => "| `gomoku`, rule `exact` |".to_owned(),
        "hex-11" => "| `hex`, size 11 |".to_owned(),
        game => format!("| `{game}` |"),
    }
}

fn with_commas(figure: u32) -> String {
    match figure {
        ..1000 => figure.to_string(),
        _ => format!("{},{:03}", with_commas(figure / 1000), figure % 1000),
    }
}
