//! The messages of the strict reader.

use crate::io::input::MAX_CELLS;
use crate::io::{Error, Input, Result};
use crate::{Pos, Size};
use alloc::format;
use core::fmt::{self, Display};
use core::ops::RangeInclusive;

/// Bytes for a message: quoted, and escaped where they are not printable ASCII.
pub(super) struct Quoted<'a>(pub &'a [u8]);

impl Display for Quoted<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "'{}'", self.0.escape_ascii())
    }
}

impl Error {
    #[cold]
    pub(super) fn at_line(line: usize, cause: &str) -> Error {
        Error::fatal(format!("line {line}: {cause}"))
    }

    pub(super) fn with_advice(self, advice: &str) -> Error {
        Error::fatal(self.message + "; " + advice)
    }
}

impl Input {
    /// A refusal at the line being read.
    pub(in crate::io) fn error(&self, cause: &str) -> Error {
        Error::at_line(self.checks.line(), cause)
    }

    #[cold]
    pub(in crate::io) fn unexpected(&self, wanted: impl Display, found: Option<u8>) -> Error {
        let Some(byte) = found else {
            return self.error(&format!("expected {wanted}, found the end of the input"));
        };
        let error = self.error(&format!("expected {wanted}, found {}", Quoted(&[byte])));
        // UTF-16 starts with 0xff or 0xfe, and has a zero beside each ASCII character.
        if self.checks.line() == 1 && matches!(byte, 0 | 0xfe | 0xff) {
            return error.with_advice("this looks like UTF-16: save the file as UTF-8");
        }
        error
    }

    pub(in crate::io) fn not_among(&self, alphabet: &[u8], found: Option<u8>) -> Error {
        self.unexpected(format!("one of {}", Quoted(alphabet)), found)
    }

    pub(in crate::io) fn miscount(&self, wanted: usize, unit: &str, found: usize) -> Error {
        let plural = if wanted == 1 { "" } else { "s" };
        self.error(&format!("expected {wanted} {unit}{plural}, found {found}"))
    }

    #[cold]
    pub(in crate::io) fn out_of_range<T: Display>(
        &self,
        name: &str,
        range: RangeInclusive<T>,
        found: T,
    ) -> Error {
        self.error(&format!("{name} must be {} to {}, found {found}", range.start(), range.end()))
    }

    pub(in crate::io) fn too_many_cells(&self, size: Size) -> Error {
        self.error(&format!("{} by {} is over {MAX_CELLS} cells", size.rows, size.cols))
    }

    /// The last grid has `mark` a `second` time, or else not at all.
    pub(in crate::io) fn bad_mark(&self, mark: u8, second: Option<Pos>) -> Error {
        let lines = &self.checks.rows.lines;
        let (cause, line) = match second {
            Some(second) => ("a second", lines.line_of(second.row)),
            None => ("no", lines.line_of(self.checks.rows.last)),
        };
        let line = line.unwrap_or(usize::MAX).min(self.checks.line());
        Error::at_line(line, &format!("the grid has {cause} {}", Quoted(&[mark])))
    }

    /// The solution did not call `finish` itself, so its author may not have meant to be strict.
    pub(in crate::io) fn refuse_leftovers(&mut self) -> Result<()> {
        self.at_end()?;
        let advice = "to leave the rest unread, call input.leave_rest_unread()";
        self.finish().map_err(|error| error.with_advice(advice))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_leftovers_get_the_advice_to_leave_them() {
        let refusal =
            |text: &'static [u8]| Input::new(text).refuse_leftovers().unwrap_err().message;
        let advised = "line 2: expected the end of the input, found '7'; \
                       to leave the rest unread, call input.leave_rest_unread()";
        assert_eq!(refusal(b"\n7"), advised);
        assert_eq!(refusal(b"\x1a7"), "line 1: expected nothing after Ctrl-Z, found '7'");
    }
}
