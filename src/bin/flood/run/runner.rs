//! Has the warden run one program on one input.

use super::folder::WorkFolder;
use super::program::Program;
use super::request::{encode_requests, Decoder, Ending, Limits, Measurement, Reply, Request};
use super::{stderr, warden};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::os;
use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{BufReader, Write};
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
    stderr: PathBuf,
    /// It was to write a named file, and did not.
    pub lacks_output_file: bool,
    /// The name of some other file that it wrote in its empty folder.
    pub unjudged_file: Option<String>,
    /// The run of the program that it talked to. Its own output is then their conversation.
    pub interactor: Option<Box<Run>>,
}

/// Leaves none of the program's processes behind.
pub fn within(program: &Program, input: &Path, limits: Limits, temp_dir: &TempDir) -> Result<Run> {
    let folder = WorkFolder::prepare(program, &temp_dir.path)?;
    let mut stdin = input.to_path_buf();
    if folder.input_file().is_some() {
        folder.lay_input(File::open(input).or_cannot("read", input)?)?;
        if !program.may_use_stdin {
            stdin = temp_dir.write("no-input", "")?;
        }
    }
    let request = Request { stdin, ..request(&folder, limits, &temp_dir.path) };
    let measurements = ask_warden(std::slice::from_ref(&request), temp_dir)?;
    Run::new(measurements[0], request, &folder)
}

/// Runs `program` with its stdin and stdout joined to those of `interactor`.
pub fn talking(
    program: &Program,
    interactor: &Program,
    limits: Limits,
    temp_dir: &TempDir,
) -> Result<Run> {
    let other_top = temp_dir.path.join("interactor");
    let own_folder = WorkFolder::prepare(program, &temp_dir.path)?;
    let other_folder = WorkFolder::prepare(interactor, &other_top)?;
    let requests = [
        request(&own_folder, limits, &temp_dir.path),
        request(&other_folder, Limits::HELPER, &other_top),
    ];
    let measurements = ask_warden(&requests, temp_dir)?;
    let [own, other] = requests;
    let interactor = Some(Box::new(Run::new(measurements[1], other, &other_folder)?));
    Ok(Run { interactor, ..Run::new(measurements[0], own, &own_folder)? })
}

/// It has no stdin yet. What the program prints is kept in `top`.
fn request(folder: &WorkFolder, limits: Limits, top: &Path) -> Request {
    let stdout = top.join("stdout");
    Request {
        limits,
        folder: folder.path.clone(),
        stdin: PathBuf::new(),
        output: folder.output_file().unwrap_or_else(|| stdout.clone()),
        stdout,
        stderr: top.join("stderr"),
        variables: folder.program.variables.clone(),
        words: folder.words(),
    }
}

fn ask_warden(requests: &[Request], temp_dir: &TempDir) -> Result<Vec<Measurement>> {
    os::check_interrupt()?;
    let mut connection = WARDEN.take().map_or_else(WardenConnection::open, Ok)?;
    let measurements = connection.ask(requests)?;
    WARDEN.set(Some(connection));
    // A program that could not write its output must not be judged by it.
    temp_dir.check_room().map(|()| measurements)
}

/// Runs a program that is not being judged, such as a generator, within generous limits. What
/// the judged program printed stays as it is.
pub fn helper(program: &Program, input: &Path, temp_dir: &TempDir) -> Result<Run> {
    let top = temp_dir.path.join("helper");
    let folder = WorkFolder::prepare(program, &top)?;
    let request = Request { stdin: input.into(), ..request(&folder, Limits::HELPER, &top) };
    Run::new(ask_warden(std::slice::from_ref(&request), temp_dir)?[0], request, &folder)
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
    replies: Receiver<Reply>,
}

impl WardenConnection {
    fn open() -> Result<WardenConnection> {
        let flood = std::env::current_exe().or_cannot("find", "flood")?;
        let mut command = Command::new(&flood);
        command
            .arg(warden::FLAG)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        os::give_own_group(&mut command);
        let mut process = command.spawn().or_cannot("run", &flood)?;
        let (sender, replies) = mpsc::channel();
        if let Some(mut stream) = process.stdout.take().map(BufReader::new).map(Decoder) {
            std::thread::spawn(move || {
                std::iter::from_fn(|| stream.reply()).try_for_each(|reply| sender.send(reply).ok())
            });
        }
        Ok(WardenConnection { process, replies })
    }

    fn ask(&mut self, requests: &[Request]) -> Result<Vec<Measurement>> {
        if let Some(stream) = &mut self.process.stdin {
            // If this fails the warden is gone, which the loop below finds.
            let _ = stream.write_all(&encode_requests(requests));
        }
        loop {
            let reply = self.replies.recv_timeout(LOOK_FOR_CTRL_C);
            os::check_interrupt()?;
            match reply {
                Ok(reply) => return reply.map_err(Failure::Refused),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Failure::Refused(
                        "the process that runs the programs was killed".into(),
                    ));
                }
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
    fn new(measurement: Measurement, request: Request, folder: &WorkFolder) -> Result<Run> {
        let Measurement { ending, usage, elapsed } = measurement;
        let written = folder.written_output();
        if let Some(written) = &written {
            fs::rename(written, &request.stdout).or_cannot("read", written)?;
        }
        Ok(Run {
            ending,
            cpu: usage.cpu,
            elapsed,
            memory: Some(usage.memory).filter(|&bytes| bytes > 0),
            stdout: request.stdout,
            stderr: request.stderr,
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
        stderr::digest(&self.stderr)
    }
}
