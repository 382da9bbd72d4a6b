//! What `flood` asks of its warden, and what it hears back. Both travel as a count of fields and
//! then the fields, each ended by a zero byte.

use crate::sys::os::{self, Crash, Usage};
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::BufRead;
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

pub enum Reply {
    Ran(Measurement),
    CannotStart(String),
}

pub struct Measurement {
    pub ending: Ending,
    pub usage: Usage,
    pub elapsed: Duration,
}

impl Request {
    pub fn encode(&self) -> Vec<u8> {
        let Limits { time, deadline, memory, stack, output } = self.limits;
        let mut fields = Fields::default();
        fields.put_numbers(&[
            time.as_micros() as u64,
            deadline.map_or(0, |deadline| deadline.as_micros().max(1) as u64),
            memory,
            stack,
            output,
            self.variables.len() as u64,
        ]);
        fields.put([&self.folder, &self.stdin, &self.stdout, &self.stderr, &self.output]);
        fields.put(self.variables.iter().flat_map(|(name, value)| [name, value]));
        fields.put(&self.words);
        fields.encode()
    }

    /// `None` at the end of the stream.
    pub fn receive(stream: &mut impl BufRead) -> Option<Request> {
        let mut fields = Fields::receive(stream)?.0.into_iter();
        let [time, deadline, memory, stack, output, variables] = take_numbers(&mut fields)?;
        let deadline = (deadline > 0).then(|| Duration::from_micros(deadline));
        Some(Request {
            limits: Limits { time: Duration::from_micros(time), deadline, memory, stack, output },
            folder: fields.next()?.into(),
            stdin: fields.next()?.into(),
            stdout: fields.next()?.into(),
            stderr: fields.next()?.into(),
            output: fields.next()?.into(),
            variables: (0..variables)
                .map(|_| fields.next().zip(fields.next()))
                .collect::<Option<_>>()?,
            words: fields.collect(),
        })
    }
}

impl Reply {
    pub fn encode(&self) -> Vec<u8> {
        let mut fields = Fields::default();
        match self {
            Reply::CannotStart(message) => fields.put(["refused", message]),
            Reply::Ran(Measurement { ending, usage, elapsed }) => {
                let (kind, number) = match *ending {
                    Ending::Exit(code) => ("exit", code as u32 as u64),
                    Ending::Crash(Crash(number)) => ("crash", number as u32 as u64),
                    stop => {
                        ("stop", STOPS.iter().take_while(|&&other| other != stop).count() as u64)
                    }
                };
                fields.put([kind]);
                fields.put_numbers(&[
                    number,
                    usage.cpu.as_micros() as u64,
                    usage.memory,
                    elapsed.as_micros() as u64,
                ]);
            }
        }
        fields.encode()
    }

    pub fn receive(stream: &mut impl BufRead) -> Option<Reply> {
        let mut fields = Fields::receive(stream)?.0.into_iter();
        let kind = fields.next()?;
        if kind == "refused" {
            return Some(Reply::CannotStart(fields.next()?.to_string_lossy().into()));
        }
        let [number, cpu, memory, elapsed] = take_numbers(&mut fields)?;
        let ending = match kind.to_str()? {
            "exit" => Ending::Exit(number as i32),
            "crash" => Ending::Crash(Crash(number as i32)),
            _ => *STOPS.get(number as usize)?,
        };
        let usage = Usage { cpu: Duration::from_micros(cpu), memory };
        Some(Reply::Ran(Measurement { ending, usage, elapsed: Duration::from_micros(elapsed) }))
    }
}

#[derive(Default)]
struct Fields(Vec<OsString>);

impl Fields {
    fn put(&mut self, fields: impl IntoIterator<Item = impl AsRef<OsStr>>) {
        self.0.extend(fields.into_iter().map(|field| field.as_ref().into()));
    }

    fn put_numbers(&mut self, numbers: &[u64]) {
        self.put(numbers.iter().map(u64::to_string));
    }

    fn encode(&self) -> Vec<u8> {
        let mut bytes = format!("{}\0", self.0.len()).into_bytes();
        for field in &self.0 {
            // No path or argument can hold a zero byte, but the `#!` line of a script can.
            bytes.extend(field.as_encoded_bytes().iter().filter(|&&byte| byte != 0));
            bytes.push(0);
        }
        bytes
    }

    fn receive(stream: &mut impl BufRead) -> Option<Fields> {
        let mut fields = stream.split(0).map_while(Result::ok).map(os::decode);
        let [count] = take_numbers(&mut fields)?;
        (0..count).map(|_| fields.next()).collect::<Option<_>>().map(Fields)
    }
}

fn take_numbers<const N: usize>(fields: &mut impl Iterator<Item = OsString>) -> Option<[u64; N]> {
    let numbers: Option<Vec<u64>> =
        fields.take(N).map(|field| field.to_str()?.parse().ok()).collect();
    numbers?.try_into().ok()
}
