//! Ctrl-C ends a search with its best move so far; at any other time it ends the program.

use signal_hook::{consts::SIGINT, flag};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

pub struct Interrupt {
    is_fatal: Arc<AtomicBool>,
    was_pressed: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn install() -> io::Result<Self> {
        let (is_fatal, was_pressed) = (Arc::new(AtomicBool::new(true)), Arc::default());
        flag::register_conditional_default(SIGINT, Arc::clone(&is_fatal))?;
        flag::register(SIGINT, Arc::clone(&was_pressed))?;
        Ok(Self { is_fatal, was_pressed })
    }

    /// Runs work that polls [`was_pressed`](Self::was_pressed).
    pub fn defer_during<T>(&self, work: impl FnOnce() -> T) -> T {
        self.is_fatal.store(false, SeqCst);
        let result = work();
        self.is_fatal.store(true, SeqCst);
        result
    }

    pub fn was_pressed(&self) -> bool {
        self.was_pressed.load(SeqCst)
    }
}
