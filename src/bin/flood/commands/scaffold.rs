//! What `new` and `init` share: names that Cargo takes, and files that are made all or none.

use crate::sys::failure::{Failure, Result};
use crate::sys::files;
use std::path::PathBuf;

/// The user's own start for a new solution. It is not a solution itself.
pub const TEMPLATE: &str = "template.rs";
pub const MAX_NAME_LENGTH: usize = 64;
/// Cargo refuses the first four as a binary's name.
const RESERVED: [&str; 7] =
    ["build", "deps", "examples", "incremental", "flood", "gridflood", "template"];

pub fn check_name(name: &str) -> Result<()> {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    if !name.starts_with(|first: char| first.is_ascii_alphanumeric())
        || !name.chars().all(is_allowed)
        || name.len() > MAX_NAME_LENGTH
    {
        let advice = format!("use up to {MAX_NAME_LENGTH} letters, digits, _ and -");
        Err(Failure::Usage(format!("'{name}' cannot be a name: {advice}")))
    } else if RESERVED.contains(&name) {
        Err(Failure::Usage(format!("'{name}' is reserved; choose another name")))
    } else {
        Ok(())
    }
}

pub struct NewFile {
    pub path: PathBuf,
    pub content: String,
}

impl NewFile {
    pub fn new(path: impl Into<PathBuf>, content: impl Into<String>) -> NewFile {
        NewFile { path: path.into(), content: content.into() }
    }
}

/// Fails, and leaves none of them, if one exists already.
pub fn create_all(new: &[NewFile]) -> Result<()> {
    for (done, file) in new.iter().enumerate() {
        if let Err(failure) = files::create(&file.path, file.content.as_bytes()) {
            new[..done].iter().for_each(|created| drop(std::fs::remove_file(&created.path)));
            return Err(failure);
        }
    }
    Ok(())
}
