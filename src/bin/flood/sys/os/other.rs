//! Outside Unix, programs are timed and stopped, but their memory is not measured.

use gridflood::Size;
use std::process::{Command, ExitStatus};

pub fn catch_interrupts() {}

pub fn isolate(_: &mut Command) {}

pub fn start_with_own_memory(_: &mut Command) {}

pub fn kill_group(leader: u32) {
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &leader.to_string()]).output();
}

pub fn kill_strays() {}

pub fn group_memory(_: u32) -> Option<u64> {
    None
}

pub fn children_peak_memory() -> Option<u64> {
    None
}

pub fn killing_signal(_: ExitStatus) -> Option<i32> {
    None
}

pub fn window() -> Option<Size> {
    None
}
