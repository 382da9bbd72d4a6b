//! What `flood` wants of this run, and the files that it gets.
//!
//! Maps and searches are *entries*, numbered from 0 as they come. `GRIDFLOOD_TRACE` names a
//! folder, and `GRIDFLOOD_ERRAND` is one of:
//!
//! | errand | file | holds |
//! |---|---|---|
//! | `outline` | `outline` | a line for each entry: its kind, number, rows and columns |
//! | `follow 3 4` | `follow-3`, `follow-4` | a map's cells, or a search's work |
//! | `survey 4` | `survey-4` | a search's open cells, sources and goals |
//!
//! Each line begins with a word that says what it holds.

use crate::{Pos, Size};
use std::fmt::{Arguments, Display};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;

/// A solution may search once from every cell.
const MAX_ENTRIES: usize = 200_000;
/// This bounds every file, and the memory that `flood` needs to draw it.
const MAX_CELLS: usize = 10_000_000;
const WRITABLE: &str = "the trace can be written";

/// What to do about one entry.
pub(super) enum Errand {
    Pass,
    Follow(TraceFile),
    Survey(TraceFile),
}

struct Request {
    folder: PathBuf,
    verb: String,
    entries: Vec<usize>,
}

impl Request {
    fn from_environment() -> Option<Request> {
        let errand = std::env::var("GRIDFLOOD_ERRAND").ok()?;
        let mut words = errand.split(' ');
        Some(Request {
            folder: std::env::var_os("GRIDFLOOD_TRACE")?.into(),
            verb: words.next()?.into(),
            entries: words.filter_map(|word| word.parse().ok()).collect(),
        })
    }

    fn trace_file(&self, name: &str) -> TraceFile {
        let file = File::options().create(true).append(true).open(self.folder.join(name));
        TraceFile(BufWriter::new(file.expect(WRITABLE)))
    }

    fn list(&self, entry: usize, kind: impl Display, Size { rows, cols }: Size) {
        let mut outline = self.trace_file("outline");
        if rows.saturating_mul(cols) > MAX_CELLS {
            outline.line(format_args!("too-large {rows} {cols} {MAX_CELLS}"));
            outline.hand_in();
        } else if entry == MAX_ENTRIES {
            outline.line(format_args!("more"));
        } else {
            outline.line(format_args!("{kind} {entry} {rows} {cols}"));
        }
    }
}

/// Numbers the next entry.
pub(super) fn enter(kind: impl Display, size: Size) -> Errand {
    static ORDER: OnceLock<Option<Request>> = OnceLock::new();
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let Some(order) = ORDER.get_or_init(Request::from_environment) else { return Errand::Pass };
    let entry = COUNT.fetch_add(1, Ordering::Relaxed);
    let trace_file = || order.trace_file(&format!("{}-{entry}", order.verb));
    match order.verb.as_str() {
        "outline" if entry <= MAX_ENTRIES => {
            order.list(entry, kind, size);
            Errand::Pass
        }
        "follow" if order.entries.contains(&entry) => Errand::Follow(trace_file()),
        "survey" if order.entries.contains(&entry) => Errand::Survey(trace_file()),
        _ => Errand::Pass,
    }
}

pub(super) struct TraceFile(BufWriter<File>);

impl TraceFile {
    pub(super) fn line(&mut self, text: Arguments) {
        writeln!(self.0, "{text}").expect(WRITABLE);
    }

    /// A line for each row.
    pub(super) fn cells<T: Display>(
        &mut self,
        word: &str,
        size: Size,
        between: &str,
        mut cell: impl FnMut(Pos) -> T,
    ) {
        for row in 0..size.rows {
            write!(self.0, "{word} ").expect(WRITABLE);
            for col in 0..size.cols {
                write!(self.0, "{}{between}", cell(Pos::new(row, col))).expect(WRITABLE);
            }
            self.line(format_args!(""));
        }
        self.flush();
    }

    /// Asks about every cell, also those that the search never would. A panic counts as a no.
    pub(super) fn survey(&mut self, word: &str, size: Size, mut holds: impl FnMut(Pos) -> bool) {
        panic::set_hook(Box::new(|_| {}));
        self.cells(word, size, "", |pos| {
            match panic::catch_unwind(AssertUnwindSafe(|| holds(pos))) {
                Ok(true) => '1',
                _ => '0',
            }
        });
    }

    pub(super) fn route(&mut self, word: &str, cells: impl IntoIterator<Item = Pos>) {
        self.line(format_args!("{word}"));
        for Pos { row, col } in cells.into_iter().take(MAX_CELLS) {
            self.line(format_args!("via {row} {col}"));
        }
    }

    pub(super) fn flush(&mut self) {
        self.0.flush().expect(WRITABLE);
    }

    /// Ends the program, whose errand is done.
    pub(super) fn hand_in(&mut self) -> ! {
        self.flush();
        std::process::exit(0)
    }
}
