//! What `std` does not offer: process groups, peak memory, Ctrl-C and the window's size.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod platform;

pub use platform::*;

use crate::sys::failure::{Failure, Result};
use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Fails once Ctrl-C has been pressed, if [`catch_interrupts`] was called before.
pub fn check_interrupt() -> Result<()> {
    if INTERRUPTED.load(Ordering::Relaxed) {
        Err(Failure::Interrupted)
    } else {
        Ok(())
    }
}
