//! What the library uses of `std::io` and `std::fs`, for the stand-in for `std` in a C export.

pub mod fs {
    use super::io::{Error, Read, Result, Write};

    /// `O_WRONLY | O_CREAT | O_TRUNC`.
    const REPLACE: usize = 0o1101;

    pub struct File(pub(super) i32);

    impl File {
        pub fn open(name: &str) -> Result<File> {
            crate::open_file(name, 0).map(File).ok_or(Error::other(()))
        }

        pub fn create(name: &str) -> Result<File> {
            crate::open_file(name, REPLACE).map(File).ok_or(Error::other(()))
        }
    }

    impl Read for File {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
            crate::read_file(self.0, buffer).ok_or(Error::other(()))
        }
    }

    impl Write for File {
        fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
            crate::host_write(self.0, bytes);
            Ok(())
        }
    }
}

pub mod io {
    use super::fs::File;
    use crate::string::String;

    pub type Result<T> = core::result::Result<T, Error>;

    /// It keeps no message, so that passing one on takes almost no code.
    #[derive(Debug)]
    pub struct Error(ErrorKind);

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum ErrorKind {
        BrokenPipe,
        InvalidInput,
        Other,
    }

    impl Error {
        pub fn other<T>(_message: T) -> Error {
            Error(ErrorKind::Other)
        }

        pub fn new<T>(kind: ErrorKind, _message: T) -> Error {
            Error(kind)
        }

        pub fn kind(&self) -> ErrorKind {
            self.0
        }

        pub fn to_string(&self) -> String {
            "the input is refused".into()
        }
    }

    pub trait Read {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize>;
    }

    pub trait Write {
        fn write_all(&mut self, bytes: &[u8]) -> Result<()>;

        fn flush(&mut self) -> Result<()> {
            Ok(())
        }
    }

    pub fn stdin() -> File {
        File(0)
    }

    pub fn stdout() -> File {
        File(1)
    }

    pub fn stderr() -> File {
        File(2)
    }
}
