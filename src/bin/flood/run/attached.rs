//! Runs a program on the user's own terminal or pipes, with no limits.

use super::program::Program;
use crate::sys::failure::{Context, Result};
use crate::sys::os::{self, Exit};
use std::process::{Command, Stdio};
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_millis(2);

/// Its stack may grow to `stack` bytes. It ends if `flood` does.
pub fn attached(program: &Program, input: Stdio, stack: u64) -> Result<Exit> {
    let executable = &program.words[0];
    let mut command = Command::new(executable);
    command.args(&program.words[1..]).envs(&program.variables).stdin(input);
    os::prepare_program(&mut command, stack);
    let mut child = command.spawn().or_cannot("run", executable)?;
    loop {
        if let Some(status) = child.try_wait().or_cannot("wait for", executable)? {
            return os::check_interrupt().map(|()| os::exit_of(status));
        } else if os::is_interrupted() {
            os::kill_below(child.id());
            let _ = child.kill();
        }
        std::thread::sleep(LOOK_EVERY);
    }
}
