//! How a process ended, and what it used.

use super::crash::Crash;
use std::time::Duration;

/// After the first two come the reasons for which `flood` stops a program.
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

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The processor time of all its processes and threads together.
    pub cpu: Duration,
    /// The bytes that its largest process held, or 0 where that is not measured.
    pub memory: u64,
}

/// A running program at one moment.
#[derive(Default)]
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
