//! Finds the description in a solution's comments, and parses it.

mod bounds;
mod cells;
mod guesses;
mod input;
mod lists;
mod roles;
#[cfg(test)]
mod tests;
mod words;

pub use words::ParseError;

use super::board::Axis;
use super::description::{CheckerStyle, Count, Description, Files, Format, PathForm};
use super::grid_rule::Corners;
use super::sums;
use std::time::Duration;
use words::{Parsed, Words};

/// A fence, so that no comment which was written as prose is ever taken for a description.
const OPENING: &str = "```exercise";
const CLOSING: &str = "```";
const MAX_LINES: usize = 200;
/// The largest limit, in seconds or in megabytes.
pub const LARGEST_LIMIT: f64 = 1e6;

#[derive(Default)]
struct Parts {
    input: Vec<Words>,
    answer: Vec<Words>,
    files: Vec<Words>,
    limits: Vec<Words>,
}

/// `None` if `source` has no description.
pub fn parse(source: &str) -> Parsed<Option<Description>> {
    let Some(parts) = find_parts(source)? else { return Ok(None) };
    let mut description = Description::default();
    if !parts.input.is_empty() {
        let format = description.input.insert(input::parse(parts.input)?);
        roles::assign(format);
        sums::assume(format);
    }
    for mut line in parts.answer {
        line.list(|words| take_answer(words, &mut description))?;
    }
    for mut line in parts.files {
        line.require(description.files.is_none(), "expected only one line of `files:`")?;
        description.files = Some(files(&mut line)?);
    }
    for mut line in parts.limits {
        line.list(|words| take_limit(words, &mut description))?;
    }
    Ok(Some(description))
}

fn comment_text(line: &str) -> Option<&str> {
    let line = line.trim_start_matches('\u{feff}').trim_start();
    Some(line.strip_prefix("//")?.trim_start_matches(['!', '/']))
}

fn find_parts(source: &str) -> Parsed<Option<Parts>> {
    let mut lines = (1..).zip(source.lines().map(comment_text));
    let opens = |(_, text): &(usize, Option<&str>)| text.is_some_and(|text| text.trim() == OPENING);
    let Some((opened_at, _)) = lines.find(opens) else { return Ok(None) };
    let mut parts = Parts::default();
    let mut heading = "";
    for (number, text) in lines.take(MAX_LINES).map_while(|(number, text)| Some((number, text?))) {
        if text.trim() == CLOSING {
            return Ok(Some(parts));
        }
        let mut text = text.to_string();
        let headings = ["input:", "answer:", "files:", "limits:"];
        if let Some(found) = headings.into_iter().find(|name| text.trim_start().starts_with(name)) {
            // Spaces replace the heading, so the first line stays aligned with those below it.
            text = text.replacen(found, &" ".repeat(found.len()), 1);
            heading = found;
        }
        let words = Words::new(number, &text)?;
        let part = match heading {
            _ if words.is_empty() => continue,
            "input:" if words.peek(1) != ":" || words.peek(0) == "repeat" => &mut parts.input,
            "answer:" => &mut parts.answer,
            "files:" => &mut parts.files,
            "limits:" => &mut parts.limits,
            _ => return Err(words.expected("`input:`, `answer:`, `files:` or `limits:`")),
        };
        match part.last_mut().filter(|last| last.goes_on()) {
            Some(last) => last.append(words),
            None => part.push(words),
        }
    }
    let problem =
        format!("expected {CLOSING} to close the description, within {MAX_LINES} comment lines");
    Err(ParseError { line: opened_at, problem })
}

fn take_answer(words: &mut Words, description: &mut Description) -> Parsed<()> {
    let counts = [("counts cells", Count::Cells), ("counts moves", Count::Moves)];
    if let Some(count) = words.take_one_of(counts) {
        description.count = count;
    } else if words.take("any letter case") {
        description.ignores_case = true;
    } else if words.take("by words") {
        description.compares_by_words = true;
    } else if words.take("checker style") {
        let style = words.take_as(CheckerStyle::named);
        description.checker_style =
            Some(style.ok_or_else(|| words.expected("`testlib`, `cms` or `kattis`"))?);
    } else if words.take("within") {
        let error = |word: &str| word.replace("10^", "1e").parse().ok();
        let tolerance = words.take_as(|word| error(word).filter(|&e: &f64| 0.0 < e && e < 1.0));
        let error = tolerance.ok_or_else(|| words.expected("an error below 1, such as `1e-6`"))?;
        description.tolerance = Some(super::Tolerance { absolute: error, relative: error });
    } else if words.take("any shortest path") {
        description.path = Some(path_form(words)?);
        let problem = "expected an input of one flat grid with two ends: two marks, two cells or \
                       the corners; for any other path, put a checker among the cases";
        words.require(description.input.as_ref().is_some_and(has_one_way), problem)?;
    } else {
        return Err(words.expected(
            "`any shortest path`, `any letter case`, `by words`, `within 1e-6`, \
             `checker style cms`, `counts cells` or `counts moves`",
        ));
    }
    Ok(())
}

fn path_form(words: &mut Words) -> Parsed<PathForm> {
    words.expect_as("as", "`as \"UDLR\"` or `as row col from 0`")?;
    let Some(letters) = words.quoted() else {
        let coordinates = input::coordinates(words)?;
        words.require(!coordinates.axes.contains(&Axis::Level), "expected a path on one level")?;
        return Ok(PathForm::Cells(coordinates));
    };
    let is_distinct = letters.chars().all(|letter| letters.matches(letter).count() == 1);
    let four = Vec::from_iter(letters.chars()).try_into().ok().filter(|_| is_distinct);
    let problem = "expected four different letters, for up, down, left and right";
    four.map(PathForm::Letters).ok_or_else(|| words.error(problem))
}

fn has_one_way(format: &Format) -> bool {
    let [grid] = &format.grids[..] else { return false };
    let single_marks = grid.marks.iter().filter(|mark| mark.count == (1..=1)).count();
    let has_ends = grid.corners != Corners::Unused || format.named_cells.len() + single_marks == 2;
    has_ends && !grid.has_levels && format.repeats.is_empty()
}

/// Such as `ice.in, ice.out`, or `stdin, ice.out`.
fn files(words: &mut Words) -> Parsed<Files> {
    let input = file_name(words, "stdin")?;
    words.expect_as(",", "a comma and the output's file, or `stdout`")?;
    let output = file_name(words, "stdout")?;
    let folded = |name: &Option<String>| name.as_deref().map(str::to_lowercase);
    words.require(words.is_empty(), "expected the end of the line after two files")?;
    let problem = "expected two different files, such as `ice.in, ice.out`";
    words.require(folded(&input) != folded(&output), problem)?;
    Ok(Files { input, output })
}

/// `None` for the standard `stream`.
fn file_name(words: &mut Words, stream: &str) -> Parsed<Option<String>> {
    if words.take(stream) {
        return Ok(None);
    }
    let is_whole = matches!(words.peek(1), "" | ",");
    let plain = |word: &str| {
        let name = word.strip_prefix('"').unwrap_or(word);
        (is_whole && Files::is_plain_name(name)).then(|| name.to_string())
    };
    let wanted = "expected a plain file name of letters, digits, `.`, `_` and `-`, with no folder";
    words.take_as(plain).map(Some).ok_or_else(|| words.error(wanted))
}

fn take_limit(words: &mut Words, description: &mut Description) -> Parsed<()> {
    let wanted = "a time such as `2 s` or `1500 ms`, or memory such as `256 MB`";
    let next_word = || words.take_as(|word| (word != ",").then(|| word.to_string()));
    let written = Vec::from_iter(std::iter::from_fn(next_word));
    let error = words.error(&format!("expected {wanted}, found `{}`", written.join(" ")));
    let text = written.concat().to_lowercase();
    let (amount, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let amount: f64 = amount.parse().unwrap_or(0.0);
    // The judges' own spellings, so that a limit can be pasted. These are seconds or megabytes.
    let value = match unit {
        "s" | "sec" | "secs" | "second" | "seconds" | "mb" | "mib" | "megabytes" => amount,
        "ms" | "msec" | "milliseconds" => amount * 0.001,
        "kb" | "kib" | "kilobytes" => amount / 1024.0,
        "gb" | "gib" | "gigabyte" | "gigabytes" => amount * 1024.0,
        _ => 0.0,
    };
    if value <= 0.0 || value > LARGEST_LIMIT {
        return Err(error);
    } else if unit.ends_with('b') || unit.contains("byte") {
        description.memory = Some((value * (1 << 20) as f64) as u64);
    } else {
        description.time = Some(Duration::from_secs_f64(value));
    }
    Ok(())
}
