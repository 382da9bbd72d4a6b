//! The warden: a second, small `flood` process that starts every program, watches its limits and
//! clears away what it leaves behind.
//!
//! It is a process of its own for three reasons. All its descendants are ours, so it never stops
//! another program's process. The system charges a new process with its parent's memory, and the
//! warden uses very little. Its stdin closes however `flood` ends, and it then stops the program.

use super::request::{Ending, Limits, Measurement, Reply, Request};
use super::shell;
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{fresh, length};
use crate::sys::os::{self, Exit, Job, Usage};
use std::fs::File;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// The argument that makes `flood` a warden.
pub const FLAG: &str = "--warden";
const WATCH_EVERY: Duration = Duration::from_millis(15);
const MAX_STDERR: u64 = 256 << 20;

enum Event {
    Requested(Box<Request>),
    Ended {
        exit: Exit,
        usage: Usage,
        at: Instant,
    },
    /// `flood` has ended, or wants the warden to.
    Closed,
}

struct Warden {
    events: Receiver<Event>,
    sender: Sender<Event>,
    is_closed: bool,
}

pub fn main() {
    os::adopt_orphans();
    // `pkill flood` signals the warden too, which must live to stop the program.
    os::catch_interrupts();
    let (sender, events) = mpsc::channel();
    let mut warden = Warden { events, sender: sender.clone(), is_closed: false };
    std::thread::spawn(move || {
        let mut stdin = io::stdin().lock();
        let requests =
            std::iter::from_fn(|| Request::receive(&mut stdin)).map(Box::new).map(Event::Requested);
        requests.chain([Event::Closed]).try_for_each(|event| sender.send(event).ok())
    });
    while !warden.is_closed {
        let Ok(Event::Requested(request)) = warden.events.recv() else { return };
        let reply = match warden.run(&request) {
            Ok(measurement) => Reply::Ran(measurement),
            Err(Failure::Refused(message)) => Reply::CannotStart(message),
            Err(_) => return,
        };
        let mut stdout = io::stdout().lock();
        warden.is_closed |=
            stdout.write_all(&reply.encode()).and_then(|()| stdout.flush()).is_err();
    }
}

impl Warden {
    /// The program's three streams are files. So no pipe can fill up or be held open, whatever it
    /// reads, prints or leaves running.
    fn run(&mut self, request: &Request) -> Result<Measurement> {
        let mut command = shell::command(&request.words);
        command.envs(&request.variables).current_dir(&request.folder);
        // A backtrace would push a solution's own message out of the lines that are shown.
        command.env_remove("RUST_BACKTRACE");
        command.stdin(File::open(&request.stdin).or_cannot("read", &request.stdin)?);
        command.stdout(fresh(&request.stdout)?).stderr(fresh(&request.stderr)?);
        os::give_own_group(&mut command);

        let started = Instant::now();
        let (child, job) =
            Job::start(&mut command, request.limits.stack).or_cannot("run", &request.words[0])?;
        let sender = self.sender.clone();
        std::thread::spawn(move || {
            let mut usage = Usage::default();
            let exit = os::wait(child, &mut usage);
            sender.send(Event::Ended { exit, usage, at: Instant::now() }).ok()
        });
        Ok(self.watch(request, job, started))
    }

    fn watch(&mut self, request: &Request, mut job: Job, started: Instant) -> Measurement {
        let mut stop = None;
        let mut asleep = Duration::ZERO;
        loop {
            match self.events.recv_timeout(WATCH_EVERY) {
                Ok(Event::Ended { exit, usage, at }) => {
                    let usage = job.finish(usage);
                    let own_ending = match exit {
                        Exit::Code(code) => Ending::Exit(code),
                        Exit::Crash(crash) => Ending::Crash(crash),
                    };
                    let ending =
                        stop.or_else(|| broken_limit(request, usage)).unwrap_or(own_ending);
                    return Measurement { ending, usage, elapsed: at - started };
                }
                Err(RecvTimeoutError::Timeout) => {
                    let seen = job.look();
                    // Waiting for a processor is not the program's fault, and does not count.
                    asleep += if seen.is_busy { Duration::ZERO } else { WATCH_EVERY };
                    let has_stalled =
                        asleep + seen.usage.cpu > request.limits.time * Limits::WAIT_FACTOR;
                    let is_late = request.limits.deadline.is_some_and(|it| started.elapsed() > it);
                    stop = stop
                        .or(broken_limit(request, seen.usage))
                        .or(is_late.then_some(Ending::OutOfTime))
                        .or(has_stalled.then_some(Ending::Stalled));
                }
                _ => self.is_closed = true,
            }
            if stop.is_some() || self.is_closed {
                job.kill();
            }
        }
    }
}

fn broken_limit(request: &Request, usage: Usage) -> Option<Ending> {
    let printed = length(&request.stdout).max(length(&request.output));
    if usage.memory > request.limits.memory {
        Some(Ending::OutOfMemory)
    } else if printed > request.limits.output || length(&request.stderr) > MAX_STDERR {
        Some(Ending::EndlessOutput)
    } else {
        (usage.cpu > request.limits.time).then_some(Ending::OutOfTime)
    }
}
