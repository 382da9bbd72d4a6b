//! The part of the Windows API that `flood` uses, under the names that its headers give it.
//! `.ci/windows` has a C compiler compare each item with those headers. A field whose name
//! begins with `_` only takes the room of those that `flood` does not use.
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::upper_case_acronyms)]

use std::ffi::c_void;

pub type BOOL = i32;
pub type SHORT = i16;
pub type WCHAR = u16;
pub type DWORD = u32;
pub type UINT = u32;
pub type LARGE_INTEGER = i64;
pub type SIZE_T = usize;
pub type ULONG_PTR = usize;
pub type HANDLE = *mut c_void;
pub type LPSECURITY_ATTRIBUTES = *mut c_void;
pub type JOBOBJECTINFOCLASS = i32;
pub type PHANDLER_ROUTINE = extern "system" fn(DWORD) -> BOOL;

pub const CREATE_SUSPENDED: DWORD = 0x4;
pub const CREATE_NEW_PROCESS_GROUP: DWORD = 0x200;
pub const CTRL_C_EVENT: DWORD = 0;
pub const CTRL_BREAK_EVENT: DWORD = 1;
pub const ENABLE_PROCESSED_OUTPUT: DWORD = 0x1;
pub const ENABLE_VIRTUAL_TERMINAL_PROCESSING: DWORD = 0x4;
pub const FILE_WRITE_ATTRIBUTES: DWORD = 0x100;
pub const JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION: DWORD = 0x400;
pub const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: DWORD = 0x2000;
pub const PROCESS_VM_READ: DWORD = 0x10;
pub const PROCESS_QUERY_LIMITED_INFORMATION: DWORD = 0x1000;
pub const SEM_FAILCRITICALERRORS: UINT = 0x1;
pub const SEM_NOGPFAULTERRORBOX: UINT = 0x2;
pub const JobObjectBasicAccountingInformation: JOBOBJECTINFOCLASS = 1;
pub const JobObjectBasicProcessIdList: JOBOBJECTINFOCLASS = 3;
pub const JobObjectExtendedLimitInformation: JOBOBJECTINFOCLASS = 9;

#[repr(C)]
#[derive(Default)]
pub struct JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
    pub TotalUserTime: LARGE_INTEGER,
    pub TotalKernelTime: LARGE_INTEGER,
    _this_period: [LARGE_INTEGER; 2],
    _totals: [DWORD; 2],
    pub ActiveProcesses: DWORD,
    _terminated: DWORD,
}

#[repr(C)]
#[derive(Default)]
pub struct JOBOBJECT_BASIC_PROCESS_ID_LIST {
    pub NumberOfAssignedProcesses: DWORD,
    pub NumberOfProcessIdsInList: DWORD,
    /// The caller chooses its length.
    pub ProcessIdList: [ULONG_PTR; 32],
}

#[repr(C)]
#[derive(Default)]
pub struct JOBOBJECT_BASIC_LIMIT_INFORMATION {
    _time_limits: [LARGE_INTEGER; 2],
    pub LimitFlags: DWORD,
    _other_limits: [ULONG_PTR; 4],
    _classes: [DWORD; 2],
}

#[repr(C)]
#[derive(Default)]
pub struct JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
    pub BasicLimitInformation: JOBOBJECT_BASIC_LIMIT_INFORMATION,
    _io_counters: [LARGE_INTEGER; 6],
    _memory: [SIZE_T; 4],
}

#[repr(C)]
#[derive(Default)]
pub struct PROCESS_MEMORY_COUNTERS {
    _counts: [DWORD; 2],
    pub PeakWorkingSetSize: SIZE_T,
    _other_sizes: [SIZE_T; 7],
}

#[repr(C)]
#[derive(Default)]
pub struct SMALL_RECT {
    pub Left: SHORT,
    pub Top: SHORT,
    pub Right: SHORT,
    pub Bottom: SHORT,
}

#[repr(C)]
#[derive(Default)]
pub struct CONSOLE_SCREEN_BUFFER_INFO {
    _size_cursor_and_colour: [SHORT; 5],
    pub srWindow: SMALL_RECT,
    _largest_window: [SHORT; 2],
}

#[link(name = "kernel32")]
extern "system" {
    pub fn CreateJobObjectW(attributes: LPSECURITY_ATTRIBUTES, name: *const WCHAR) -> HANDLE;
    pub fn AssignProcessToJobObject(job: HANDLE, process: HANDLE) -> BOOL;
    pub fn TerminateJobObject(job: HANDLE, exit_code: UINT) -> BOOL;
    pub fn SetInformationJobObject(
        job: HANDLE,
        class: JOBOBJECTINFOCLASS,
        information: *mut c_void,
        length: DWORD,
    ) -> BOOL;
    pub fn QueryInformationJobObject(
        job: HANDLE,
        class: JOBOBJECTINFOCLASS,
        information: *mut c_void,
        length: DWORD,
        written: *mut DWORD,
    ) -> BOOL;
    pub fn OpenProcess(access: DWORD, is_inherited: BOOL, id: DWORD) -> HANDLE;
    pub fn K32GetProcessMemoryInfo(
        process: HANDLE,
        counters: *mut PROCESS_MEMORY_COUNTERS,
        length: DWORD,
    ) -> BOOL;
    pub fn SetErrorMode(mode: UINT) -> UINT;
    pub fn SetConsoleCtrlHandler(handler: PHANDLER_ROUTINE, add: BOOL) -> BOOL;
    pub fn GetConsoleMode(console: HANDLE, mode: *mut DWORD) -> BOOL;
    pub fn SetConsoleMode(console: HANDLE, mode: DWORD) -> BOOL;
    pub fn GetConsoleScreenBufferInfo(
        console: HANDLE,
        information: *mut CONSOLE_SCREEN_BUFFER_INFO,
    ) -> BOOL;
}

// No header declares this function. The documented `ResumeThread` needs the handle of the first
// thread, which `std` keeps to itself, and finding it means listing every thread on the machine.
#[link(name = "ntdll")]
extern "system" {
    /// Negative if it fails.
    pub fn NtResumeProcess(process: HANDLE) -> i32;
}
