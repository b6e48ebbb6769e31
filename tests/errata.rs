//! Recomputes every board and count in `st_reference/ERRATA.md`.

use scanmax::games::tictactoe::TicTacToe;
use scanmax::st::{StackMinimax, Variant};
use scanmax::{Board, Engine, Game, Limits, Move, Player, Progress, Score, oracle};
use std::sync::LazyLock;

/// An unfinished board with O to move, and what the two variants make of it.
struct Case {
    diagram: String,
    values: Vec<(Move, Score)>,
    original: Move,
    corrected: Move,
    steps: u64,
}

static CASES: LazyLock<Vec<Case>> =
    LazyLock::new(|| (0..3_usize.pow(9)).filter_map(case).collect());

fn case(code: usize) -> Option<Case> {
    let cells: [usize; 9] = std::array::from_fn(|cell| code / 3_usize.pow(cell as u32) % 3);
    let mut position = TicTacToe::new();
    position.set_up(&cells.map(|cell| cell as i16), Player::O).ok()?;
    if position.outcome().is_some() {
        return None;
    }
    let rows = cells.chunks(3).map(|row| row.iter().map(|&cell| ['.', 'X', 'O'][cell]).collect());
    let diagram = rows.collect::<Vec<String>>().join("/");
    let (original, steps) = search(&position, Variant::Original);
    let (corrected, _) = search(&position, Variant::Corrected);
    Some(Case { diagram, values: oracle::move_values(&position), original, corrected, steps })
}

fn search(position: &TicTacToe, variant: Variant) -> (Move, u64) {
    let mut port = StackMinimax::new(variant);
    port.start(position, Limits::NONE).unwrap();
    let Progress::Done(best) = port.step(u32::MAX) else { panic!("no move on {position:?}") };
    (best.mv, port.steps())
}

impl Case {
    fn value(&self, played: Move) -> Score {
        self.values.iter().find(|&&(mv, _)| mv == played).unwrap().1
    }

    fn best(&self) -> (Move, Score) {
        *self.values.iter().rev().max_by_key(|&&(_, score)| score).unwrap()
    }

    /// Whether the move turns a win into a draw or a loss, or a draw into a loss.
    fn spoils(&self, mv: Move) -> bool {
        let result = |score: Score| (score.is_win(), !score.is_loss());
        result(self.value(mv)) < result(self.best().1)
    }
}

fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

#[track_caller]
fn assert_page_says(text: &str) {
    let page = include_str!("../st_reference/ERRATA.md");
    let page = page.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(page.contains(text), "ERRATA.md should say: {text}");
}

/// The page has a row with the fault's count, a board that shows it, and both moves there.
#[track_caller]
fn assert_row(name: &str, diagram: &str, played: fn(&Case) -> Move, fault: fn(&Case) -> bool) {
    let count = with_commas(CASES.iter().filter(|case| fault(case)).count() as u64);
    let shown = CASES.iter().find(|case| case.diagram == diagram).unwrap();
    assert!(fault(shown), "{diagram} does not show the fault");
    let (played, best) = (played(shown).number(), shown.best().0.number());
    assert_page_says(&format!("| {name} | {count} | `{diagram}` | {played} | {best} |"));
}

#[test]
fn the_original_move_is_often_wrong_and_the_corrected_one_never() {
    assert_page_says(&format!("the {} unfinished boards", with_commas(CASES.len() as u64)));
    let played = |case: &Case| case.original;
    assert_row("Gives up a win or a draw", ".../.../..X", played, |case| {
        case.spoils(case.original)
    });
    assert_row("Of those, loses", "XX./.O./...", played, |case| {
        case.spoils(case.original) && case.value(case.original).is_loss()
    });
    assert!(!CASES.iter().any(|case| case.spoils(case.corrected)));
}

#[test]
fn the_corrected_move_ignores_distance() {
    let played = |case: &Case| case.corrected;
    assert_row("Passes over a win in one", ".../..O/XXO", played, |case| {
        case.best().1 == Score::win_in(1) && case.value(case.corrected) < case.best().1
    });
    assert_row("Loses sooner than it must", ".../..O/.XX", played, |case| {
        case.best().1.is_loss() && case.value(case.corrected) < case.best().1
    });
}

#[test]
fn the_loop_is_long() {
    let longest = CASES.iter().max_by_key(|case| case.steps).unwrap();
    assert_page_says(&format!("`{}` takes {} passes", longest.diagram, with_commas(longest.steps)));
    let long = CASES.iter().filter(|case| case.steps > 10_000).count();
    assert_page_says(&format!("{long} boards take more than 10,000"));
}
