//! A fresh, small copy of `flood` that starts a program and reports its time and peak memory.
//!
//! The system charges a new process with its parent's memory, and by then `flood` may hold a
//! million cells.

use super::runner::{Ending, Run};
use super::Program;
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::os;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

pub const FLAG: &str = "--launch";

/// `program`, to be started by a launcher that writes to `report`.
pub fn wrap(program: &Program, report: &Path) -> Result<Program> {
    let launcher = Program::at(std::env::current_exe().or_cannot("find", "flood")?, &program.name);
    let _ = std::fs::remove_file(report);
    Ok(launcher.with([FLAG]).with([report]).with(&program.words))
}

pub fn main(words: &[OsString]) -> Result<()> {
    let [report, executable, arguments @ ..] = words else {
        return Err(Failure::Usage(format!("{FLAG} is for flood's own use")));
    };
    let mut command = Command::new(executable);
    os::start_with_own_memory(command.args(arguments));
    let started = Instant::now();
    let text = match command.status().or_cannot("run", executable) {
        Ok(status) => {
            let (time, memory) = (started.elapsed().as_micros(), os::children_peak_memory());
            let signal = os::killing_signal(status).unwrap_or(0);
            format!("{time} {} {} {signal}", memory.unwrap_or(0), status.code().unwrap_or(0))
        }
        Err(Failure::Refused(message)) => message,
        Err(other) => return Err(other),
    };
    std::fs::write(report, text).or_cannot("write", report)
}

/// Replaces what was seen of the launcher by what the launcher saw.
pub fn correct(run: &mut Run, report: &Path) -> Result<()> {
    let text = std::fs::read_to_string(report).unwrap_or_default();
    if text.is_empty() || !matches!(run.ending, Ending::Exit(_)) {
        return Ok(());
    }
    let numbers: Vec<i64> = text.split(' ').map_while(|word| word.parse().ok()).collect();
    let [time, memory, code, signal] = numbers[..] else { return Err(Failure::Refused(text)) };
    run.time = Duration::from_micros(time as u64);
    run.memory = Some(memory as u64).filter(|&bytes| bytes > 0);
    run.ending =
        if signal == 0 { Ending::Exit(code as i32) } else { Ending::Signal(signal as i32) };
    Ok(())
}
