//! Printing: colour only where it is wanted, progress only on a terminal, and other people's
//! text without its control codes.

use crate::sys::failure::{Context, Failure, Result};
use crate::sys::os;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub enum Style {
    Good,
    Bad,
    Dim,
    Bold,
}

pub fn is_terminal() -> bool {
    io::stdout().is_terminal() && !is_dumb() && os::enable_escape_codes(&io::stdout())
}

fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

pub fn has_colour() -> bool {
    is_terminal() && std::env::var_os("NO_COLOR").map_or(true, |value| value.is_empty())
}

pub fn paint(style: Style, text: &str) -> String {
    let code = match style {
        Style::Good => "1;32",
        Style::Bad => "1;31",
        Style::Dim => "2",
        Style::Bold => "1",
    };
    if has_colour() {
        format!("\x1b[{code}m{text}\x1b[0m")
    } else {
        text.into()
    }
}

/// Writes to stdout as it is.
pub fn write(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Failure::StdoutClosed),
        result => result.or_cannot("write to", "stdout"),
    }
}

/// Writes a line to stdout.
pub fn say(text: &str) -> Result<()> {
    write(&format!("{text}\n"))
}

/// Writes a line to stderr.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Says on stderr what went wrong, unless that has been said.
pub fn print_failure(failure: &Failure) {
    match failure {
        Failure::Usage(message) | Failure::Refused(message) => {
            note(&format!("flood: {}", printable_lines(message)))
        }
        Failure::DoesNotCompile { name, message } => {
            note(&format!("flood: {} does not compile:\n{}", printable(name), excerpt(message, 40)))
        }
        _ => {}
    }
}

/// `text` with control characters spelled out, so that it cannot steer the terminal.
pub fn printable(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter.is_control() || letter == '\u{feff}' {
            true => escaped.extend(letter.escape_default()),
            false => escaped.push(letter),
        }
    }
    escaped
}

pub fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.replace('\t', "    ").lines().map(printable)).join("\n")
}

/// The start of `text`, made printable and indented: at most `lines` lines that fit a screen's
/// width.
pub fn excerpt(text: &str, lines: usize) -> String {
    const WIDTH: usize = 200;
    let text = text.trim_end();
    let cut = |line: &str| match line.char_indices().nth(WIDTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    };
    let mut shown: Vec<String> =
        text.lines().take(lines).map(|line| printable_lines(&cut(line))).collect();
    match text.lines().count().saturating_sub(lines) {
        _ if text.is_empty() => shown.push("(nothing)".into()),
        0 => {}
        more => shown.push(format!("… and {}", counted(more, "more line"))),
    }
    indented(&shown.join("\n"))
}

pub fn indented(text: &str) -> String {
    let indent = |line| format!("    {line}").trim_end().to_string();
    Vec::from_iter(text.lines().map(indent)).join("\n")
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / (1 << 20) as f64)
}

/// One line on stderr that rewrites itself, and vanishes when dropped.
#[derive(Default)]
pub struct Progress {
    shown_at: Option<Instant>,
}

impl Progress {
    /// Shows `text` while `work` is done.
    pub fn during<T>(text: &str, work: impl FnOnce() -> T) -> T {
        let mut progress = Progress::default();
        progress.show(text);
        work()
    }

    pub fn show(&mut self, text: &str) {
        let is_due = self.shown_at.map_or(true, |at| at.elapsed() > Duration::from_millis(80));
        let mut stderr = io::stderr();
        if is_due && stderr.is_terminal() && !is_dumb() && os::enable_escape_codes(&stderr) {
            let _ = write!(stderr, "\r{:.70}\x1b[K", printable(text));
            self.shown_at = Some(Instant::now());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown_at.is_some() {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}
