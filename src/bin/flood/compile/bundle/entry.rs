//! How a bundle starts: the `main` that stands for `variants!`.

use crate::rust::items::{items, ItemKind};
use crate::rust::lexer::{lex, DocComments};
use crate::rust::tokens::{has_word, SourceLine, Token};
use crate::rust::variants::{ListedVariant, VariantList};
use crate::sys::failure::Result;

/// Puts a `main` that runs `chosen` in the place of the list. Returns the list's call.
pub fn write_main(
    file: &mut Token,
    list: &VariantList,
    chosen: &ListedVariant,
) -> Result<Vec<Token>> {
    let solve = &list.solve.text;
    let function: String = chosen.path.iter().map(on_one_line).collect();
    let function = function.trim_start();
    let parameters = ["input", "out"].map(|name| {
        // It must not hide a function.
        let mut name = name.to_string();
        while name == *solve || has_word(&chosen.path, &[&name]) {
            name.push('_');
        }
        name
    });
    let parameters = parameters.join(", ");
    let call = format!("gridflood::run(|{parameters}| {solve}({parameters}, {function}));");
    let old = &file.inner[list.place.clone()];
    let mut main = written_at(&old[0].line, &format!("fn main() {{\n    {call}\n}}"))?;
    main[0].before.insert_str(0, &old[0].before);
    Ok(file.inner.splice(list.place.clone(), main).collect())
}

/// A token of a path, on one line.
fn on_one_line(token: &Token) -> String {
    let space = if token.before.is_empty() || token.is("::") { "" } else { " " };
    let inner: String = token.inner.iter().map(on_one_line).collect();
    format!("{space}{}{inner}{}", token.text, token.closer())
}

/// How many tokens the `//!` and `#![..]` at the top of a file take.
pub fn inner_length(file: &[Token]) -> usize {
    let inner = items(file).take_while(|item| item.kind() == ItemKind::Inner);
    inner.map(|item| item.tokens.len()).sum()
}

/// Takes the comments out of the start of a file, unless they document its first item.
pub fn take_heading(gap: &mut String) -> String {
    let documents = gap.contains("///") || gap.contains("/**");
    if documents {
        String::new()
    } else {
        std::mem::take(gap)
    }
}

fn written_at(line: &SourceLine, text: &str) -> Result<Vec<Token>> {
    let mut file = lex(text, &line.file, DocComments::Keep)?;
    relocate(&mut file, line);
    Ok(file.inner)
}

fn relocate(token: &mut Token, line: &SourceLine) {
    token.line = line.clone();
    token.inner.iter_mut().for_each(|inner| relocate(inner, line));
}
