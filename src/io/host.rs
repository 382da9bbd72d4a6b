//! All that a solution asks of the operating system. A C export brings its own version.

use super::{error::Error, scanner::Input};
use std::io::{self, ErrorKind, Read, Write};
use std::process::exit;

impl std::error::Error for Error {}

impl Input {
    /// Reads from a file, a byte slice or any other reader; [`run`](crate::run) does so for stdin.
    pub fn new(mut reader: impl Read + 'static) -> Input {
        Input::from_source(move |buffer| loop {
            match reader.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result.ok(),
            }
        })
    }
}

pub(super) fn read(buffer: &mut [u8]) -> Option<usize> {
    io::stdin().read(buffer).ok()
}

pub(crate) fn write(bytes: &[u8]) {
    match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(_) => fail(b"cannot write the output"),
    }
}

pub(super) fn fail(message: &[u8]) -> ! {
    let _ = io::stderr().write_all(&[message, b"\n"].concat());
    exit(1)
}
