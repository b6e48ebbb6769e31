//! How a run ends: what any of its threads may decide.

use crate::exit;
use signal_hook::{consts, flag};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::{fmt::Display, io, process, sync::Arc, thread, time::Duration};

/// The longest that any wait goes without a look at [`Stop::is_requested`].
pub const POLL: Duration = Duration::from_millis(20);
/// The time that a clean end may take after a signal.
const GRACE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Stop {
    signalled: Arc<AtomicBool>,
    requested: AtomicBool,
    is_quiet: AtomicBool,
    errors: AtomicU64,
}

impl Stop {
    /// Ctrl-C and SIGTERM request the end, and force it if a scan or a write never returns.
    pub fn on_signals() -> io::Result<Arc<Self>> {
        let stop = Self::default();
        for signal in [consts::SIGINT, consts::SIGTERM] {
            flag::register(signal, Arc::clone(&stop.signalled))?;
        }
        let signalled = Arc::clone(&stop.signalled);
        thread::Builder::new().name("signals".into()).spawn(move || {
            while !signalled.load(SeqCst) {
                thread::sleep(10 * POLL);
            }
            thread::sleep(GRACE);
            // Stderr may be what is stuck.
            thread::spawn(|| exit::complain("a scan or a write did not end in time"));
            thread::sleep(POLL);
            process::exit(1);
        })?;
        Ok(Arc::new(stop))
    }

    pub fn request(&self) {
        self.requested.store(true, SeqCst);
    }

    /// For when nobody reads the output any more.
    pub fn request_quietly(&self) {
        self.is_quiet.store(true, SeqCst);
        self.request();
    }

    pub fn is_quiet(&self) -> bool {
        self.is_quiet.load(SeqCst)
    }

    pub fn is_requested(&self) -> bool {
        self.requested.load(SeqCst) || self.signalled.load(SeqCst)
    }

    /// Reports an error that the run outlives, and that makes its exit code 1.
    pub fn complain(&self, error: impl Display) {
        self.errors.fetch_add(1, SeqCst);
        exit::complain(error);
    }

    pub fn verdict(&self) -> anyhow::Result<()> {
        match self.errors.load(SeqCst) {
            0 => Ok(()),
            1 => anyhow::bail!("the run ended with the error above"),
            errors => anyhow::bail!("the run ended with the {errors} errors above"),
        }
    }
}
