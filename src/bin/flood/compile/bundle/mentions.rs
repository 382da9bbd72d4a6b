//! The paths and methods that a piece of code names, as far as that shows without parsing it.

use super::variables::Variables;
use crate::rust::tokens::{cursors, Token, TokenCursor, TokenKind};

#[derive(Clone)]
pub struct Mention<'a> {
    /// A method that is called on `self` is under `Self`.
    pub path: Vec<&'a str>,
    pub role: Role,
    /// A macro may put its words anywhere, and in any role.
    pub is_in_macro: bool,
    pub place: TokenCursor<'a>,
}

/// What the last word of a path can mean where it stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A type or a value.
    Item,
    /// A variable or a field. It is no function, but a pattern may name a constant.
    Variable,
    /// A module or a type, before `::`.
    Head,
    Macro,
    /// Anything of that name.
    Import,
    /// A member of a type that is not known.
    Member,
}

/// `takes_code` says whether the arguments of a macro of that name are plain code.
pub fn mentions<'a>(tokens: &'a [Token], takes_code: &dyn Fn(&str) -> bool) -> Vec<Mention<'a>> {
    let mut scan = MentionScan { top: tokens, takes_code, found: Vec::new() };
    scan.list(tokens, false, &|_| false);
    scan.found
}

struct MentionScan<'a, 'b> {
    top: &'a [Token],
    takes_code: &'b dyn Fn(&str) -> bool,
    found: Vec<Mention<'a>>,
}

impl<'a> MentionScan<'a, '_> {
    fn list(&mut self, tokens: &'a [Token], is_in_macro: bool, is_outer: &dyn Fn(&str) -> bool) {
        let variables = Variables::of(tokens);
        for place in cursors(tokens) {
            let is_variable = |name: &str| variables.has(name, place.at) || is_outer(name);
            let mention = |path, role| Mention { path, role, is_in_macro, place };
            let token = place.token();
            match token.kind {
                TokenKind::Word if token.is_name() => {
                    let role = self.role(place, is_variable(token.name()));
                    let is_own = role == Some(Role::Member) && place.text(-2) == "self";
                    let path =
                        Vec::from_iter(is_own.then_some("Self").into_iter().chain(path_at(place)));
                    let role = role.or(is_in_macro.then_some(Role::Member));
                    self.found.extend(role.map(|role| mention(path, role)));
                }
                TokenKind::Literal => {
                    let names = format_arguments(&token.text);
                    self.found.extend(names.map(|name| mention(vec![name], Role::Variable)));
                }
                TokenKind::Group => {
                    let start = self.found.len();
                    // Like a macro's words, those in `a::{b, c}` do not begin their paths.
                    let is_unknown = place.is_macro_body()
                        || place.called_macro().is_some_and(|name| !(self.takes_code)(name))
                        || place.text(-1) == "::";
                    self.list(&token.inner, is_in_macro || is_unknown, &is_variable);
                    if place.text(-2) == "enum" && !is_in_macro {
                        let mut inside = self.found.split_off(start);
                        inside.retain(|it| !is_variant(it.place, token));
                        self.found.append(&mut inside);
                    }
                }
                _ => {}
            }
        }
    }

    /// `None` for a word that names nothing, or that goes on with a path.
    fn role(&self, word: TokenCursor<'a>, is_variable: bool) -> Option<Role> {
        let last = TokenCursor { at: word.at + 2 * (path_at(word).count() - 1), ..word };
        Some(match (word.text(-1), word.text(1)) {
            ("::", _) if !word.begins_path() => return None,
            ("::", _) if word.text(-2) == ">" => Role::Member,
            (".", "(" | "::") => Role::Member,
            (".", _) => return None,
            // An `impl` inside a function needs its trait to have each of its members.
            ("fn" | "mod" | "type", _) | ("const", ":") => {
                (!std::ptr::eq(word.tokens, self.top)).then_some(Role::Member)?
            }
            _ if word.text(-1) == "use"
                || word.text(-1) == "crate"
                || last.text(1) == "::" && last.text(2) != "<" =>
            {
                Role::Import
            }
            _ if last.get(2).is_some_and(|it| it.kind == TokenKind::Group)
                && last.text(1) == "!" =>
            {
                Role::Macro
            }
            (_, "(" | "::") => Role::Item,
            (_, next) if is_variable || next == ":" => Role::Variable,
            _ => Role::Item,
        })
    }
}

/// The words of `a::b::c`.
fn path_at(word: TokenCursor<'_>) -> impl Iterator<Item = &str> {
    let rest = word.tokens[word.at + 1..].chunks_exact(2);
    let rest = rest.take_while(|pair| pair[0].is("::") && pair[1].is_name());
    [word.token().name()].into_iter().chain(rest.map(|pair| pair[1].name()))
}

/// Whether `word` declares a variant in the `body` of an enum.
fn is_variant(word: TokenCursor, body: &Token) -> bool {
    std::ptr::eq(word.tokens, &body.inner[..]) && matches!(word.text(-1), "" | "," | "[")
}

/// `"{WIDTH}"` and `"{:WIDTH$}"` name a constant.
fn format_arguments(literal: &str) -> impl Iterator<Item = &str> {
    let places = literal.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    let words = places.flat_map(|place| place.split(|it: char| !it.is_alphanumeric() && it != '_'));
    // A width may follow a `0` without a gap.
    words.map(|word| word.trim_start_matches('0'))
}
