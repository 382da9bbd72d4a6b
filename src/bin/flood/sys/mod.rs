//! The bottom layer: failures, files, processes, signals and the terminal.

pub mod failure;
pub mod files;
pub mod json;
pub mod os;
pub mod table;
pub mod terminal;
