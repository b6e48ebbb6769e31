//! What the operating system can do for the calling thread's deadlines.

use crate::run::note;
use std::io;

/// Asks for what the options want. A refusal is told, and the run goes on without.
pub fn prepare(priority: Option<u8>, lock_memory: bool) {
    system::wake_promptly();
    if lock_memory && let Err(error) = system::lock_memory() {
        note(format_args!(
            "warning: locked memory was refused, so pages may be swapped out: {error}; \
             it takes root, CAP_IPC_LOCK or a higher `ulimit -l`"
        ));
    }
    if let Some(Err(error)) = priority.map(system::set_priority) {
        note(format_args!(
            "warning: real-time priority was refused, so scans run at normal priority: {error}; \
             it takes root, CAP_SYS_NICE or a higher `ulimit -r`"
        ));
    }
}

#[cfg(target_os = "linux")]
mod system {
    use super::io;

    fn check(status: libc::c_int) -> io::Result<()> {
        if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
    }

    /// By default a sleep may end 50 us late, to save power.
    pub fn wake_promptly() {
        // SAFETY: this option takes a number and no pointer.
        unsafe { libc::prctl(libc::PR_SET_TIMERSLACK, 1 as libc::c_ulong) };
    }

    pub fn lock_memory() -> io::Result<()> {
        // SAFETY: it takes flags alone, and changes no memory's contents.
        check(unsafe { libc::mlockall(libc::MCL_CURRENT | libc::MCL_FUTURE) })
    }

    pub fn set_priority(priority: u8) -> io::Result<()> {
        // SAFETY: the struct holds only integers.
        let mut parameters: libc::sched_param = unsafe { std::mem::zeroed() };
        parameters.sched_priority = priority.into();
        // SAFETY: the pointer is to a live struct, and 0 is the calling thread.
        check(unsafe { libc::sched_setscheduler(0, libc::SCHED_FIFO, &parameters) })
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use super::io;

    pub fn wake_promptly() {}

    pub fn lock_memory() -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn set_priority(_: u8) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
