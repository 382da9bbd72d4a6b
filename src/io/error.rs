//! Why input was refused.

use super::{Input, Output, Print};
use alloc::{string::String, vec::Vec};
use core::fmt;

/// A refusal of the input: one line, such as `line 3: expected 5 cells, found 4`.
#[derive(Debug)]
pub struct Error {
    pub(super) message: Vec<u8>,
}

/// A value read from the input, or the reason it was refused.
pub type Result<T, E = Error> = core::result::Result<T, E>;

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&String::from_utf8_lossy(&self.message))
    }
}

#[cfg(not(gridflood_export))]
impl std::error::Error for Error {}

/// Bytes for a message: quoted, and escaped where they are not printable ASCII.
pub(super) struct Quoted<'a>(pub &'a [u8]);

impl Print for Quoted<'_> {
    fn print_to(&self, out: &mut Output) {
        out.print("'");
        out.buffer.extend(self.0.iter().flat_map(|byte| byte.escape_ascii()));
        out.print("'");
    }
}

impl Input {
    /// A refusal of your own, at the line being read.
    ///
    /// ```
    /// let input = gridflood::Input::new("7".as_bytes());
    /// assert_eq!(input.refuse("no exit").to_string(), "line 1: no exit");
    /// ```
    pub fn refuse(&self, cause: &str) -> Error {
        self.error(&[&cause])
    }

    /// Joins `parts` without `core::fmt`, which would take a third of a C export.
    #[cold]
    pub(super) fn error(&self, parts: &[&dyn Print]) -> Error {
        let mut out = Output::default();
        out.print("line ").print(self.line).print(": ");
        parts.iter().for_each(|part| part.print_to(&mut out));
        Error { message: out.buffer }
    }

    pub(super) fn unexpected(&self, wanted: &dyn Print, found: Option<u8>) -> Error {
        match found {
            Some(byte) => self.error(&[&"expected ", wanted, &", found ", &Quoted(&[byte])]),
            None => self.error(&[&"expected ", wanted, &", found the end of the input"]),
        }
    }

    pub(super) fn miscount(&self, wanted: usize, unit: &str, found: usize) -> Error {
        let plural = if wanted == 1 { "" } else { "s" };
        self.error(&[&"expected ", &wanted, &unit, &plural, &", found ", &found])
    }
}
