//! A saved search that is accepted runs without a panic, and can be saved and restored again.
#![no_main]

use scanmax::{Engine, st::StackMinimax};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(mut search) = serde_json::from_slice::<StackMinimax>(data) else { return };
    let _ = search.step(500);
    let mut again: StackMinimax =
        serde_json::from_slice(&serde_json::to_vec(&search).unwrap()).unwrap();
    assert_eq!(search.step(5000), again.step(5000));
});
