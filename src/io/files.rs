//! Named files, for a problem that does not use stdin and stdout.

use super::{Error, Input, Output, Result};
use alloc::{boxed::Box, string::String};
use std::fs::File;

impl Input {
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
        let cannot_open = |_| Error::fatal(String::from("cannot open the input file ") + name);
        *self = Input::new(File::open(name).map_err(cannot_open)?);
        Ok(())
    }
}

impl Output {
    /// Prints to the file `name` from here on, and replaces what that file held. Call it first, if
    /// the problem names an output file.
    pub fn write_to_file(&mut self, name: &str) -> Result<()> {
        let cannot_create = |_| Error::fatal(String::from("cannot create the output file ") + name);
        self.flush();
        self.sink = Some(Box::new(File::create(name).map_err(cannot_create)?));
        Ok(())
    }
}
