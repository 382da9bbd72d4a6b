//! What `flood` asks of its warden, and what it hears back. Each is a message of a few fields.

use crate::sys::os::{self, Crash, Ending, Usage};
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// By the clock, for a caller that has only so long.
    pub deadline: Option<Duration>,
    pub memory: u64,
    pub stack: u64,
    pub output: u64,
}

impl Limits {
    /// Where an exercise states none.
    pub const USUAL: Limits = Limits {
        time: Duration::from_secs(1),
        deadline: None,
        memory: 512 << 20,
        stack: 512 << 20,
        output: 256 << 20,
    };
    /// For generators, checkers and trusted programs, which may be slow.
    pub const HELPER: Limits =
        Limits { time: Duration::from_secs(30), memory: 4 << 30, ..Limits::USUAL };
    /// A program that only waits is stopped after this many times the time limit.
    pub const WAIT_FACTOR: u32 = 3;
}

/// One program to run.
pub struct Request {
    pub limits: Limits,
    pub folder: PathBuf,
    /// Empty for a program that talks to an interactor, whose request then follows.
    pub stdin: PathBuf,
    /// The folder for the files `stdout` and `stderr`.
    pub top: PathBuf,
    /// Where its answer is to go: to `stdout`, or to a file that it makes.
    pub output: PathBuf,
    pub variables: BTreeMap<OsString, OsString>,
    /// The executable, then its arguments.
    pub words: Vec<OsString>,
}

impl Request {
    pub fn fields(self) -> Vec<OsString> {
        let Limits { time, deadline, memory, stack, output } = self.limits;
        let deadline = deadline.map_or(u64::MAX, micros);
        let word_count = self.words.len() as u64;
        let mut fields = vec![spelled([micros(time), deadline, memory, stack, output, word_count])];
        fields.extend([self.folder, self.stdin, self.top, self.output].map(OsString::from));
        fields.extend(self.words);
        fields.extend(self.variables.into_iter().flat_map(|(name, value)| [name, value]));
        fields
    }

    pub fn from_fields(fields: Vec<OsString>) -> Option<Request> {
        let [head, folder, stdin, top, output_file, rest @ ..] = &fields[..] else { return None };
        let [time, deadline, memory, stack, output, word_count] = numbers(head)?;
        let [time, deadline] = [time, deadline].map(Duration::from_micros);
        let limits = Limits { time, deadline: Some(deadline), memory, stack, output };
        let [folder, stdin, top, output] = [folder, stdin, top, output_file].map(PathBuf::from);
        let (words, pairs) = rest.split_at(word_count as usize);
        let variables = pairs.chunks(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect();
        Some(Request { limits, folder, stdin, top, output, variables, words: words.into() })
    }
}

#[derive(Clone, Copy)]
pub struct Measurement {
    pub ending: Ending,
    pub usage: Usage,
    pub elapsed: Duration,
}

impl Measurement {
    pub fn field(self) -> OsString {
        let code = match self.ending {
            Ending::Exit(code) | Ending::Crash(Crash(code)) => code,
            _ => 0,
        };
        let kind = endings(code).iter().take_while(|&&other| other != self.ending).count();
        let Usage { cpu, memory } = self.usage;
        spelled([kind as u64, code as u64, micros(cpu), memory, micros(self.elapsed)])
    }

    pub fn from_field(field: &OsStr) -> Option<Measurement> {
        let [kind, code, cpu, memory, elapsed] = numbers(field)?;
        let [cpu, elapsed] = [cpu, elapsed].map(Duration::from_micros);
        let ending = *endings(code as i32).get(kind as usize)?;
        Some(Measurement { ending, usage: Usage { cpu, memory }, elapsed })
    }
}

fn endings(code: i32) -> [Ending; 6] {
    use Ending::{EndlessOutput, Exit, OutOfMemory, OutOfTime, Stalled};
    [Exit(code), Ending::Crash(Crash(code)), OutOfTime, Stalled, OutOfMemory, EndlessOutput]
}

/// Writes the number of `fields`, and then the fields. Each ends with a zero byte.
pub fn send(mut stream: impl Write, fields: Vec<OsString>) -> io::Result<()> {
    let mut bytes = format!("{}\0", fields.len()).into_bytes();
    for field in fields {
        // No path or argument can hold a zero byte, but the `#!` line of a script can.
        bytes.extend(field.as_encoded_bytes().iter().filter(|&&byte| byte != 0).chain(&[0]));
    }
    stream.write_all(&bytes).and_then(|()| stream.flush())
}

/// `None` at the end of the stream.
pub fn receive(stream: impl BufRead) -> Option<Vec<OsString>> {
    let mut fields = stream.split(0).map_while(Result::ok).map(os::decode);
    let [count] = numbers(&fields.next()?)?;
    (0..count).map(|_| fields.next()).collect()
}

fn micros(duration: Duration) -> u64 {
    duration.as_micros() as u64
}

fn spelled<const N: usize>(numbers: [u64; N]) -> OsString {
    numbers.map(|number| number.to_string()).join(" ").into()
}

fn numbers<const N: usize>(field: &OsStr) -> Option<[u64; N]> {
    let numbers = field.to_str()?.split(' ').map(|number| number.parse().ok());
    numbers.collect::<Option<Vec<u64>>>()?.try_into().ok()
}
