//! The input as a stream of bytes, and the separators between them.

use super::error::{Error, Objector, Quoted, Result};
use super::output::Print;
use super::row_lines::RowLines;
use crate::target::IS_C_EXPORT;
use alloc::{boxed::Box, vec, vec::Vec};

/// Each page of buffer costs a page fault, which is dearer than several more reads.
const BUFFER_BYTES: usize = 1 << 15;
const CTRL_Z: u8 = 0x1a;
const NO_BREAK_SPACE: [u8; 2] = [0xc2, 0xa0];
const IDEOGRAPHIC_SPACE: [u8; 3] = [0xe3, 0x80, 0x80];
const BYTE_ORDER_MARK: [u8; 3] = [0xef, 0xbb, 0xbf];

/// Fills a buffer and says how far: 0 at the end, `None` on failure.
type Source = Box<dyn FnMut(&mut [u8]) -> Option<usize>>;

/// A streaming, validating reader of judge input.
///
/// Spaces, tabs, commas, semicolons, CR, a byte-order mark and the spaces U+00A0 and U+3000 all
/// separate; cells need no separator; a Ctrl-Z may close the input. Anything else out of place
/// is an [`Error`](crate::Error) that names its line. Reading takes time in proportion to the
/// bytes read, and memory in proportion to the rows that really arrive.
///
/// ```
/// use gridflood::{Input, Pos};
/// let mut input = Input::new("2 3\r\n. # .\r\n#.\r\n".as_bytes());
/// let size = input.size()?;
/// let error = input.grid(size, b".#").unwrap_err();
/// assert_eq!(error.to_string(), "line 3: expected 3 cells, found 2");
/// # Ok::<(), gridflood::Error>(())
/// ```
pub struct Input {
    /// `None` once it has ended: a terminal would wait again if asked twice.
    source: Option<Source>,
    buffer: Vec<u8>,
    filled: usize,
    cursor: usize,
    pub(super) line: usize,
    /// Whether only separators have come since the last line break.
    pub(super) at_line_start: bool,
    /// Set whenever a CR is skipped.
    pub(super) has_skipped_cr: bool,
    after_ctrl_z: bool,
    pub(super) has_read_grid: bool,
    pub(super) row_lines: RowLines,
}

/// Whether `byte` is one of the ASCII separators.
#[inline]
pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b',' | b';')
}

impl Input {
    pub(super) fn from_source(source: impl FnMut(&mut [u8]) -> Option<usize> + 'static) -> Input {
        Input {
            source: Some(Box::new(source)),
            buffer: vec![0; BUFFER_BYTES],
            filled: 0,
            cursor: 0,
            line: 1,
            at_line_start: true,
            has_skipped_cr: false,
            after_ctrl_z: false,
            has_read_grid: false,
            row_lines: RowLines::default(),
        }
    }

    /// Ends the input here, so that [`run`](crate::run) does not refuse what is left. Nothing
    /// more is read.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("7 and a remark".as_bytes());
    /// assert_eq!(input.number().unwrap(), 7);
    /// input.leave_rest_unread();
    /// assert!(input.finish().is_ok());
    /// ```
    pub fn leave_rest_unread(&mut self) {
        self.source = None;
        self.cursor = self.filled;
    }

    /// The bytes that have arrived and are not yet consumed.
    #[inline]
    pub(super) fn window(&self) -> &[u8] {
        &self.buffer[self.cursor..self.filled]
    }

    /// Moves past `count` bytes of content.
    #[inline]
    pub(super) fn consume(&mut self, count: usize) {
        self.cursor += count;
        self.at_line_start = false;
    }

    #[inline]
    pub(super) fn peek(&mut self) -> Result<Option<u8>> {
        if self.cursor == self.filled {
            self.refill()?;
        }
        Ok(self.window().first().copied())
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        let Input { source, buffer, .. } = self;
        let count = source.as_mut().map_or(Some(0), |read| read(buffer));
        self.filled = count.ok_or_else(|| self.error(&[&"cannot read the input"]))?;
        self.cursor = 0;
        if self.filled == 0 {
            self.source = None;
        }
        Ok(())
    }

    /// Skips separators up to the next content or line break, and peeks at that.
    #[inline]
    pub(super) fn next_on_line(&mut self) -> Result<Option<u8>> {
        loop {
            match self.peek()? {
                Some(b'\r') if !IS_C_EXPORT => self.has_skipped_cr = true,
                Some(byte) if is_separator(byte) => {}
                Some(0xc2) => self.wide_space(&NO_BREAK_SPACE)?,
                Some(0xe3) => self.wide_space(&IDEOGRAPHIC_SPACE)?,
                Some(0xef) => self.wide_space(&BYTE_ORDER_MARK)?,
                Some(CTRL_Z) => self.after_ctrl_z = true,
                Some(byte) if self.after_ctrl_z && byte != b'\n' => {
                    return Err(self.unexpected(&"nothing after Ctrl-Z", Some(byte)));
                }
                next => return Ok(next),
            }
            self.cursor += 1;
        }
    }

    /// Skips separators and line breaks up to the next content, and peeks at that.
    pub(super) fn next_content(&mut self) -> Result<Option<u8>> {
        while self.next_on_line()? == Some(b'\n') {
            self.pass_line_break();
        }
        self.peek()
    }

    /// A short cut for [`next_content`](Input::next_content), where one line break is all that
    /// comes before content. Says whether that was so.
    #[inline]
    pub(super) fn enter_tidy_line(&mut self) -> bool {
        let is_tidy = match *self.window() {
            [b'\n', next, ..] => {
                next.is_ascii_graphic() && !is_separator(next) && !self.after_ctrl_z
            }
            _ => false,
        };
        if is_tidy {
            self.pass_line_break();
        }
        is_tidy
    }

    #[inline]
    fn pass_line_break(&mut self) {
        self.cursor += 1;
        self.line += 1;
        self.at_line_start = true;
    }

    /// Like [`next_on_line`](Input::next_on_line), but skips only what takes no room on a screen.
    pub(super) fn next_as_drawn(&mut self) -> Result<Option<u8>> {
        loop {
            match self.peek()? {
                Some(b'\r') => self.has_skipped_cr = true,
                Some(0xef) => self.wide_space(&BYTE_ORDER_MARK)?,
                next if self.after_ctrl_z || next == Some(CTRL_Z) => return self.next_on_line(),
                next => return Ok(next),
            }
            self.cursor += 1;
        }
    }

    /// Moves to the start of the next line that is not empty, and peeks at it.
    pub(super) fn next_line_as_drawn(&mut self) -> Result<Option<u8>> {
        if !self.at_line_start {
            if let Some(byte) = self.next_on_line()?.filter(|&byte| byte != b'\n') {
                return Err(self.unexpected(&"the end of the line", Some(byte)));
            }
        }
        while self.next_as_drawn()? == Some(b'\n') {
            self.pass_line_break();
        }
        self.peek()
    }

    /// Moves past a space that is not ASCII, and says whether there was one.
    pub(super) fn take_wide_space(&mut self) -> Result<bool> {
        match self.peek()? {
            Some(0xc2) => self.wide_space(&NO_BREAK_SPACE)?,
            Some(0xe3) => self.wide_space(&IDEOGRAPHIC_SPACE)?,
            _ => return Ok(false),
        }
        self.consume(1);
        Ok(true)
    }

    /// Moves to the last byte of a separator in UTF-8, which may arrive in pieces.
    fn wide_space(&mut self, bytes: &[u8]) -> Result<()> {
        for &byte in &bytes[1..] {
            self.cursor += 1;
            if self.peek()? != Some(byte) {
                return Err(self.unexpected(&"ASCII", Some(bytes[0])));
            }
        }
        Ok(())
    }

    /// The byte that follows at once, unless it is a separator or a line break.
    pub(super) fn attached(&mut self) -> Result<Option<u8>> {
        let first = self.peek()?;
        Ok(self.next_on_line()?.filter(|&byte| Some(byte) == first && byte != b'\n'))
    }
}

/// Refusals, at the line being read.
impl Input {
    /// A refusal of your own, at the line being read.
    ///
    /// ```
    /// let input = gridflood::Input::new("7".as_bytes());
    /// assert_eq!(input.refuse("no exit").to_string(), "line 1: no exit");
    /// ```
    pub fn refuse(&self, cause: &str) -> Error {
        Error { objector: Objector::Solution, ..self.error(&[&cause]) }
    }

    pub(super) fn error(&self, parts: &[&dyn Print]) -> Error {
        Error::at_line(self.line, parts)
    }

    pub(super) fn unexpected(&self, wanted: &dyn Print, found: Option<u8>) -> Error {
        let Some(byte) = found else {
            return self.error(&[&"expected ", wanted, &", found the end of the input"]);
        };
        let error = self.error(&[&"expected ", wanted, &", found ", &Quoted(&[byte])]);
        // UTF-16 starts with 0xff or 0xfe, and has a zero beside each ASCII character.
        if !IS_C_EXPORT && self.line == 1 && matches!(byte, 0 | 0xfe | 0xff) {
            return error.with_advice("this looks like UTF-16: save the file as UTF-8");
        }
        error
    }

    pub(super) fn miscount(&self, wanted: usize, unit: &str, found: usize) -> Error {
        let plural = if wanted == 1 { "" } else { "s" };
        self.error(&[&"expected ", &wanted, &unit, &plural, &", found ", &found])
    }

    pub(super) fn out_of_range(
        &self,
        name: &str,
        low: &dyn Print,
        high: &dyn Print,
        found: &dyn Print,
    ) -> Error {
        self.error(&[&name, &" must be ", low, &" to ", high, &", found ", found])
    }
}
