//! The input as a stream of bytes, the separators between them, numbers and words.

use super::refusals::Quoted;
use crate::io::input::is_separator;
use crate::io::{Input, Result};
use alloc::{format, vec::Vec};
use std::io::{BufRead, ErrorKind};

/// A message shows so much more of a wrong word than the right one has.
const SHOWN_EXCESS: usize = 20;
const CTRL_Z: u8 = 0x1a;
const NO_BREAK_SPACE: [u8; 2] = [0xc2, 0xa0];
const IDEOGRAPHIC_SPACE: [u8; 3] = [0xe3, 0x80, 0x80];
const BYTE_ORDER_MARK: [u8; 3] = [0xef, 0xbb, 0xbf];

/// Where the reader stands.
#[derive(Default)]
pub(super) struct Place {
    pub lines_passed: usize,
    /// Whether nothing has been skipped since the last content.
    pub touches_content: bool,
    /// Whether a CR has been skipped since the last content or line break.
    pub follows_cr: bool,
    follows_ctrl_z: bool,
}

impl Input {
    #[inline]
    pub(super) fn peek(&mut self) -> Result<Option<u8>> {
        if self.source.buffer().is_empty() {
            self.refill()?;
        }
        Ok(self.source.buffer().first().copied())
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        match self.source.fill_buf() {
            // A terminal would wait again if it were asked twice.
            Ok([]) => self.leave_rest_unread(),
            Ok(_) => {}
            Err(error) if error.kind() == ErrorKind::Interrupted => return self.refill(),
            Err(_) => return Err(self.error("cannot read the input")),
        }
        Ok(())
    }

    /// Moves past a byte that is no content.
    #[inline]
    fn skip(&mut self) {
        self.source.consume(1);
        self.checks.place.touches_content = false;
    }

    /// Skips separators up to the next content or line break, and peeks at that.
    #[inline]
    pub(super) fn next_on_line(&mut self) -> Result<Option<u8>> {
        loop {
            match self.peek()? {
                Some(b'\r') => self.checks.place.follows_cr = true,
                Some(byte) if is_separator(byte) => {}
                Some(0xc2) => self.wide_space(&NO_BREAK_SPACE)?,
                Some(0xe3) => self.wide_space(&IDEOGRAPHIC_SPACE)?,
                Some(0xef) => self.wide_space(&BYTE_ORDER_MARK)?,
                Some(CTRL_Z) => self.checks.place.follows_ctrl_z = true,
                Some(byte) if self.checks.place.follows_ctrl_z && byte != b'\n' => {
                    return Err(self.unexpected("nothing after Ctrl-Z", Some(byte)));
                }
                next => return Ok(next),
            }
            self.skip();
        }
    }

    /// Skips separators and line breaks up to the next content, and peeks at that.
    pub(in crate::io) fn next_content(&mut self) -> Result<Option<u8>> {
        while self.next_on_line()? == Some(b'\n') {
            self.pass_line_break();
        }
        self.peek()
    }

    #[inline]
    pub(in crate::io) fn pass_line_break(&mut self) {
        self.skip();
        self.checks.place.lines_passed += 1;
        self.is_inside_line = false;
        self.checks.place.follows_cr = false;
    }

    /// Like [`next_on_line`](Input::next_on_line), but skips only what takes no room on a screen.
    fn next_as_drawn(&mut self) -> Result<Option<u8>> {
        loop {
            match self.peek()? {
                Some(b'\r') => self.checks.place.follows_cr = true,
                Some(0xef) => self.wide_space(&BYTE_ORDER_MARK)?,
                next if self.checks.place.follows_ctrl_z || next == Some(CTRL_Z) => {
                    return self.next_on_line()
                }
                next => return Ok(next),
            }
            self.skip();
        }
    }

    /// Skips to the next cell or line break, and peeks at that.
    #[inline]
    pub(in crate::io) fn next_in_row(&mut self, is_drawn: bool) -> Result<Option<u8>> {
        if is_drawn {
            return self.next_as_drawn();
        }
        self.next_on_line()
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
            self.skip();
            if self.peek()? != Some(byte) {
                return Err(self.unexpected("ASCII", Some(bytes[0])));
            }
        }
        Ok(())
    }

    /// The byte that follows at once, unless it is a separator or a line break.
    #[inline]
    pub(in crate::io) fn attached(&mut self) -> Result<Option<u8>> {
        let next = self.next_on_line()?;
        Ok(next.filter(|&byte| self.checks.place.touches_content && byte != b'\n'))
    }

    /// The number that begins here.
    pub(in crate::io) fn digits(&mut self) -> Result<usize> {
        let mut number: Option<usize> = None;
        while let Some(digit @ b'0'..=b'9') = self.peek()? {
            let tens = number.unwrap_or(0).checked_mul(10);
            number = tens.and_then(|tens| tens.checked_add((digit - b'0') as usize));
            if number.is_none() {
                return Err(self.error("the number is too large"));
            }
            self.consume(1);
        }
        let next = self.peek()?;
        match number {
            Some(number) if self.attached()?.is_none() => Ok(number),
            _ => Err(self.unexpected("a number", next)),
        }
    }

    /// Reads the word `wanted`, and refuses any other.
    pub(in crate::io) fn literal_word(&mut self, wanted: &[u8]) -> Result<()> {
        let mut found = Vec::new();
        let mut next = self.next_content()?;
        while let Some(byte) = next.filter(|_| found.len() < wanted.len() + SHOWN_EXCESS) {
            if !byte.is_ascii_graphic() && wanted.get(found.len()) != Some(&byte) {
                return Err(self.unexpected(Quoted(wanted), next));
            }
            found.push(byte);
            self.consume(1);
            next = self.attached()?;
        }
        if found.is_empty() {
            return Err(self.unexpected(Quoted(wanted), None));
        }
        if found != wanted {
            return Err(self.error(&format!(
                "expected {}, found {}",
                Quoted(wanted),
                Quoted(&found)
            )));
        }
        Ok(())
    }
}
