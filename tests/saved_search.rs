//! The ST port can be saved at any step, and refuses what it could not have saved.

#![cfg(feature = "json")]

mod port;

use port::*;
use proptest::{prelude::*, sample::Index};
use scanmax::{
    Engine, Player, Progress,
    st::{StackMinimax, Variant},
};
use serde_json::{Value, from_value, json, to_value};

const VERSION_1: &str = include_str!("data/v1/search.json");

fn restored(search: &StackMinimax) -> StackMinimax {
    from_value(to_value(search).unwrap()).unwrap()
}

/// The JSON pointer of each number and boolean.
fn leaves(value: &Value, path: String) -> Vec<String> {
    let below = |(key, value): (String, _)| leaves(value, format!("{path}/{key}"));
    match value {
        Value::Object(map) => map.keys().cloned().zip(map.values()).flat_map(below).collect(),
        Value::Array(items) => {
            (0..).map(|n: u8| n.to_string()).zip(items).flat_map(below).collect()
        }
        Value::Number(_) | Value::Bool(_) => vec![path],
        _ => vec![],
    }
}

#[test]
fn a_search_saved_in_version_1_opens_and_finishes() {
    let mut search: StackMinimax = serde_json::from_str(VERSION_1).unwrap();
    assert_eq!((search.steps(), search.variant()), (500, Variant::Corrected));
    assert_eq!(finish(&mut search).mv.number(), 2);

    let mut unbroken = started(Variant::Corrected, &position("XX./.O./...", Player::O));
    finish(&mut unbroken);
    assert_eq!(search, unbroken);
}

#[test]
fn every_step_of_a_search_survives_and_so_does_a_stop() {
    assert_eq!(restored(&StackMinimax::default()), StackMinimax::default());
    for variant in [Variant::Original, Variant::Corrected] {
        let mut search = started(variant, &position("X../.O./..X", Player::O));
        let mut running = true;
        while running {
            running = search.step(1) == Progress::Running;
            let mut stopped = restored(&search);
            assert_eq!(stopped, search);
            stopped.stop();
            assert_eq!(restored(&stopped), stopped);
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let saved: Value = serde_json::from_str(VERSION_1).unwrap();
    let stack = saved["stack"].as_array().unwrap();
    for (pointer, value, cause) in [
        ("/version", json!(2), "format version 2"),
        ("/active", json!(false), "contradict"),
        ("/stack", json!([]), "contradict"),
        ("/stack", json!(stack[..1]), "stack[0] lacks a child"),
        ("/stack", json!(vec![&stack[0]; 102]), "invalid length"),
        ("/stack/0/board/8", json!(3), "stack[0]"),
        ("/stack/0/current_player", json!(1), "stack[0]"),
        ("/stack/0/temp_score", json!(7), "stack[0]"),
        ("/stack/0/move_pos", json!(0), "stack[0]"),
        ("/stack/0/move_pos", json!(8), "stack[0]"),
        ("/stack/1/parent_index", json!(1), "stack[1]"),
        ("/stack/1/is_expanded", json!(true), "stack[1]"),
        ("/steps", json!(501), "do not fit"),
        ("/peak_stack", json!(0), "do not fit"),
    ] {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(pointer).unwrap() = value;
        let error = from_value::<StackMinimax>(damaged).unwrap_err().to_string();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn saving_at_any_step_changes_nothing(
        position in any_position(), variant in any_variant(), steps in 0..300_u32,
    ) {
        let mut search = started(variant, &position);
        let _ = search.step(steps);
        let mut copy = restored(&search);
        prop_assert_eq!(finish(&mut copy), finish(&mut search));
        prop_assert_eq!(copy, search);
    }

    #[test]
    fn a_damaged_search_is_refused_or_runs_to_a_legal_move(
        position in any_position(),
        variant in any_variant(),
        steps in 0..20_u32,
        damage in prop::collection::vec((any::<Index>(), prop_oneof![-1..11, Just(-10), Just(255)]), 1..3),
    ) {
        let mut search = started(variant, &position);
        let _ = search.step(steps);
        let mut saved = to_value(&search).unwrap();
        for (place, number) in damage {
            let leaf = saved.pointer_mut(place.get::<String>(&leaves(&saved, String::new()))).unwrap();
            *leaf = leaf.as_bool().map_or(json!(number), |flag| json!(!flag));
        }
        let root = if saved["answer"].is_null() { &saved["stack"][0] } else { &saved["answer"] };
        let board = root["board"].clone();
        if let Ok(mut accepted) = from_value::<StackMinimax>(saved) {
            prop_assert_ne!(accepted.step(1_099_892), Progress::Running);
            prop_assert_eq!(&board[accepted.best().unwrap().mv.index()], 0);
        }
    }
}
