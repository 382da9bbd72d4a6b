//! The reader of judge input. The same code runs in your tests and in the submitted file.
//!
//! The buffer always holds whole lines, so no number or row is ever cut in two. This file has the
//! buffer and one number. Each file below adds some forms, and uses only those above it.
//!
//! ```text
//! cases        the end of the input
//! words        words and whole lines
//! sizes        sizes and coordinates
//! letters      rows of letters, into a Grid
//! bit_rows     the same rows, into a BitGrid
//! numbers      rows of numbers, into a Grid
//! headerless   rows that no header counts
//! nested       a list of lists
//! edges        edges, into a Graph
//! ```

mod bit_rows;
mod cases;
mod edges;
mod headerless;
mod letters;
mod nested;
mod numbers;
mod sizes;
mod words;

pub use self::bit_rows::{Layered, Legend, Marked};

use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;

/// Why the input was refused: one line, such as `line 3: expected 5 cells, found 4`.
pub use std::io::Error;

/// A value read from the input, or the reason it was refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Ctrl-Z, which ends some files. The reader adds one where the input ends.
const END: u8 = 0x1a;

/// A reader of judge input, which checks what it reads.
///
/// Spaces, tabs, line breaks, commas, semicolons and the spaces U+00A0 and U+3000 all separate.
/// Cells need no separator. A byte-order mark and a closing Ctrl-Z are ignored. Anything else that
/// is out of place is an [`Error`] that names its line.
///
/// Reading takes time in proportion to the bytes read, and memory for the longest line.
///
/// ```
/// let mut input = gridflood::Input::new("2 3\r\n. # .\r\n#.\r\n".as_bytes());
/// let size = input.size()?;
/// let error = input.grid(size, b".#").unwrap_err();
/// assert_eq!(error.to_string(), "line 3: expected 3 cells, found 2");
/// # Ok::<(), gridflood::Error>(())
/// ```
pub struct Input {
    source: Box<dyn Read>,
    /// Whole lines. The last byte is a line break or [`END`].
    text: Vec<u8>,
    /// What has come of the line after those.
    cut_line: Vec<u8>,
    at: usize,
    line: usize,
}

fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r' | b'\t' | b',' | b';' | END)
}

fn ends_line(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r' | END)
}

impl Input {
    /// Reads from a file, a byte slice or any other reader; [`run`](crate::run) does so for stdin.
    pub fn new(reader: impl Read + 'static) -> Input {
        Input { source: Box::new(reader), text: Vec::new(), cut_line: Vec::new(), at: 0, line: 1 }
    }

    /// Reads the file `name` from here on. Call it first, if the problem names an input file.
    ///
    /// ```no_run
    /// gridflood::run(|input, out| {
    ///     input.read_from_file("sum.in")?;
    ///     out.write_to_file("sum.out")?;
    ///     out.line(input.number()? + input.number()?);
    ///     Ok(())
    /// });
    /// ```
    pub fn read_from_file(&mut self, name: &str) -> Result<()> {
        let cannot_open = |_| Error::other(String::from("cannot open the input file ") + name);
        *self = Input::new(std::fs::File::open(name).map_err(cannot_open)?);
        Ok(())
    }

    /// A number without a sign.
    #[inline]
    pub fn number(&mut self) -> Result<usize> {
        self.skip(is_gap)?;
        let mut number: usize = 0;
        let mut end = self.at;
        while let digit @ 0..=9 = self.text[end].wrapping_sub(b'0') {
            let longer = number.checked_mul(10).and_then(|tens| tens.checked_add(digit as usize));
            number = longer.ok_or_else(|| self.error("the number is too large"))?;
            end += 1;
        }
        if end == self.at || !is_gap(self.text[end]) {
            return Err(self.unexpected("a number"));
        }
        self.at = end;
        Ok(number)
    }

    /// A number within `range`; a refusal calls it `name`.
    ///
    /// ```
    /// let error = gridflood::Input::new("3".as_bytes()).number_in(1..=2, "S").unwrap_err();
    /// assert_eq!(error.to_string(), "line 1: S must be 1 to 2, found 3");
    /// ```
    pub fn number_in(&mut self, range: RangeInclusive<usize>, name: &str) -> Result<usize> {
        let (low, high) = range.into_inner();
        match self.number()? {
            found if low <= found && found <= high => Ok(found),
            found => Err(self.error(format_args!("{name} must be {low} to {high}, found {found}"))),
        }
    }

    /// A refusal of your own, at the line being read. A submitted file never forgives it.
    pub fn refuse(&self, cause: impl Display) -> Error {
        Error::new(std::io::ErrorKind::InvalidInput, self.error(cause))
    }

    #[cfg(not(gridflood_export))]
    fn error(&self, cause: impl Display) -> Error {
        Error::other(format!("line {}: {cause}", self.line))
    }

    /// A C export has no room for the wording.
    #[cfg(gridflood_export)]
    fn error(&self, _cause: impl Display) -> Error {
        Error::other("")
    }

    /// Moves past the bytes that pass `test`, but not past the end, and peeks at the next.
    fn skip(&mut self, test: impl Fn(u8) -> bool) -> Result<u8> {
        loop {
            match self.text[self.at..].first() {
                None => self.refill()?,
                Some(&byte) if byte == END || !test(byte) => return Ok(byte),
                Some(&byte) => {
                    self.line += (byte == b'\n') as usize;
                    self.at += 1;
                }
            }
        }
    }

    /// Waits for one line, and takes all other whole lines that have come with it. A larger block
    /// would cost more in page faults than it saves in reads.
    #[cold]
    fn refill(&mut self) -> Result<()> {
        self.text.clone_from(&self.cut_line);
        self.at = 0;
        loop {
            let start = self.text.len();
            self.text.extend(vec![0; 32_768]);
            let count = self.source.read(&mut self.text[start..])?;
            self.text.truncate(start + count);
            if count == 0 {
                self.text.push(END);
                break;
            } else if let Some(last) = self.text[start..].iter().rposition(|&byte| byte == b'\n') {
                self.cut_line = self.text.split_off(start + last + 1);
                break;
            }
        }
        if !self.text.is_ascii() {
            let text = String::from_utf8_lossy(&self.text).replace('\u{feff}', "");
            self.text = text.replace(['\u{a0}', '\u{3000}'], " ").into();
        }
        Ok(())
    }

    /// Whether only separators stand before this place on its line.
    fn begins_line(&self) -> bool {
        let before = self.text[..self.at].iter().rev();
        before.take_while(|&&byte| byte != b'\n').all(|&byte| is_gap(byte))
    }

    fn expect_count(&self, wanted: usize, unit: &str, found: usize) -> Result<()> {
        if found != wanted {
            return Err(self.error(format_args!("expected {wanted} {unit}, found {found}")));
        }
        Ok(())
    }

    /// A refusal of what stands here.
    fn unexpected(&self, wanted: impl Display) -> Error {
        let token = self.text[self.at..].split(|&byte| is_gap(byte)).next().unwrap_or(&[]);
        let found = token[..token.len().min(24)].escape_ascii();
        match token {
            [] => self.error(format_args!("expected {wanted}, but the input ends")),
            #[cfg(not(gridflood_submitted))]
            _ if is_misread(&String::from_utf8_lossy(token)) => self.error(NOT_UTF_8),
            _ => self.error(format_args!("expected {wanted}, found '{found}'")),
        }
    }
}

const NOT_UTF_8: &str = "this is UTF-16 or another encoding: save the file as UTF-8";

/// UTF-16 has a zero beside each ASCII character, and other encodings have lost bytes by now.
fn is_misread(text: &str) -> bool {
    text.contains(['\0', char::REPLACEMENT_CHARACTER])
}
