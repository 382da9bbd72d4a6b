//! What `flood` asks of its warden, and what it hears back. Both travel as fields that
//! each end with a zero byte. A list begins with its length.

use crate::sys::os::{self, Crash, Usage};
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::BufRead;
use std::path::PathBuf;
use std::str::FromStr;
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exit(i32),
    Crash(Crash),
    OutOfTime,
    /// It used little processor time, but did not end.
    Stalled,
    OutOfMemory,
    EndlessOutput,
}

const STOPS: [Ending; 4] =
    [Ending::OutOfTime, Ending::Stalled, Ending::OutOfMemory, Ending::EndlessOutput];

/// One program to run.
pub struct Request {
    pub limits: Limits,
    pub folder: PathBuf,
    pub stdin: PathBuf,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    /// Where its answer is to go: to `stdout`, or to a file that it makes.
    pub output: PathBuf,
    pub variables: BTreeMap<OsString, OsString>,
    /// The executable, then its arguments.
    pub words: Vec<OsString>,
}

#[derive(Clone, Copy)]
pub struct Measurement {
    pub ending: Ending,
    pub usage: Usage,
    pub elapsed: Duration,
}

/// A measurement for each request, or why a program could not be started.
pub type Reply = Result<Vec<Measurement>, String>;

/// Either one program, or a program and its interactor.
pub fn encode_requests(requests: &[Request]) -> Vec<u8> {
    let mut message = Message::default();
    message.put_numbers([requests.len() as u64]);
    for Request { limits, folder, stdin, stdout, stderr, output, variables, words } in requests {
        let deadline = limits.deadline.map_or(0, |deadline| micros(deadline).max(1));
        message.put_numbers([micros(limits.time), deadline]);
        message.put_numbers([limits.memory, limits.stack, limits.output]);
        message.put([folder, stdin, stdout, stderr, output]);
        message.put_numbers([variables.len() as u64]);
        message.put(variables.iter().flat_map(|(name, value)| [name, value]));
        message.put_numbers([words.len() as u64]);
        message.put(words);
    }
    message.0
}

pub fn encode_reply(reply: &Reply) -> Vec<u8> {
    let mut message = Message::default();
    let measurements = reply.as_deref().unwrap_or_default();
    message.put_numbers([measurements.len() as u64]);
    for &Measurement { ending, usage, elapsed } in measurements {
        let (kind, number) = match ending {
            Ending::Exit(code) => ("exit", code),
            Ending::Crash(Crash(number)) => ("crash", number),
            stop => ("stop", STOPS.iter().take_while(|&&other| other != stop).count() as i32),
        };
        message.put([kind, &number.to_string()]);
        message.put_numbers([micros(usage.cpu), usage.memory, micros(elapsed)]);
    }
    message.put(reply.as_ref().err());
    message.0
}

fn micros(duration: Duration) -> u64 {
    duration.as_micros() as u64
}

#[derive(Default)]
struct Message(Vec<u8>);

impl Message {
    fn put(&mut self, fields: impl IntoIterator<Item = impl AsRef<OsStr>>) {
        for field in fields {
            // No path or argument can hold a zero byte, but the `#!` line of a script can.
            self.0.extend(field.as_ref().as_encoded_bytes().iter().filter(|&&byte| byte != 0));
            self.0.push(0);
        }
    }

    fn put_numbers<const N: usize>(&mut self, numbers: [u64; N]) {
        self.put(numbers.map(|number| number.to_string()));
    }
}

/// Each of its methods gives `None` at the end of the stream.
pub struct Decoder<Stream>(pub Stream);

impl<Stream: BufRead> Decoder<Stream> {
    pub fn requests(&mut self) -> Option<Vec<Request>> {
        self.list(|stream| {
            Some(Request {
                limits: Limits {
                    time: stream.duration()?,
                    deadline: Some(stream.duration()?).filter(|deadline| !deadline.is_zero()),
                    memory: stream.number()?,
                    stack: stream.number()?,
                    output: stream.number()?,
                },
                folder: stream.field()?.into(),
                stdin: stream.field()?.into(),
                stdout: stream.field()?.into(),
                stderr: stream.field()?.into(),
                output: stream.field()?.into(),
                variables: stream.list(|stream| stream.field().zip(stream.field()))?,
                words: stream.list(Self::field)?,
            })
        })
    }

    pub fn reply(&mut self) -> Option<Reply> {
        let measurements: Vec<Measurement> = self.list(|stream| {
            let ending = match stream.field()?.to_str()? {
                "exit" => Ending::Exit(stream.number()?),
                "crash" => Ending::Crash(Crash(stream.number()?)),
                _ => *STOPS.get(stream.number::<usize>()?)?,
            };
            let usage = Usage { cpu: stream.duration()?, memory: stream.number()? };
            Some(Measurement { ending, usage, elapsed: stream.duration()? })
        })?;
        match measurements.is_empty() {
            true => Some(Err(self.field()?.to_string_lossy().into())),
            false => Some(Ok(measurements)),
        }
    }

    fn list<T, List: FromIterator<T>>(&mut self, item: fn(&mut Self) -> Option<T>) -> Option<List> {
        (0..self.number::<usize>()?).map(|_| item(self)).collect()
    }

    fn duration(&mut self) -> Option<Duration> {
        self.number().map(Duration::from_micros)
    }

    fn number<T: FromStr>(&mut self) -> Option<T> {
        self.field()?.to_str()?.parse().ok()
    }

    fn field(&mut self) -> Option<OsString> {
        (&mut self.0).split(0).next()?.ok().map(os::decode)
    }
}
