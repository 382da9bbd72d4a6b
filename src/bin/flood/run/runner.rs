//! Has the warden run one program on one input.

use super::folder::WorkFolder;
use super::program::Program;
use super::request::{receive, send, Limits, Measurement, Request};
use super::{stderr, warden};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{check_room, fresh, TempDir};
use crate::sys::os::{self, Ending};
use std::cell::RefCell;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

const LOOK_FOR_CTRL_C: Duration = Duration::from_millis(20);

pub struct Run {
    pub ending: Ending,
    pub cpu: Duration,
    /// By the clock.
    pub elapsed: Duration,
    pub memory: Option<u64>,
    /// Holds its output file, if it wrote one, and else its stdout. The next run overwrites it.
    pub stdout: PathBuf,
    /// It was to write a named file, and did not.
    pub lacks_output_file: bool,
    /// The name of some other file that it wrote in its empty folder.
    pub unjudged_file: Option<String>,
    /// The run of the program that it talked to. Its own output is then their conversation.
    pub interactor: Option<Box<Run>>,
}

/// Leaves none of the program's processes behind.
pub fn within(program: &Program, input: &Path, limits: Limits, temp_dir: &TempDir) -> Result<Run> {
    alone(&WorkFolder::prepare(program, &temp_dir.path)?, input, limits)
}

/// Runs a program that is not being judged, such as a generator, within generous limits. What
/// the judged program printed stays as it is.
pub fn helper(program: &Program, input: &Path, temp_dir: &TempDir) -> Result<Run> {
    alone(&WorkFolder::prepare(program, &temp_dir.path.join("helper"))?, input, Limits::HELPER)
}

fn alone(folder: &WorkFolder, input: &Path, limits: Limits) -> Result<Run> {
    let mut stdin = input.to_path_buf();
    if folder.input_file().is_some() {
        folder.lay_input(File::open(input).or_cannot("read", input)?)?;
        if !folder.program.may_use_stdin {
            stdin = folder.top.join("no-input");
            fresh(&stdin)?;
        }
    }
    Run::new(ask_warden([Request { stdin, ..request(folder, limits) }])?[0], folder)
}

/// Runs `program` with its stdin and stdout joined to those of `interactor`.
pub fn talking(
    program: &Program,
    interactor: &Program,
    limits: Limits,
    temp_dir: &TempDir,
) -> Result<Run> {
    let own = WorkFolder::prepare(program, &temp_dir.path)?;
    let other = WorkFolder::prepare(interactor, &temp_dir.path.join("interactor"))?;
    let measurements = ask_warden([request(&own, limits), request(&other, Limits::HELPER)])?;
    let interactor = Some(Box::new(Run::new(measurements[1], &other)?));
    Ok(Run { interactor, ..Run::new(measurements[0], &own)? })
}

/// It has no stdin yet.
fn request(folder: &WorkFolder, limits: Limits) -> Request {
    Request {
        limits,
        folder: folder.path.clone(),
        stdin: PathBuf::new(),
        top: folder.top.clone(),
        output: folder.output_file().unwrap_or_else(|| folder.top.join("stdout")),
        variables: folder.program.variables.clone(),
        words: folder.words(),
    }
}

/// The reply has a measurement for each request, or says why a program could not be started.
fn ask_warden<const N: usize>(requests: [Request; N]) -> Result<Vec<Measurement>> {
    os::check_interrupt()?;
    let connection = WARDEN.take().map_or_else(WardenConnection::open, Ok)?;
    for request in requests {
        // If this fails the warden is gone, which the wait for its reply finds.
        let _ = send(connection.process.stdin.as_ref().expect("it is a pipe"), request.fields());
    }
    let reply = connection.reply()?;
    WARDEN.set(Some(connection));
    let refusal = |field: &OsString| Failure::Refused(field.to_string_lossy().into());
    reply.iter().map(|field| Measurement::from_field(field).ok_or_else(|| refusal(field))).collect()
}

/// Waits until the warden, if there is one, has ended.
pub fn stop_warden() {
    WARDEN.take();
}

thread_local! {
    /// Started for the first run, and kept for the rest.
    static WARDEN: RefCell<Option<WardenConnection>> = const { RefCell::new(None) };
}

/// Dropping it stops the warden, and any program with it.
struct WardenConnection {
    process: Child,
    replies: Receiver<Vec<OsString>>,
}

impl WardenConnection {
    fn open() -> Result<WardenConnection> {
        let flood = std::env::current_exe().or_cannot("find", "flood")?;
        let mut command = Command::new(&flood);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        os::give_own_group(command.arg(warden::FLAG));
        let mut process = command.spawn().or_cannot("run", &flood)?;
        let mut stream = BufReader::new(process.stdout.take().expect("it is a pipe"));
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            std::iter::from_fn(|| receive(&mut stream)).try_for_each(|it| sender.send(it).ok())
        });
        Ok(WardenConnection { process, replies })
    }

    fn reply(&self) -> Result<Vec<OsString>> {
        loop {
            let reply = self.replies.recv_timeout(LOOK_FOR_CTRL_C);
            os::check_interrupt()?;
            if reply != Err(RecvTimeoutError::Timeout) {
                let problem = "the process that runs the programs was killed";
                return reply.map_err(|_| Failure::Refused(problem.into()));
            }
        }
    }
}

impl Drop for WardenConnection {
    fn drop(&mut self) {
        // This closes its stdin first.
        let _ = self.process.wait();
    }
}

impl Run {
    fn new(
        Measurement { ending, usage, elapsed }: Measurement,
        folder: &WorkFolder,
    ) -> Result<Run> {
        // A program that could not write its output must not be judged by it.
        check_room(&folder.top)?;
        let stdout = folder.top.join("stdout");
        let written = folder.written_output();
        written.iter().try_for_each(|file| fs::rename(file, &stdout).or_cannot("read", file))?;
        Ok(Run {
            ending,
            cpu: usage.cpu,
            elapsed,
            memory: Some(usage.memory).filter(|&bytes| bytes > 0),
            stdout,
            lacks_output_file: folder.output_file().is_some() && written.is_none(),
            unjudged_file: folder.unjudged_file(),
            interactor: None,
        })
    }

    pub fn output(&self) -> Result<Vec<u8>> {
        fs::read(&self.stdout).or_cannot("read", &self.stdout)
    }

    pub fn output_excerpt(&self) -> String {
        stderr::digest(&self.stdout)
    }

    pub fn stderr_excerpt(&self) -> String {
        stderr::digest(&self.stdout.with_file_name("stderr"))
    }
}
