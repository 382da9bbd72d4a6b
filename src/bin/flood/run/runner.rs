//! Runs one program on one input, within limits, and leaves none of its processes behind.
//!
//! Its stdin, stdout and stderr are files. So no pipe can fill up or be held open, whatever the
//! program reads, prints or leaves running.

use super::{launcher, Program};
use crate::sys::failure::{Context, Result};
use crate::sys::files::{fresh, Scratch};
use crate::sys::os;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

const WATCH_EVERY: Duration = Duration::from_millis(10);
/// Lets a launcher start and report; the verdict goes by the program's own time.
const GRACE: Duration = Duration::from_millis(30);
const MAX_STDERR: u64 = 256 << 20;
const STDERR_KEPT: u64 = 4096;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
}

impl Limits {
    /// Both judges allow 1 s and 512 MB.
    pub const JUDGE: Limits =
        Limits { time: Duration::from_secs(1), memory: 512 << 20, output: 256 << 20 };
    /// For generators, checkers and trusted programs, which may be slow.
    pub const HELPER: Limits =
        Limits { time: Duration::from_secs(30), memory: 4 << 30, ..Limits::JUDGE };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    OutOfTime,
    OutOfMemory,
    EndlessOutput,
}

/// Whether to measure peak memory, which costs a second process.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Time,
    TimeAndMemory,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub memory: Option<u64>,
    /// The next run overwrites both.
    pub stdout: PathBuf,
    stderr: PathBuf,
}

pub fn run(
    program: &Program,
    input: &Path,
    limits: Limits,
    measure: Measure,
    scratch: &Scratch,
) -> Result<Run> {
    let mut run = if measure == Measure::Time {
        supervise(program, input, limits, scratch)?
    } else {
        let report = scratch.path.join("report");
        let mut run = supervise(&launcher::wrap(program, &report)?, input, limits, scratch)?;
        launcher::correct(&mut run, &report)?;
        run
    };
    run.ending = run.broken_limit(limits, run.time > limits.time).unwrap_or(run.ending);
    Ok(run)
}

fn supervise(program: &Program, input: &Path, limits: Limits, scratch: &Scratch) -> Result<Run> {
    os::check_interrupt()?;
    let (stdout, stderr) = (scratch.path.join("stdout"), scratch.path.join("stderr"));
    let mut command = Command::new(&program.words[0]);
    command.args(&program.words[1..]).stdin(File::open(input).or_cannot("read", input)?);
    command.envs(&program.variables);
    os::isolate(command.stdout(fresh(&stdout)?).stderr(fresh(&stderr)?));
    let mut run =
        Run { ending: Ending::Exit(0), time: Duration::ZERO, memory: None, stdout, stderr };

    let (sender, receiver) = mpsc::channel();
    let (status, time) = std::thread::scope(|scope| {
        scope.spawn(|| run.watch(receiver, limits));
        let (sender, started) = (sender, Instant::now());
        let status = command.spawn().and_then(|mut child| {
            let _ = sender.send(child.id());
            child.wait().map(|status| (status, child.id()))
        });
        (status, started.elapsed())
    });
    let (status, leader) = status.or_cannot("run", &program.words[0])?;
    os::kill_group(leader);
    os::kill_strays();
    os::check_interrupt()?;
    run.time = time;
    if run.ending == Ending::Exit(0) {
        run.ending = os::killing_signal(status)
            .map_or(Ending::Exit(status.code().unwrap_or(1)), Ending::Signal);
    }
    Ok(run)
}

impl Run {
    /// Receives the program's id, then stops it if it breaks a limit before the channel closes.
    fn watch(&mut self, channel: Receiver<u32>, limits: Limits) {
        let Ok(leader) = channel.recv() else { return };
        let started = Instant::now();
        while channel.recv_timeout(WATCH_EVERY) == Err(RecvTimeoutError::Timeout) {
            self.memory = self.memory.max(os::group_memory(leader));
            let is_late = started.elapsed() > limits.time + GRACE || os::check_interrupt().is_err();
            if let Some(ending) = self.broken_limit(limits, is_late) {
                self.ending = ending;
                return os::kill_group(leader);
            }
        }
    }

    fn broken_limit(&self, limits: Limits, is_late: bool) -> Option<Ending> {
        if self.memory.is_some_and(|bytes| bytes > limits.memory) {
            Some(Ending::OutOfMemory)
        } else if length(&self.stdout) > limits.output || length(&self.stderr) > MAX_STDERR {
            Some(Ending::EndlessOutput)
        } else {
            is_late.then_some(Ending::OutOfTime)
        }
    }

    pub fn output(&self) -> Result<Vec<u8>> {
        std::fs::read(&self.stdout).or_cannot("read", &self.stdout)
    }

    /// The last lines of its stderr.
    pub fn last_words(&self) -> String {
        let mut tail = Vec::new();
        let _ = File::open(&self.stderr).and_then(|mut file| {
            file.seek(SeekFrom::Start(length(&self.stderr).saturating_sub(STDERR_KEPT)))?;
            file.read_to_end(&mut tail)
        });
        let text = String::from_utf8_lossy(&tail);
        let is_news = |line: &&str| !line.is_empty() && !line.contains("RUST_BACKTRACE");
        let lines: Vec<&str> = text.lines().filter(is_news).collect();
        lines[lines.len().saturating_sub(8)..].join("\n")
    }
}

pub fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |found| found.len())
}
