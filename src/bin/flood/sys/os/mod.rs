//! What `std` does not offer: signals, the processes below this one, and the window's size.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod platform;
mod process;
mod survey;

pub use platform::*;
pub use process::{Exit, Usage};
pub use survey::survey;

use crate::sys::failure::{Failure, Result};

/// Fails once Ctrl-C has been pressed, if [`catch_interrupts`] was called before.
pub fn check_interrupt() -> Result<()> {
    if is_interrupted() {
        Err(Failure::Interrupted)
    } else {
        Ok(())
    }
}
