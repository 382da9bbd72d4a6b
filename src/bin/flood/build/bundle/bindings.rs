//! Finds the variables that patterns bind. One called `queue` is not the variant `queue`.

use super::tokens::{text_at, Kind, Token};

/// A `let`, `for`, closure or match arm, in three parts that follow one another.
pub struct Binding<'a> {
    /// With whatever word or sign opens it.
    pub pattern: &'a [Token],
    /// What is matched, where the names do not hold yet.
    pub value: &'a [Token],
    /// `None` for a `let` statement, whose names hold to the end of the block.
    pub body: Option<&'a [Token]>,
}

/// The binding that begins at `at`.
pub fn starting_at(tokens: &[Token], at: usize) -> Option<Binding<'_>> {
    let (previous, rest) = (text_at(tokens, at.wrapping_sub(1)), &tokens[at..]);
    let find = |from: usize, ends: &[&str]| {
        (from..rest.len()).find(|&at| ends.contains(&text_at(rest, at)))
    };
    let with_block = |pattern: usize| {
        let block = find(pattern, &["{"])?;
        Some(Binding {
            pattern: &rest[..pattern],
            value: &rest[pattern..block],
            body: Some(&rest[block..=block]),
        })
    };
    let with_expression = |pattern: usize, first: usize| {
        let is_block = text_at(rest, first) == "{" && text_at(rest, first + 1) != ".";
        let end = if is_block { first + 1 } else { find(first, &[",", ";"]).unwrap_or(rest.len()) };
        Some(Binding { pattern: &rest[..pattern], value: &[], body: Some(&rest[pattern..end]) })
    };
    match text_at(rest, 0) {
        "let" if matches!(previous, "if" | "while") => with_block(find(1, &["="])?),
        "let" => {
            let (pattern, end) = (find(1, &["=", ";"])?, find(1, &[";"])?);
            Some(Binding { pattern: &rest[..pattern], value: &rest[pattern..end], body: None })
        }
        "for" => with_block(find(1, &["in", ";"]).filter(|&end| rest[end].is("in"))?),
        "|" if matches!(previous, "" | "," | "=" | "move") => {
            let bar = find(1, &["|", ";"])?;
            with_expression(bar, bar + 1)
        }
        _ if matches!(previous, "" | "," | "{") => {
            let arrow = find(0, &["=>", ",", ";"]).filter(|&end| rest[end].is("=>"))?;
            with_expression(find(0, &["if", "=>"]).filter(|&end| end > 0)?, arrow + 1)
        }
        _ => None,
    }
}

/// The lower-case words of `pattern` that stand alone.
pub fn names(pattern: &[Token]) -> Vec<String> {
    let mut found = Vec::new();
    for (at, token) in pattern.iter().enumerate() {
        let (previous, next) = (text_at(pattern, at.wrapping_sub(1)), text_at(pattern, at + 1));
        let stands_alone = previous != "::" && !matches!(next, "::" | "(" | "{" | "!");
        if token.kind == Kind::Word && token.text.starts_with(char::is_lowercase) && stands_alone {
            found.push(token.name().into());
        }
        // What follows a colon may be a type, whose brackets bind nothing.
        if previous != ":" {
            found.extend(names(&token.inner));
        }
    }
    found
}
