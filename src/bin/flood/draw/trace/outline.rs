//! The maps and searches of one run, sorted into what `--case` counts.

use super::record::two_numbers;
use crate::sys::failure::{Failure, Result};
use crate::sys::terminal::counted;
use gridflood::{Grid, Size};

/// A map with up to this many searches is drawn with them all.
const MAX_TOGETHER: usize = 3;

/// What a search's numbers are.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Moves,
    Cost,
    Rooms,
}

/// A search, or a map on which none was made.
#[derive(Clone, Copy)]
pub struct Drawable {
    pub size: Size,
    /// Its place among the searches, from 1, and what it finds.
    pub search: Option<(usize, Measure)>,
    /// How many maps had been read.
    pub case: usize,
}

#[derive(Default)]
pub struct Outline {
    pub drawables: Vec<Drawable>,
    /// The size and the letters of each map. Only those that may be drawn have letters.
    maps: Vec<(Size, String)>,
    pub searches: usize,
    /// Whether there was also a search whose nodes are not cells.
    pub has_search_off_grid: bool,
    /// Whether the run went on past the most that the library lists.
    is_cut: bool,
}

impl Outline {
    pub fn of(text: &str) -> Outline {
        let mut outline = Outline::default();
        for line in text.lines() {
            let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
            let [rows, cols] = two_numbers(rest).unwrap_or_default();
            let size = Size { rows, cols };
            match word {
                "more" => outline.is_cut = true,
                "off-grid" => outline.has_search_off_grid = true,
                "map" => outline.add_map(size, rest.splitn(3, ' ').nth(2).unwrap_or_default()),
                "Cost" => outline.add_search(size, Measure::Cost),
                "Rooms" => outline.add_search(size, Measure::Rooms),
                _ => outline.add_search(size, Measure::Moves),
            }
        }
        // A solution may read all its maps before it searches them.
        let searches = outline.drawables.iter().filter(|one| one.search.is_some());
        if searches.clone().map(|one| one.size).eq(outline.maps.iter().map(|map| map.0)) {
            let in_order = searches.zip(1..).map(|(&one, case)| Drawable { case, ..one });
            outline.drawables = in_order.collect();
        }
        outline
    }

    fn add_map(&mut self, size: Size, letters: &str) {
        self.maps.push((size, letters.into()));
        self.drawables.push(Drawable { size, search: None, case: self.maps.len() });
    }

    fn add_search(&mut self, size: Size, measure: Measure) {
        if self.drawables.last().is_some_and(|last| last.search.is_none()) {
            self.drawables.pop();
        }
        self.searches += 1;
        let search = Some((self.searches, measure));
        self.drawables.push(Drawable { size, search, case: self.maps.len() });
    }

    /// Each cell as it was written, if the library read the map.
    pub fn letters(&self, &Drawable { size, case, .. }: &Drawable) -> Option<Grid<u8>> {
        let (map_size, letters) = self.maps.get(case.checked_sub(1)?)?;
        let fits = *map_size == size && letters.len() == size.rows * size.cols;
        fits.then(|| Grid::from_fn(size, |pos| letters.as_bytes()[pos.row * size.cols + pos.col]))
    }

    /// Without a `case`: the first drawable, and the others on its map if they are few.
    pub fn select(&self, case: Option<usize>, input: &str) -> Result<&[Drawable]> {
        let all = &self.drawables;
        let together = all.iter().take_while(|one| one.case > 0 && one.case == all[0].case).count();
        let first = case.unwrap_or(1) - 1;
        let count = if case.is_none() && together <= MAX_TOGETHER { together.max(1) } else { 1 };
        Err(Failure::Refused(match all.get(first..first + count) {
            Some(chosen) if !chosen.iter().any(Drawable::is_empty) => return Ok(chosen),
            Some(_) => "nothing to draw: the grid has no cells".into(),
            None if self.is_cut => format!("only the first {} cases can be drawn", all.len()),
            None => format!(
                "there is no case {}: {input} has {}",
                first + 1,
                counted(all.len(), "case")
            ),
        }))
    }

    /// Which part of the input is `chosen` for this `case`, and its size.
    pub fn place(&self, case: Option<usize>, chosen: &[Drawable]) -> String {
        let Size { rows, cols } = chosen[0].size;
        let more = if self.is_cut { " or more" } else { "" };
        let (noun, count) = match self.drawables.len() {
            count if count == self.maps.len() || self.maps.is_empty() => ("case", count),
            _ if chosen.len() > 1 => ("case", self.maps.len()),
            count => ("search", count),
        };
        match count {
            1 => format!("{rows}×{cols}"),
            _ => format!("{noun} {} of {count}{more}, {rows}×{cols}", case.unwrap_or(1)),
        }
    }
}

impl Drawable {
    pub fn is_empty(&self) -> bool {
        self.size.rows == 0 || self.size.cols == 0
    }
}
