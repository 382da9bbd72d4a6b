//! `flood` stops what it started, and nothing else.
#![cfg(target_os = "linux")]

use crate::common::desk::Desk;
use crate::common::{binary, feed};
use std::ffi::c_int;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

fn with_case() -> Desk {
    let desk = Desk::new();
    desk.write("cases/1.in", "").write("cases/1.out", "1\n");
    desk
}

/// Only a failing test waits long, and still far less than a `sleep 600`.
fn soon(mut holds: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !holds() {
        if started.elapsed() > Duration::from_secs(60) {
            return false;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    true
}

#[track_caller]
fn wait_until(holds: impl FnMut() -> bool) {
    assert!(soon(holds));
}

fn id_in(desk: &Desk, file: &str) -> String {
    wait_until(|| std::fs::read_to_string(desk.path.join(file)).is_ok_and(|id| id.ends_with('\n')));
    desk.read(file).trim().into()
}

fn is_alive(id: &str) -> bool {
    let status = std::fs::read_to_string(Path::new("/proc").join(id).join("stat"));
    status.is_ok_and(|status| !status.contains(") Z "))
}

fn signal(name: &str, child: &Child) {
    let script = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

#[track_caller]
fn kill_with(name: &str, mut flood: Child) {
    signal(name, &flood);
    let has_ended = soon(|| flood.try_wait().unwrap().is_some());
    let _ = flood.kill();
    assert!(has_ended, "flood outlived SIG{name}");
}

/// A process inherits which signals are ignored or blocked, as under `nohup`. A shell cannot undo that.
#[allow(unsafe_code)]
pub fn reset_signals(command: &mut Command) {
    const SIG_DFL: usize = 0;
    const SIG_SETMASK: c_int = 2;
    extern "C" {
        fn signal(number: c_int, handler: usize) -> usize;
        fn sigprocmask(how: c_int, new: *const [u64; 16], old: *mut [u64; 16]) -> c_int;
    }
    // SAFETY: both calls are allowed between fork and exec, and 128 zero bytes are an empty set.
    unsafe {
        command.pre_exec(|| {
            for number in 1..32 {
                signal(number, SIG_DFL);
            }
            sigprocmask(SIG_SETMASK, &[0; 16], std::ptr::null_mut());
            Ok(())
        });
    }
}

/// A shell that runs `script`, in which `$0` is flood.
fn shell(desk: &Desk, script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script]).arg(binary("flood")).current_dir(&desk.path);
    command.env("TMPDIR", &desk.path).stdout(Stdio::null());
    reset_signals(&mut command);
    command
}

#[test]
fn no_child_outlives_its_program() {
    let desk = with_case();
    let command = "sleep 600 & echo $! > a; setsid sleep 600 & echo $! > b; sleep 0.1; echo 1";
    desk.flood(&["test", "-d", "cases", "-c", command, "-t", "20"]).expect(0, &["AC"]);
    assert!(!is_alive(&id_in(&desk, "a")) && !is_alive(&id_in(&desk, "b")));
}

#[test]
fn a_child_that_flood_did_not_start_is_left_alone() {
    let desk = with_case();
    // As with `> >(tee log)`, the shell starts a process and then becomes flood.
    let script = "mkfifo pipe; cat < pipe > log & exec \"$0\" test -d cases -c 'echo 1' > pipe";
    feed(&mut shell(&desk, script), b"").expect(0, &[]);
    wait_until(|| desk.read("log").ends_with("1 of 1 passed\n"));
}

#[test]
fn the_program_ends_however_flood_is_killed() {
    for name in ["KILL", "TERM", "HUP", "USR1"] {
        let desk = with_case();
        let script = "exec \"$0\" test -d cases -t 500 -c 'setsid sleep 600 & echo $! > a; echo $$ > b; wait'";
        let flood = shell(&desk, script).spawn().unwrap();
        let ids = [id_in(&desk, "a"), id_in(&desk, "b")];
        kill_with(name, flood);
        wait_until(|| !ids.iter().any(|id| is_alive(id)));
    }
}

#[test]
fn so_does_a_program_that_is_only_being_run() {
    for name in ["KILL", "TERM"] {
        let desk = with_case();
        let script = "exec \"$0\" run maze cases/1.in -c 'echo $$ > a; exec sleep 600'";
        let flood = shell(&desk, script).spawn().unwrap();
        let id = id_in(&desk, "a");
        kill_with(name, flood);
        wait_until(|| !is_alive(&id));
    }
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    let desk = with_case();
    let program = "echo $$ > a; until test -e go; do sleep 0.01; done; echo 1";
    let script = format!("trap '' HUP; exec \"$0\" test -d cases -t 500 -c '{program}'");
    let mut flood = shell(&desk, &script).spawn().unwrap();
    id_in(&desk, "a");
    signal("HUP", &flood);
    desk.write("go", "");
    assert!(flood.wait().unwrap().success());
}
