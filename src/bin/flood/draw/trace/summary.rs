//! The maps and searches of one run, sorted into what `--case` counts.

use super::trace_files::{each_line, numbers};
use crate::sys::failure::{Failure, Result};
use crate::sys::terminal::excerpt;
use gridflood::Size;
use std::ops::Range;
use std::path::Path;

/// A map with up to this many searches is drawn with them all.
const MAX_TOGETHER: usize = 3;

/// What a search finds.
#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    Moves,
    Cost,
    Rooms,
}

#[derive(Clone, Copy)]
pub struct SearchEntry {
    pub number: usize,
    pub quantity: Quantity,
    pub size: Size,
}

#[derive(Clone, Copy)]
struct MapEntry {
    number: usize,
    size: Size,
}

/// A search, or a map on which none was made.
pub struct Drawable {
    pub size: Size,
    /// The entries of its map: one, one a level, or none if the library did not read it.
    pub maps: Range<usize>,
    pub search: Option<SearchEntry>,
    /// Which of the input's cases it belongs to, from 0.
    pub case: usize,
}

impl Drawable {
    pub fn entries(&self) -> impl Iterator<Item = usize> {
        self.maps.clone().chain(self.search.map(|search| search.number))
    }
}

#[derive(Default)]
pub struct TraceSummary {
    pub drawables: Vec<Drawable>,
    /// Whether the run went on past the most that the library lists.
    pub is_cut: bool,
    /// The first lines of the solution's output, if it has any.
    pub printed: Option<String>,
}

impl TraceSummary {
    pub fn read(trace_file: &Path, printed: &str) -> Result<TraceSummary> {
        let printed = (!printed.is_empty()).then(|| excerpt(printed, 3));
        let mut summary = TraceSummary { printed, ..TraceSummary::default() };
        let (mut maps, mut searches) = (Vec::new(), Vec::new());
        let mut too_large = None;
        each_line(trace_file, |word, rest| {
            let quantity = match word {
                "more" => {
                    summary.is_cut = true;
                    return Some(());
                }
                "too-large" => {
                    too_large = Some(numbers::<usize, 3>(rest)?);
                    return Some(());
                }
                "Map" => None,
                "Cost" => Some(Quantity::Cost),
                "Rooms" => Some(Quantity::Rooms),
                _ => Some(Quantity::Moves),
            };
            let [number, rows, cols] = numbers(rest)?;
            let size = Size { rows, cols };
            match quantity {
                _ if rows == 0 || cols == 0 => {}
                Some(quantity) => searches.push(SearchEntry { number, quantity, size }),
                None if searches.is_empty() => maps.push(MapEntry { number, size }),
                None => {
                    summary.add(&maps, &std::mem::take(&mut searches));
                    maps = vec![MapEntry { number, size }];
                }
            }
            Some(())
        })?;
        if let Some([rows, cols, limit]) = too_large {
            let problem = format!("a grid of {rows}×{cols} is too large to draw");
            return Err(Failure::Refused(format!("{problem}; the limit is {limit} cells")));
        }
        summary.add(&maps, &searches);
        Ok(summary)
    }

    /// Adds `maps` that were read one after the other, and the `searches` that followed.
    fn add(&mut self, maps: &[MapEntry], searches: &[SearchEntry]) {
        let sizes = searches.iter().map(|search| search.size);
        if maps.is_empty() || maps.iter().map(|map| map.size).eq(sizes) {
            // The solution reads its maps by itself, or reads them all before it searches.
            for (index, search) in searches.iter().enumerate() {
                self.add_case(maps.get(index..=index).unwrap_or_default(), &[*search]);
            }
            return;
        }
        let own = searches.first().and_then(|search| levels_of(search.size, maps)).unwrap_or(1);
        let (unsearched, own) = maps.split_at(maps.len() - own);
        unsearched.iter().for_each(|map| self.add_case(&[*map], &[]));
        self.add_case(own, searches);
    }

    fn add_case(&mut self, maps: &[MapEntry], searches: &[SearchEntry]) {
        let case = self.cases();
        let drawable = |size, search| {
            let maps = match levels_of(size, maps) {
                Some(count) if count == maps.len() => maps[0].number..maps[0].number + count,
                _ => 0..0,
            };
            Drawable { size, maps, search, case }
        };
        if searches.is_empty() {
            self.drawables.push(drawable(maps[0].size, None));
        }
        self.drawables.extend(searches.iter().map(|&search| drawable(search.size, Some(search))));
    }

    pub fn cases(&self) -> usize {
        self.drawables.last().map_or(0, |last| last.case + 1)
    }

    pub fn has_search(&self) -> bool {
        self.drawables.iter().any(|drawable| drawable.search.is_some())
    }

    /// The drawables of `case` if they are few, and else its first.
    pub fn together(&self, case: usize) -> Vec<&Drawable> {
        let mut all: Vec<&Drawable> =
            self.drawables.iter().filter(|one| one.case == case).collect();
        all.truncate(if all.len() > MAX_TOGETHER { 1 } else { MAX_TOGETHER });
        all
    }
}

/// How many of the last `maps`, stacked, make a grid of `size`.
fn levels_of(size: Size, maps: &[MapEntry]) -> Option<usize> {
    let last = maps.last()?.size;
    let count = size.rows / last.rows;
    let levels = &maps[maps.len().checked_sub(count)?..];
    let is_stack = size == Size { rows: count * last.rows, cols: last.cols };
    (is_stack && levels.iter().all(|level| level.size == last)).then_some(count)
}
