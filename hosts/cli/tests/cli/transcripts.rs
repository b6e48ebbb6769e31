//! Replays recorded command lines, and those of the manual.
//!
//! In a `console` block, `$ [printf 'INPUT' |] scanmax ARGUMENTS` is followed by its stdout, then
//! its stderr, then `(exit N)` unless that is 0. A `…` stands for text that is not promised.

use crate::common::scanmax;

fn replay(page: &str) -> usize {
    let page = page.replace('\r', "");
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let recordings: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for recording in &recordings {
        let (line, expected) = recording.split_once('\n').unwrap_or((recording, ""));
        let (input, arguments) = line.split_once("scanmax ").unwrap();
        let input = input.split('\'').nth(1).unwrap_or_default().replace("\\n", "\n");
        let ran = scanmax(arguments, input);
        let mut printed = ran.stdout + &ran.stderr;
        if ran.code != Some(0) {
            printed += &format!("(exit {})", ran.code.unwrap());
        }
        assert!(matches(&trimmed(expected), &trimmed(&printed)), "$ {line}\n{printed}");
    }
    recordings.len()
}

fn trimmed(text: &str) -> String {
    text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

fn matches(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('…') else { return pattern == text };
    let Some(text) = text.strip_prefix(start) else { return false };
    (0..=text.len()).filter_map(|skipped| text.get(skipped..)).any(|text| matches(rest, text))
}

#[test]
fn only_the_dots_match_freely() {
    assert!(matches("a…c…", "abbcd"));
    assert!(!matches("a…c", "abcd"));
    assert!(!matches("b…", "ab"));
}

#[test]
fn recorded_command_lines_keep_their_output() {
    assert!(replay(include_str!("../data/recorded.md")) > 20);
}

#[test]
fn the_manual_is_true() {
    assert!(replay(include_str!("../../../../docs/cli.md")) > 5);
    assert!(replay(include_str!("../../../../docs/runtime.md")) > 1);
}
