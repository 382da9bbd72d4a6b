//! Words and whole lines.

use super::{ends_line, is_gap, is_misread, Input, Result, END, NOT_UTF_8};

impl Input {
    /// The text up to the next white space. Commas and semicolons are part of a word.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("a1,h8 迷宮\n".as_bytes());
    /// assert_eq!([input.word().unwrap(), input.word().unwrap()], ["a1,h8", "迷宮"]);
    /// assert!(input.word().is_err());
    /// ```
    pub fn word(&mut self) -> Result<String> {
        if self.skip(|byte| byte.is_ascii_whitespace())? == END {
            return Err(self.unexpected("a word"));
        }
        self.text_until(|byte| byte.is_ascii_whitespace())
    }

    /// The next line as it is written, with its spaces and without its line break. It may be empty.
    ///
    /// If something has been read from the present line, and more than white space is left of it,
    /// that rest is the line. [`at_end`](Input::at_end) passes over empty lines. Use this for
    /// a map whose rows differ in length:
    ///
    /// ```
    /// let mut input = gridflood::Input::new("3 \r\n  #\r\n\r\n#".as_bytes());
    /// let rows: Vec<String> = (0..input.number()?).map(|_| input.whole_line().unwrap()).collect();
    /// assert_eq!(rows, ["  #", "", "#"]);
    /// assert!(input.whole_line().is_err());
    /// # Ok::<(), gridflood::Error>(())
    /// ```
    pub fn whole_line(&mut self) -> Result<String> {
        let passed = self.text[..self.at].iter().rev().take_while(|&&byte| byte != b'\n').count();
        if passed > 0 && self.begins_line() && !is_gap(self.text[self.at]) {
            // `at_end` has passed the spaces that begin this line.
            self.at -= passed;
        } else if passed > 0 && ends_line(self.skip(|byte| byte == b' ' || byte == b'\t')?) {
            self.pass_line_break()?;
        }
        if self.skip(|_| false)? == END {
            return Err(self.unexpected("a line"));
        }
        let line = self.text_until(ends_line)?;
        self.pass_line_break()?;
        Ok(line)
    }

    /// Reads the words of `text`, and refuses any others.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("height 7\nmap".as_bytes());
    /// assert_eq!(input.literal_text("height")?.number()?, 7);
    /// let error = input.literal_text("width").err().unwrap();
    /// assert_eq!(error.to_string(), "line 2: expected 'width', found 'map'");
    /// # Ok::<(), gridflood::Error>(())
    /// ```
    pub fn literal_text(&mut self, text: &str) -> Result<&mut Input> {
        for word in text.as_bytes().split(|&byte| is_gap(byte)).filter(|word| !word.is_empty()) {
            self.skip(is_gap)?;
            let after = self.text[self.at..].strip_prefix(word);
            if !after.is_some_and(|after| is_gap(after[0])) {
                return Err(self.unexpected(format_args!("'{}'", word.escape_ascii())));
            }
            self.at += word.len();
        }
        Ok(self)
    }

    /// Takes the text before the byte that `is_last`.
    fn text_until(&mut self, is_last: impl Fn(u8) -> bool) -> Result<String> {
        let start = self.at;
        self.skip(|byte| !is_last(byte))?;
        let text = String::from_utf8_lossy(&self.text[start..self.at]);
        if is_misread(&text) {
            return Err(self.error(NOT_UTF_8));
        }
        Ok(text.into())
    }

    /// It does not wait for the next line, which an interactive judge has not sent yet.
    fn pass_line_break(&mut self) -> Result<()> {
        match self.skip(|byte| byte == b'\r')? {
            b'\n' => {
                self.at += 1;
                self.line += 1;
                Ok(())
            }
            END => Ok(()),
            _ => Err(self.lone_carriage_return()),
        }
    }

    pub(super) fn lone_carriage_return(&self) -> super::Error {
        self.error("a line ends in CR alone: save the file with LF or CRLF")
    }
}
