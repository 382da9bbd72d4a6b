//! How a process ended, and what it used.

use super::crash::Crash;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Code(i32),
    Crash(Crash),
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The processor time of all its processes and threads together.
    pub cpu: Duration,
    /// The bytes that its largest process held, or 0 where that is not measured.
    pub memory: u64,
}

/// A running program at one moment.
pub struct Snapshot {
    pub usage: Usage,
    /// Whether it is working or waiting for a processor, rather than asleep.
    pub is_busy: bool,
}

#[cfg(unix)]
impl Usage {
    /// The usage of two processes, as that of one program.
    pub fn with(self, other: Usage) -> Usage {
        Usage { cpu: self.cpu + other.cpu, memory: self.memory.max(other.memory) }
    }
}
