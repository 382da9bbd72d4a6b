//! A streaming reader, with or without its diagnostics, and a buffered writer.
//!
//! The reader has two bases with the same methods, and `--cfg gridflood_lean` chooses between them.
//! `strict` checks everything, and names the line and the cause of a fault. `lean` goes into a
//! submitted file, where no judge shows a message and a hidden test may be untidy. On any input
//! that `strict` accepts, `lean` gives the same values. All other files serve both:
//!
//! ```text
//! error, output        a refusal; printing
//! strict, lean         separators, one number, one letter, the loop over rows, and messages
//! input                words, sizes, coordinates and the end of the input
//! letters, numbers     cells into a Grid
//! headerless           rows that no header counts
//! bit_rows, nested     cells into a BitGrid
//! edges                edges into a Graph
//! files                named files, in place of stdin and stdout
//! ```

mod bit_rows;
mod edges;
mod error;
mod files;
mod headerless;
mod input;
#[cfg(gridflood_lean)]
mod lean;
mod letters;
mod nested;
mod numbers;
mod output;
#[cfg(not(gridflood_lean))]
mod strict;

pub use bit_rows::{Layered, Legend, Marked};
pub use error::{Error, Result};
pub use input::Input;
pub use output::{Output, Print};

use alloc::boxed::Box;
use std::io::{stderr, stdin, stdout, Write};

/// Runs `solve` from stdin to stdout, then checks that no input is left over.
///
/// On an error it prints what was answered so far, then the error on stderr, and exits 1.
///
/// A submitted file forgives more. It ignores what is left over, and it exits 0 if it cannot read
/// what follows a complete case.
///
/// ```no_run
/// gridflood::run(|input, out| {
///     out.line(input.number()? + input.number()?);
///     Ok(())
/// });
/// ```
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
    let mut input = Input::new(stdin());
    let mut out = Output::default();
    out.sink = Some(Box::new(stdout()));
    let result = solve(&mut input, &mut out);
    #[cfg(not(gridflood_lean))]
    let result = result.and_then(|()| input.refuse_leftovers());
    out.flush();
    if let Err(error) = result {
        #[cfg(gridflood_lean)]
        let is_forgiven = error.may_be_litter && out.has_printed_line;
        #[cfg(not(gridflood_lean))]
        let is_forgiven = false;
        // A C export cannot be tried on its judge, which might hold a message against it.
        #[cfg(gridflood_export)]
        if is_forgiven {
            std::process::exit(0);
        }
        let _ = stderr().write_all((error.message + "\n").as_ref());
        std::process::exit(if is_forgiven { 0 } else { 1 });
    }
    // The program is about to end, and a C export has no room for the code that frees these.
    #[cfg(gridflood_export)]
    core::mem::forget((input, out));
}
