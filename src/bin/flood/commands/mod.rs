//! One module a command.

pub mod args;
mod bundle;
mod compare;
mod generate;
mod init;
mod list;
mod new;
mod options;
mod run;
mod scaffold;
mod show;
mod stress;
mod test;
mod verify;

use crate::sys::failure::{unknown, Result};
use args::Command;

const ALL: [&Command; 10] = [
    &list::COMMAND,
    &init::COMMAND,
    &new::COMMAND,
    &run::COMMAND,
    &test::COMMAND,
    &stress::COMMAND,
    &generate::COMMAND,
    &compare::COMMAND,
    &show::COMMAND,
    &bundle::COMMAND,
];

pub fn find(name: &str) -> Result<&'static Command> {
    let found = ALL.into_iter().find(|command| command.name == name);
    found.ok_or_else(|| unknown("command", name, &ALL.map(|command| command.name)))
}

pub fn overview() -> String {
    let lines = ALL.map(|Command { name, summary, .. }| format!("  {name:9}{summary}\n"));
    format!(
        "Tools for grid and BFS exercises.\n\nUsage: flood COMMAND [ARGUMENTS]\n\n{}\n\
         Each command has --help. The exit status is 0 for success, 1 for a failed verdict or\n\
         refused input, and 2 for wrong arguments.\n\nExample:\n  flood test cses1193",
        lines.concat()
    )
}
