//! The part of a program's stderr that is worth showing.

use crate::sys::files::length;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

/// Enough for a dozen stack frames that spell out C++ templates.
const READ: u64 = 1 << 16;
const FIRST_LINES: usize = 12;
const LAST_LINES: usize = 8;

const CPP_HEADERS: &str = "/include/c++/";
/// The address sanitizer ends its report with a dump of its own tables.
const MEMORY_DUMP: &str = "Shadow bytes around the buggy address";
/// Lines with one of these say nothing about the fault.
const BOILERPLATE: [&str; 5] = [
    "RUST_BACKTRACE",
    "AddressSanitizer:DEADLYSIGNAL",
    "AddressSanitizer: ABRT",
    "AddressSanitizer can not provide",
    "==ABORTING",
];
/// Where the code of a stack frame is not the user's.
const SYSTEM_CODE: [&str; 6] =
    [CPP_HEADERS, "/libsanitizer/", " (/lib", " (/usr/lib", " in __", " in _start "];

/// All of it, or the beginning and the end: Java names an exception first, and Python last.
pub fn digest(stderr: &Path) -> String {
    let unread = length(stderr).saturating_sub(READ);
    let mut lines = lines_from(stderr, 0);
    if unread > 0 || lines.len() > FIRST_LINES + LAST_LINES {
        let end = lines_from(stderr, unread);
        lines.truncate(FIRST_LINES);
        lines.push("…".into());
        lines.extend_from_slice(&end[end.len().saturating_sub(LAST_LINES)..]);
    }
    lines.join("\n")
}

fn lines_from(stderr: &Path, offset: u64) -> Vec<String> {
    let mut bytes = Vec::new();
    let _ = File::open(stderr).and_then(|mut file| {
        file.seek(SeekFrom::Start(offset))?;
        file.take(READ).read_to_end(&mut bytes)
    });
    let text = String::from_utf8_lossy(&bytes);
    let lines = text.lines().take_while(|line| !line.starts_with(MEMORY_DUMP));
    lines.filter(|line| is_news(line)).map(shortened).collect()
}

/// A sanitizer's frames in the system's code would push the user's line out of sight.
fn is_news(line: &str) -> bool {
    let has_any = |texts: &[&str]| texts.iter().any(|text| line.contains(text));
    let is_frame = line.trim_start().starts_with('#') && line.contains(" 0x");
    let is_system_frame = is_frame && has_any(&SYSTEM_CODE);
    !(line.trim().is_empty() || has_any(&BOILERPLATE) || is_system_frame)
}

/// libstdc++ puts a screenful of signature between the place of a failed check and the check.
fn shortened(line: &str) -> String {
    match (line.split_once(": "), line.rfind("Assertion '")) {
        (Some((place, _)), Some(check)) if place.contains(CPP_HEADERS) => {
            format!("{place}: {}", &line[check..])
        }
        _ => line.into(),
    }
}
