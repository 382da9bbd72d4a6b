//! The end of the input, which is all that a submitted file forgives.

use super::{is_gap, Input, Result, END};

impl Input {
    /// Whether nothing but separators is left.
    pub fn at_end(&mut self) -> Result<bool> {
        Ok(self.skip(is_gap)? == END)
    }

    /// Calls `case` once, and again while input is left. Each call must read something.
    ///
    /// In a submitted file, a later case that cannot be read counts as the end of the input.
    ///
    /// ```
    /// let mut sum = 0;
    /// let mut input = gridflood::Input::new("1 2 3\n".as_bytes());
    /// input.until_end(|input| Ok(sum += input.number()?)).unwrap();
    /// assert_eq!(sum, 6);
    /// ```
    pub fn until_end(&mut self, mut case: impl FnMut(&mut Input) -> Result<()>) -> Result<()> {
        case(self)?;
        while !self.at_end()? {
            match case(self) {
                #[cfg(gridflood_submitted)]
                Err(error) if error.kind() == std::io::ErrorKind::Other => break,
                result => result?,
            }
        }
        Ok(())
    }

    /// Refuses whatever is left over. [`run`](crate::run) does this after your solution, and
    /// its message then points to [`leave_rest_unread`](Input::leave_rest_unread). In a
    /// submitted file it refuses nothing.
    pub fn finish(&mut self) -> Result<()> {
        #[cfg(not(gridflood_submitted))]
        while self.skip(is_gap)? != END || self.at + 1 < self.text.len() {
            if self.text[self.at] != END {
                return Err(self.unexpected("the end of the input"));
            }
            // This Ctrl-Z came from the file, and something may follow it.
            self.at += 1;
        }
        Ok(())
    }

    /// Ends the input here, so that [`run`](crate::run) does not refuse what is left. Nothing
    /// more is read.
    pub fn leave_rest_unread(&mut self) {
        self.text = vec![END];
        self.at = 0;
    }
}
