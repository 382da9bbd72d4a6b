//! Splits the content of a module or an `impl` into items. Nothing here looks into a function.

use super::tokens::{cursors, outside_angles, text_at, Token, TokenKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    /// A `#![..]` or a `//!`.
    Inner,
    Module,
    Use,
    /// One name that a `use` brings in.
    Import,
    Function,
    /// A constant or static.
    Value,
    Type,
    Alias,
    Trait,
    TraitImpl,
    Impl,
    Macro,
    MacroCall,
    ExternCrate,
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Private,
    /// Such as `pub(crate)`.
    Restricted,
    Public,
}

/// An item with its attributes.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub tokens: &'a [Token],
}

pub fn items(mut tokens: &[Token]) -> impl Iterator<Item = Item<'_>> {
    std::iter::from_fn(move || {
        let (first, rest) = tokens.split_at(first_length(tokens));
        tokens = rest;
        (!first.is_empty()).then_some(Item { tokens: first })
    })
}

impl<'a> Item<'a> {
    pub fn kind(self) -> ItemKind {
        let declaration = self.declaration();
        let has_body = self.tokens.last().is_some_and(|last| last.is("{"));
        let is_named = declaration.get(1).is_some_and(Token::is_name);
        match text_at(declaration, 0) {
            _ if inner_length(self.tokens).is_some() => ItemKind::Inner,
            "mod" if is_named && declaration.len() == 3 => ItemKind::Module,
            "use" if declaration.len() > 2 => ItemKind::Use,
            "fn" => ItemKind::Function,
            "const" | "static" => ItemKind::Value,
            "struct" | "enum" | "union" if is_named => ItemKind::Type,
            "type" => ItemKind::Alias,
            "trait" => ItemKind::Trait,
            "impl" if !ImplHeader::of(declaration).of_trait.is_empty() => ItemKind::TraitImpl,
            "impl" if has_body => ItemKind::Impl,
            "macro_rules" => ItemKind::Macro,
            "crate" if is_named => ItemKind::ExternCrate,
            _ if self.macro_path().is_some() => ItemKind::MacroCall,
            _ => ItemKind::Other,
        }
    }

    /// The word after the keyword.
    pub fn name(self) -> &'a str {
        let mut words = self.declaration().iter().skip(1);
        words.find(|word| !word.is("mut") && !word.is("!")).map_or("", Token::name)
    }

    /// From the keyword on, without attributes, `pub` and qualifiers.
    pub fn declaration(self) -> &'a [Token] {
        &self.tokens[keyword_index(self.tokens)..]
    }

    pub fn visibility(self) -> Visibility {
        let words = &self.tokens[attributes_length(self.tokens)..];
        match (text_at(words, 0), text_at(words, 1)) {
            ("pub", "(") => Visibility::Restricted,
            ("pub", _) => Visibility::Public,
            _ => Visibility::Private,
        }
    }

    /// What is in the brackets of each attribute.
    pub fn attributes(self) -> impl Iterator<Item = &'a [Token]> {
        let length = inner_length(self.tokens).unwrap_or_else(|| attributes_length(self.tokens));
        self.tokens[..length].iter().filter(|token| token.is("[")).map(|group| &group.inner[..])
    }

    pub fn attribute(self, name: &str) -> Option<&'a [Token]> {
        self.attributes().find(|content| text_at(content, 0) == name)
    }

    /// What stands before the `!` of a macro call.
    pub fn macro_path(self) -> Option<&'a [Token]> {
        let declaration = self.declaration();
        let length = declaration.iter().take_while(|it| it.is_name() || it.is("::")).count();
        (length > 0 && text_at(declaration, length) == "!").then(|| &declaration[..length])
    }
}

/// What an `impl` says before its `where` or its braces.
pub struct ImplHeader<'a> {
    pub generics: &'a [Token],
    /// Empty for a type's own members.
    pub of_trait: &'a [Token],
    pub of_type: &'a [Token],
}

impl<'a> ImplHeader<'a> {
    /// `tokens` begin with `impl`.
    pub fn of(tokens: &'a [Token]) -> ImplHeader<'a> {
        let outside = || outside_angles(tokens).skip(1);
        let end = outside().find(|it| matches!(it.text(0), "where" | "{" | ";"));
        let end = end.map_or(tokens.len(), |cursor| cursor.at);
        let start = outside().next().map_or(end, |cursor| cursor.at);
        let after_start = outside().skip(1).take_while(|cursor| cursor.at < end);
        let keyword = after_start.filter(|it| it.text(-1) != "dyn").find(|it| it.text(0) == "for");
        ImplHeader {
            generics: &tokens[..start],
            of_trait: &tokens[start..keyword.map_or(start, |keyword| keyword.at)],
            of_type: &tokens[keyword.map_or(start, |keyword| keyword.at + 1)..end],
        }
    }
}

fn inner_length(tokens: &[Token]) -> Option<usize> {
    match tokens {
        [doc, ..] if doc.kind == TokenKind::InnerDoc => Some(1),
        [hash, bang, group, ..] if hash.is("#") && bang.is("!") && group.is("[") => Some(3),
        _ => None,
    }
}

pub fn attributes_length(tokens: &[Token]) -> usize {
    2 * tokens.chunks_exact(2).take_while(|pair| pair[0].is("#") && pair[1].is("[")).count()
}

fn keyword_index(tokens: &[Token]) -> usize {
    let is_qualifier = |token: &Token, next: &str, previous: &str| match token.text.as_str() {
        "pub" | "unsafe" | "extern" => true,
        "async" | "default" => next != "!" && next != "::",
        "const" => matches!(next, "fn" | "unsafe" | "extern" | "async"),
        "(" => previous == "pub",
        _ => token.kind == TokenKind::Literal && previous == "extern",
    };
    let start = attributes_length(tokens);
    let qualifiers = cursors(&tokens[start..])
        .take_while(|cursor| is_qualifier(cursor.token(), cursor.text(1), cursor.text(-1)));
    start + qualifiers.count()
}

/// How many tokens the first item has.
fn first_length(tokens: &[Token]) -> usize {
    if let Some(length) = inner_length(tokens) {
        return length;
    }
    let start = keyword_index(tokens);
    let declaration = &tokens[start..];
    let keyword = text_at(declaration, 0);
    let end = if matches!(keyword, "use" | "const" | "static" | "type") {
        cursors(declaration).find(|cursor| cursor.text(0) == ";")
    } else {
        // In `fn f() -> ty!{..} {..}`, the first braces are not the body.
        let has_types = matches!(keyword, "fn" | "impl" | "struct" | "enum" | "trait");
        outside_angles(declaration).find(|cursor| match cursor.text(0) {
            "{" => !has_types || cursor.called_macro().is_none(),
            text => text == ";",
        })
    };
    end.map_or(tokens.len(), |cursor| start + cursor.at + 1)
}

#[cfg(test)]
mod tests {
    use super::ItemKind::*;
    use super::*;
    use crate::rust::lexer::snippet;

    #[test]
    fn each_item_ends_where_the_compiler_ends_it() {
        for (source, kind) in [
            ("#![allow(x)]", Inner),
            ("#[a] pub(crate) const unsafe fn f() -> Foo<{ 1 }> where F: Fn() -> u8 {}", Function),
            ("fn f() -> ty!{ u8 } {}", Function),
            ("fn f() -> ! {}", Function),
            ("const A: S = S { a: 1 < 2 };", Value),
            ("static mut A: u8 = { 1 } << 2;", Value),
            ("struct S<const N: usize = { 1 }>(u8);", Type),
            ("use a::{b, c};", Use),
            ("impl<F: for<'a> Fn(&'a u8)> S<F> where for<'b> &'b F: Copy {}", Impl),
            ("unsafe impl Send for <A as B>::C {}", TraitImpl),
            ("macro_rules! m { () => {} }", Macro),
            ("crate::a::m! { }", MacroCall),
            ("union!(a);", MacroCall),
            ("extern crate a as b;", ExternCrate),
            ("extern \"C\" { fn f(); }", Other),
        ] {
            let tokens = snippet(&format!("{source} mod next {{}}"));
            let kinds: Vec<ItemKind> = items(&tokens).map(Item::kind).collect();
            assert_eq!(kinds, [kind, Module], "{source}");
        }
    }

    #[test]
    fn a_header_names_its_trait_and_type() {
        let tokens = snippet("impl<T: Into<u8>> ops::Index<Pos> for Grid<T> where T: Copy {}");
        let header = ImplHeader::of(&tokens);
        let spelt = |tokens: &[Token]| String::from_iter(tokens.iter().map(|it| &*it.text));
        assert_eq!(spelt(header.generics), "impl<T:Into<u8>>");
        assert_eq!(spelt(header.of_trait), "ops::Index<Pos>");
        assert_eq!(spelt(header.of_type), "Grid<T>");
    }
}
