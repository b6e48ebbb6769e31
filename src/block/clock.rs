//! Time, as the blocks get it.

/// A free-running microsecond counter. It may start anywhere and wrap around.
///
/// Any `FnMut() -> u32` is one. A block reads it only while a time limit is set, and must then be
/// called at least once in each 71 minutes that the counter takes to wrap.
pub trait Clock {
    /// The counter now.
    fn now_us(&mut self) -> u32;
}

impl<F: FnMut() -> u32> Clock for F {
    fn now_us(&mut self) -> u32 {
        self()
    }
}

/// A clock that stands still, for a task that sets no time limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoClock;

impl Clock for NoClock {
    fn now_us(&mut self) -> u32 {
        0
    }
}
