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
pub use process::{Exit, Snapshot, Usage};

use crate::sys::failure::{Failure, Result};

/// Fails once Ctrl-C has been pressed, if [`catch_interrupts`] was called before.
pub fn check_interrupt() -> Result<()> {
    if is_interrupted() {
        Err(Failure::Interrupted)
    } else {
        Ok(())
    }
}
