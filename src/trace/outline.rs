//! Lists all maps and searches in the file `outline`, and picks the few that are written in full.
//! `GRIDFLOOD_TRACE` names the folder, and `GRIDFLOOD_CASE` holds the number of `--case`, if any.

use crate::{BitGrid, Pos, Size};
use std::{env, fmt::Display, fs::File, io::Write, path::Path, sync::Mutex};

/// A solution may search once from every cell.
const MAX_LINES: usize = 200_000;
/// This bounds every file, and the memory that `flood` needs to draw it.
const MAX_CELLS: usize = 10_000_000;
pub(super) const WRITABLE: &str = "the trace can be written";

/// What a search's numbers are.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Measure {
    Moves,
    Cost,
    Rooms,
}

pub(super) struct Outline {
    file: File,
    wanted: std::ops::RangeInclusive<usize>,
    lines: usize,
    searches: usize,
    /// The searches, and the maps that no search has followed.
    cases: usize,
    is_after_map: bool,
}

pub(super) fn with<T>(act: impl FnOnce(&mut Outline) -> T) -> T {
    static OUTLINE: Mutex<Option<Outline>> = Mutex::new(None);
    act(OUTLINE.lock().expect(WRITABLE).get_or_insert_with(|| {
        let case = env::var("GRIDFLOOD_CASE").ok().and_then(|case| case.parse().ok());
        // Unless one is named, a picture has up to three.
        let (file, wanted) = (create("outline"), case.map_or(1..=3, |case| case..=case));
        Outline { file, wanted, lines: 0, searches: 0, cases: 0, is_after_map: false }
    }))
}

pub(super) fn create(name: &str) -> File {
    let folder = env::var_os("GRIDFLOOD_TRACE").expect("flood names a folder for the trace");
    File::create(Path::new(&folder).join(name)).expect(WRITABLE)
}

impl Outline {
    /// Returns the search's number if it may be drawn. Its place among the searches counts too,
    /// for a solution that reads all its maps first.
    pub(super) fn add_search(&mut self, measure: Measure, size: Size) -> Option<usize> {
        self.line(format_args!("{measure:?} {}", drawable(size)));
        self.searches += 1;
        self.cases += usize::from(!std::mem::take(&mut self.is_after_map));
        let is_wanted = self.wanted.contains(&self.cases) || self.wanted.contains(&self.searches);
        is_wanted.then_some(self.searches)
    }

    pub(super) fn line(&mut self, text: impl Display) {
        self.lines += 1;
        if self.lines <= MAX_LINES + 1 {
            let line = if self.lines > MAX_LINES { "more\n".into() } else { format!("{text}\n") };
            self.file.write_all(line.as_bytes()).expect(WRITABLE);
        }
    }
}

fn drawable(Size { rows, cols }: Size) -> String {
    if rows.saturating_mul(cols) > MAX_CELLS {
        eprintln!("a grid of {rows}×{cols} is too large to draw; the limit is {MAX_CELLS} cells");
        std::process::exit(1);
    }
    format!("{rows} {cols}")
}

/// A reader has read a grid, whose cells were `written` so. A tab stands for a longer number.
pub(crate) fn map<T: Display>(size: Size, written: impl Fn(Pos) -> T) {
    let letter = |pos| written(pos).to_string().parse().ok().filter(|it| (' '..='~').contains(it));
    with(|outline| {
        let mut line = format!("map {} ", drawable(size));
        outline.cases += 1;
        outline.is_after_map = true;
        if outline.cases <= *outline.wanted.end() {
            line.extend(size.positions().map(|pos| letter(pos).unwrap_or('\t')));
        }
        outline.line(line);
    });
}

/// Like [`map`], for a reader that keeps only what is open.
pub(crate) fn bit_map(open: &BitGrid) {
    map(open.size(), |pos| if open[pos] { '.' } else { '#' });
}
