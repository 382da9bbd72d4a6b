//! Outside Unix, programs are timed by the clock and stopped, but their memory is not measured.

use super::process::{Exit, Usage};
use gridflood::Size;
use std::ffi::OsString;
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;

pub fn catch_interrupts() {}

pub fn is_interrupted() -> bool {
    false
}

pub fn give_own_group(_: &mut Command) {}

pub fn adopt_orphans() {}

pub fn prepare_program(_: &mut Command, _: u64) {}

pub fn exit_of(status: ExitStatus) -> Exit {
    Exit::Code(status.code().unwrap_or(1))
}

pub fn wait(mut child: Child, usage: &mut Usage) -> Exit {
    let started = Instant::now();
    let exit = child.wait().map_or(Exit::Code(1), exit_of);
    usage.cpu += started.elapsed();
    exit
}

pub fn kill_all(leader: u32) {
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &leader.to_string()]).output();
}

pub fn kill_below(_: u32) {}

pub fn clear_away(_: u32, _: &mut Usage) {}

pub fn decode(bytes: Vec<u8>) -> OsString {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

pub fn window() -> Option<Size> {
    None
}
