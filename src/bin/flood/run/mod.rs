//! Turns what a user names into a program, and runs programs within limits.

mod attached;
mod command;
mod folder;
mod program;
mod request;
mod runner;
mod script;
mod shell;
mod stderr;
pub mod warden;
mod watched;

pub use crate::sys::os::Ending;
pub use attached::attached;
pub use command::{from_command, from_file};
pub use program::{Folder, Program, PLAIN_MAIN, PLAIN_VARIANT};
pub use request::Limits;
pub use runner::{helper, stop_warden, talking, within, Run};
pub use shell::command_line;
