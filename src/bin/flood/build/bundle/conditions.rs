//! The little that a bundle settles of `#[cfg]`. All else is left to the judge's compiler.

use super::layout::Remainder;
use super::tree::Owner;
use crate::rust::items::Item;
use crate::rust::tokens::{spots, text_at, Token, TokenKind, TokenSpot};

/// Whether `item` is surely not compiled on a judge: a test, or gridflood's tracing.
pub fn is_never_compiled(item: Item, owner: Owner) -> bool {
    item.attributes().any(|attribute| is_false(attribute, owner))
}

pub fn is_conditional(item: Item) -> bool {
    item.attribute("cfg").or(item.attribute("cfg_attr")).is_some()
}

fn is_false(attribute: &[Token], owner: Owner) -> bool {
    match attribute {
        [test] => test.is("test"),
        [cfg, condition] => cfg.is("cfg") && value(&condition.inner, owner) == Some(false),
        _ => false,
    }
}

/// `None` where only the compiler knows.
fn value(condition: &[Token], owner: Owner) -> Option<bool> {
    let [operator, list] = condition else {
        let is_off = |name: &Token| match name.text.as_str() {
            "test" | "doctest" => true,
            name => name == "gridflood_trace" && owner == Owner::Gridflood,
        };
        return matches!(condition, [name] if is_off(name)).then_some(false);
    };
    let parts = list.inner.split(|token| token.is(",")).filter(|part| !part.is_empty());
    let values: Vec<Option<bool>> = parts.map(|part| value(part, owner)).collect();
    let decided_by = |decisive: bool| match values.contains(&Some(decisive)) {
        true => Some(decisive),
        false => (!values.contains(&None)).then_some(!decisive),
    };
    match operator.text.as_str() {
        "all" => decided_by(false),
        "any" => decided_by(true),
        "not" => values.first()?.map(|value| !value),
        _ => None,
    }
}

/// What a bundle will be submitted as.
#[derive(Clone, Copy, PartialEq)]
pub enum Submission {
    Rust,
    C,
}

/// Drops gridflood's trace hooks from `group`, and the branches that only a C export takes. These
/// are the only statements that a bundle ever drops, and one of any other shape stays.
pub fn drop_idle_statements(group: &mut Token, submission: Submission) {
    let tokens = std::mem::take(&mut group.inner);
    let idle_length = |spot: TokenSpot| {
        let export = || export_branch_length(spot).filter(|_| submission == Submission::Rust);
        (group.is("{") && spot.begins_statement()).then(|| hook_length(spot).or_else(export))?
    };
    let lengths: Vec<Option<usize>> = spots(&tokens).map(idle_length).collect();
    let mut remainder = Remainder::default();
    let mut idle_until = 0;
    for (at, mut token) in tokens.into_iter().enumerate() {
        if at < idle_until {
            continue;
        }
        if let Some(length) = lengths[at] {
            remainder.skip(&token);
            idle_until = at + length;
        } else {
            drop_idle_statements(&mut token, submission);
            remainder.keep(vec![token]);
        }
    }
    group.inner = remainder.into_tokens();
}

/// `#[cfg(gridflood_trace)]`, then a `let`, a `use` or a call, then `;`.
fn hook_length(spot: TokenSpot) -> Option<usize> {
    let attribute = spot.get(1).filter(|group| spot.text(0) == "#" && group.is("["))?;
    let rest = is_false(&attribute.inner, Owner::Gridflood).then(|| &spot.tokens[spot.at + 2..])?;
    let statement = &rest[..rest.iter().position(|token| token.is(";"))?];
    let is_of_a_call = |token: &Token| token.is_name() || matches!(&*token.text, "::" | "." | "(");
    let is_hook =
        matches!(text_at(statement, 0), "let" | "use") || statement.iter().all(is_of_a_call);
    is_hook.then_some(statement.len() + 3)
}

/// `if IS_C_EXPORT {..}` or `if IS_C_EXPORT && plain_condition {..}`, without an `else`.
fn export_branch_length(spot: TokenSpot) -> Option<usize> {
    let rest = (spot.text(0) == "if" && spot.text(1) == "IS_C_EXPORT")
        .then(|| &spot.tokens[spot.at + 2..])?;
    let body = rest.iter().position(|token| token.is("{"))?;
    let is_plain =
        |token: &Token| !token.is("|") && (token.kind != TokenKind::Word || token.is_name());
    let is_never_true = match &rest[..body] {
        [] => true,
        [and, .., last] => and.is("&") && last.is("(") && rest[..body].iter().all(is_plain),
        _ => false,
    };
    (is_never_true && text_at(rest, body + 1) != "else").then_some(body + 3)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rust::lexer::snippet;

    #[test]
    fn only_what_is_surely_false_is_settled() {
        let of = |condition| value(&snippet(condition), Owner::Solution);
        assert_eq!(of("all(unix, test,)"), Some(false));
        assert_eq!(of("not(any(test, doctest))"), Some(true));
        assert_eq!(of("any(test, unix)"), None);
        assert_eq!(of("feature = \"test\""), None);
        assert_eq!(of("gridflood_trace"), None);
    }

    #[test]
    fn only_hooks_and_export_branches_go() {
        let left = |source: &str| {
            let mut block = snippet(&source.replace('@', "#[cfg(gridflood_trace)]")).remove(0);
            drop_idle_statements(&mut block, Submission::Rust);
            block.inner.len()
        };
        assert_eq!(left("{ @ trace::mark(a); @ let a = b; if IS_C_EXPORT && !a() {} x }"), 1);
        assert_eq!(left("{ @ if a {} b(); }"), 8);
        assert_eq!(left("{ if IS_C_EXPORT && a || b() {} }"), 10);
        assert_eq!(left("{ if IS_C_EXPORT {} else {} }"), 5);
    }
}
