//! The part of a run that `--case` asks for.

use super::trace::{Episode, Outline, Witness};
use crate::sys::failure::{Failure, Result};
use crate::sys::terminal::counted;
use gridflood::Size;

/// How `--case` counts.
#[derive(Clone, Copy)]
pub enum Counting {
    Episodes,
    /// For variants that differ in how many searches they make.
    Cases,
}

/// The episodes of one variant that go into the picture.
pub struct Excerpt<'a> {
    pub witness: &'a Witness<'a>,
    pub episodes: Vec<&'a Episode>,
    /// Which part of which input they are, and its size.
    pub place: String,
}

impl<'a> Excerpt<'a> {
    /// Without a `case`, the first episode and those that belong with it.
    pub fn of(
        witness: &'a Witness,
        case: Option<usize>,
        counting: Counting,
        input: &str,
    ) -> Result<Excerpt<'a>> {
        let outline = &witness.outline;
        let wanted = case.unwrap_or(1);
        let episodes = match (case, counting) {
            (Some(_), Counting::Episodes) => Vec::from_iter(outline.episodes.get(wanted - 1)),
            _ => outline.together(wanted - 1),
        };
        let (part, Size { rows, cols }) = match episodes[..] {
            [] => return Err(Failure::Refused(counting.lack(outline, wanted, input))),
            [only] => (counting.part(outline, wanted), only.size),
            [first, ..] => (Counting::Cases.part(outline, wanted), first.size),
        };
        Ok(Excerpt { witness, episodes, place: format!("{input}{part}, {rows}×{cols}") })
    }
}

impl Counting {
    fn count(self, outline: &Outline) -> usize {
        match self {
            Counting::Episodes => outline.episodes.len(),
            Counting::Cases => outline.cases(),
        }
    }

    fn part(self, outline: &Outline, wanted: usize) -> String {
        let more = if outline.is_cut { " or more" } else { "" };
        match self.count(outline) {
            1 => String::new(),
            count if count == outline.cases() => format!(", case {wanted} of {count}{more}"),
            count => format!(", search {wanted} of {count}{more}"),
        }
    }

    fn lack(self, outline: &Outline, wanted: usize, input: &str) -> String {
        match self.count(outline) {
            0 => {
                format!("nothing to draw: the library reads no grid of {input} and makes no search")
            }
            count if outline.is_cut => format!("only the first {count} cases can be drawn"),
            count if count == outline.cases() => {
                format!("there is no case {wanted}: {input} has {}", counted(count, "case"))
            }
            count => format!("there is no case {wanted}: {input} takes {count} searches"),
        }
    }
}
