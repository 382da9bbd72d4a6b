//! Runs a program on the user's own terminal or pipes, with no limits.

use super::folder::WorkFolder;
use super::program::Program;
use super::shell;
use crate::sys::failure::{Context, Result};
use crate::sys::files::TempDir;
use crate::sys::os::{self, Ending, Job};
use crate::sys::terminal;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_millis(2);

/// Its stack may grow to `stack` bytes. It ends if `flood` does. Without `input` it gets stdin.
/// Its output file, if it has one, is printed when it has ended.
pub fn attached(
    program: &Program,
    input: Option<File>,
    stack: u64,
    temp_dir: &TempDir,
) -> Result<Ending> {
    let folder = WorkFolder::prepare(program, &temp_dir.path)?;
    let stdin = match (folder.input_file(), input) {
        (None, input) => input.map_or_else(Stdio::inherit, Stdio::from),
        (Some(_), Some(input)) => folder.lay_input(input).map(|()| Stdio::null())?,
        (Some(_), None) => folder.lay_input(&all_of_stdin()?[..]).map(|()| Stdio::null())?,
    };
    let mut command = shell::command(&folder.words());
    command.envs(&program.variables);
    let exit = wait_for(command.current_dir(&folder.path).stdin(stdin), stack)?;
    let wanted = program.files.as_ref().and_then(|files| files.output.as_ref());
    match (folder.written_output(), wanted, folder.unjudged_file()) {
        (Some(path), _, _) => {
            terminal::write(&String::from_utf8_lossy(&fs::read(&path).or_cannot("read", &path)?))?
        }
        (None, Some(name), _) => terminal::note(&format!("flood: it did not write {name}")),
        (None, None, Some(name)) => terminal::note(&terminal::printable(&format!(
            "flood: it wrote {name} in a folder of its own, which is now deleted"
        ))),
        (None, None, None) => {}
    }
    Ok(exit)
}

/// Another thread reads, so that Ctrl-C is noticed while the user is still typing.
fn all_of_stdin() -> Result<Vec<u8>> {
    let reader = std::thread::spawn(|| {
        let mut bytes = Vec::new();
        std::io::copy(&mut std::io::stdin(), &mut bytes).map(|_| bytes)
    });
    while !reader.is_finished() {
        os::check_interrupt()?;
        std::thread::sleep(LOOK_EVERY);
    }
    reader.join().expect("reading does not panic").or_cannot("read", "stdin")
}

fn wait_for(command: &mut Command, stack: u64) -> Result<Ending> {
    let executable = &command.get_program().to_owned();
    let (mut child, job) = Job::start(command, stack).or_cannot("run", executable)?;
    loop {
        if let Some(status) = child.try_wait().or_cannot("wait for", executable)? {
            return os::check_interrupt().map(|()| os::exit_of(status));
        } else if os::is_interrupted() {
            job.kill_attached();
            let _ = child.kill();
        }
        std::thread::sleep(LOOK_EVERY);
    }
}
