//! The base of the reader in a submitted file. Cells are a stream, and a message is a few words.
//!
//! Every byte here is in every bundle. It must not use `core::fmt`, which would take a third of a
//! C export.

use super::{Error, Input, Result};
use crate::Size;
use alloc::string::String;
use std::io::BufRead;

/// Separators, line breaks and Ctrl-Z, and the bytes of U+00A0, U+3000 and a byte-order mark.
fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | b',' | b';' | 0x1a)
        || matches!(byte, 0xc2 | 0xa0 | 0xe3 | 0x80 | 0xef | 0xbb | 0xbf)
}

impl Input {
    #[inline]
    pub(super) fn peek(&mut self) -> Option<u8> {
        self.source.fill_buf().ok()?.first().copied()
    }

    /// Moves past the bytes that pass `test`, and peeks at the next.
    fn skip_while(&mut self, test: impl Fn(u8) -> bool) -> Option<u8> {
        while test(self.peek()?) {
            self.consume(1);
        }
        self.peek()
    }

    fn skip_on_line(&mut self) -> Option<u8> {
        self.skip_while(|byte| is_gap(byte) && byte != b'\n')
    }

    pub(super) fn next_content(&mut self) -> Result<Option<u8>> {
        Ok(self.skip_while(is_gap))
    }

    pub(super) fn next_in_row(&mut self, is_drawn: bool) -> Result<Option<u8>> {
        if !is_drawn {
            return Ok(self.skip_on_line());
        }
        match self.skip_while(|byte| matches!(byte, b'\r' | 0xa0 | 0x80 | 0xef | 0xbb | 0xbf)) {
            Some(0x1a) => Ok(self.skip_on_line()),
            next => Ok(next),
        }
    }

    pub(super) fn pass_line_break(&mut self) {
        self.consume(1);
    }

    pub(super) fn attached(&mut self) -> Result<Option<u8>> {
        let next = self.peek().filter(|&byte| !is_gap(byte));
        self.skip_on_line();
        Ok(next)
    }

    pub(super) fn digits(&mut self) -> Result<usize> {
        let mut number: Option<usize> = None;
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            let tens = number.unwrap_or(0).checked_mul(10);
            number = tens.and_then(|tens| tens.checked_add((digit - b'0') as usize));
            if number.is_none() {
                break;
            }
            self.consume(1);
        }
        let next = self.attached()?;
        number.filter(|_| next.is_none()).ok_or_else(|| self.error("expected a number"))
    }

    pub(super) fn literal_word(&mut self, word: &[u8]) -> Result<()> {
        self.next_content()?;
        let same = word.iter().take_while(|&&byte| {
            let next = self.peek();
            self.consume(1);
            next == Some(byte)
        });
        if same.count() < word.len() || self.attached()?.is_some() {
            return Err(self.error("expected another word"));
        }
        Ok(())
    }

    pub(super) fn letter(&mut self, is_cell: impl Fn(u8) -> bool) -> Result<u8> {
        while let Some(byte) = self.peek() {
            self.consume(1);
            let byte = if matches!(byte, 0xc2 | 0xe3) { b' ' } else { byte };
            let cell = if is_cell(byte) { byte } else { byte.to_ascii_uppercase() };
            if is_cell(cell) {
                return Ok(cell);
            } else if !is_gap(byte) {
                break;
            }
        }
        Err(self.error("a cell is missing or unknown"))
    }

    #[inline(always)]
    pub(super) fn each_row(
        &mut self,
        size: Size,
        mut read_row: impl FnMut(&mut Input, usize) -> Result<()>,
    ) -> Result<()> {
        self.expect_grid();
        for row in 0..size.rows {
            read_row(self, row)?;
            if self.skip_on_line() == Some(b'\n') {
                self.consume(1);
            }
        }
        self.note_case();
        Ok(())
    }

    /// Once a size or a grid has begun, no fault is forgiven until a case is whole.
    pub(super) fn expect_grid(&mut self) {
        self.expects_grid = true;
    }

    pub(super) fn note_case(&mut self) {
        self.has_read_case = true;
    }

    #[cold]
    pub(super) fn error(&self, cause: &str) -> Error {
        Error { message: cause.into(), may_be_litter: self.has_read_case || !self.expects_grid }
    }

    pub(super) fn unexpected(&self, wanted: &str, _found: Option<u8>) -> Error {
        self.error(&(String::from("expected ") + wanted))
    }
}
