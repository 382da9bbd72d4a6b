//! The names in a piece of code, each with the little that can be known of it without parsing.

use crate::rust::tokens::{cursors, has_word, Token, TokenCursor, TokenKind};
use std::collections::HashSet;

/// What is mentioned by a literal that may have a place for a value, such as `"{}"`.
pub const PLACEHOLDER: &str = "{}";

pub struct Mention<'a> {
    pub name: &'a str,
    pub position: Position<'a>,
    /// Whether it stands where a module or a macro could: before `::` or `!`, or in an import.
    pub may_lead: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Position<'a> {
    Bare,
    /// After this word and `::`. A method that is called on `self` is under `Self`.
    Under(&'a str),
    Method,
    /// A field, or an enum's variant where it is declared.
    Field,
    /// A macro may put its words anywhere.
    MacroBody,
    MacroArgument,
}

impl Position<'_> {
    pub fn is_in_macro(self) -> bool {
        matches!(self, Position::MacroBody | Position::MacroArgument)
    }
}

/// The arguments of `own_macros` may become anything, while the standard macros take code.
pub fn mentions<'a>(tokens: &'a [Token], own_macros: &HashSet<String>) -> Vec<Mention<'a>> {
    let mut scan = MentionScan { own_macros, found: Vec::new() };
    scan.list(tokens, Position::Bare, false);
    scan.found
}

struct MentionScan<'a, 'b> {
    own_macros: &'b HashSet<String>,
    found: Vec<Mention<'a>>,
}

impl<'a> MentionScan<'a, '_> {
    /// `outer` is the position of the brackets around `tokens`.
    fn list(&mut self, tokens: &'a [Token], outer: Position<'a>, in_import: bool) {
        let mut in_statement_import = false;
        for cursor in cursors(tokens) {
            match (cursor.text(0), cursor.text(1)) {
                ("use", _) | ("extern", "crate") => in_statement_import = true,
                (";", _) => in_statement_import = false,
                _ => {}
            }
            let in_import = in_import || in_statement_import;
            let position = position_of(cursor, outer);
            let token = cursor.token();
            match token.kind {
                TokenKind::Word => {
                    let may_lead = in_import || leads(cursor);
                    self.found.push(Mention { name: token.name(), position, may_lead });
                }
                TokenKind::Literal => self.format_arguments(&token.text, outer),
                TokenKind::Group => {
                    self.list(&token.inner, self.inside(cursor, position), in_import)
                }
                _ => {}
            }
        }
    }

    fn inside(&self, group: TokenCursor, position: Position<'a>) -> Position<'a> {
        match position {
            Position::MacroBody | Position::MacroArgument | Position::Under(_) => position,
            _ if group.is_macro_body() => Position::MacroBody,
            _ if group.called_macro().is_some_and(|name| self.own_macros.contains(name)) => {
                Position::MacroArgument
            }
            _ if group.text(-2) == "enum" && !has_word(&group.token().inner, &["<"]) => {
                Position::Field
            }
            _ => Position::Bare,
        }
    }

    /// `"{WIDTH}"` and `"{:WIDTH$}"` name a constant.
    fn format_arguments(&mut self, literal: &'a str, position: Position<'a>) {
        let Some((_, rest)) = literal.split_once('{') else { return };
        let words = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        // A width may follow a `0` without a gap.
        let names = words.map(|word| word.trim_start_matches('0')).chain([PLACEHOLDER]);
        self.found.extend(names.map(|name| Mention { name, position, may_lead: false }));
    }
}

fn leads(word: TokenCursor) -> bool {
    matches!((word.text(1), word.text(2)), ("::", next) if next != "<")
        || matches!((word.text(1), word.text(2)), ("!", "(" | "[" | "{"))
}

fn position_of<'a>(cursor: TokenCursor<'a>, outer: Position<'a>) -> Position<'a> {
    match (cursor.text(-1), outer) {
        _ if outer.is_in_macro() => outer,
        (".", _) if cursor.text(1) == "(" && cursor.text(-2) == "self" => Position::Under("Self"),
        (".", _) if matches!(cursor.text(1), "(" | "::") => Position::Method,
        (".", _) => Position::Field,
        ("::", _) => Position::Under(cursor.get(-2).map_or("", Token::name)),
        // In `a::{b, c}`, both continue the path.
        ("" | ",", Position::Under(_) | Position::Field) => outer,
        _ => Position::Bare,
    }
}
