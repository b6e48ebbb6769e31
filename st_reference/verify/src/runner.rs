//! A compiled ST program in a process of its own. `runners/image.h` has the wire format.

use anyhow::{Context, Result};
use std::io::{BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub struct Runner {
    process: Child,
    inputs: ChildStdin,
    outputs: BufReader<ChildStdout>,
    pub scans: u64,
}

impl Runner {
    pub fn start(command: &[&str]) -> Result<Self> {
        let (program, arguments) = command.split_first().context("no runner was given")?;
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        let inputs = process.stdin.take().context("the runner has no stdin")?;
        let outputs = BufReader::new(process.stdout.take().context("the runner has no stdout")?);
        Ok(Self { process, inputs, outputs, scans: 0 })
    }

    /// Runs one scan on these located inputs, and gives the located outputs.
    pub fn scan<const OUTPUTS: usize>(&mut self, inputs: &[i32]) -> Result<[i32; OUTPUTS]> {
        self.scans += 1;
        let image: Vec<u8> = inputs.iter().flat_map(|word| word.to_ne_bytes()).collect();
        let mut words = [[0; 4]; OUTPUTS];
        self.inputs
            .write_all(&image)
            .and_then(|()| self.outputs.read_exact(words.as_flattened_mut()))
            .with_context(|| format!("the runner stopped in scan {}", self.scans))?;
        Ok(words.map(i32::from_ne_bytes))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // Either fails only if the process has gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
