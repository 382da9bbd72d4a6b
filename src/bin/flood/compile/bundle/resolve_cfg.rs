//! Decides the `#[cfg]` conditions in gridflood's own code, so that unused code takes no room.
//!
//! A condition may stand on an item, a field, a match arm or a statement. gridflood is formatted
//! by rustfmt, so the indentation tells where each of these ends.

use super::conditions::{self, LibraryCfgs, Submission};
use super::layout::KeptTokens;
use crate::rust::items::attributes_length;
use crate::rust::tokens::{cursors, outside_angles, text_at, Token, TokenCursor, TokenKind};

/// Decides all conditions in `group`, at any depth.
pub fn resolve_cfg(group: &mut Token, submission: LibraryCfgs) {
    let resolver = CfgResolver { submission, is_parenthesised: group.is("(") };
    let mut tokens = std::mem::take(&mut group.inner);
    let mut kept = KeptTokens::default();
    let mut at = 0;
    while at < tokens.len() {
        if let Some(length) = resolver.dead_length(TokenCursor { tokens: &tokens, at }) {
            kept.skip(&tokens[at]);
            at += length;
        } else if let Some(length) = resolver.simplify(&mut tokens[at..]) {
            at += length;
        } else {
            resolve_cfg(&mut tokens[at], submission);
            kept.keep(vec![tokens[at].clone()]);
            at += 1;
        }
    }
    group.inner = kept.into_tokens();
}

struct CfgResolver {
    submission: LibraryCfgs,
    is_parenthesised: bool,
}

impl CfgResolver {
    fn value(&self, condition: &[Token]) -> Option<bool> {
        conditions::value(condition, Some(self.submission))
    }

    /// How many tokens from here on are never compiled, or never run.
    fn dead_length(&self, cursor: TokenCursor) -> Option<usize> {
        let tokens = &cursor.tokens[cursor.at..];
        let (attributes, rest) = tokens.split_at(attributes_length(tokens));
        let is_false = |it: &Token| conditions::is_false(&it.inner, Some(self.submission));
        if attributes.iter().any(is_false) {
            return Some(attributes.len() + self.first_length(rest)?);
        }
        export_branch_length(cursor).filter(|_| self.submission.submission != Submission::C)
    }

    /// How many tokens the first item, field, arm or statement has, if its layout tells.
    fn first_length(&self, tokens: &[Token]) -> Option<usize> {
        let end = match indentation(tokens.first()?) {
            Some(depth) => cursors(tokens).find(|cursor| ends_at(*cursor, depth)),
            None if self.is_parenthesised => outside_angles(tokens).find(|it| it.text(0) == ","),
            None => return None,
        };
        Some(end.map_or(tokens.len(), |cursor| cursor.at + 1))
    }

    /// Rewrites a condition or an attribute at the start of `tokens`. Returns how many tokens it has
    /// made needless.
    fn simplify(&self, tokens: &mut [Token]) -> Option<usize> {
        let needless = match tokens {
            [hash, attribute, _, ..] if hash.is("#") => match &attribute.inner[..] {
                // It only chooses the line that a panic names.
                [name] if name.is("track_caller") => 2,
                [name, _] if name.is("doc") => 2,
                [cfg, condition] if cfg.is("cfg") => self.value(&condition.inner)?.then_some(2)?,
                [cfg, list] if cfg.is("cfg_attr") => {
                    let condition = list.inner.split(|token| token.is(",")).next()?;
                    (!self.value(condition)?).then_some(2)?
                }
                _ => return None,
            },
            [cfg, bang, condition, ..] if cfg.is("cfg") && bang.is("!") => {
                let value = self.value(&condition.inner)?.to_string();
                let after = std::mem::take(&mut condition.after);
                *condition = Token { after, ..Token::new(TokenKind::Word, &value, &cfg.line) };
                2
            }
            // Within a condition that the compiler must decide, `all()` is true and `any()` false.
            [name, ..] => {
                name.text =
                    if self.submission.sets(&name.text)? { "all()" } else { "any()" }.into();
                return None;
            }
            [] => return None,
        };
        tokens[needless].before = std::mem::take(&mut tokens[0].before);
        Some(needless)
    }
}

/// How far `token` is indented, if it begins a line.
fn indentation(token: &Token) -> Option<usize> {
    token.before.rsplit_once('\n').map(|(_, space)| space.len())
}

/// Whether something that began at the indentation `depth` ends here.
fn ends_at(cursor: TokenCursor, depth: usize) -> bool {
    let is_last = cursor.get(1).and_then(indentation).is_some_and(|next| next <= depth);
    match (cursor.text(0), cursor.text(1)) {
        (";", _) => true,
        // The end of a `where` clause, and of the first branch of an `if`.
        (",", "{") | ("{", "else") => false,
        ("," | "{", _) => is_last,
        _ => false,
    }
}

/// `if IS_C_EXPORT {..}` or `if IS_C_EXPORT && plain_condition {..}`, without an `else`.
fn export_branch_length(cursor: TokenCursor) -> Option<usize> {
    let is_branch =
        cursor.begins_statement() && (cursor.text(0), cursor.text(1)) == ("if", "IS_C_EXPORT");
    let rest = is_branch.then(|| &cursor.tokens[cursor.at + 2..])?;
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
    use super::super::text::Bundle;
    use super::*;
    use crate::rust::lexer::snippet;

    /// `@` stands for a false condition, and `%` for a true one.
    fn settled(source: &str) -> String {
        let source = source.replace('@', "#[cfg(not(gridflood_lean))]");
        let mut tokens = snippet(&source.replace('%', "#[cfg(gridflood_lean)]"));
        resolve_cfg(
            &mut tokens[0],
            LibraryCfgs { submission: Submission::Rust, writes_through: false },
        );
        let mut bundle = Bundle::default();
        bundle.push_tokens(&tokens);
        bundle.text
    }

    #[test]
    fn what_is_false_goes_whole_and_what_is_true_loses_its_attribute() {
        for idle in [
            "mod a;",
            "#[inline]\nfn f<T>()\nwhere\n    T: A,\n    U: B,\n{\n}",
            "a: Map<A, B>,",
            "a: b\n    .map(|c, d| c < d),",
            "let Some(a) = b else {\n};",
            "if let A { b } = c {\n} else {\n}",
            "A { b } => {}",
            "a(b)?;",
        ] {
            assert_eq!(settled(&format!("{{\n@\n{idle}\n%\nnext\n}}")), "{\nnext\n}");
        }
        assert_eq!(settled("{\nfirst;\n#[inline]\n@\nlast()\n}"), "{\nfirst;\n}");
        assert_eq!(settled("(@ a: Map<A, B>, b: B)"), "(b: B)");
    }

    #[test]
    fn what_is_left_to_the_compiler_keeps_its_meaning() {
        assert_eq!(settled("{ @ if a {} b(); }"), "{ #[cfg(not(all()))] if a {} b(); }");
        assert_eq!(
            settled("{ #[cfg(any(unix, gridflood_trace))] a }"),
            "{ #[cfg(any(unix, any()))] a }"
        );
        assert_eq!(settled("{ a = cfg!(gridflood_export); }"), "{ a = false; }");
    }

    #[test]
    fn an_export_branch_goes_only_if_it_is_never_taken() {
        assert_eq!(settled("{ if IS_C_EXPORT && !a() {} x }"), "{ x }");
        for kept in ["{ if IS_C_EXPORT && a || b() {} }", "{ if IS_C_EXPORT {} else {} }"] {
            assert_eq!(settled(kept), kept);
        }
    }
}
