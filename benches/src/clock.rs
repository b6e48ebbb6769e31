//! CPU time, which other work on the machine does not add to.

use nix::time::ClockId;
use nix::unistd::Pid;
use std::time::Duration;

pub fn thread_time() -> Duration {
    ClockId::CLOCK_THREAD_CPUTIME_ID.now().expect("every thread has a CPU clock").into()
}

/// The thread's time as a search block takes it, wrapping around.
pub fn thread_time_us() -> u32 {
    thread_time().as_micros() as u32
}

pub fn process_time(pid: u32) -> anyhow::Result<Duration> {
    Ok(ClockId::pid_cpu_clock_id(Pid::from_raw(pid.try_into()?))?.now()?.into())
}

pub fn timed<R>(work: impl FnOnce() -> R) -> (R, Duration) {
    let before = thread_time();
    let result = work();
    (result, thread_time() - before)
}
