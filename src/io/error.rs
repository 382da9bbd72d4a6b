//! Why input was refused.

use super::output::{Output, Print};
use alloc::{string::String, vec::Vec};
use core::fmt;

/// A refusal of the input: one line, such as `line 3: expected 5 cells, found 4`.
pub struct Error {
    pub(super) message: Vec<u8>,
    pub(super) objector: Objector,
}

/// Who refused the input.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Objector {
    Reader,
    Solution,
}

/// A value read from the input, or the reason it was refused.
pub type Result<T, E = Error> = core::result::Result<T, E>;

impl Error {
    /// Joins `parts` without `core::fmt`, which would take a third of a C export.
    #[cold]
    pub(super) fn at_line(line: usize, parts: &[&dyn Print]) -> Error {
        let mut out = Output::default();
        out.print("line ").print(line).print(": ");
        parts.iter().for_each(|part| part.print_to(&mut out));
        Error { message: out.buffer, objector: Objector::Reader }
    }

    pub(super) fn with_advice(mut self, advice: &str) -> Error {
        self.message.extend_from_slice(b"; ");
        self.message.extend_from_slice(advice.as_bytes());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&String::from_utf8_lossy(&self.message))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Error").field("message", &String::from_utf8_lossy(&self.message)).finish()
    }
}

/// Bytes for a message: quoted, and escaped where they are not printable ASCII.
pub(super) struct Quoted<'a>(pub &'a [u8]);

impl Print for Quoted<'_> {
    fn print_to(&self, out: &mut Output) {
        out.print("'");
        out.buffer.extend(self.0.iter().flat_map(|byte| byte.escape_ascii()));
        out.print("'");
    }
}
