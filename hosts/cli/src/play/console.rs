//! Talking to a person.

use crate::input;
use std::fmt::Display;
use std::io::{self, BufRead, Write};

pub struct Console<'a> {
    pub input: &'a mut dyn BufRead,
    pub output: &'a mut dyn Write,
    pub at_terminal: bool,
}

impl Console<'_> {
    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    /// The answer, trimmed and in lower case. None for `quit` and at the end of input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        write!(self.output, "{prompt}: ")?;
        self.output.flush()?;
        let line = input::read_line(self.input)?;
        // Only a terminal echoes the line's end.
        if !self.at_terminal || line.is_none() {
            writeln!(self.output)?;
        }
        let answer = line.map(|line| line.trim().to_lowercase());
        Ok(answer.filter(|answer| !matches!(answer.as_str(), "quit" | "q" | "exit")))
    }
}
