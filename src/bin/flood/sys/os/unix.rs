//! The calls into the C library: the only `unsafe` in `flood`.
#![allow(unsafe_code)]

use gridflood::Size;
use std::ffi::{c_int, c_long, c_ulong};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::Ordering;

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const WNOHANG: c_int = 1;
const RUSAGE_CHILDREN: c_int = -1;
const TIOCGWINSZ: c_ulong = if cfg!(target_os = "linux") { 0x5413 } else { 0x4008_7468 };

/// `struct rusage`, with room to spare.
#[repr(C)]
#[derive(Default)]
struct Usage {
    times: [c_long; 4],
    max_resident: c_long,
    rest: [c_long; 27],
}

extern "C" {
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn waitpid(process: c_int, status: *mut c_int, options: c_int) -> c_int;
    fn getrusage(who: c_int, usage: *mut Usage) -> c_int;
    fn signal(number: c_int, handler: extern "C" fn(c_int)) -> usize;
    fn ioctl(file: c_int, request: c_ulong, ...) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

pub fn catch_interrupts() {
    extern "C" fn on_signal(_: c_int) {
        super::INTERRUPTED.store(true, Ordering::Relaxed);
    }
    for number in [SIGHUP, SIGINT, SIGTERM] {
        // SAFETY: the handler only stores to an atomic.
        unsafe { signal(number, on_signal) };
    }
}

/// Gives the program a process group of its own, and makes its orphans our children.
pub fn isolate(command: &mut Command) {
    command.process_group(0);
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one integer.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
    }
}

/// A process started in our address space would be charged with our peak memory. Any hook
/// makes `std` fork instead.
pub fn start_with_own_memory(command: &mut Command) {
    // SAFETY: the hook does nothing.
    unsafe { command.pre_exec(|| Ok(())) };
}

/// Kills the group that [`isolate`] made.
pub fn kill_group(leader: u32) {
    // SAFETY: no pointers are passed.
    unsafe { kill(-(leader as c_int), SIGKILL) };
}

/// Kills and collects all our children, which finds those that left their group.
pub fn kill_strays() {
    // SAFETY: the status may be null, and no other pointers are passed.
    let collect = |options| unsafe { waitpid(-1, std::ptr::null_mut(), options) };
    while collect(WNOHANG) >= 0 {
        let strays = processes().filter(|process| process.parent == std::process::id());
        // SAFETY: no pointers are passed.
        if strays.filter(|stray| unsafe { kill(stray.id as c_int, SIGKILL) } == 0).count() == 0 {
            return;
        }
        collect(0);
    }
}

struct Process {
    id: u32,
    parent: u32,
    group: u32,
}

/// Empty where there is no `/proc`.
fn processes() -> impl Iterator<Item = Process> {
    crate::sys::files::entries("/proc".as_ref()).filter_map(|folder| {
        let id = crate::sys::files::stem(&folder).parse().ok()?;
        let line = std::fs::read(folder.join("stat")).ok()?;
        let line = String::from_utf8_lossy(&line);
        let mut fields = line.rsplit_once(") ")?.1.split(' ').skip(1).map(str::parse);
        Some(Process { id, parent: fields.next()?.ok()?, group: fields.next()?.ok()? })
    })
}

/// The bytes that the group's largest process holds now.
pub fn group_memory(leader: u32) -> Option<u64> {
    let resident = |process: Process| {
        let status = std::fs::read_to_string(format!("/proc/{}/status", process.id)).ok()?;
        status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse::<u64>().ok()
    };
    processes()
        .filter(|process| process.group == leader)
        .filter_map(resident)
        .max()
        .map(|kb| kb << 10)
}

/// The most bytes that any finished child held.
pub fn children_peak_memory() -> Option<u64> {
    let mut usage = Usage::default();
    // SAFETY: `usage` is at least as large as a `struct rusage`.
    let has_worked = unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) } == 0;
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    has_worked.then_some(usage.max_resident as u64 * unit)
}

pub fn killing_signal(status: ExitStatus) -> Option<i32> {
    status.signal()
}

pub fn window() -> Option<Size> {
    let mut window = [0u16; 4];
    // SAFETY: `window` has the layout of a `struct winsize`.
    unsafe { ioctl(1, TIOCGWINSZ, window.as_mut_ptr()) };
    let [rows, cols, ..] = window.map(usize::from);
    (rows > 0 && cols > 0).then_some(Size { rows, cols })
}
