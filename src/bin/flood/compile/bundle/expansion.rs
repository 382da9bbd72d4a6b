//! What an item may hide: the macros that it calls may declare names and write impls, and so may
//! the body of a function.

use super::tree::ItemTree;
use crate::rust::imports;
use crate::rust::items::ImplHeader;
use crate::rust::statements::find;
use crate::rust::tokens::{all_cursors, cursors, has_word, Token, TokenCursor};
use std::collections::{HashMap, HashSet};

/// The standard macros whose arguments are plain code.
const TAKE_CODE: &str = "assert assert_eq assert_ne dbg debug_assert debug_assert_eq \
    debug_assert_ne eprint eprintln format format_args matches panic print println thread_local \
    todo unimplemented unreachable vec write writeln";
pub const PRIMITIVES: &str =
    "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 bool char str";

/// The bodies of the macros in a tree, by each name that they have.
pub struct Macros<'a>(HashMap<String, Vec<&'a [Token]>>);

/// An item's tokens, and the bodies of all macros that they may lead to.
pub struct Expansion<'a> {
    code: Vec<&'a [Token]>,
    /// Whether it calls a macro from outside where items stand.
    pub is_unknown: bool,
}

impl<'a> Macros<'a> {
    pub fn of(tree: &'a ItemTree) -> Macros<'a> {
        let code = || tree.nodes.iter().map(|node| &node.tokens[..]);
        let mut bodies: HashMap<String, Vec<&[Token]>> = HashMap::new();
        for body in code().flat_map(all_cursors).filter(|cursor| cursor.is_macro_body()) {
            bodies.entry(body.text(-1).replace("r#", "")).or_default().push(&body.token().inner);
        }
        for import in code().flat_map(imports::anywhere).filter(|it| it.name != it.original()) {
            if let Some(theirs) = bodies.get(import.original()).cloned() {
                bodies.entry(import.name).or_default().extend(theirs);
            }
        }
        Macros(bodies)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn takes_code(&self, name: &str) -> bool {
        is_in(TAKE_CODE, name) && !self.has(name)
    }

    pub fn expand(&self, tokens: &'a [Token]) -> Expansion<'a> {
        let mut code = vec![tokens];
        let mut seen = HashSet::new();
        let mut next = 0;
        while let Some(&tokens) = code.get(next) {
            // One macro may be the argument of another.
            let calls = all_cursors(tokens).filter_map(|it| Some((it.called_macro()?, it.token())));
            for (called, arguments) in calls.filter(|(name, _)| self.has(name)) {
                let given = all_cursors(&arguments.inner).map(|word| word.token().name());
                let names =
                    given.chain([called]).filter(|name| self.has(name) && seen.insert(*name));
                code.extend(names.flat_map(|name| &self.0[name]));
            }
            next += 1;
        }
        let calls =
            code.iter().flat_map(|tokens| outer_words(tokens)).filter_map(|it| it.called_macro());
        let is_known = |name: &&str| {
            self.has(name) || is_in(TAKE_CODE, name) || is_in("concat stringify", name)
        };
        Expansion { is_unknown: calls.filter(|name| !is_known(name)).count() > 0, code }
    }
}

impl<'a> Expansion<'a> {
    pub fn words(&self) -> impl Iterator<Item = TokenCursor<'a>> + '_ {
        self.code.iter().flat_map(|tokens| all_cursors(tokens))
    }

    pub fn has_word(&self, words: &[&str]) -> bool {
        self.code.iter().any(|tokens| has_word(tokens, words))
    }

    /// The names in the arguments of macros.
    pub fn arguments(&self) -> impl Iterator<Item = &'a str> + '_ {
        let calls = self.code.iter().flat_map(|tokens| outer_words(tokens));
        let words = calls
            .filter(|it| it.called_macro().is_some())
            .flat_map(|it| outer_words(&it.token().inner));
        let names = words.filter(|word| word.token().is_name() && word.text(-1) != "$");
        names.map(|word| word.token().name())
    }

    /// The names that an item which calls a macro may give in its module. A glob gives `*`.
    pub fn declared(&self) -> Vec<&'a str> {
        let mut names = Vec::new();
        let mut takes_names = self.is_unknown;
        let mut in_import = false;
        for word in self.code.iter().flat_map(|tokens| outer_words(tokens)) {
            in_import = word.text(0) == "use" || in_import && word.text(0) != ";";
            if in_import || is_declared(word) {
                takes_names |= word.text(0) == "$";
                names.push(word.token().name());
            }
        }
        names.extend(self.arguments().filter(|name| takes_names && !is_in(PRIMITIVES, name)));
        names
    }

    pub fn has_local_imports(&self) -> bool {
        self.code.iter().flat_map(|tokens| imports::anywhere(tokens)).any(|it| !it.is_standard())
    }

    /// Whether a name in it may mean something else than it does in its module.
    pub fn has_own_names(&self) -> bool {
        let is_nested = |word: &TokenCursor| !std::ptr::eq(word.tokens, self.code[0]);
        let mut nested = self.words().filter(is_nested);
        self.has_local_imports()
            || nested.any(|it| matches!(it.text(0), "mod" | "type" | "extern") || begins_impl(it))
    }

    /// The impls inside it, but not those for a type or a trait that it declares itself.
    pub fn impls(&self) -> Vec<ImplHeader<'a>> {
        let is_nested = |word: &TokenCursor| !std::ptr::eq(word.tokens, self.code[0]);
        let types = self.words().filter(|it| matches!(it.text(0), "struct" | "enum" | "trait"));
        let name = |it: TokenCursor<'a>| it.text(if it.text(1) == "$" { 2 } else { 1 });
        let own = Vec::from_iter(types.filter(is_nested).map(name));
        let starts = self.words().filter(|&word| is_nested(&word) && begins_impl(word));
        let headers = starts.map(|start| ImplHeader::of(&start.tokens[start.at..]));
        headers.filter(|it| !has_word(it.of_trait, &own) && !has_word(it.of_type, &own)).collect()
    }
}

pub fn is_in(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|word| word == name)
}

/// As opposed to the type `impl Trait`.
fn begins_impl(word: TokenCursor) -> bool {
    let previous = word.text(-1);
    let is_type = is_in(": -> & mut < , =", previous) || previous.starts_with('\'');
    word.text(0) == "impl" && !is_type && find(word.tokens, word.at, &["{", "$"]).is_some()
}

fn is_declared(word: TokenCursor) -> bool {
    is_in("struct enum union trait type const static mut ref fn mod", word.text(-1))
        || word.text(-2) == "macro_rules"
}

/// Every place but those in the bodies of functions, traits and impls.
fn outer_words(tokens: &[Token]) -> Vec<TokenCursor<'_>> {
    let mut found = Vec::new();
    let mut in_header = false;
    for cursor in cursors(tokens) {
        found.push(cursor);
        if !in_header {
            found.extend(outer_words(&cursor.token().inner));
        }
        in_header =
            is_in("fn impl trait", cursor.text(0)) || in_header && !is_in("{ ;", cursor.text(0));
    }
    found
}
