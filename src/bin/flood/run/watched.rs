//! A program that the warden has started, and its limits.

use super::request::{Limits, Measurement, Request};
use super::shell;
use crate::sys::failure::{Context, Result};
use crate::sys::files::{fresh, length};
use crate::sys::os::{self, Ending, Job, Usage};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

const MAX_STDERR: u64 = 256 << 20;

pub struct Watched<'a> {
    pub job: Job,
    /// The other ends of its pipes, if it has any.
    pub stdin: Option<ChildStdin>,
    pub stdout: Option<ChildStdout>,
    request: &'a Request,
    started: Instant,
    asleep: Duration,
    /// Why the warden ends it.
    stop: Option<Ending>,
    /// Of its first process.
    end: Arc<OnceLock<Measurement>>,
}

impl<'a> Watched<'a> {
    pub fn start(
        request: &'a Request,
        stdin: Stdio,
        stdout: Stdio,
        on_end: impl FnOnce() + Send + 'static,
    ) -> Result<Watched<'a>> {
        let mut command = shell::command(&request.words);
        command.envs(&request.variables).current_dir(&request.folder);
        // A backtrace would push a solution's own message out of the lines that are shown.
        command.env_remove("RUST_BACKTRACE");
        command.stdin(stdin).stdout(stdout).stderr(fresh(&request.top.join("stderr"))?);
        os::give_own_group(&mut command);

        let started = Instant::now();
        let (mut child, job) =
            Job::start(&mut command, request.limits.stack).or_cannot("run", &request.words[0])?;
        let (stdin, stdout) = (child.stdin.take(), child.stdout.take());
        let end = Arc::new(OnceLock::new());
        let place = end.clone();
        std::thread::spawn(move || {
            let mut usage = Usage::default();
            let ending = os::wait(child, &mut usage);
            place.get_or_init(|| Measurement { ending, usage, elapsed: started.elapsed() });
            on_end();
        });
        let asleep = Duration::ZERO;
        Ok(Watched { job, stdin, stdout, request, started, asleep, stop: None, end })
    }

    /// `None` while it may run on.
    pub fn ending(&self) -> Option<Ending> {
        self.stop.or(self.end.get().map(|end| end.ending))
    }

    pub fn has_failed(&self) -> bool {
        self.ending().is_some_and(|ending| ending != Ending::Exit(0))
    }

    /// Checks its limits. If it is asleep, that counts for `waited`.
    pub fn check(&mut self, waited: Duration) {
        let seen = self.look();
        // Waiting for a processor is not the program's fault, and does not count.
        self.asleep += if seen.is_busy { Duration::ZERO } else { waited };
        let has_stalled =
            self.asleep + seen.usage.cpu > self.request.limits.time * Limits::WAIT_FACTOR;
        self.stop = self.stop.or(has_stalled.then_some(Ending::Stalled));
    }

    /// Checks its limits, except that it may sleep for any time.
    pub fn look(&mut self) -> os::Snapshot {
        let seen = self.job.look();
        let is_late = self.request.limits.deadline.is_some_and(|it| self.started.elapsed() > it);
        self.stop =
            self.stop.or(self.broken_limit(seen.usage)).or(is_late.then_some(Ending::OutOfTime));
        seen
    }

    /// Kills it, unless its first process has ended, and waits for that.
    pub fn stop(&mut self) -> Measurement {
        loop {
            if let Some(&end) = self.end.get() {
                return end;
            }
            self.stop = self.stop.or(Some(Ending::Stalled));
            self.job.kill();
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// No other program may still run.
    pub fn finish(mut self) -> Measurement {
        let end = self.stop();
        let usage = self.job.finish(end.usage);
        let ending = self.stop.or_else(|| self.broken_limit(usage)).unwrap_or(end.ending);
        Measurement { ending, usage, ..end }
    }

    fn broken_limit(&self, usage: Usage) -> Option<Ending> {
        let Request { limits, top, output, .. } = self.request;
        let printed = length(&top.join("stdout")).max(length(output));
        if usage.memory > limits.memory {
            Some(Ending::OutOfMemory)
        } else if printed > limits.output || length(&top.join("stderr")) > MAX_STDERR {
            Some(Ending::EndlessOutput)
        } else {
            (usage.cpu > limits.time).then_some(Ending::OutOfTime)
        }
    }
}
