//! What the library uses of `std::io` and `std::fs`, for the stand-in for `std` in a C export.

pub mod fs {
    use super::io::{Error, Read, Result, Write};

    /// `O_WRONLY | O_CREAT | O_TRUNC`.
    const REPLACE: usize = 0o1101;

    pub struct File(pub(super) i32);

    impl File {
        pub fn open(name: &str) -> Result<File> {
            crate::open_file(name, 0).map(File).ok_or(Error)
        }

        pub fn create(name: &str) -> Result<File> {
            crate::open_file(name, REPLACE).map(File).ok_or(Error)
        }
    }

    impl Read for File {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
            crate::read_file(self.0, buffer).ok_or(Error)
        }
    }

    impl Write for File {
        fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
            crate::host_write(self.0, bytes);
            Ok(())
        }

        fn flush(&mut self) -> Result<()> {
            Ok(())
        }
    }
}

pub mod io {
    use super::fs::File;
    use crate::{vec, vec::Vec};

    pub type Result<T> = core::result::Result<T, Error>;

    #[derive(Debug)]
    pub struct Error;

    #[derive(PartialEq)]
    pub enum ErrorKind {
        BrokenPipe,
        Other,
    }

    impl Error {
        pub fn kind(&self) -> ErrorKind {
            ErrorKind::Other
        }
    }

    pub trait Read {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize>;
    }

    pub trait BufRead {
        fn fill_buf(&mut self) -> Result<&[u8]>;
        fn consume(&mut self, count: usize);
    }

    pub trait Write {
        fn write_all(&mut self, bytes: &[u8]) -> Result<()>;
        fn flush(&mut self) -> Result<()>;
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

    pub struct Empty;

    pub fn empty() -> Empty {
        Empty
    }

    impl Read for Empty {
        fn read(&mut self, _: &mut [u8]) -> Result<usize> {
            Ok(0)
        }
    }

    pub struct BufReader<R> {
        source: R,
        bytes: Vec<u8>,
        filled: usize,
        cursor: usize,
    }

    impl<R> BufReader<R> {
        pub fn with_capacity(capacity: usize, source: R) -> BufReader<R> {
            BufReader { source, bytes: vec![0; capacity], filled: 0, cursor: 0 }
        }

        pub fn buffer(&self) -> &[u8] {
            self.bytes.get(self.cursor..self.filled).unwrap_or_default()
        }
    }

    impl BufRead for BufReader<crate::boxed::Box<dyn Read>> {
        #[inline]
        fn fill_buf(&mut self) -> Result<&[u8]> {
            if self.cursor >= self.filled {
                self.filled = self.source.read(&mut self.bytes)?;
                self.cursor = 0;
            }
            Ok(self.buffer())
        }

        #[inline]
        fn consume(&mut self, count: usize) {
            self.cursor += count;
        }
    }
}
