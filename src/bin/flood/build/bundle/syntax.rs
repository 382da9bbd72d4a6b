//! Where attributes, items and statements begin and end among tokens.

use super::tokens::{text_at, Kind, Token};

const QUALIFIERS: [&str; 5] = ["unsafe", "async", "extern", "default", "const"];
const END_AT_SEMICOLON: [&str; 6] = ["const", "static", "type", "use", "crate", "let"];
const END_AT_BRACES: [&str; 14] = [
    "fn",
    "struct",
    "enum",
    "union",
    "trait",
    "impl",
    "mod",
    "macro_rules",
    "{",
    "if",
    "for",
    "while",
    "loop",
    "match",
];

/// How many tokens the leading `#[...]` take.
pub fn attributes_length(tokens: &[Token]) -> usize {
    2 * tokens.chunks_exact(2).take_while(|pair| pair[0].is("#") && pair[1].is("[")).count()
}

/// The content of the leading attribute that is called `name`.
pub fn attribute<'a>(tokens: &'a [Token], name: &str) -> Option<&'a [Token]> {
    let mut contents = tokens[..attributes_length(tokens)].iter().map(|token| &token.inner[..]);
    contents.find(|content| text_at(content, 0) == name)
}

/// Where an item's `fn`, `struct` or the like stands, after whatever may precede it.
pub fn keyword_index(tokens: &[Token]) -> usize {
    let mut at = attributes_length(tokens);
    if text_at(tokens, at) == "pub" {
        at += 1 + (text_at(tokens, at + 1) == "(") as usize;
    }
    loop {
        let (word, next) = (text_at(tokens, at), text_at(tokens, at + 1));
        let is_constant = word == "const" && next != "fn" && !QUALIFIERS.contains(&next);
        if is_constant || !QUALIFIERS.contains(&word) {
            return at;
        }
        at += 1 + next.starts_with('"') as usize;
    }
}

/// How many tokens the first item, statement, field or match arm takes.
pub fn first_length(tokens: &[Token]) -> usize {
    if tokens.first().is_some_and(|token| token.kind == Kind::InnerDoc) {
        return 1;
    }
    if text_at(tokens, 0) == "#" && text_at(tokens, 1) == "!" {
        return tokens.len().min(3);
    }
    let first = keyword_index(tokens);
    let keyword = text_at(tokens, first);
    let is_list_entry = !END_AT_SEMICOLON.contains(&keyword) && !END_AT_BRACES.contains(&keyword);
    let mut angles: usize = 0;
    for (at, token) in tokens.iter().enumerate().skip(first) {
        let (previous, next) = (text_at(tokens, at.wrapping_sub(1)), text_at(tokens, at + 1));
        let ends = match token.text.as_str() {
            ";" => true,
            "," => is_list_entry && angles == 0,
            "{" if is_list_entry => {
                let is_path = |token: &Token| token.kind == Kind::Word || token.is("::");
                let is_macro = previous == "!" && tokens[first..at - 1].iter().all(is_path);
                (is_macro || previous == "=>") && !matches!(next, "," | ";" | ".")
            }
            "{" => END_AT_BRACES.contains(&keyword) && !matches!(next, "else" | ">" | ","),
            text => {
                angles += (text == "<" && token.before.is_empty()) as usize;
                angles = angles.saturating_sub((text == ">") as usize);
                false
            }
        };
        if ends {
            return at + 1;
        }
    }
    tokens.len()
}

/// `tokens`, cut into items.
pub fn items(mut tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    std::iter::from_fn(move || {
        let (item, rest) = tokens.split_at(first_length(tokens));
        tokens = rest;
        (!item.is_empty()).then_some(item)
    })
}

/// An `impl`'s trait and type, without its parameters and bounds. `tokens` follow the `impl`.
pub fn impl_subject(tokens: &[Token]) -> &[Token] {
    let (mut start, mut angles) = (0, 0);
    while start < tokens.len() && (angles > 0 || (start == 0 && tokens[0].is("<"))) {
        angles += tokens[start].is("<") as i32 - tokens[start].is(">") as i32;
        start += 1;
    }
    let subject = &tokens[start..];
    let end = subject.iter().position(|token| token.is("where") || token.is("{"));
    &subject[..end.unwrap_or(subject.len())]
}

/// Collects tokens, and closes the gaps that removed ones leave.
#[derive(Default)]
pub struct Kept {
    tokens: Vec<Token>,
    /// Comments that a blank line parted from what was removed, and so were not about it.
    loose_comments: String,
    /// The space before the first of the removed.
    gap: Option<String>,
    /// What stood before a removed attribute, and so belongs to whatever follows.
    handed_on: Option<String>,
}

impl Kept {
    pub fn push(&mut self, mut tokens: Vec<Token>) {
        let Some(first) = tokens.first_mut() else { return };
        if let Some(before) = self.handed_on.take() {
            first.before = before + first.before.trim_start();
        }
        if let Some(gap) = self.gap.take() {
            let own = first.before.trim_start();
            if !self.loose_comments.is_empty() {
                let indented = first.before.trim_start_matches('\n');
                first.before =
                    format!("{}\n\n{indented}", std::mem::take(&mut self.loose_comments));
            } else if self.tokens.is_empty() || gap.contains("\n\n") {
                first.before = gap + own;
            }
        }
        self.tokens.append(&mut tokens);
    }

    pub fn remove_attribute(&mut self, hash: &Token) {
        self.handed_on = Some(match self.handed_on.take() {
            Some(earlier) => earlier + hash.before.trim_start(),
            None => hash.before.clone(),
        });
    }

    pub fn remove(&mut self, first: &Token) {
        let before = &first.before;
        let loose = before.rfind("\n\n").map_or("", |end| before[..end].trim_end());
        let is_whole = loose.matches("/*").count() == loose.matches("*/").count();
        if is_whole && !loose.contains("///") && !loose.contains("/**") {
            self.loose_comments += loose;
        }
        let space = &before[..before.len() - before.trim_start().len()];
        if self.gap.is_none() || (space.contains("\n\n") && !self.tokens.is_empty()) {
            self.gap = Some(space.into());
        }
    }

    /// Makes what was kept the content of `group`.
    pub fn fill(self, group: &mut Token) {
        if !self.loose_comments.is_empty() {
            let rest = group.before_close.strip_prefix('\n').unwrap_or(&group.before_close);
            group.before_close = format!("{}\n{rest}", self.loose_comments);
        }
        group.inner = self.tokens;
    }
}
