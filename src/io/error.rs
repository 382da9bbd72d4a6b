//! Why input was refused.

use alloc::string::String;
use core::fmt;

/// A refusal of the input: one line, such as `line 3: expected 5 cells, found 4`. In a submitted
/// file it is shorter, and has no line number.
#[derive(Debug)]
pub struct Error {
    pub(super) message: String,
    /// Whether the reader refused what may only be litter after the last case.
    #[cfg(gridflood_lean)]
    pub(super) may_be_litter: bool,
}

/// A value read from the input, or the reason it was refused.
pub type Result<T, E = Error> = core::result::Result<T, E>;

impl Error {
    /// An error that is never forgiven.
    pub(super) fn fatal(message: String) -> Error {
        Error {
            message,
            #[cfg(gridflood_lean)]
            may_be_litter: false,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

#[cfg(not(gridflood_export))]
impl std::error::Error for Error {}
