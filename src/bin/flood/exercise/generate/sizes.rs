//! How large the inputs have been.

use crate::exercise::description::Format;
use crate::exercise::input_data::InputData;
use std::fmt;

/// The highest value of each size that has a choice.
#[derive(Default)]
pub struct SizesReached(Vec<Reached>);

struct Reached {
    name: String,
    value: i64,
    /// The most that the description allows.
    most: Option<i64>,
}

impl SizesReached {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn include(&mut self, other: &SizesReached) {
        other.0.iter().for_each(|size| self.raise(&size.name, size.value, size.most));
    }

    /// Whether it has sizes with a limit worth the name, and none reaches a quarter of that.
    pub fn are_far_below_limits(&self) -> bool {
        let mut limited = self.0.iter().filter(|size| size.most > Some(20)).peekable();
        limited.peek().is_some()
            && limited.all(|size| Some(size.value.saturating_mul(4)) < size.most)
    }

    pub(in crate::exercise) fn note(&mut self, format: &Format, input_data: &InputData) {
        for (repeat, rounds) in format.repeats.iter().zip(&input_data.repeats) {
            rounds.iter().for_each(|round| self.note(&repeat.body, round));
        }
        for (id, number) in format.own_numbers() {
            if number.role.is_size() && number.is_open() {
                self.raise(&number.name, input_data.numbers[id], number.most);
            }
        }
    }

    fn raise(&mut self, name: &str, value: i64, most: Option<i64>) {
        match self.0.iter_mut().find(|size| size.name == name && size.most == most) {
            Some(size) => size.value = size.value.max(value),
            None => self.0.push(Reached { name: name.into(), value, most }),
        }
    }
}

/// Such as `n = 158 (of 1000), m = 50`.
impl fmt::Display for SizesReached {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let described = |Reached { name, value, most }: &Reached| {
            let name = name.trim_start_matches("the number of ");
            match most.filter(|most| most > value) {
                Some(most) => format!("{name} = {value} (of {most})"),
                None => format!("{name} = {value}"),
            }
        };
        out.write_str(&Vec::from_iter(self.0.iter().map(described)).join(", "))
    }
}
