//! The base of the reader in a submitted file. Cells are a stream, and a message is a few words.
//!
//! Each method stands for the one of its name in `strict`. Most of them are in every bundle, so
//! they are few and short. None may use `core::fmt`, which would take a third of a C export.

use super::{Error, Input, Result};
use alloc::string::String;
use std::io::BufRead;

/// Separators, line breaks and Ctrl-Z, and the bytes of U+00A0, U+3000 and a byte-order mark.
pub(super) const GAPS: &[u8] = b" \n\r\t,;\x1a\xc2\xa0\xe3\x80\xef\xbb\xbf";

impl Input {
    /// An input that cannot be read counts as ended.
    fn peek(&mut self) -> Option<u8> {
        self.source.fill_buf().ok()?.first().copied()
    }

    /// Moves past the bytes that pass `test`, and peeks at the next.
    fn skip_while(&mut self, test: impl Fn(&u8) -> bool) -> Option<u8> {
        while test(&self.peek()?) {
            self.source.consume(1);
        }
        self.peek()
    }

    pub(super) fn next_content(&mut self) -> Result<Option<u8>> {
        Ok(self.skip_while(|byte| GAPS.contains(byte)))
    }

    /// Spaces after a header or a row are no cells, even where a space is one.
    pub(super) fn leave_line(&mut self) -> Result<()> {
        if self.is_inside_line {
            self.skip_while(|byte| *byte != b'\n' && GAPS.contains(byte));
        }
        Ok(())
    }

    /// Moves past the line break before a row.
    #[cfg(not(gridflood_export))]
    pub(super) fn enter_row(&mut self) {
        self.skip_while(|byte| *byte == b'\n');
    }

    pub(super) fn next_in_row(&mut self, is_drawn: bool) -> Result<Option<u8>> {
        match self.skip_while(|byte| b"\r\xa0\x80\xef\xbb\xbf".contains(byte)) {
            Some(byte) if is_drawn && byte != 0x1a => Ok(Some(byte)),
            _ => Ok(self.skip_while(|byte| *byte != b'\n' && GAPS.contains(byte))),
        }
    }

    pub(super) fn pass_line_break(&mut self) {
        self.source.consume(1);
        self.is_inside_line = false;
    }

    pub(super) fn attached(&mut self) -> Result<Option<u8>> {
        Ok(self.peek().filter(|byte| !GAPS.contains(byte)))
    }

    pub(super) fn digits(&mut self) -> Result<usize> {
        let mut number: usize = 0;
        loop {
            let digit = self.peek().and_then(|byte| (byte as char).to_digit(10));
            let longer = digit.and_then(|ones| number.checked_mul(10)?.checked_add(ones as usize));
            number = longer.ok_or_else(|| self.error("expected a number"))?;
            self.consume(1);
            if self.peek().map_or(true, |byte| GAPS.contains(&byte)) {
                return Ok(number);
            }
        }
    }

    pub(super) fn literal_word(&mut self, word: &[u8]) -> Result<()> {
        self.next_content()?;
        let mut rest = word;
        while !rest.is_empty() && self.peek() == Some(rest[0]) {
            rest = &rest[1..];
            self.consume(1);
        }
        if !rest.is_empty() || self.attached()?.is_some() {
            return Err(self.error("expected another word"));
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn each_row(
        &mut self,
        rows: usize,
        _cols: usize,
        mut read_row: impl FnMut(&mut Input, usize) -> Result<()>,
    ) -> Result<()> {
        self.expects_grid = true;
        for row in 0..rows {
            self.leave_line()?;
            read_row(self, row)?;
        }
        self.has_read_case = true;
        Ok(())
    }

    pub(super) fn error(&self, cause: &str) -> Error {
        Error { message: cause.into(), may_be_litter: self.has_read_case || !self.expects_grid }
    }

    pub(super) fn unexpected(&self, wanted: &str, _found: Option<u8>) -> Error {
        self.error(&(String::from("expected ") + wanted))
    }
}
