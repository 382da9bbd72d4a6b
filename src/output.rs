//! The buffered writer.

use super::{Grid, Print};
use std::fmt;
use std::io::{self, Write};

/// What can be printed. A C export has no room for the code behind `Display`.
#[cfg(gridflood_export)]
use super::Print as Display;
#[cfg(not(gridflood_export))]
use std::fmt::Display;

/// A buffered writer of answers. [`run`](crate::run) passes one that goes to stdout;
/// `Output::default()` collects in memory.
///
/// It holds what you print until it has 16 kB, or until the solution returns or panics. If your
/// source names `println!` or `process::exit`, then `flood` builds and bundles it so that nothing is
/// held. That keeps the order, and is as slow as `println!`. Plain `cargo run` does not do this.
///
/// ```
/// let mut out = gridflood::Output::default();
/// out.print("Case ").print(1).line(':');
/// out.row([3, -4]);
/// out.line_or(None::<usize>, "No solution!");
/// assert_eq!(out.as_bytes(), b"Case 1:\n3 -4\nNo solution!\n");
/// ```
#[derive(Default)]
pub struct Output {
    pub(super) buffer: Vec<u8>,
    pub(super) sink: Option<Box<dyn Write + Send>>,
}

impl Output {
    /// Prints `value` with nothing after it.
    pub fn print(&mut self, value: impl Display) -> &mut Output {
        #[cfg(gridflood_export)]
        {
            value.print_to(&mut self.buffer);
            self.pass_on();
        }
        #[cfg(not(gridflood_export))]
        let _ = fmt::write(self, format_args!("{value}"));
        self
    }

    /// Prints `value` and ends the line.
    pub fn line(&mut self, value: impl Display) {
        self.print(value).print("\n");
    }

    /// Prints a line with `value` or, if there is none, with `otherwise`.
    pub fn line_or(&mut self, value: Option<impl Display>, otherwise: impl Display) {
        match value {
            Some(value) => self.line(value),
            None => self.line(otherwise),
        }
    }

    /// Prints a line of `values` with a space between them. It is the fastest way to print numbers.
    pub fn row(&mut self, values: impl IntoIterator<Item = impl Print>) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.buffer.push(b' ');
            }
            value.print_to(&mut self.buffer);
        }
        self.buffer.push(b'\n');
        self.pass_on();
    }

    /// Prints a map of letters, such as [`Input::grid`](crate::Input::grid) reads, a row a line.
    pub fn print_map(&mut self, map: &Grid<u8>) {
        for row in 0..map.rows() {
            self.buffer.extend(map.row(row));
            self.print("\n");
        }
    }

    /// Makes `write!` and `writeln!` work, with no import.
    ///
    /// ```
    /// let mut out = gridflood::Output::default();
    /// writeln!(out, "Escaped in {:.1} minutes.", 2.5)?;
    /// assert_eq!(out.as_bytes(), b"Escaped in 2.5 minutes.\n");
    /// # Ok::<(), gridflood::Error>(())
    /// ```
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        fmt::write(self, text).map_err(io::Error::other)
    }

    /// Prints to the file `name` from here on, and replaces what that file held. Call it first, if
    /// the problem names an output file.
    pub fn write_to_file(&mut self, name: &str) -> io::Result<()> {
        let failure = |_| io::Error::other(String::from("cannot create the output file ") + name);
        self.flush();
        self.sink = Some(Box::new(std::fs::File::create(name).map_err(failure)?));
        Ok(())
    }

    /// What an in-memory output has collected.
    pub fn as_bytes(&self) -> &[u8] {
        &self.buffer
    }

    /// Writes what is held. Call it before you wait for the reply of an interactive judge. An
    /// in-memory output keeps what it has collected.
    ///
    /// If nobody reads the output any more, the program ends silently. If the output cannot be
    /// written, it exits 1.
    ///
    /// ```no_run
    /// gridflood::run(|input, out| {
    ///     out.line("? 1 1");
    ///     out.flush();
    ///     out.print("! ").line(input.number()?);
    ///     Ok(())
    /// });
    /// ```
    pub fn flush(&mut self) {
        if let Some(sink) = &mut self.sink {
            sink.write_all(&self.buffer).and_then(|()| sink.flush()).unwrap_or_else(fail);
            self.buffer.clear();
        }
    }

    #[cfg(not(gridflood_write_through))]
    fn pass_on(&mut self) {
        if self.buffer.len() > 1 << 14 {
            self.flush();
        }
    }

    /// Stdout has a small buffer of its own, which `println!` shares and `process::exit` empties.
    #[cfg(gridflood_write_through)]
    fn pass_on(&mut self) {
        if let Some(sink) = &mut self.sink {
            sink.write_all(&self.buffer).unwrap_or_else(fail);
            self.buffer.clear();
        }
    }
}

/// Ends the program with one line on stderr, or silently if stdout was closed.
pub(super) fn fail(error: io::Error) {
    if error.kind() == io::ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
    let _ = io::stderr().write_all((error.to_string() + "\n").as_ref());
    std::process::exit(1);
}

impl fmt::Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.buffer.extend(text.bytes());
        self.pass_on();
        Ok(())
    }
}

/// So a panic loses nothing.
impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
    }
}
