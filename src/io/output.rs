//! The buffered writer. It avoids `core::fmt`, which is slow for a million numbers and would
//! take a third of a C export.

use crate::Grid;
use alloc::{boxed::Box, string::String, vec::Vec};
use core::fmt;
use core::panic::{RefUnwindSafe, UnwindSafe};
use std::io::Write;

const FLUSH_AT: usize = 1 << 14;

/// A buffered writer of answers. [`run`](crate::run) passes one that goes to stdout;
/// `Output::default()` collects in memory.
///
/// It holds what you print until it has 16 kB, or until the solution returns or panics. That makes
/// two traps:
///
/// - `std::process::exit` ends the program at once, so what is held is lost. Use `return Ok(())`,
///   or call [`flush`](Output::flush) first.
/// - `println!` does not wait, so its text comes before what is held. Print everything through the
///   `Output`, which takes `writeln!` too, or call [`flush`](Output::flush) before each `println!`.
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
    buffer: Vec<u8>,
    /// Users' programs may rely on each of these bounds.
    pub(super) sink: Option<Box<dyn Write + Send + Sync + UnwindSafe + RefUnwindSafe>>,
    #[cfg_attr(not(gridflood_lean), allow(dead_code))]
    pub(super) has_printed_line: bool,
}

impl Output {
    /// Prints `value` with nothing after it.
    pub fn print(&mut self, value: impl Print) -> &mut Output {
        value.print_to(self);
        if self.buffer.len() >= FLUSH_AT {
            self.flush();
        }
        self
    }

    /// Prints `value` and ends the line.
    pub fn line(&mut self, value: impl Print) {
        self.print(value).print("\n");
    }

    /// Prints a line with `value` or, if there is none, with `otherwise`.
    pub fn line_or(&mut self, value: Option<impl Print>, otherwise: impl Print) {
        match value {
            Some(value) => self.line(value),
            None => self.line(otherwise),
        }
    }

    /// Prints a line of `values` with a space between them.
    pub fn row(&mut self, values: impl IntoIterator<Item = impl Print>) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.buffer.push(b' ');
            }
            self.print(value);
        }
        self.print("\n");
    }

    /// Prints a map of letters, such as [`Input::grid`](crate::Input::grid) reads, a row a line.
    ///
    /// ```
    /// let mut out = gridflood::Output::default();
    /// out.print_map(&gridflood::Grid::filled(2, 3, b'#'));
    /// assert_eq!(out.as_bytes(), b"###\n###\n");
    /// ```
    pub fn print_map(&mut self, map: &Grid<u8>) {
        for row in 0..map.rows() {
            self.buffer.extend_from_slice(map.row(row));
            self.print("\n");
        }
    }

    /// What an in-memory output has collected.
    pub fn as_bytes(&self) -> &[u8] {
        &self.buffer
    }

    /// Prints ASCII `bytes`. The buffer grows by all of them, so pass a few thousand at a time.
    #[inline]
    pub(crate) fn print_bytes(&mut self, bytes: impl Iterator<Item = u8>) {
        self.buffer.extend(bytes);
        self.print("");
    }

    /// Prints `byte` `count` times, at most 64. Copying 64 and cutting back needs no loop.
    #[inline]
    pub(crate) fn print_run(&mut self, byte: u8, count: usize) {
        let end = self.buffer.len() + count;
        self.buffer.extend_from_slice(&[byte; 64]);
        self.buffer.truncate(end);
        self.print("");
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
        let Some(sink) = &mut self.sink else { return };
        if let Err(error) = sink.write_all(&self.buffer).and_then(|()| sink.flush()) {
            let is_closed = error.kind() == std::io::ErrorKind::BrokenPipe;
            #[cfg(not(gridflood_lean))]
            if !is_closed {
                let _ = std::io::stderr().write_all(b"cannot write the output\n");
            }
            std::process::exit(if is_closed { 0 } else { 1 });
        }
        self.has_printed_line |= self.buffer.contains(&b'\n');
        self.buffer.clear();
    }

    fn put_number(&mut self, number: u64) {
        if number >= 10 {
            self.put_number(number / 10);
        }
        self.buffer.push(b'0' + (number % 10) as u8);
    }
}

/// So a panic loses nothing.
impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
    }
}

/// `write!` and `writeln!` work, and never fail.
///
/// ```
/// use std::fmt::Write;
/// let mut out = gridflood::Output::default();
/// writeln!(out, "Escaped in {:.1} minutes.", 2.5).unwrap();
/// assert_eq!(out.as_bytes(), b"Escaped in 2.5 minutes.\n");
/// ```
impl fmt::Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.print(text);
        Ok(())
    }
}

/// What an [`Output`] can print: integers (`u8` is one), text, characters, and a
/// [`Route`](crate::route::Route) as its letters. For anything else, use `write!` or implement
/// this trait.
pub trait Print {
    /// Prints `self` with nothing after it.
    fn print_to(&self, out: &mut Output);
}

impl<T: Print + ?Sized> Print for &T {
    fn print_to(&self, out: &mut Output) {
        (**self).print_to(out);
    }
}

impl Print for str {
    fn print_to(&self, out: &mut Output) {
        out.buffer.extend_from_slice(self.as_ref());
    }
}

impl Print for String {
    fn print_to(&self, out: &mut Output) {
        self.as_str().print_to(out);
    }
}

impl Print for char {
    fn print_to(&self, out: &mut Output) {
        self.encode_utf8(&mut [0; 4]).print_to(out);
    }
}

macro_rules! print_integers {
    ($($integer:ty)*) => {$(
        impl Print for $integer {
            fn print_to(&self, out: &mut Output) {
                if (*self as i128) < 0 {
                    out.buffer.push(b'-');
                }
                out.put_number(self.abs_diff(0) as u64);
            }
        }
    )*};
}

print_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn numbers_print_as_format_does(bits: u64, shift in 0..64u32) {
            let (unsigned, signed, power) = (bits >> shift, bits as i64 >> shift, 10u64.pow(shift % 20));
            let mut out = Output::default();
            out.row([unsigned, power, power - 1, u64::MAX]);
            out.row([signed, i64::MIN]);
            let expected = alloc::format!("{unsigned} {power} {} {}\n{signed} {}\n", power - 1, u64::MAX, i64::MIN);
            prop_assert_eq!(out.as_bytes(), expected.as_bytes());
        }
    }
}
