//! Finds where a statement, a field or a match arm ends, without parsing expressions. Each
//! function answers `None` where the tokens leave any doubt.

use super::items::{items, ItemKind};
use super::tokens::{cursors, outside_angles, text_at, Token, TokenCursor, TokenKind};

/// The words that begin an expression which ends in a block.
const BLOCK_WORDS: [&str; 7] = ["if", "while", "for", "match", "loop", "unsafe", "async"];

/// The index of the first of `texts` in `tokens`, from `start` on.
pub fn find(tokens: &[Token], start: usize, texts: &[&str]) -> Option<usize> {
    (start..tokens.len()).find(|&at| texts.contains(&tokens[at].text.as_str()))
}

/// How many arguments or parameters a `list` has.
pub fn count_elements(mut list: &[Token]) -> Option<usize> {
    let mut count = 0;
    while !list.is_empty() {
        let has_comma = find(list, 0, &[","]).is_some();
        list = &list[if has_comma { element_length(list)? } else { list.len() }..];
        count += 1;
    }
    Some(count)
}

/// The index of the block that belongs to the `if`, `while`, `for` or `match` at `keyword`.
pub fn block_of(tokens: &[Token], keyword: usize) -> Option<usize> {
    let is_pattern = |braces: &TokenCursor| matches!(braces.text(1), "=" | "in" | "|");
    let mut head = (keyword + 1..tokens.len()).map(|at| TokenCursor { tokens, at });
    let end =
        head.find(|it| it.text(0) == "{" && !is_pattern(it) || BLOCK_WORDS.contains(&it.text(0)))?;
    let last = end.get(-1)?;
    let is_whole = last.is_name()
        || last.is("?")
        || matches!(last.kind, TokenKind::Group | TokenKind::Literal);
    (end.text(0) == "{" && is_whole).then_some(end.at)
}

/// How many tokens the first item, statement, field or arm of `code` has, with its `;` or `,`.
/// `in_list` says that it can only be a field or an arm.
pub fn first_length(code: &[Token], in_list: bool) -> Option<usize> {
    let item = items(code).next()?;
    let is_item = match item.kind() {
        ItemKind::MacroCall => item.macro_path()?.len() + 2 == item.tokens.len(),
        ItemKind::Value => !item.name().contains('{'),
        kind => kind != ItemKind::Other,
    };
    if let Some(arrow) = find(code, 0, &["=>"]) {
        let body = &code[arrow + 1..];
        return Some(arrow + 1 + block_length(body).or_else(|| element_length(body))?);
    }
    match text_at(code, 0) {
        _ if in_list => element_length(code),
        _ if is_item => Some(item.tokens.len()),
        first if first == "{" || BLOCK_WORDS.contains(&first) => block_length(code),
        first if first == "const" || first.starts_with('\'') => None,
        _ => find(code, 0, &[";"]).map(|end| end + 1).or_else(|| element_length(code)),
    }
}

/// Of a block, or of an `if` or a loop with its blocks.
fn block_length(code: &[Token]) -> Option<usize> {
    let block_at = |at: usize| match text_at(code, at) {
        "{" => Some(at),
        "loop" | "unsafe" => Some(at + 1),
        "if" | "while" | "for" | "match" => block_of(code, at),
        _ => None,
    };
    let mut end = block_at(0)? + 1;
    while text_at(code, end) == "else" {
        end = block_at(end + 1)? + 1;
    }
    match text_at(code, end) {
        "." | "?" => None,
        "," | ";" => Some(end + 1),
        _ => (end <= code.len()).then_some(end),
    }
}

/// Up to the next comma. A `|` may begin a closure, whose commas do not count.
fn element_length(code: &[Token]) -> Option<usize> {
    let comma = outside_angles(code).find(|cursor| cursor.text(0) == ",");
    let element = &code[..comma.map_or(code.len(), |comma| comma.at + 1)];
    let count = |text| element.iter().filter(|token| token.is(text)).count();
    let is_unclear = |cursor: TokenCursor| match cursor.text(0) {
        // The brackets of a type follow its name directly.
        "<" => !cursor.token().before.is_empty(),
        text => matches!(text, "|" | "=>" | ";" | "#"),
    };
    (count("<") == count(">") && !cursors(element).any(is_unclear)).then_some(element.len())
}
