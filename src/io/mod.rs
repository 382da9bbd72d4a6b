//! One streaming, validating reader and one buffered writer.
//!
//! Each file uses only those above it:
//!
//! ```text
//! output, error        printing, and a refusal
//! row_lines            where the last grid's rows stood
//! scanner              bytes, separators and lines
//! input                numbers, words, sizes and coordinates
//! rows                 the rules for a row of cells
//! grids                rows into a Grid        packed     64 cells into a word
//! letters, numbers     its kinds of cell       bit_rows   rows into a BitGrid
//!                                              nested     a list of lists
//! ```
//!
//! A C export takes cells as a stream, and forgives what follows the last complete case: a hidden
//! test may be untidy, and strictness must not lose a verdict.

mod bit_rows;
mod edges;
mod error;
mod grids;
pub(crate) mod host;
mod input;
mod letters;
mod nested;
mod numbers;
mod output;
mod packed;
mod row_lines;
mod rows;
mod scanner;

pub use bit_rows::{Layered, Legend, Marked};
pub use error::{Error, Result};
pub use output::{Output, Print};
pub use scanner::Input;

use crate::target::IS_C_EXPORT;
use error::Objector;

/// Runs `solve` from stdin to stdout, then checks that no input is left over.
///
/// On an error it prints what was answered so far, then the error on stderr, and exits 1.
///
/// ```no_run
/// gridflood::run(|input, out| {
///     out.line(input.number()? + input.number()?);
///     Ok(())
/// });
/// ```
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
    let mut input = Input::from_source(host::read);
    let mut out = Output::to_sink(host::write);
    let mut result = solve(&mut input, &mut out);
    if !IS_C_EXPORT && result.is_ok() {
        result = refuse_leftovers(&mut input);
    }
    out.flush();
    if let Err(error) = result {
        let follows_a_case = input.has_read_grid && out.has_written;
        if !(IS_C_EXPORT && follows_a_case && error.objector == Objector::Reader) {
            host::fail(&error.message);
        }
    }
    // The program is about to end, and a C export has no room for the code that frees these.
    if IS_C_EXPORT {
        core::mem::forget((input, out));
    }
}

/// The solution did not call `finish` itself, so its author may not have meant to be strict.
fn refuse_leftovers(input: &mut Input) -> Result<()> {
    input.at_end()?;
    let advice = "to leave the rest unread, call input.leave_rest_unread()";
    input.finish().map_err(|error| error.with_advice(advice))
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::ToString;

    #[test]
    fn only_leftovers_get_the_advice_to_leave_them() {
        let refusal = |text: &'static [u8]| refuse_leftovers(&mut Input::new(text)).unwrap_err();
        let advised = "line 2: expected the end of the input, found '7'; \
                       to leave the rest unread, call input.leave_rest_unread()";
        assert_eq!(refusal(b"\n7").to_string(), advised);
        assert_eq!(
            refusal(b"\x1a7").to_string(),
            "line 1: expected nothing after Ctrl-Z, found '7'"
        );
    }
}
