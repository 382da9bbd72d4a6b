//! The names in a piece of code, each with the little that can be known of it without parsing.

use crate::rust::tokens::{has_word, spots, Token, TokenKind, TokenSpot};
use std::collections::HashSet;

/// What is mentioned by a literal that may have a place for a value, such as `"{}"`.
pub const PLACEHOLDER: &str = "{}";

pub struct Mention<'a> {
    pub name: &'a str,
    pub setting: Setting<'a>,
    /// Whether it stands where a module or a macro could: before `::` or `!`, or in an import.
    pub may_lead: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Setting<'a> {
    Bare,
    /// After this word and `::`.
    Under(&'a str),
    Method,
    /// A field, or an enum's variant where it is declared.
    Field,
    /// A macro may put its words anywhere.
    MacroBody,
    MacroArgument,
}

impl Setting<'_> {
    pub fn is_in_macro(self) -> bool {
        matches!(self, Setting::MacroBody | Setting::MacroArgument)
    }
}

/// The arguments of `own_macros` may become anything, while the standard macros take code.
pub fn mentions<'a>(tokens: &'a [Token], own_macros: &HashSet<String>) -> Vec<Mention<'a>> {
    let mut scan = MentionScan { own_macros, found: Vec::new() };
    scan.list(tokens, Setting::Bare, false);
    scan.found
}

struct MentionScan<'a, 'b> {
    own_macros: &'b HashSet<String>,
    found: Vec<Mention<'a>>,
}

impl<'a> MentionScan<'a, '_> {
    /// `outer` is the setting of the brackets round `tokens`.
    fn list(&mut self, tokens: &'a [Token], outer: Setting<'a>, in_import: bool) {
        let mut in_statement_import = false;
        for spot in spots(tokens) {
            match (spot.text(0), spot.text(1)) {
                ("use", _) | ("extern", "crate") => in_statement_import = true,
                (";", _) => in_statement_import = false,
                _ => {}
            }
            let in_import = in_import || in_statement_import;
            let setting = setting_of(spot, outer);
            let token = spot.token();
            match token.kind {
                TokenKind::Word => {
                    let may_lead = in_import || leads(spot);
                    self.found.push(Mention { name: token.name(), setting, may_lead });
                }
                TokenKind::Literal => self.format_arguments(&token.text, outer),
                TokenKind::Group => self.list(&token.inner, self.inside(spot, setting), in_import),
                _ => {}
            }
        }
    }

    fn inside(&self, group: TokenSpot, setting: Setting<'a>) -> Setting<'a> {
        match setting {
            Setting::MacroBody | Setting::MacroArgument | Setting::Under(_) => setting,
            _ if group.is_macro_body() => Setting::MacroBody,
            _ if group.called_macro().is_some_and(|name| self.own_macros.contains(name)) => {
                Setting::MacroArgument
            }
            _ if group.text(-2) == "enum" && !has_word(&group.token().inner, &["<"]) => {
                Setting::Field
            }
            _ => Setting::Bare,
        }
    }

    /// `"{WIDTH}"` and `"{:WIDTH$}"` name a constant.
    fn format_arguments(&mut self, literal: &'a str, setting: Setting<'a>) {
        let Some((_, rest)) = literal.split_once('{') else { return };
        let words = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        // A width may follow a `0` without a gap.
        let names = words.map(|word| word.trim_start_matches('0')).chain([PLACEHOLDER]);
        self.found.extend(names.map(|name| Mention { name, setting, may_lead: false }));
    }
}

fn leads(word: TokenSpot) -> bool {
    matches!((word.text(1), word.text(2)), ("::", next) if next != "<")
        || matches!((word.text(1), word.text(2)), ("!", "(" | "[" | "{"))
}

fn setting_of<'a>(spot: TokenSpot<'a>, outer: Setting<'a>) -> Setting<'a> {
    match (spot.text(-1), outer) {
        _ if outer.is_in_macro() => outer,
        (".", _) if matches!(spot.text(1), "(" | "::") => Setting::Method,
        (".", _) => Setting::Field,
        ("::", _) => Setting::Under(spot.get(-2).map_or("", Token::name)),
        // In `a::{b, c}`, both continue the path.
        ("" | ",", Setting::Under(_) | Setting::Field) => outer,
        _ => Setting::Bare,
    }
}
