//! The calls into Windows: there, the only `unsafe` in `flood`.
#![allow(unsafe_code)]

use super::win32::*;
use super::{Crash, Ending, Snapshot, Usage, INTERRUPTED};
use gridflood::Size;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::mem::size_of_val;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{addr_of_mut, null, null_mut};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

/// A killed process ends at once, unless a driver holds it up.
const LONGEST_ENDING: Duration = Duration::from_secs(5);

pub fn catch_interrupts() {
    extern "system" fn on_event(event: DWORD) -> BOOL {
        let is_interrupt = [CTRL_C_EVENT, CTRL_BREAK_EVENT].contains(&event);
        INTERRUPTED.fetch_or(is_interrupt, Ordering::Relaxed);
        is_interrupt.into()
    }
    // SAFETY: the handler only stores to an atomic.
    unsafe { SetConsoleCtrlHandler(on_event, true.into()) };
}

/// Keeps Ctrl-C away from the process and from all that it starts.
pub fn give_own_group(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// An orphan stays in its job anyway.
pub fn adopt_orphans() {}

/// A program with all the processes that it starts: a job object. They end when this is dropped,
/// or when our process ends in any way.
pub struct Job {
    handle: OwnedHandle,
    /// Those seen so far. A handle keeps a process's figures readable after it has ended.
    processes: BTreeMap<DWORD, OwnedHandle>,
    usage: Usage,
}

impl Job {
    /// The stack was fixed when the program was linked.
    pub fn start(command: &mut Command, _stack: u64) -> io::Result<(Child, Job)> {
        // A program inherits this mode, so that a crash or a missing DLL opens no window.
        // SAFETY: no pointers are passed.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        let mut job = Job::new()?;
        // It must start nothing before it is in the job.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        if let Err(error) = job.take_in(&child) {
            let _ = child.kill();
            return Err(error);
        }
        Ok((child, job))
    }

    fn new() -> io::Result<Job> {
        // SAFETY: both pointers may be null, and the handle is new.
        let handle = unsafe { owned(CreateJobObjectW(null_mut(), null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, length) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as DWORD);
        let place = addr_of_mut!(limits).cast();
        // SAFETY: `place` has `length` bytes.
        check(unsafe { SetInformationJobObject(handle.as_raw_handle(), class, place, length) })?;
        Ok(Job { handle, processes: BTreeMap::new(), usage: Usage::default() })
    }

    fn take_in(&mut self, suspended: &Child) -> io::Result<()> {
        let process = suspended.as_raw_handle();
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(self.handle.as_raw_handle(), process) })?;
        self.remember(suspended.id());
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(process) } {
            0.. => Ok(()),
            status => Err(io::Error::other(format!("it cannot be resumed ({status:#X})"))),
        }
    }

    fn remember(&mut self, id: DWORD) {
        let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
        // SAFETY: no pointers are passed, and the handle is new.
        if let Ok(process) = unsafe { owned(OpenProcess(access, false.into(), id)) } {
            self.processes.insert(id, process);
        }
    }

    /// A job never holds the processes of another.
    pub fn spare(&mut self, _other: &Job) {}

    /// The job's own figure for memory counts every array in full, used or not. A judge on Linux
    /// counts the pages that were used, and so does a process's working set.
    pub fn look(&mut self) -> Snapshot {
        let list: JOBOBJECT_BASIC_PROCESS_ID_LIST = self.query(JobObjectBasicProcessIdList);
        for &id in list.ProcessIdList.iter().take(list.NumberOfProcessIdsInList as usize) {
            self.remember(id as DWORD);
        }
        let memory = self.processes.values().map(peak_memory).fold(self.usage.memory, u64::max);
        let accounts = self.accounts();
        // Windows counts time in units of 100 ns.
        let units = accounts.TotalUserTime + accounts.TotalKernelTime;
        let cpu = Duration::from_nanos(units as u64 * 100);
        let is_busy = cpu > self.usage.cpu;
        self.usage = Usage { cpu, memory };
        Snapshot { usage: self.usage, is_busy }
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.handle.as_raw_handle(), 1) };
    }

    /// For a program that shares our terminal. A job holds only the program's processes, so this is
    /// [`Job::kill`].
    pub fn kill_attached(&self) {
        self.kill();
    }

    /// Ends whatever the program has left behind, and returns what the job used. Until its
    /// processes are gone, their files and folders cannot be deleted.
    pub fn finish(&mut self, _used_by_first: Usage) -> Usage {
        self.look();
        self.kill();
        let killed = Instant::now();
        while self.accounts().ActiveProcesses > 0 && killed.elapsed() < LONGEST_ENDING {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.usage
    }

    fn accounts(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        self.query(JobObjectBasicAccountingInformation)
    }

    /// `T` is the struct of integers that belongs to `class`.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        let (job, length) = (self.handle.as_raw_handle(), size_of_val(&answer) as DWORD);
        let place = addr_of_mut!(answer).cast();
        // SAFETY: `place` has `length` bytes, and any bytes are a valid `T`.
        unsafe { QueryInformationJobObject(job, class, place, length, null_mut()) };
        answer
    }
}

/// # Safety
/// `handle` is null, or it is open and has no other owner.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    check((!handle.is_null()).into()).map(|()| OwnedHandle::from_raw_handle(handle))
}

fn check(succeeded: BOOL) -> io::Result<()> {
    (succeeded != 0).then_some(()).ok_or_else(io::Error::last_os_error)
}

fn peak_memory(process: &OwnedHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let length = size_of_val(&counters) as DWORD;
    // SAFETY: `counters` has `length` bytes.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, length) };
    counters.PeakWorkingSetSize as u64
}

pub fn exit_of(status: ExitStatus) -> Ending {
    match status.code().unwrap_or(1) {
        code if Crash::is_exception(code) => Ending::Crash(Crash(code)),
        code => Ending::Exit(code),
    }
}

/// Waits for `child`. Its job knows what it used.
pub fn wait(mut child: Child, _usage: &mut Usage) -> Ending {
    child.wait().map_or(Ending::Exit(1), exit_of)
}

/// The inverse of `OsStr::as_encoded_bytes`, for every name that is valid Unicode.
pub fn decode(bytes: Vec<u8>) -> OsString {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

/// Opens a file so that its times can be set, even if it is a running program.
pub fn open_to_set_times(path: &Path) -> io::Result<File> {
    File::options().access_mode(FILE_WRITE_ATTRIBUTES).open(path)
}

/// Asks the terminal behind `stream` to obey escape codes. A console before Windows 10 refuses.
pub fn enable_escape_codes(stream: &impl AsRawHandle) -> bool {
    let (console, mut mode) = (stream.as_raw_handle(), 0);
    let wanted = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    // A terminal that is no console, such as Git Bash's, obeys them already.
    // SAFETY: `mode` is a `DWORD`.
    unsafe {
        GetConsoleMode(console, &mut mode) == 0
            || mode & wanted == wanted
            || SetConsoleMode(console, mode | wanted) != 0
    }
}

pub fn window() -> Option<Size> {
    let mut screen = CONSOLE_SCREEN_BUFFER_INFO::default();
    // SAFETY: `screen` is the struct that the call fills in.
    check(unsafe { GetConsoleScreenBufferInfo(io::stdout().as_raw_handle(), &mut screen) }).ok()?;
    let SMALL_RECT { Left, Top, Right, Bottom } = screen.srWindow;
    Some(Size { rows: (Bottom - Top + 1) as usize, cols: (Right - Left + 1) as usize })
}
