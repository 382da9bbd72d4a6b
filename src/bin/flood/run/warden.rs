//! The warden: a second, small `flood` process that starts every program, watches its limits and
//! clears away what it leaves behind.
//!
//! It is a process of its own for three reasons. All its descendants are ours, so it never stops a
//! stranger. The system charges a new process with its parent's memory, and the warden holds next
//! to none. And its stdin closes however `flood` ends, upon which it stops the program.

use super::order::{Ending, Limits, Measured, Order, Reply};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{fresh, length};
use crate::sys::os::{self, Exit, Usage};
use std::fs::File;
use std::io::{self, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// The argument that makes `flood` a warden.
pub const FLAG: &str = "--warden";
const WATCH_EVERY: Duration = Duration::from_millis(15);
const MAX_STDERR: u64 = 256 << 20;

enum Event {
    Ordered(Order),
    Ended {
        exit: Exit,
        usage: Usage,
        at: Instant,
    },
    /// `flood` has ended, or wants the warden to.
    Dismissed,
}

struct Warden {
    events: Receiver<Event>,
    sender: Sender<Event>,
    is_dismissed: bool,
}

pub fn main() {
    os::adopt_orphans();
    // `pkill flood` signals the warden too, which must live to stop the program.
    os::catch_interrupts();
    let (sender, events) = mpsc::channel();
    let mut warden = Warden { events, sender: sender.clone(), is_dismissed: false };
    std::thread::spawn(move || {
        let mut stdin = io::stdin().lock();
        let orders = std::iter::from_fn(|| Order::receive(&mut stdin)).map(Event::Ordered);
        orders.chain([Event::Dismissed]).try_for_each(|event| sender.send(event).ok())
    });
    while !warden.is_dismissed {
        let Ok(Event::Ordered(order)) = warden.events.recv() else { return };
        let reply = match warden.carry_out(&order) {
            Ok(measured) => Reply::Ran(measured),
            Err(Failure::Refused(message)) => Reply::CannotStart(message),
            Err(_) => return,
        };
        let mut stdout = io::stdout().lock();
        warden.is_dismissed |=
            stdout.write_all(&reply.encode()).and_then(|()| stdout.flush()).is_err();
    }
}

impl Warden {
    /// The program's three streams are files. So no pipe can fill up or be held open, whatever it
    /// reads, prints or leaves running.
    fn carry_out(&mut self, order: &Order) -> Result<Measured> {
        let mut command = Command::new(&order.words[0]);
        command.args(&order.words[1..]).envs(&order.variables).current_dir(&order.folder);
        // A backtrace would push a solution's own message out of the lines that are shown.
        command.env_remove("RUST_BACKTRACE");
        command.stdin(File::open(&order.stdin).or_cannot("read", &order.stdin)?);
        command.stdout(fresh(&order.stdout)?).stderr(fresh(&order.stderr)?);
        os::give_own_group(&mut command);
        os::prepare_program(&mut command, order.limits.stack);

        let started = Instant::now();
        let child = command.spawn().or_cannot("run", &order.words[0])?;
        let leader = child.id();
        let sender = self.sender.clone();
        std::thread::spawn(move || {
            let mut usage = Usage::default();
            let exit = os::wait(child, &mut usage);
            sender.send(Event::Ended { exit, usage, at: Instant::now() }).ok()
        });
        Ok(self.watch(order, leader, started))
    }

    fn watch(&mut self, order: &Order, leader: u32, started: Instant) -> Measured {
        let mut stop = None;
        let mut asleep = Duration::ZERO;
        loop {
            match self.events.recv_timeout(WATCH_EVERY) {
                Ok(Event::Ended { exit, mut usage, at }) => {
                    os::clear_away(leader, &mut usage);
                    let own_ending = match exit {
                        Exit::Code(code) => Ending::Exit(code),
                        Exit::Signal(number) => Ending::Signal(number),
                    };
                    let ending = stop.or_else(|| broken_limit(order, usage)).unwrap_or(own_ending);
                    return Measured { ending, usage, elapsed: at - started };
                }
                Err(RecvTimeoutError::Timeout) => {
                    let seen = os::survey(std::process::id());
                    // Waiting for a processor is the machine's doing, and does not count.
                    asleep += if seen.is_busy { Duration::ZERO } else { WATCH_EVERY };
                    let has_stalled =
                        asleep + seen.usage.cpu > order.limits.time * Limits::PATIENCE;
                    let is_late = order.limits.deadline.is_some_and(|it| started.elapsed() > it);
                    stop = stop
                        .or(broken_limit(order, seen.usage))
                        .or(is_late.then_some(Ending::OutOfTime))
                        .or(has_stalled.then_some(Ending::Stalled));
                }
                _ => self.is_dismissed = true,
            }
            if stop.is_some() || self.is_dismissed {
                os::kill_all(leader);
            }
        }
    }
}

fn broken_limit(order: &Order, usage: Usage) -> Option<Ending> {
    let printed = length(&order.stdout).max(length(&order.output));
    if usage.memory > order.limits.memory {
        Some(Ending::OutOfMemory)
    } else if printed > order.limits.output || length(&order.stderr) > MAX_STDERR {
        Some(Ending::EndlessOutput)
    } else {
        (usage.cpu > order.limits.time).then_some(Ending::OutOfTime)
    }
}
