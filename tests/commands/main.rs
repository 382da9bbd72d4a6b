//! The commands of `flood` but `bundle`, each run in an empty folder as a user would.

#[path = "../common/mod.rs"]
mod common;

mod checkers;
mod command_line;
mod compare;
#[cfg(unix)]
mod earned;
mod fairness;
mod generating;
mod interactive;
mod judges;
mod judging;
mod layouts;
mod own_program;
mod processes;
mod show;
mod starting;
mod stress;
