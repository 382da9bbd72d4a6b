//! Settles the `#[cfg]` conditions whose value is known, and leaves the rest to the judge.

use super::syntax::{attributes_length, first_length, Kept};
use super::tokens::{text_at, Kind, Token};
use super::tree::Side;
use super::Language;

#[derive(Clone, Copy)]
pub struct Target {
    pub side: Side,
    pub language: Language,
}

enum Condition {
    Known(bool),
    /// What is left of it once the known parts are taken out.
    Open(Vec<Token>),
}

/// Removes from `group` whatever is not compiled for `target`, tests included.
pub fn apply(group: &mut Token, target: Target) {
    let tokens = std::mem::take(&mut group.inner);
    let (mut kept, mut at) = (Kept::default(), 0);
    while at < tokens.len() {
        let rest = &tokens[at..];
        let attributes = attributes_length(rest);
        if attributes > 0 {
            let pairs = rest[..attributes].chunks(2);
            let settled: Vec<Condition> = pairs.map(|pair| settle(pair, target)).collect();
            if settled.iter().any(|condition| matches!(condition, Condition::Known(false))) {
                kept.remove(&rest[0]);
                at += first_length(rest);
                continue;
            }
            for (index, condition) in settled.into_iter().enumerate() {
                match condition {
                    Condition::Open(attribute) => kept.push(attribute),
                    Condition::Known(_) => kept.remove_attribute(&rest[2 * index]),
                }
            }
            at += attributes;
        } else if group.text.is_empty() && is_stricter_lint(rest) {
            kept.remove(&rest[0]);
            at += 3;
        } else if let Some(value) = known_cfg_macro(rest, target) {
            let Token { before, origin, .. } = &rest[0];
            let mut word = Token::new(Kind::Word, before, &value.to_string(), origin);
            word.after.clone_from(&rest[2].after);
            kept.push(vec![word]);
            at += 3;
        } else {
            let mut token = rest[0].clone();
            // What a macro is given need not be Rust.
            let in_macro = text_at(&tokens, at.wrapping_sub(1)) == "!"
                || text_at(&tokens, at.wrapping_sub(3)) == "macro_rules";
            if token.kind == Kind::Group && !in_macro {
                apply(&mut token, target);
            }
            kept.push(vec![token]);
            at += 1;
        }
    }
    kept.fill(group);
}

/// A solution's `#![forbid(unsafe_code)]` and the like would now bind the library too.
fn is_stricter_lint(tokens: &[Token]) -> bool {
    let [hash, bang, content, ..] = tokens else { return false };
    hash.is("#") && bang.is("!") && matches!(text_at(&content.inner, 0), "warn" | "deny" | "forbid")
}

fn known_cfg_macro(tokens: &[Token], target: Target) -> Option<bool> {
    let [name, bang, group, ..] = tokens else { return None };
    let is_ours = name.is("cfg") && bang.is("!") && text_at(&group.inner, 0).contains("gridflood");
    known(text_at(&group.inner, 0), target).filter(|_| is_ours)
}

/// `Known(true)` drops the attribute alone, and `Known(false)` what it stands on as well.
fn settle(attribute: &[Token], target: Target) -> Condition {
    let content = &attribute[1].inner;
    let arguments = content.get(1).map_or(&[][..], |group| &group.inner);
    let first = arguments.split(|token| token.is(",")).next().unwrap_or_default();
    let mut attribute = attribute.to_vec();
    match (text_at(content, 0), evaluate(first, target)) {
        ("test", _) => return Condition::Known(false),
        ("cfg", Condition::Known(value)) => return Condition::Known(value),
        ("cfg", Condition::Open(left)) if content.len() > 1 => attribute[1].inner[1].inner = left,
        ("cfg_attr", Condition::Known(false)) => return Condition::Known(true),
        ("doc", _) if target.side == Side::Library => return Condition::Known(true),
        ("allow", _) if target.side == Side::Library && text_at(first, 0) == "unsafe_code" => {
            return Condition::Known(true)
        }
        _ => {}
    }
    Condition::Open(attribute)
}

fn known(name: &str, target: Target) -> Option<bool> {
    match name {
        "test" | "doc" | "doctest" | "feature" | "gridflood_trace" => Some(false),
        "gridflood_export" | "gridflood_portable" => Some(target.language == Language::C),
        _ => None,
    }
}

fn evaluate(tokens: &[Token], target: Target) -> Condition {
    let [operator, group] = tokens else {
        let value = known(text_at(tokens, 0), target);
        return value.map_or_else(|| Condition::Open(tokens.to_vec()), Condition::Known);
    };
    let decisive = operator.is("any");
    let mut open: Vec<Vec<Token>> = Vec::new();
    for part in group.inner.split(|token| token.is(",")).filter(|part| !part.is_empty()) {
        match evaluate(part, target) {
            Condition::Known(value) if operator.is("not") => return Condition::Known(!value),
            Condition::Known(value) if value == decisive => return Condition::Known(value),
            Condition::Known(_) => {}
            Condition::Open(left) => open.push(left),
        }
    }
    match open.len() {
        0 => Condition::Known(!decisive),
        1 if !operator.is("not") => Condition::Open(open.remove(0)),
        _ => {
            let inner = open.join(&Token::new(Kind::Sign, "", ",", &group.origin));
            Condition::Open(vec![operator.clone(), Token { inner, ..group.clone() }])
        }
    }
}
