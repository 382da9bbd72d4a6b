//! Reads a solution's `variants!`.

use super::imports;
use super::items::{attributes_length, items, Item, ItemKind};
use super::tokens::{outside_angles, text_at, Token};
use std::ops::Range;

pub struct VariantList {
    /// It has the list's doc comments before it.
    pub solve: Token,
    /// The default first.
    pub variants: Vec<ListedVariant>,
    /// Where the call lies among the file's tokens, without its attributes.
    pub place: Range<usize>,
}

pub struct ListedVariant {
    /// As the command line spells it.
    pub name: String,
    /// The path of its function.
    pub path: Vec<Token>,
}

/// What the command line calls a variant.
pub fn public_name(name: &str) -> String {
    name.replace('_', "-")
}

impl VariantList {
    /// `None` for a solution with its own `fn main`.
    pub fn find(file: &[Token]) -> Option<VariantList> {
        let renamings = imports::anywhere(file).filter(|import| import.original() == "variants");
        let mut names: Vec<String> = renamings.map(|import| import.name).collect();
        let is_namesake = |item: Item| item.kind() == ItemKind::Macro && item.name() == "variants";
        names.extend((!items(file).any(is_namesake)).then(|| "variants".into()));
        let is_the_macro = |path: &[Token]| match path {
            [alone] => names.contains(&alone.text),
            _ => path.last().is_some_and(|last| last.is("variants")),
        };
        let mut end = 0;
        items(file).find_map(|item| {
            let start = end + attributes_length(item.tokens);
            end += item.tokens.len();
            let path = item.macro_path().filter(|path| is_the_macro(path))?;
            VariantList::parse(&item.declaration().get(path.len() + 1)?.inner, start..end)
        })
    }

    fn parse(list: &[Token], place: Range<usize>) -> Option<VariantList> {
        let [solve, colon, entries @ ..] = &list[attributes_length(list)..] else { return None };
        let commas = outside_angles(entries).filter(|cursor| cursor.text(0) == ",");
        let mut variants = Vec::new();
        let mut start = 0;
        for end in commas.map(|cursor| cursor.at).chain([entries.len()]) {
            let entry = &entries[start..end];
            start = end + 1;
            let path = match entry {
                [] => continue,
                [_] => entry,
                [_, _, path @ ..] if text_at(entry, 1) == "=" && !path.is_empty() => path,
                _ => return None,
            };
            let name = public_name(entry.first().filter(|name| name.is_name())?.name());
            variants.push(ListedVariant { name, path: path.to_vec() });
        }
        let is_whole = solve.is_name() && colon.is(":") && !variants.is_empty();
        is_whole.then(|| VariantList { solve: solve.clone(), variants, place })
    }

    /// The variant of that name, or else the default.
    pub fn choose(&self, name: Option<&str>) -> &ListedVariant {
        let named = self.variants.iter().find(|variant| Some(variant.name.as_str()) == name);
        named.unwrap_or(&self.variants[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rust::lexer::snippet;

    fn listed(source: &str) -> Vec<String> {
        let spelt = |variant: ListedVariant| {
            let path: String = variant.path.into_iter().map(|token| token.text).collect();
            format!("{}={path}", variant.name)
        };
        let list = VariantList::find(&snippet(source));
        list.into_iter().flat_map(|list| list.variants).map(spelt).collect()
    }

    #[test]
    fn a_variant_is_a_name_or_names_a_path() {
        let source = "gf::variants!(#[doc = \"a: b\"] solve: a_star = m::f::<u8, 2>, r#loop,);";
        assert_eq!(listed(source), ["a-star=m::f::<u8,2>", "loop=r#loop"]);
        assert_eq!(listed("use gridflood::{variants as all}; all! { solve: a }"), ["a=a"]);
    }

    #[test]
    fn other_macros_are_not_taken_for_it() {
        assert!(listed("macro_rules! variants { ($($t:tt)*) => {} } variants!(a: b);").is_empty());
        assert!(listed("fn main() { variants!(a: b); } variants!(a: b c);").is_empty());
    }
}
