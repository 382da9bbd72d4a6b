//! Finds a solution's `variants!`, and puts a `main` in its place.

use super::syntax::{items, keyword_index};
use super::tokens::{self, text_at, Docs, Kind, Token};
use super::Language;
use crate::sys::failure::Result;
use std::ops::Range;

/// Rust's start-up reads `/proc` to guard the stack, which takes a tenth of a judge's run.
const NO_MAIN: &str = "#![no_main] // skips Rust's slow start-up";

pub struct Variants {
    solve: Token,
    /// The default first.
    pub functions: Vec<Token>,
    paths: Vec<String>,
    place: Range<usize>,
}

/// What the command line calls a variant's function.
pub fn public_name(function: &Token) -> String {
    function.name().replace('_', "-")
}

/// `None` for a solution with its own `fn main`.
pub fn find(file: &Token) -> Option<Variants> {
    let (tokens, mut start) = (&file.inner, 0);
    for item in items(tokens) {
        if let Some(bang) = item.iter().position(|token| token.is("!")) {
            let first = keyword_index(item).min(bang);
            let is_path = item[first..bang].iter().all(|t| t.kind == Kind::Word || t.is("::"));
            let list = item.get(bang + 1).map_or(&[][..], |group| &group.inner);
            let colon = list.iter().position(|token| token.is(":")).filter(|&colon| colon > 0);
            if let (true, Some(colon)) =
                (is_path && is_the_macro(tokens, &item[first..bang]), colon)
            {
                let entries = list[colon + 1..].split(|t| t.is(",")).filter(|e| !e.is_empty());
                let words = entries.clone().map(|entry| &entry[0]);
                let spelt = |entry: &[Token]| {
                    entry.get(2..).unwrap_or(entry).iter().map(|t| t.text.as_str()).collect()
                };
                let paths = entries.map(spelt).collect();
                let (solve, place) = (list[colon - 1].clone(), start..start + item.len());
                return Some(Variants { solve, functions: words.cloned().collect(), paths, place });
            }
        }
        start += item.len();
    }
    None
}

/// Whether `path` is `variants`, or what an import renames it to.
fn is_the_macro(file: &[Token], path: &[Token]) -> bool {
    let name = text_at(path, path.len().wrapping_sub(1));
    let renames =
        |three: &[Token]| three[0].is("variants") && three[1].is("as") && three[2].is(name);
    name == "variants"
        || file.windows(3).any(renames)
        || file.iter().any(|group| group.inner.windows(3).any(renames))
}

impl Variants {
    pub fn replace_in(&self, file: &mut Token, chosen: &Token, language: Language) -> Result<()> {
        let first = &file.inner[self.place.start];
        let index = self.functions.iter().position(|function| function.is(&chosen.text));
        let (solve, chosen) = (&self.solve.text, &self.paths[index.unwrap_or(0)]);
        let lines = self.solve.before.lines().map(str::trim).filter(|line| line.starts_with("//"));
        let help: String = lines.flat_map(|line| [line, "\n"]).collect();
        // The parameters must not hide the functions.
        let clash = ["input", "out"].iter().any(|name| name == solve || name == chosen);
        let parameters = if clash { "the_input, the_output" } else { "input, out" };
        let call = format!("gridflood::run(|{parameters}| {solve}({parameters}, {chosen}));");
        let text = match language {
            Language::C => format!("{help}fn main() {{\n    {call}\n}}"),
            Language::Rust => format!(
                "{help}#[no_mangle]\nextern \"C\" fn main() -> i32 {{\n    {call}\n    0\n}}"
            ),
        };
        let mut main = written_at(first, &text)?;
        main[0].before.insert_str(0, &first.before);
        let (mut attribute, last) = (written_at(first, NO_MAIN)?, main.len() - 1);
        main[last].after.clone_from(&file.inner[self.place.end - 1].after);
        file.inner.splice(self.place.clone(), main);
        if language == Language::Rust {
            let top = file.inner.iter().take_while(|token| token.kind == Kind::InnerDoc).count();
            file.inner[top].before = format!("\n\n{}", file.inner[top].before.trim_start());
            attribute[0].before = "\n\n".repeat(top.min(1));
            file.inner.splice(top..top, attribute);
        }
        Ok(())
    }
}

fn written_at(place: &Token, text: &str) -> Result<Vec<Token>> {
    let mut group = tokens::lex(text, &place.origin.file, Docs::Keep)?;
    relocate(&mut group, place);
    Ok(group.inner)
}

fn relocate(token: &mut Token, to: &Token) {
    token.origin = to.origin.clone();
    token.inner.iter_mut().for_each(|inner| relocate(inner, to));
}
