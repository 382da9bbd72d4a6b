//! What a judge can say.

use crate::exercise::WrongPath;
use crate::run::{Ending, Limits, Run};
use crate::sys::failure::Failure;
use crate::sys::terminal::{excerpt, megabytes, Style};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
    /// There is nothing to judge by.
    NoAnswer,
    /// The output differs from the answer, and only a checker could tell whether it is right too.
    Undecided,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
            Verdict::NoAnswer | Verdict::Undecided => "??",
        }
    }

    pub fn style(self) -> Style {
        if self == Verdict::Accepted {
            Style::Good
        } else {
            Style::Bad
        }
    }

    /// Whether it is `??`: the program has neither passed nor failed.
    pub fn is_unknown(self) -> bool {
        matches!(self, Verdict::NoAnswer | Verdict::Undecided)
    }

    pub fn because(self, reason: impl Into<String>) -> Judgement {
        Judgement { verdict: self, reason: reason.into(), stderr: String::new(), wrong_path: None }
    }
}

pub struct Judgement {
    pub verdict: Verdict,
    /// A few lines that are safe to print.
    pub reason: String,
    /// The beginning and the end of what the program wrote there.
    pub stderr: String,
    /// A wrong path, to draw.
    pub wrong_path: Option<WrongPath>,
}

impl Judgement {
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn is_failure(&self) -> bool {
        !self.is_accepted() && !self.verdict.is_unknown()
    }

    /// The reason and then the program's stderr, safe to print.
    pub fn in_full(&self) -> String {
        match self.stderr.lines().count() {
            0 => self.reason.clone(),
            count => format!("{}\nstderr:\n{}", self.reason, excerpt(&self.stderr, count)),
        }
    }
}

/// Why a run fails whatever it printed.
pub fn failure(run: &Run, limits: Limits) -> Option<Judgement> {
    use Verdict::{MemoryLimit, RuntimeError, TimeLimit, WrongAnswer};
    let (seconds, factor) = (limits.time.as_secs_f64(), Limits::WAIT_FACTOR);
    let waited = format!("{factor} times the limit of {seconds} s");
    Some(match run.ending {
        Ending::Exit(0) => return None,
        Ending::Exit(code) => RuntimeError.because(format!("exit status {code}")),
        Ending::Crash(crash) => RuntimeError.because(crash.to_string()),
        Ending::OutOfTime => TimeLimit.because(format!("over {seconds} s of processor time")),
        Ending::Stalled => TimeLimit.because(format!("still waiting after {waited}")),
        Ending::OutOfMemory => MemoryLimit.because(format!("over {}", megabytes(limits.memory))),
        Ending::EndlessOutput => WrongAnswer.because("stopped: it prints far too much output"),
    })
}

pub fn helper_failed(who: &str, run: &Run) -> Failure {
    Failure::Refused(format!("{who} failed: {}", how_it_failed(run)))
}

/// For a program that is not being judged.
pub fn how_it_failed(run: &Run) -> String {
    let reason = failure(run, Limits::HELPER).map(|judgement| judgement.reason).unwrap_or_default();
    format!("{reason}\n{}", run.stderr_excerpt()).trim_end().into()
}
