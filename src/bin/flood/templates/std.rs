//! Stands in for `std` in a C export: `core` and `alloc` under their usual names, and a way to
//! the few C functions that the carried code may call. It is `unsafe` because it is the C
//! boundary, the allocator, and the memory functions that the compiler expects to find.
#![no_std]
#![allow(ambiguous_glob_reexports, hidden_glob_reexports)]

extern crate alloc as heap;

use core::alloc::{GlobalAlloc, Layout};
pub use core::*;
pub use heap::{borrow, boxed, collections, fmt, format, rc, slice, str, string, vec};

mod std_io;
pub use std_io::{fs, io};

pub mod process {
    pub fn exit(code: i32) -> ! {
        (crate::host().exit)(code)
    }
}

pub mod prelude {
    pub use self::{rust_2021 as rust_2018, rust_2021 as rust_2024};

    pub mod rust_2021 {
        pub use core::prelude::rust_2021::*;
        pub use heap::string::{String, ToString};
        pub use heap::{borrow::ToOwned, boxed::Box, format, vec, vec::Vec};
    }
}

/// The table that the C side passes in.
#[repr(C)]
pub struct Host {
    read: unsafe extern "C" fn(i32, *mut u8, usize) -> isize,
    write: unsafe extern "C" fn(i32, *const u8, usize) -> isize,
    realloc: unsafe extern "C" fn(*mut u8, usize) -> *mut u8,
    free: unsafe extern "C" fn(*mut u8),
    exit: extern "C" fn(i32) -> !,
}

static mut HOST: *const Host = ptr::null();

pub fn start(host: &'static Host) {
    // SAFETY: there is one thread, and this runs first.
    unsafe { HOST = host }
}

fn host() -> &'static Host {
    // SAFETY: `start` has set it.
    unsafe { &*HOST }
}

fn read_file(file: i32, buffer: &mut [u8]) -> Option<usize> {
    // SAFETY: the pointer and length are those of `buffer`.
    usize::try_from(unsafe { (host().read)(file, buffer.as_mut_ptr(), buffer.len()) }).ok()
}

/// The system call itself, since a judge may refuse a program that only links to a way of opening
/// files. An export that opens none does not carry it.
fn open_file(name: &str, flags: usize) -> Option<i32> {
    let name = string::String::from(name) + "\0";
    let file: i32;
    // SAFETY: `name` ends in a zero, and the call changes only the registers named.
    unsafe {
        arch::asm!(
            "syscall",
            inout("eax") 2 => file, in("rdi") name.as_ptr(), in("rsi") flags, in("rdx") 0o666,
            out("rcx") _, out("r11") _,
        );
    }
    (file >= 0).then_some(file)
}

#[inline(never)]
pub fn host_write(file: i32, mut bytes: &[u8]) {
    while !bytes.is_empty() {
        // SAFETY: the pointer and length are those of `bytes`.
        let written = unsafe { (host().write)(file, bytes.as_ptr(), bytes.len()) };
        bytes = bytes.get(written as usize..).unwrap_or_else(|| (host().exit)(1));
    }
}

pub fn host_fail(message: &[u8]) -> ! {
    host_write(2, message);
    host_write(2, b"\n");
    (host().exit)(1)
}

/// The message is left out: printing it would bring in `core::fmt`.
#[panic_handler]
fn on_panic(_: &panic::PanicInfo) -> ! {
    host_fail(b"panicked")
}

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

struct Allocator;

// SAFETY: C's blocks are aligned to 16 bytes, and a request for more is refused.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.realloc(ptr::null_mut(), layout, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if layout.align() > 16 {
            return ptr::null_mut();
        }
        (host().realloc)(block, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        (host().free)(block)
    }
}

// These are written for size, not speed. `memcpy` may be `memmove`, and `bcmp` may be `memcmp`.
arch::global_asm!(
    ".section .text.memmove; .globl memmove, memcpy; .hidden memmove, memcpy",
    "memmove: memcpy: mov rax, rdi; mov rcx, rdi; sub rcx, rsi; cmp rcx, rdx; mov rcx, rdx; jae 2f",
    "lea rsi, [rsi + rdx - 1]; lea rdi, [rdi + rdx - 1]; std; 2: rep movsb; cld; ret",
    ".section .text.memset; .globl memset; .hidden memset",
    "memset: push rdi; xchg eax, esi; mov rcx, rdx; rep stosb; pop rax; ret",
    ".section .text.memcmp; .globl memcmp, bcmp; .hidden memcmp, bcmp",
    "memcmp: bcmp: mov rcx, rdx; xor eax, eax; repe cmpsb; setb al; seta cl; sub al, cl; movsx eax, al; ret",
);

// `alloc` comes compiled with ways to unwind, which a panic here never takes.
arch::global_asm!(
    ".section .text.unwind; .globl rust_eh_personality, _Unwind_Resume",
    ".hidden rust_eh_personality, _Unwind_Resume; rust_eh_personality: _Unwind_Resume: ud2",
);
