//! What `std` does not offer: Ctrl-C, a program's processes and what they use, and the window.
//! `unix.rs` and `windows.rs` offer the same functions.

mod crash;
#[cfg(unix)]
mod descendants;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod process;
#[cfg(windows)]
mod win32;

pub use crash::Crash;
pub use platform::*;
pub use process::{Ending, Snapshot, Usage};

use crate::sys::failure::{Failure, Result};
use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Fails once Ctrl-C has been pressed, if [`catch_interrupts`] was called before.
pub fn check_interrupt() -> Result<()> {
    (!is_interrupted()).then_some(()).ok_or(Failure::Interrupted)
}
