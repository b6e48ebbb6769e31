//! Shows on stderr that a long search is alive.

use crate::session::Session;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

const REDRAW: Duration = Duration::from_millis(250);
const FIRST_LOG_LINE: Duration = Duration::from_secs(1);

/// At a terminal, one line that is redrawn and at last wiped; in a log, ever rarer lines.
pub struct ProgressLine {
    at_terminal: bool,
    due: Duration,
    drawn_width: usize,
}

impl ProgressLine {
    pub fn new() -> Self {
        let at_terminal = io::stderr().is_terminal();
        Self { at_terminal, due: if at_terminal { REDRAW } else { FIRST_LOG_LINE }, drawn_width: 0 }
    }

    pub fn update(&mut self, session: &dyn Session, elapsed: Duration) {
        if elapsed < self.due {
            return;
        }
        let mut text =
            format!("thinking: {:.1} s, {} nodes", elapsed.as_secs_f64(), session.nodes());
        if let Some(best) = session.best() {
            text += &format!(", {} at depth {}", session.position().move_name(best.mv), best.depth);
        }
        // Progress that nobody can read is no reason to stop.
        if self.at_terminal {
            self.due = elapsed + REDRAW;
            self.drawn_width = self.drawn_width.max(text.len());
            let _ = write!(io::stderr(), "\r{text:0$}", self.drawn_width);
        } else {
            self.due = 2 * elapsed;
            let _ = writeln!(io::stderr(), "{text}");
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.drawn_width > 0 {
            // Two more, for the echo of a Ctrl-C.
            let _ = write!(io::stderr(), "\r{:1$}\r", "", self.drawn_width + 2);
        }
    }
}
