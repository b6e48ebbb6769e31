//! Whatever is sent, every answer is a GTP response.
#![no_main]

use scanmax_cli::{gtp, setup::GameName};
use std::time::Duration;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let game = if data.len().is_multiple_of(2) { GameName::Othello } else { GameName::Hex };
    let args = gtp::Args { game, size: None, time: Some(Duration::ZERO), table_mb: Some(0) };
    let mut output = Vec::new();
    gtp::serve(&args, &mut &*data, &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    assert!(
        output.split_terminator("\n\n").all(|answer| answer.starts_with(['=', '?'])),
        "{output}"
    );
});
