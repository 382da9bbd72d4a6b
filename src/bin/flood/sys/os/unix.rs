//! The calls into the C library: on Unix, the only `unsafe` in `flood`.
#![allow(unsafe_code)]

use super::descendants::{descendants, snapshot};
use super::{Crash, Ending, Snapshot, Usage, INTERRUPTED};
use gridflood::Size;
use std::ffi::{c_int, c_long, c_ulong, OsString};
use std::fs::File;
use std::io;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::Ordering;
use std::time::Duration;

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const SIG_IGN: usize = 1;
const ANY_CHILD: c_int = -1;
const WNOHANG: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const TIOCGWINSZ: c_ulong = if cfg!(target_os = "linux") { 0x5413 } else { 0x4008_7468 };

/// `struct rusage`, with room to spare.
#[repr(C)]
#[derive(Default)]
struct RawUsage {
    user: RawTime,
    system: RawTime,
    max_resident: c_long,
    rest: [c_long; 27],
}

#[repr(C)]
#[derive(Default)]
struct RawTime {
    seconds: c_long,
    microseconds: c_long,
}

/// `struct rlimit`.
#[repr(C)]
#[derive(Default)]
struct RawLimit {
    soft: c_ulong,
    hard: c_ulong,
}

extern "C" {
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn wait4(process: c_int, status: *mut c_int, options: c_int, usage: *mut RawUsage) -> c_int;
    fn signal(number: c_int, handler: usize) -> usize;
    fn getrlimit(resource: c_int, limit: *mut RawLimit) -> c_int;
    fn setrlimit(resource: c_int, limit: *const RawLimit) -> c_int;
    fn ioctl(file: c_int, request: c_ulong, ...) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

/// A signal that is being ignored, as under `nohup`, stays ignored.
pub fn catch_interrupts() {
    extern "C" fn on_signal(_: c_int) {
        INTERRUPTED.store(true, Ordering::Relaxed);
    }
    for number in [SIGHUP, SIGINT, SIGTERM] {
        // SAFETY: the handler only stores to an atomic.
        unsafe {
            if signal(number, on_signal as extern "C" fn(c_int) as usize) == SIG_IGN {
                signal(number, SIG_IGN);
            }
        }
    }
}

/// Keeps the terminal's signals away from the process, and lets [`Job::kill`] find its children.
pub fn give_own_group(command: &mut Command) {
    command.process_group(0);
}

/// Makes the orphans of our children our own, so that none gets away.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one integer.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
    }
}

/// A program with all the processes that it starts.
pub struct Job {
    leader: u32,
    /// The first process of another job.
    spared: Option<u32>,
}

impl Job {
    /// Its stack may grow to `stack` bytes.
    pub fn start(command: &mut Command, stack: u64) -> io::Result<(Child, Job)> {
        let child = prepare_program(command, stack).spawn()?;
        let leader = child.id();
        Ok((child, Job { leader, spared: None }))
    }

    /// From now on, the processes of `other` are neither counted nor killed with this job's.
    pub fn spare(&mut self, other: &Job) {
        self.spared = Some(other.leader);
    }

    /// Looks at every descendant of this process, so it is only for the warden.
    pub fn look(&mut self) -> Snapshot {
        snapshot(descendants(std::process::id(), self.spared))
    }

    /// Kills the program's group and every other descendant of this process.
    pub fn kill(&self) {
        kill_group(self.leader);
        self.kill_below(std::process::id());
    }

    /// For a program that shares our terminal and our group: kills only its own descendants.
    pub fn kill_attached(&self) {
        self.kill_below(self.leader);
    }

    fn kill_below(&self, ancestor: u32) {
        for process in descendants(ancestor, self.spared) {
            // SAFETY: no pointers are passed.
            unsafe { kill(process.id as c_int, SIGKILL) };
        }
    }

    /// Ends whatever the program has left behind, and adds what that used to the `usage` of its
    /// first process.
    pub fn finish(&mut self, mut usage: Usage) -> Usage {
        kill_group(self.leader);
        while has_children(&mut usage) {
            self.kill();
            reap(ANY_CHILD, 0, &mut usage);
        }
        usage
    }
}

/// Lets the program's stack grow to `stack` bytes, and has it end when this thread does. Having a
/// hook also makes `std` fork, so the program is not charged with our peak memory.
fn prepare_program(command: &mut Command, stack: u64) -> &mut Command {
    let hook = move || {
        let mut limit = RawLimit::default();
        // SAFETY: `limit` is a `struct rlimit`.
        unsafe {
            if getrlimit(RLIMIT_STACK, &mut limit) == 0 {
                // macOS has a hard limit of 64 MB.
                limit.soft = limit.hard.min(stack as c_ulong);
                setrlimit(RLIMIT_STACK, &limit);
            }
        }
        #[cfg(target_os = "linux")]
        {
            const PR_SET_PDEATHSIG: c_int = 1;
            // SAFETY: this option takes one integer.
            unsafe { prctl(PR_SET_PDEATHSIG, SIGKILL as c_ulong) };
        }
        Ok(())
    };
    // SAFETY: the hook only makes system calls, which is allowed between fork and exec.
    unsafe { command.pre_exec(hook) }
}

pub fn exit_of(status: ExitStatus) -> Ending {
    status.signal().map_or(Ending::Exit(status.code().unwrap_or(1)), |it| Ending::Crash(Crash(it)))
}

/// Waits for `child`, and notes what it used.
pub fn wait(child: Child, usage: &mut Usage) -> Ending {
    reap(child.id() as c_int, 0, usage).unwrap_or(Ending::Exit(1))
}

fn kill_group(leader: u32) {
    // SAFETY: no pointers are passed.
    unsafe { kill(-(leader as c_int), SIGKILL) };
}

fn has_children(usage: &mut Usage) -> bool {
    while reap(ANY_CHILD, WNOHANG, usage).is_some() {}
    // SAFETY: both pointers may be null.
    unsafe { wait4(ANY_CHILD, std::ptr::null_mut(), WNOHANG, std::ptr::null_mut()) >= 0 }
}

fn reap(process: c_int, options: c_int, total: &mut Usage) -> Option<Ending> {
    let mut status = 0;
    let mut used = RawUsage::default();
    // SAFETY: `used` is at least as large as a `struct rusage`.
    if unsafe { wait4(process, &mut status, options, &mut used) } <= 0 {
        return None;
    }
    let duration =
        |time: RawTime| Duration::new(time.seconds as u64, time.microseconds as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let memory = used.max_resident as u64 * unit;
    *total = total.with(Usage { cpu: duration(used.user) + duration(used.system), memory });
    Some(exit_of(ExitStatus::from_raw(status)))
}

/// The inverse of `OsStr::as_encoded_bytes`.
pub fn decode(bytes: Vec<u8>) -> OsString {
    OsString::from_vec(bytes)
}

/// Opens a file so that its times can be set, even if it is a running program.
pub fn open_to_set_times(path: &Path) -> io::Result<File> {
    File::open(path)
}

/// A terminal obeys them already.
pub fn enable_escape_codes<Stream>(_: &Stream) -> bool {
    true
}

pub fn window() -> Option<Size> {
    let mut window = [0u16; 4];
    // SAFETY: `window` has the layout of a `struct winsize`.
    unsafe { ioctl(1, TIOCGWINSZ, window.as_mut_ptr()) };
    let [rows, cols, ..] = window.map(usize::from);
    (rows > 0 && cols > 0).then_some(Size { rows, cols })
}
