//! Runs the binary as a user does.

#![allow(dead_code, reason = "each test program uses a part")]

use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// The binary with these arguments, split as a shell would, and all three streams piped.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_scanmax"));
    command.args(shlex::split(arguments).unwrap());
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may end without reading it all.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
    Ran { code: output.status.code(), stdout, stderr }
}

pub fn scanmax(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    run(&mut command(arguments), input)
}

/// The stdout of a run that must succeed.
pub fn stdout(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let ran = scanmax(arguments, input);
    assert_eq!(ran.code, Some(0), "{arguments}: {}", ran.stderr);
    ran.stdout
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What `solve --json` says of one position.
pub fn solved(arguments: &str) -> Value {
    serde_json::from_str(&stdout(&format!("solve --json {arguments}"), "")).unwrap()
}

/// A running program that is asked one thing at a time, so an answer left in a buffer would hang.
pub struct Peer {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl Peer {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    /// Sends a line, and returns what comes back before `end`.
    pub fn ask(&mut self, line: &str, end: &str) -> String {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
        let mut answer = String::new();
        while !answer.ends_with(end) {
            assert_ne!(self.output.read_line(&mut answer).unwrap(), 0, "no answer to {line}");
        }
        answer.trim_end().to_owned()
    }

    /// The result of a GTP command, or its error.
    pub fn gtp(&mut self, line: &str) -> Result<String, String> {
        let answer = self.ask(line, "\n\n");
        answer.strip_prefix('=').map(|result| result.trim().to_owned()).ok_or(answer)
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
