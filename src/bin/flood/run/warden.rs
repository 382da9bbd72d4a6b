//! The warden: a second, small `flood` process that starts every program, watches its limits and
//! clears away what it leaves behind.
//!
//! It is a process of its own for three reasons. All its descendants are ours, so it never stops
//! another program's process. The system charges a new process with its parent's memory, and the
//! warden uses very little. Its stdin closes however `flood` ends, and it then stops the program.

use super::request::{receive, send, Limits, Measurement, Request};
use super::watched::Watched;
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{fresh, length};
use crate::sys::os::{self, Ending};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// The argument that makes `flood` a warden.
pub const FLAG: &str = "--warden";
const WATCH_EVERY: Duration = Duration::from_millis(15);
/// After its program has failed, an interactor that sleeps this long is waiting for more.
const LAST_WORD: Duration = Duration::from_millis(150);

enum Event {
    Requested(Request),
    Ended,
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
    thread::spawn(move || {
        let messages = std::iter::from_fn(|| receive(io::stdin().lock()));
        let requests = messages.map_while(Request::from_fields).map(Event::Requested);
        requests.chain([Event::Closed]).try_for_each(|event| sender.send(event).ok())
    });
    while let Some(request) = warden.next_request() {
        let measured = match request.stdin.as_os_str().is_empty() {
            true => warden.next_request().map(|other| warden.run_both(&request, &other)),
            false => Some(warden.run_alone(&request)),
        };
        let reply = match measured {
            Some(Ok(measurements)) => measurements.into_iter().map(Measurement::field).collect(),
            Some(Err(Failure::Refused(message))) => vec![message.into()],
            _ => return,
        };
        warden.is_closed |= send(io::stdout(), reply).is_err();
    }
}

impl Warden {
    fn next_request(&mut self) -> Option<Request> {
        while !self.is_closed {
            match self.events.recv().ok()? {
                Event::Requested(request) => return Some(request),
                Event::Ended => {}
                Event::Closed => self.is_closed = true,
            }
        }
        None
    }

    /// The program's three streams are files. So no pipe can fill up or be held open, whatever it
    /// reads, prints or leaves running.
    fn run_alone(&mut self, request: &Request) -> Result<Vec<Measurement>> {
        let stdin = File::open(&request.stdin).or_cannot("read", &request.stdin)?;
        let stdout = fresh(&request.top.join("stdout"))?;
        let mut program = self.start(request, stdin.into(), stdout.into())?;
        while program.ending().is_none() && !self.is_closed {
            if self.pause() {
                program.check(WATCH_EVERY);
            }
        }
        Ok(vec![program.finish()])
    }

    /// Their conversation is written to the program's file for stdout. Whichever is stopped only
    /// because the other has failed ends as `Stalled`.
    fn run_both(&mut self, own: &Request, other: &Request) -> Result<Vec<Measurement>> {
        let log = Arc::new(fresh(&own.output)?);
        let mut interactor = self.start(other, Stdio::piped(), Stdio::piped())?;
        let mut program = self.start(own, Stdio::piped(), Stdio::piped())?;
        program.job.spare(&interactor.job);
        interactor.job.spare(&program.job);
        let to_interactor = interactor.stdin.take().map(Arc::new);
        let to_program = program.stdin.take().map(Arc::new);
        let relays = [
            relay("program     ", program.stdout.take(), to_interactor.clone(), &log),
            relay("interactor  ", interactor.stdout.take(), to_program, &log),
        ];

        let mut logged = 0;
        while program.ending().is_none() && !interactor.has_failed() && !self.is_closed {
            if self.pause() {
                let before = std::mem::replace(&mut logged, length(&own.output));
                // Waiting for a reply is not the program's fault.
                let is_lively = interactor.look().is_busy || logged > before;
                program.check(if is_lively { Duration::ZERO } else { WATCH_EVERY });
            }
        }
        program.stop();
        // A child that it has left behind would hold the pipe open.
        program.job.kill();

        // The interactor of a failed program gets no end of input. So if it still rejects, it
        // rejects what the program said, and not its silence.
        let _kept_open = to_interactor.filter(|_| program.has_failed());
        let patience = match program.ending() {
            Some(Ending::Exit(0)) => other.limits.time * Limits::WAIT_FACTOR,
            _ => LAST_WORD,
        };
        let mut asleep = Duration::ZERO;
        while interactor.ending().is_none() && asleep < patience && !self.is_closed {
            if self.pause() && !interactor.look().is_busy {
                asleep += WATCH_EVERY;
            }
        }
        interactor.stop();
        let measurements = vec![program.finish(), interactor.finish()];
        relays.into_iter().for_each(|relay| drop(relay.join()));
        Ok(measurements)
    }

    fn start<'a>(&self, request: &'a Request, stdin: Stdio, stdout: Stdio) -> Result<Watched<'a>> {
        let sender = self.sender.clone();
        Watched::start(request, stdin, stdout, move || drop(sender.send(Event::Ended)))
    }

    /// Waits until something happens, or else until it is time to look at the programs: `true`.
    fn pause(&mut self) -> bool {
        let event = self.events.recv_timeout(WATCH_EVERY);
        self.is_closed |= matches!(event, Ok(Event::Closed));
        matches!(event, Err(RecvTimeoutError::Timeout))
    }
}

/// Passes on all that `speaker` prints, and writes it into the `log`. It goes on reading when the
/// listener has ended, so that no program dies of a broken pipe.
fn relay(
    speaker: &'static str,
    from: Option<impl Read + Send + 'static>,
    to: Option<Arc<ChildStdin>>,
    log: &Arc<File>,
) -> JoinHandle<Option<()>> {
    let log = log.clone();
    thread::spawn(move || {
        let (mut from, to) = (BufReader::new(from?), to?);
        let mut is_new_line = true;
        loop {
            let said = from.fill_buf().ok().filter(|said| !said.is_empty())?;
            let mut entry = Vec::new();
            for line in said.split_inclusive(|&byte| byte == b'\n') {
                entry.extend(if is_new_line { speaker.as_bytes() } else { b"" });
                entry.extend(line);
                is_new_line = line.ends_with(b"\n");
            }
            let _ = (&*log).write_all(&entry);
            let _ = (&*to).write_all(said);
            let count = said.len();
            from.consume(count);
        }
    })
}
