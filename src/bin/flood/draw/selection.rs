//! The part of a run that `--case` asks for.

use super::trace::{Drawable, TraceSummary, TracedVariant};
use crate::sys::failure::{Failure, Result};
use crate::sys::terminal::counted;
use gridflood::Size;

/// How `--case` counts.
#[derive(Clone, Copy)]
pub enum Counting {
    Drawables,
    /// For variants that differ in how many searches they make.
    Cases,
}

/// The drawables of one variant that go into the picture.
pub struct Selection<'a> {
    pub traced_variant: &'a TracedVariant<'a>,
    pub drawables: Vec<&'a Drawable>,
    /// Which part of which input they are, and its size.
    pub place: String,
}

impl<'a> Selection<'a> {
    /// Without a `case`, the first drawable and those that belong with it.
    pub fn of(
        traced_variant: &'a TracedVariant,
        case: Option<usize>,
        counting: Counting,
        input: &str,
    ) -> Result<Selection<'a>> {
        let summary = &traced_variant.summary;
        let wanted = case.unwrap_or(1);
        let drawables = match (case, counting) {
            (Some(_), Counting::Drawables) => Vec::from_iter(summary.drawables.get(wanted - 1)),
            _ => summary.together(wanted - 1),
        };
        let (part, Size { rows, cols }) = match drawables[..] {
            [] => return Err(Failure::Refused(counting.lack(summary, wanted, input))),
            [only] => (counting.part(summary, wanted), only.size),
            [first, ..] => (Counting::Cases.part(summary, wanted), first.size),
        };
        Ok(Selection { traced_variant, drawables, place: format!("{input}{part}, {rows}×{cols}") })
    }
}

impl Counting {
    fn count(self, summary: &TraceSummary) -> usize {
        match self {
            Counting::Drawables => summary.drawables.len(),
            Counting::Cases => summary.cases(),
        }
    }

    fn part(self, summary: &TraceSummary, wanted: usize) -> String {
        let more = if summary.is_cut { " or more" } else { "" };
        match self.count(summary) {
            1 => String::new(),
            count if count == summary.cases() => format!(", case {wanted} of {count}{more}"),
            count => format!(", search {wanted} of {count}{more}"),
        }
    }

    fn lack(self, summary: &TraceSummary, wanted: usize, input: &str) -> String {
        match self.count(summary) {
            0 => {
                format!("nothing to draw: the library reads no grid of {input}, and searches none")
            }
            count if summary.is_cut => format!("only the first {count} cases can be drawn"),
            count if count == summary.cases() => {
                format!("there is no case {wanted}: {input} has {}", counted(count, "case"))
            }
            count => format!("there is no case {wanted}: {input} takes {count} searches"),
        }
    }
}
