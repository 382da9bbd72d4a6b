//! The commands of `flood` but `bundle`, each run in an empty folder as a user would.

#[path = "../common/mod.rs"]
mod common;

mod command_line;
mod compare;
#[cfg(unix)]
mod earned;
mod fairness;
mod judges;
mod judging;
mod layouts;
mod processes;
mod released_inputs;
mod show;
mod starting;
mod stress;
