//! What `std` does not offer: Ctrl-C, a program's processes and what they use, and the window.
//! `unix.rs` and `windows.rs` offer the same functions.

mod crash;
#[cfg(unix)]
mod descendants;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
#[cfg(windows)]
mod win32;

pub use crash::Crash;
pub use platform::*;

use crate::sys::failure::{Failure, Result};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Fails once Ctrl-C has been pressed, if [`catch_interrupts`] was called before.
pub fn check_interrupt() -> Result<()> {
    (!is_interrupted()).then_some(()).ok_or(Failure::Interrupted)
}

/// How a program ended. The last four are the reasons for which `flood` stops one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exit(i32),
    Crash(Crash),
    OutOfTime,
    /// It used little processor time, but did not end.
    Stalled,
    OutOfMemory,
    EndlessOutput,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The processor time of all its processes and threads together.
    pub cpu: Duration,
    /// The bytes that its largest process held, or 0 where that is not measured.
    pub memory: u64,
}

/// A running program at one moment.
#[derive(Default)]
pub struct Snapshot {
    pub usage: Usage,
    /// Whether it is working or waiting for a processor, rather than asleep.
    pub is_busy: bool,
}

#[cfg(unix)]
impl Usage {
    /// The usage of two processes, as that of one program.
    pub fn with(self, other: Usage) -> Usage {
        Usage { cpu: self.cpu + other.cpu, memory: self.memory.max(other.memory) }
    }
}
