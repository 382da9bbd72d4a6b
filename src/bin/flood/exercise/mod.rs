//! What an exercise is: its description and its judge, and the inputs that fit the description.
//! Nothing here touches a file or a process.

mod board;
mod bound;
mod description;
pub mod generate;
mod graph;
mod grid_rule;
mod input_data;
mod parse;
pub mod path;
mod promises;
mod read;
pub mod shrink;
pub mod site;
mod sums;
mod symbol;
#[cfg(test)]
mod tests;
mod way;

pub use description::{CheckerStyle, Count, Description, Files, Format, Tolerance};
pub use parse::{parse, ParseError, LARGEST_LIMIT};
pub use path::WrongPath;
pub use read::UnknownCell;

use description::Sum;
use input_data::InputData;
use promises::Sides;

impl Format {
    /// `text` as values, or how it departs from this format.
    pub fn validate(&self, text: &str) -> Result<InputData, String> {
        let input_data = read::read(text, self).ok_or("it is not in that format")?;
        promises::check(&input_data, self, None, Sides::InRange).map(|()| input_data)
    }

    /// Whether `text` is in this format, and has no size near its limit.
    pub fn is_far_below_limits(&self, text: &str) -> bool {
        let mut sizes = generate::SizesReached::default();
        read::read(text, self).iter().for_each(|input_data| sizes.note(self, input_data));
        sizes.are_far_below_limits()
    }

    /// Tells the user which sums were assumed, if any were.
    pub fn assumed_sums(&self) -> Option<String> {
        let repeats = self.parts().into_iter().flat_map(|part| &part.repeats);
        let assumed = repeats.flat_map(|repeat| &repeat.sums).filter(|sum| sum.is_assumed);
        let line = |sum: &Sum| format!("`sum of {} at most {}`", sum.name, sum.most.value(&[]));
        let sums = Vec::from_iter(assumed.map(line)).join(" and ");
        let advice = "If the statement limits a sum, write that line after the repeat.";
        (!sums.is_empty()).then(|| {
            format!("All rounds at full size would be too much, so flood assumes {sums}.\n{advice}")
        })
    }
}
