//! What a judge can say.

use crate::exercises::Stray;
use crate::sys::terminal::Style;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
    /// There is nothing to judge by.
    NoAnswer,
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
            Verdict::NoAnswer => "??",
        }
    }

    pub fn style(self) -> Style {
        if self == Verdict::Accepted {
            Style::Good
        } else {
            Style::Bad
        }
    }

    pub fn because(self, reason: impl Into<String>) -> Ruling {
        Ruling { verdict: self, reason: reason.into(), stray: None }
    }
}

pub struct Ruling {
    pub verdict: Verdict,
    /// A few lines that are safe to print.
    pub reason: String,
    /// A wrong path, to draw.
    pub stray: Option<Stray>,
}

impl Ruling {
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}
