//! Describes a command, and reads its arguments and writes its help from that description.

use crate::sys::failure::{unknown, Failure, Result};
use std::collections::BTreeMap;
use std::str::FromStr;

pub struct Command {
    pub name: &'static str,
    /// As the help shows them; those in brackets may be left out.
    pub operands: &'static [&'static str],
    pub summary: &'static str,
    pub details: &'static str,
    /// In groups, so that commands can share some.
    pub flags: &'static [&'static [Flag]],
    pub examples: &'static [&'static str],
    pub run: fn(&Args) -> Result<()>,
}

/// `spelling` reads as in the help: `-d, --dir DIR`, or `--json`. With `...` it may be repeated.
pub struct Flag {
    pub spelling: &'static str,
    pub help: &'static str,
}

impl Flag {
    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.spelling.split([',', ' ']).filter(|word| word.starts_with('-'))
    }

    fn long_name(&self) -> &'static str {
        self.names().find(|name| name.starts_with("--")).unwrap_or_default()
    }

    fn value_name(&self) -> Option<&'static str> {
        self.spelling.rsplit(' ').next().filter(|word| !word.starts_with('-'))
    }
}

impl Command {
    fn flags(&self) -> impl Iterator<Item = &'static Flag> {
        self.flags.iter().copied().flatten()
    }

    pub fn help(&self) -> String {
        let Command { name, summary, details, .. } = self;
        let options = if self.flags.is_empty() { None } else { Some("[OPTIONS]") };
        let call: Vec<&str> =
            [name].into_iter().chain(self.operands).copied().chain(options).collect();
        let mut text = format!("{summary}.\n\nUsage: flood {}\n\n{details}\n\n", call.join(" "));
        let width = self.flags().map(|flag| flag.spelling.len()).max().unwrap_or(0);
        for Flag { spelling, help } in self.flags() {
            text += &format!("  {spelling:width$}  {help}\n");
        }
        format!("{}\n\nExample:\n  {}", text.trim_end(), self.examples.join("\n  "))
    }
}

pub struct Args {
    pub operands: Vec<String>,
    /// The values of each flag, by its spelling.
    given: BTreeMap<&'static str, Vec<String>>,
}

impl Args {
    /// `None` if help was asked for.
    pub fn parse(command: &Command, words: &[&str]) -> Result<Option<Args>> {
        let mut args = Args { operands: Vec::new(), given: BTreeMap::new() };
        let mut words = words.iter();
        let wrong = |problem: String| {
            Failure::Usage(format!("{problem}; see flood {} --help", command.name))
        };
        while let Some(&word) = words.next() {
            if word == "--help" || word == "-h" {
                return Ok(None);
            } else if word == "--" {
                args.operands.extend(words.by_ref().map(|&operand| operand.into()));
                break;
            } else if !word.starts_with('-') || word == "-" {
                args.operands.push(word.into());
                continue;
            }
            let (name, attached) = word.split_once('=').map_or((word, None), |(n, v)| (n, Some(v)));
            let Some(flag) = command.flags().find(|flag| flag.names().any(|n| n == name)) else {
                let known = command.flags().flat_map(Flag::names).chain(["--help"]);
                return Err(unknown("option", name, &known.collect::<Vec<&str>>()));
            };
            let value = match flag.value_name() {
                None if attached.is_some() => return Err(wrong(format!("{name} takes no value"))),
                None => "",
                Some(wanted) => {
                    let value = attached.or_else(|| words.next().copied());
                    let missing = wrong(format!("{name} needs {}", wanted.trim_end_matches('.')));
                    value.filter(|value| !value.trim().is_empty()).ok_or(missing)?
                }
            };
            if !flag.spelling.ends_with("...") && args.has(flag) {
                return Err(wrong(format!("{name} is given twice")));
            }
            args.given.entry(flag.spelling).or_default().push(value.into());
        }
        if let Some(extra) = args.operands.get(command.operands.len()) {
            let takes_program = command.flags().any(|flag| flag.spelling.starts_with("-c,"));
            let hint = if takes_program { " (a program goes after -c)" } else { "" };
            return Err(wrong(format!("unexpected argument '{extra}'{hint}")));
        }
        match command.operands.get(args.operands.len()).filter(|name| !name.starts_with('[')) {
            Some(missing) => Err(wrong(format!("{missing} is missing"))),
            None => Ok(Some(args)),
        }
    }

    pub fn all(&self, flag: &Flag) -> impl Iterator<Item = &str> {
        self.given.get(flag.spelling).into_iter().flatten().map(String::as_str)
    }

    pub fn text(&self, flag: &Flag) -> Option<&str> {
        self.all(flag).next()
    }

    pub fn has(&self, flag: &Flag) -> bool {
        self.text(flag).is_some()
    }

    /// The flag's value, which must be `wanted`: one that parses and `fits`.
    pub fn parsed<T: FromStr>(
        &self,
        flag: &Flag,
        wanted: &str,
        fits: impl Fn(&T) -> bool,
    ) -> Result<Option<T>> {
        let Some(text) = self.text(flag) else { return Ok(None) };
        let name = flag.long_name();
        let wrong = || Failure::Usage(format!("{name} takes {wanted}, not '{text}'"));
        text.parse().ok().filter(fits).map(Some).ok_or_else(wrong)
    }

    /// The words that give these `flags` again, each under its first name.
    pub fn repeated(&self, flags: &[Flag]) -> Vec<String> {
        let mut words = Vec::new();
        for flag in flags {
            for value in self.all(flag) {
                words.extend(flag.names().next().map(String::from));
                words.extend(flag.value_name().map(|_| value.into()));
            }
        }
        words
    }

    pub fn refuse_both(&self, one: &Flag, other: &Flag) -> Result<()> {
        let [one_name, other_name] = [one, other].map(Flag::long_name);
        match self.has(one) && self.has(other) {
            true => Err(Failure::Usage(format!("give {one_name} or {other_name}, not both"))),
            false => Ok(()),
        }
    }
}
