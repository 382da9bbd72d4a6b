//! What an exercise is: its description and its judge. Nothing here touches a file or a process.

pub mod site;

pub use crate::exercises::{Count, Stray};
