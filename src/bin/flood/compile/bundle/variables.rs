//! Which words are local variables. A variable hides a function of its name. In case of doubt, a
//! word is taken for no variable.

use crate::rust::statements::{block_of, find};
use crate::rust::tokens::{all_cursors, cursors, outside_angles, text_at, Token, TokenCursor};
use std::collections::HashMap;
use std::ops::Range;

/// The variables that one list of tokens declares, and the tokens over which each is visible.
pub struct Variables<'a>(HashMap<&'a str, Vec<Range<usize>>>);

struct Declaration {
    pattern: Range<usize>,
    scope: Option<Range<usize>>,
}

impl<'a> Variables<'a> {
    pub fn of(tokens: &'a [Token]) -> Variables<'a> {
        let mut visible: HashMap<&str, Vec<Range<usize>>> = HashMap::new();
        for Declaration { pattern, scope } in cursors(tokens).filter_map(declaration) {
            let is_bound = |word: &TokenCursor| {
                // In `Point { x: a }`, only `a` is a variable.
                let is_field = word.text(1) == ":" && has_braces(&tokens[pattern.clone()]);
                word.begins_path() && word.text(1) != "::" && !is_field
            };
            for word in all_cursors(&tokens[pattern.clone()]).filter(is_bound) {
                let ranges = visible.entry(word.token().name()).or_default();
                ranges.extend(scope.clone().into_iter().chain([pattern.clone()]));
            }
        }
        for ranges in visible.values_mut() {
            ranges.sort_by_key(|range| range.start);
            ranges.dedup_by(|next, last| {
                let overlaps = next.start <= last.end;
                last.end = if overlaps { last.end.max(next.end) } else { last.end };
                overlaps
            });
        }
        Variables(visible)
    }

    pub fn has(&self, name: &str, at: usize) -> bool {
        let ranges = self.0.get(name).map_or(&[][..], |ranges| ranges);
        ranges
            .get(ranges.partition_point(|range| range.end <= at))
            .is_some_and(|range| range.contains(&at))
    }
}

fn has_braces(pattern: &[Token]) -> bool {
    all_cursors(pattern).any(|cursor| cursor.text(0) == "{")
}

fn declaration(cursor: TokenCursor) -> Option<Declaration> {
    let TokenCursor { tokens, at } = cursor;
    let until = |start, ends| start..find(tokens, start, ends).unwrap_or(tokens.len());
    let block = |keyword| block_of(tokens, keyword).map(|block| block..block + 1);
    let (pattern, scope) = match (cursor.text(-1), cursor.text(0)) {
        ("if" | "while", "let") => (until(at + 1, &["="]), block(at - 1)),
        // After an attribute, the statement may not be compiled.
        ("" | ";" | "{", "let") => {
            (until(at + 1, &["=", ":", ";"]), Some(until(at, &[";"]).end..tokens.len()))
        }
        (_, "for") => {
            let pattern = until(at + 1, &["in", "{", ";", "<"]);
            (text_at(tokens, pattern.end) == "in").then_some((pattern, block(at)))?
        }
        (_, "fn") if cursor.get(1)?.is_name() => {
            let mut signature = outside_angles(&tokens[at..]);
            let parameters = at + signature.find(|it| it.text(0) == "(")?.at;
            let body = at + signature.find(|it| matches!(it.text(0), "{" | ";"))?.at;
            (parameters..parameters + 1, Some(body..body + 1))
        }
        ("" | "," | "=" | "move" | "=>", "|") => {
            let parameters =
                at + 1..find(tokens, at + 1, &["|", "=>"]).filter(|&end| tokens[end].is("|"))?;
            (parameters.clone(), Some(until(parameters.end, &[",", ";", "=>"])))
        }
        (_, "=>") => {
            let start = arm_start(&tokens[..at])?;
            let guard = until(start, &["if", "=>"]).end;
            let end = if cursor.text(1) == "{" { at + 2 } else { until(at + 1, &[",", "=>"]).end };
            (start..guard, Some(guard..end))
        }
        _ => return None,
    };
    Some(Declaration { pattern, scope })
}

/// Where the arm begins whose `=>` follows `tokens`.
fn arm_start(tokens: &[Token]) -> Option<usize> {
    match tokens.iter().rposition(|token| token.is(",") || token.is("=>")) {
        None => Some(0),
        Some(comma) if tokens[comma].is(",") => Some(comma + 1),
        Some(arrow) => (text_at(tokens, arrow + 1) == "{").then_some(arrow + 2),
    }
}
