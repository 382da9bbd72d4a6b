//! The samples that cargo-compete keeps in `testcases/NAME.yml`. This reads the YAML that it writes.

use crate::exercise::{CheckerStyle, Description, Tolerance};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::json::Json;
use std::path::Path;
use std::time::Duration;

#[derive(Default)]
pub struct Suite {
    pub samples: Vec<Sample>,
    /// Its time limit, and how it compares the output.
    pub rules: Description,
}

#[derive(Default)]
pub struct Sample {
    pub name: Option<String>,
    pub input: Option<String>,
    pub answer: Option<String>,
}

impl Suite {
    pub fn read(path: &Path) -> Result<Suite> {
        let text = std::fs::read_to_string(path).or_cannot("read", path)?;
        Suite::parse(&text).map_err(|line| {
            let advice = "write it as cargo-compete does";
            Failure::Refused(format!("{}:{line}: flood cannot read this; {advice}", path.display()))
        })
    }

    /// The error is the number of a line.
    fn parse(text: &str) -> std::result::Result<Suite, usize> {
        let mut suite = Suite::default();
        let mut section = "";
        let mut lines = text.trim_start_matches('\u{feff}').lines().zip(1_usize..).peekable();
        while let Some((line, number)) = lines.next() {
            let entry = line.trim_start_matches([' ', '-']);
            if entry.trim().is_empty() || entry.starts_with('#') {
                continue;
            }
            let depth = line.len() - entry.len();
            let (key, value) = entry.split_once(':').unwrap_or((entry, ""));
            let value = value.trim();
            if depth == 0 {
                section = key;
            } else if section == "cases" && line[..depth].contains('-') {
                suite.samples.push(Sample::default());
            }
            let inner = std::iter::from_fn(|| {
                lines.next_if(|(line, _)| line.trim().is_empty() || indentation(line) > depth)
            });
            let text = || scalar(value, depth, inner.map(|(line, _)| line).collect()).ok_or(number);
            let (rules, error) = (&mut suite.rules, value.parse().unwrap_or(0.0));
            match (section, key, suite.samples.last_mut()) {
                ("cases", "name", Some(sample)) => sample.name = text()?,
                ("cases", "in", Some(sample)) => sample.input = text()?,
                ("cases", "out", Some(sample)) => sample.answer = text()?,
                ("timelimit", ..) => rules.time = text()?.and_then(|text| duration(&text)),
                ("match", "match", _) => rules.compares_by_words = value == "SplitWhitespace",
                ("match", "Checker", _) => rules.checker_style = Some(CheckerStyle::Testlib),
                ("match", "relative_error", _) => tolerance(rules).relative = error,
                ("match", "absolute_error", _) => tolerance(rules).absolute = error,
                _ => {}
            }
        }
        Ok(suite)
    }
}

fn tolerance(rules: &mut Description) -> &mut Tolerance {
    rules.tolerance.get_or_insert_with(Tolerance::default)
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// What `value` and the lines `below` it spell, after a key at `depth`. YAML's null is `Some(None)`.
fn scalar(value: &str, depth: usize, below: Vec<&str>) -> Option<Option<String>> {
    let is_filled = |line: &&&str| !line.trim().is_empty();
    let text = match value.chars().next() {
        Some('|') => {
            let stated = value
                .trim_matches(['|', '+', '-'])
                .parse()
                .ok()
                .map(|more: u8| depth + usize::from(more));
            let margin = stated.or(below.iter().find(is_filled).map(|line| indentation(line)));
            let lines = below.iter().map(|line| line.get(margin.unwrap_or(0)..).unwrap_or(""));
            lines.collect::<Vec<&str>>().join("\n").trim_end_matches('\n').to_string() + "\n"
        }
        _ if below.iter().any(|line| is_filled(&line)) => return None,
        None | Some('~') => return Some(None),
        Some('"') => Json::parse(value).ok()?.as_text()?.into(),
        Some('\'') => value[1..].strip_suffix('\'')?.replace("''", "'"),
        Some(_) => value.into(),
    };
    Some(Some(text))
}

/// Such as `2s` or `2s 500ms`.
fn duration(text: &str) -> Option<Duration> {
    let milliseconds = |part: &str| match part.strip_suffix("ms") {
        Some(count) => count.parse::<u32>().ok().map(u64::from),
        None => Some(1000 * u64::from(part.strip_suffix('s')?.parse::<u32>().ok()?)),
    };
    text.split_whitespace().map(milliseconds).sum::<Option<u64>>().map(Duration::from_millis)
}
