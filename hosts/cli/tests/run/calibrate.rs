//! Only what holds on any machine.

use crate::common::{scanmax, stdout};
use crate::{assert_fails, last};

#[test]
fn the_scans_of_an_answer_follow_from_the_budget() {
    let report = last(&stdout("calibrate --engine st --period 10ms --load 10% --json", ""));
    let steps_per_scan = report["steps_per_scan"].as_u64().unwrap();
    assert_eq!(report["budget_us"], 1000.0);
    assert_eq!(report["scans_per_answer"], 1_099_892_u64.div_ceil(steps_per_scan));
}

#[test]
fn a_game_whose_searches_are_all_short_gets_an_answer() {
    let report = last(&stdout("calibrate --period 10s --json", ""));
    assert!(report["solved"] == 5 && report["scans_per_answer"] == 1, "{report}");
}

#[test]
fn a_load_must_be_a_clear_percentage() {
    for (load, words) in [("0%", "above 0%"), ("101", "at most"), ("0.2", "20%"), ("x", "20%")] {
        assert_fails(&scanmax(&format!("calibrate --period 1ms --load {load}"), ""), 2, words);
    }
}
