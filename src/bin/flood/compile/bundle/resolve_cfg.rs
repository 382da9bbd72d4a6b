//! Applies a crate's `#[cfg]` conditions to its code, so that what is never compiled takes no room.

use super::conditions::{without_spaces, Cfgs};
use super::layout::KeptTokens;
use super::text::refusal_mark;
use crate::rust::items::attributes_length;
use crate::rust::statements;
use crate::rust::tokens::{text_at, Token, TokenCursor, TokenKind};

pub struct CfgResolver<'a> {
    pub cfgs: Cfgs,
    /// What holds in the solution, which may call the macros that this crate exports.
    pub on_in_solution: &'a [String],
    /// The attributes that a bundle does not need.
    pub idle_attributes: &'a [&'a str],
}

impl CfgResolver<'_> {
    /// Decides all conditions in `group`, at any depth.
    pub fn resolve(&self, group: &mut Token) {
        let mut tokens = std::mem::take(&mut group.inner);
        let mut kept = KeptTokens::default();
        let mut at = 0;
        while at < tokens.len() {
            let cursor = TokenCursor { tokens: &tokens, at };
            let length = if cursor.text(1) == "!" { 3 } else { 2 };
            if cursor.text(0) != "#" || cursor.text(length as isize - 1) != "[" {
                at += self.resolve_token(&mut tokens, at, &mut kept);
            } else if let Some(dead) = self.dead_length(cursor, &group.text) {
                kept.skip(&tokens[at]);
                at += dead;
            } else {
                let attribute = &mut tokens[at + length - 1].inner;
                let value = self.settle(attribute);
                if value != Some(true) && !self.idle_attributes.contains(&text_at(attribute, 0)) {
                    kept.keep(tokens[at..at + length].to_vec());
                } else if let [first, .., next] =
                    tokens.get_mut(at..=at + length).unwrap_or_default()
                {
                    next.before = first.before.clone() + next.before.trim_start();
                }
                // A module under `#![cfg(test)]` keeps just that, since another may have its name.
                at = if value == Some(false) && length == 3 { tokens.len() } else { at + length };
            }
        }
        group.inner = kept.into_tokens();
    }

    /// Keeps the token `at`, or the value of the `cfg!` there. Returns how many tokens it took.
    fn resolve_token(&self, tokens: &mut [Token], at: usize, kept: &mut KeptTokens) -> usize {
        let cursor = TokenCursor { tokens, at };
        if cursor.text(0) == "cfg" && cursor.text(1) == "!" && cursor.text(-1) != "::" {
            let mut condition = cursor.get(2).map_or(Vec::new(), |group| group.inner.clone());
            if let Some(value) = self.cfgs.settle(&mut condition) {
                let text = value.to_string();
                kept.keep(vec![Token { kind: TokenKind::Literal, text, ..tokens[at].clone() }]);
                return 3;
            }
        }
        let is_private_macro = cursor.is_macro_body() && !cursor.is_exported_macro();
        if cursor.is_macro_body() || cursor.called_macro().is_some() || cursor.text(-1) == "$" {
            let callers =
                if cursor.is_exported_macro() { self.on_in_solution } else { &self.cfgs.on };
            self.resolve_in_macro(tokens, at, callers);
        } else {
            self.resolve(&mut tokens[at]);
        }
        if is_private_macro {
            // Each rule is `(..) => {..};`, and what it writes is code of this crate.
            tokens[at].inner.iter_mut().skip(2).step_by(4).for_each(|code| self.resolve(code));
        }
        kept.keep(vec![tokens[at].clone()]);
        1
    }

    /// Whether `attribute` lets its code be compiled. `Some(true)` if it does nothing else.
    fn settle(&self, attribute: &mut [Token]) -> Option<bool> {
        match attribute {
            [name] if name.is("test") => Some(false),
            [name, list] if name.is("cfg") => self.cfgs.settle(&mut list.inner),
            [name, list] if name.is("cfg_attr") => {
                (!settle_first(&self.cfgs, &mut list.inner)?).then_some(true)
            }
            _ => None,
        }
    }

    /// How many tokens from this attribute on are never compiled, if it is sure where they end.
    fn dead_length(&self, start: TokenCursor, bracket: &str) -> Option<usize> {
        let tokens = &start.tokens[start.at..];
        let (attributes, code) = tokens.split_at(attributes_length(tokens));
        attributes.iter().find(|it| self.settle(&mut it.inner.clone()) == Some(false))?;
        let in_list = match (bracket, start.text(-1)) {
            (_, "|" | "<") => return None,
            // Without its other element, a pair would no longer be a tuple.
            ("(" | "[", _) => (text_at(code, 1) == ":").then_some(true)?,
            (_, previous) => previous == ",",
        };
        let dead = &code[..statements::first_length(code, in_list)?];
        // A macro's variable may stand for several items.
        statements::find(dead, 0, &["$"]).is_none().then_some(attributes.len() + dead.len())
    }

    /// A macro may do anything with its tokens, so only the conditions that hold are rewritten.
    /// They must hold in its `callers` too, for that is where the compiler decides them.
    fn resolve_in_macro(&self, tokens: &mut [Token], at: usize, callers: &[String]) {
        let cursor = TokenCursor { tokens, at };
        let is_condition =
            matches!(cursor.called_macro().unwrap_or(cursor.text(-1)), "cfg" | "cfg_attr");
        let group = &mut tokens[at];
        if !is_condition {
            return (0..group.inner.len())
                .for_each(|at| self.resolve_in_macro(&mut group.inner, at, callers));
        }
        let on = self.cfgs.on.iter().filter(|name| callers.contains(name)).cloned().collect();
        settle_first(&Cfgs { on, off: &[] }, &mut group.inner);
        let open = without_spaces(&group.inner);
        let may_be_meant = |name: &String| {
            open.contains(name) || name.starts_with("feature=") && open.contains("feature=$")
        };
        if self.cfgs.on.iter().chain(callers).any(may_be_meant) {
            group.before += &refusal_mark("a bundle cannot decide this condition inside a macro");
        }
    }
}

/// Settles the condition with which `list` begins.
fn settle_first(cfgs: &Cfgs, list: &mut Vec<Token>) -> Option<bool> {
    let mut rest = list.split_off(statements::find(list, 0, &[","]).unwrap_or(list.len()));
    let value = cfgs.settle(list);
    list.append(&mut rest);
    value
}

#[cfg(test)]
mod tests {
    use super::super::text::Bundle;
    use super::*;
    use crate::rust::lexer::snippet;

    /// `@` stands for a false condition, and `%` for a true one.
    fn settled(source: &str) -> String {
        let source = source.replace('@', "#[cfg(not(on))]").replace('%', "#[cfg(on)]");
        let mut tokens = snippet(&source);
        let cfgs = Cfgs { on: vec!["on".into()], off: &["off"] };
        CfgResolver { cfgs, on_in_solution: &[], idle_attributes: &[] }.resolve(&mut tokens[0]);
        Bundle::text_of(&tokens)
    }

    #[test]
    fn what_is_false_goes_whole_and_what_is_true_loses_its_attribute() {
        for idle in [
            "mod a;",
            "#[inline] fn f<T>() where T: A, U: B, {}",
            "pub(super) a: Map<A, B>,",
            "a: b.map(|c, d| c < d),",
            "let Some(a) = b else {};",
            "if let A { b } = c {} else if d {} else {}",
            "A { b } => {}",
            "a(b)?;",
        ] {
            assert_eq!(settled(&format!("{{ @ {idle} % next }}")), "{ next }");
        }
        assert_eq!(settled("{ first; #[inline] @ last() }"), "{ first; }");
        assert_eq!(settled("(@ a: Map<A, B>, b: B)"), "(b: B)");
        assert_eq!(settled("{ a = cfg!(off); }"), "{ a = false; }");
    }

    #[test]
    fn what_is_left_to_the_compiler_keeps_its_meaning() {
        assert_eq!(settled("{ @ a: b < c, d: e > f }"), "{ #[cfg(any())] a: b < c, d: e > f }");
        let rule = |code: &str| format!("{{ macro_rules! m {{ ($a:item) => {{ {code} }} }} }}");
        assert_eq!(settled(&rule("#[cfg(off)] fn f() { $a } x")), rule("x"));
        assert_eq!(settled(&rule("#[cfg(off)] $a fn f() {}")), rule("#[cfg(any())] $a fn f() {}"));
        assert_eq!(settled("(@ a, b)"), "(#[cfg(any())] a, b)");
        assert_eq!(settled("{ #[cfg(any(unix, off))] a }"), "{ #[cfg(any(unix))] a }");
        assert_eq!(settled("{ m!(% #[cfg(off)] a) }"), "{ m!(#[cfg(all())] #[cfg(off)] a) }");
    }
}
