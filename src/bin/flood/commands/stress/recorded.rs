//! The recorded cases show whether a description leaves out something that the judge sends.

use crate::exercise::{Format, UnknownCell};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::printable;
use crate::workspace::{Case, Exercise};
use std::path::Path;

/// The cases in `folder`, or else the exercise's. A folder with none, or a broken one, is no error.
pub fn cases(exercise: &Exercise, folder: Option<&Path>, temp_dir: &TempDir) -> Vec<Case> {
    exercise.cases(folder).and_then(|cases| cases.load(temp_dir)).unwrap_or_default()
}

/// Refuses a description that lacks a cell of a case: a pass would say nothing about that cell.
pub fn check(cases: &[Case], format: &Format) -> Result<()> {
    for case in cases {
        let bytes = std::fs::read(&case.input).or_cannot("read", &case.input)?;
        let text = String::from_utf8_lossy(&bytes);
        let unknown = UnknownCell::first(&text, format);
        let Some(UnknownCell { cell, from_end }) = unknown else { continue };
        let line = 1 + text[..text.len() - from_end].matches('\n').count();
        return Err(Failure::Refused(printable(&format!(
            "{}:{line}: this case has '{cell}', but the description does not, so no generated \
             input would have it; add it to the description, or remove the case",
            case.input.display(),
        ))));
    }
    Ok(())
}
