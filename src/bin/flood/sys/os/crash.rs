//! Why the system ended a program.

/// The number of a signal, or on Windows the code of an exception.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crash(pub i32);

const SIGPIPE: i32 = 13;

const STATUS_ACCESS_VIOLATION: u32 = 0xC000_0005;
const STATUS_NO_MEMORY: u32 = 0xC000_0017;
const STATUS_ILLEGAL_INSTRUCTION: u32 = 0xC000_001D;
const STATUS_INTEGER_DIVIDE_BY_ZERO: u32 = 0xC000_0094;
const STATUS_INTEGER_OVERFLOW: u32 = 0xC000_0095;
const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;
const STATUS_DLL_NOT_FOUND: u32 = 0xC000_0135;
const STATUS_ENTRYPOINT_NOT_FOUND: u32 = 0xC000_0139;
const STATUS_HEAP_CORRUPTION: u32 = 0xC000_0374;
const STATUS_STACK_BUFFER_OVERRUN: u32 = 0xC000_0409;
const MEANINGS: [(u32, &str); 14] = [
    (4, "SIGILL, an illegal instruction"),
    (6, "SIGABRT, aborted"),
    (8, "SIGFPE, such as a division by zero"),
    (11, "SIGSEGV, such as an index out of range or too deep a recursion"),
    (STATUS_ACCESS_VIOLATION, "access violation, such as an index out of range"),
    (STATUS_NO_MEMORY, "out of memory"),
    (STATUS_ILLEGAL_INSTRUCTION, "illegal instruction, such as a failed check of --debug"),
    (STATUS_INTEGER_DIVIDE_BY_ZERO, "division by zero"),
    (STATUS_INTEGER_OVERFLOW, "overflow in a division"),
    (STATUS_STACK_OVERFLOW, "stack overflow, such as too deep a recursion"),
    (STATUS_DLL_NOT_FOUND, "a DLL that it needs was not found"),
    (STATUS_ENTRYPOINT_NOT_FOUND, "a DLL that it needs has the wrong version"),
    (STATUS_HEAP_CORRUPTION, "damaged heap, such as after a write out of range"),
    // `abort` ends a program with this code too.
    (STATUS_STACK_BUFFER_OVERRUN, "aborted, or wrote past an array on the stack"),
];

impl Crash {
    /// Windows has only exit codes. Its own errors start with 0xC0; `return -1` does not.
    pub fn is_exception(code: i32) -> bool {
        code as u32 >> 24 == 0xC0
    }

    /// Whether it only wrote to a pipe that nobody reads any more.
    pub fn is_broken_pipe(self) -> bool {
        self.0 == SIGPIPE
    }

    /// The exit status that a shell reports for it.
    pub fn status(self) -> i32 {
        self.0 + if Crash::is_exception(self.0) { 0 } else { 128 }
    }
}

impl std::fmt::Display for Crash {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Crash(number) = *self;
        match Crash::is_exception(number) {
            true => write!(out, "crashed with exception {number:#X}")?,
            false => write!(out, "killed by signal {number}")?,
        }
        let meaning = MEANINGS.iter().find(|(code, _)| *code == number as u32);
        meaning.map_or(Ok(()), |(_, meaning)| write!(out, " ({meaning})"))
    }
}

#[cfg(test)]
mod tests {
    use super::Crash;

    #[test]
    fn a_crash_has_a_name_on_every_system() {
        assert_eq!(Crash(6).to_string(), "killed by signal 6 (SIGABRT, aborted)");
        assert_eq!(Crash(9).to_string(), "killed by signal 9");
        let text = Crash(-1073741571).to_string();
        assert!(text.starts_with("crashed with exception 0xC00000FD (stack overflow"), "{text}");
        assert_eq!([Crash(11).status(), Crash(-1073741571).status()], [139, -1073741571]);
        assert!(!Crash::is_exception(-1) && !Crash::is_exception(3));
    }
}
