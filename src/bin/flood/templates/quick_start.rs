#[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
mod quick_start {
    // Rust's start-up without its slow reading of /proc. `no_mangle` is not for every edition.
    std::arch::global_asm!(
        ".globl main; main: push rax",
        "mov edi, 13; mov esi, 1; call signal@PLT", // signal(SIGPIPE, SIG_IGN)
        "call {}",
        sym start
    );

    extern "C" fn start() {
        std::process::exit(if std::panic::catch_unwind(super::main).is_ok() { 0 } else { 101 })
    }
}
