//! The input as a stream of bytes, and the separators between them.

use super::Result;
use alloc::{boxed::Box, vec, vec::Vec};

/// Each page of buffer costs a page fault, which is dearer than several more reads.
const BUFFER_BYTES: usize = 1 << 15;
const CTRL_Z: u8 = 0x1a;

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
    after_ctrl_z: bool,
    #[cfg(gridflood_export)]
    pub(super) has_read_grid: bool,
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
            after_ctrl_z: false,
            #[cfg(gridflood_export)]
            has_read_grid: false,
        }
    }

    /// The bytes that have arrived and are not yet consumed.
    pub(super) fn window(&self) -> &[u8] {
        &self.buffer[self.cursor..self.filled]
    }

    /// Moves past `count` bytes of content.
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
                Some(b' ' | b'\t' | b'\r' | b',' | b';') => {}
                Some(0xc2) => self.wide_space(&[0xc2, 0xa0])?,
                Some(0xe3) => self.wide_space(&[0xe3, 0x80, 0x80])?,
                Some(0xef) => self.wide_space(&[0xef, 0xbb, 0xbf])?,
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
            self.cursor += 1;
            self.line += 1;
            self.at_line_start = true;
        }
        self.peek()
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
