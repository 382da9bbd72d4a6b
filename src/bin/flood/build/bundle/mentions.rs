//! The paths and methods that a run of tokens mentions.

use super::bindings::{self, Binding};
use super::imports::{self, Import};
use super::syntax::first_length;
use super::tokens::{text_at, word_length, Kind, Origin, Token};

const DECLARING: [&str; 5] = ["struct", "enum", "trait", "type", "mod"];
/// After any other word, `::` continues a path.
const BEFORE_A_PATH: [&str; 13] = [
    "use", "in", "as", "for", "impl", "dyn", "mut", "return", "if", "match", "while", "let", "else",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Plain,
    /// `name!`
    Macro,
    /// `name::$x`, which a macro completes.
    Open,
}

pub struct Path {
    pub segments: Vec<String>,
    pub ending: Ending,
    pub origin: Origin,
}

#[derive(Default)]
pub struct Mentions {
    pub paths: Vec<Path>,
    /// Names after `.`, `>::` or `$x::`, which may be members of any type.
    pub methods: Vec<String>,
    /// Names after `.` that are not called, and names in a struct pattern.
    pub fields: Vec<String>,
    /// The `use`s inside blocks.
    pub imports: Vec<Import>,
    /// Variables in scope, which hide functions of the same name.
    variables: Vec<String>,
}

/// Whether the `::` at `at` begins a path.
pub fn is_leading_colons(tokens: &[Token], at: usize) -> bool {
    let continues = tokens.get(at.wrapping_sub(1)).is_some_and(|previous| match previous.kind {
        Kind::Word => !BEFORE_A_PATH.contains(&previous.name()),
        _ => previous.is(">") && tokens[at].before.is_empty(),
    });
    text_at(tokens, at) == "::" && !continues
}

fn parameters(function: &[Token]) -> Vec<String> {
    let list = function.iter().find(|token| token.is("(")).map_or(&[][..], |list| &list.inner);
    list.windows(2).filter(|pair| pair[1].is(":")).map(|pair| pair[0].name().into()).collect()
}

impl Mentions {
    pub fn of(tokens: &[Token]) -> Mentions {
        let mut mentions = Mentions::default();
        mentions.scan(tokens);
        mentions
    }

    fn scan(&mut self, tokens: &[Token]) {
        let (outer_variables, mut at) = (self.variables.len(), 0);
        while let Some(token) = tokens.get(at) {
            if let Some(binding) = bindings::starting_at(tokens, at) {
                at += self.scan_binding(binding);
                continue;
            }
            let (previous, next) = (text_at(tokens, at.wrapping_sub(1)), text_at(tokens, at + 1));
            let follows_colons = previous == "::" && !is_leading_colons(tokens, at - 1);
            match token.kind {
                Kind::Group => self.scan(&token.inner),
                Kind::Literal => self.scan_format_string(token),
                Kind::Word if token.is("use") && next != "<" => {
                    let length = tokens[at + 1..].iter().take_while(|t| !t.is(";")).count();
                    self.imports.extend(imports::leaves(&tokens[at + 1..][..length]));
                    at += length;
                }
                Kind::Word if previous == "." && !matches!(next, "(" | "::") => {
                    self.fields.push(token.name().into());
                }
                Kind::Word if previous == "." || follows_colons => {
                    self.methods.push(token.name().into());
                }
                Kind::Word if previous == "$" && !token.is("crate") => {}
                Kind::Word if DECLARING.contains(&previous) && next != "::" => {}
                // A field's or parameter's name, unless it is a type with a bound.
                Kind::Word if next == ":" && !token.text.starts_with(char::is_uppercase) => {}
                Kind::Word => at += self.scan_path(&tokens[at..], previous) - 1,
                _ => {}
            }
            if token.is("fn") && next != "(" {
                // A function sees its parameters, and none of the variables around it.
                let rest = &tokens[at + 1..][..first_length(&tokens[at..]) - 1];
                let around = std::mem::replace(&mut self.variables, parameters(rest));
                self.scan(rest.get(1..).unwrap_or_default());
                self.variables = around;
                at += rest.len();
            }
            at += 1;
        }
        self.variables.truncate(outer_variables);
    }

    /// Returns how many tokens it takes.
    fn scan_binding(&mut self, Binding { pattern, value, body }: Binding) -> usize {
        let (outer, names) = (self.variables.len(), bindings::names(pattern));
        self.scan(value);
        if pattern.iter().any(|token| token.is("{")) {
            self.fields.extend(names.iter().cloned());
        }
        self.variables.extend(names);
        self.scan(pattern);
        if let Some(body) = body {
            self.scan(body);
            self.variables.truncate(outer);
        }
        pattern.len() + value.len() + body.map_or(0, <[Token]>::len)
    }

    /// Returns how many tokens the path takes.
    fn scan_path(&mut self, tokens: &[Token], previous: &str) -> usize {
        let is_segment = |pair: &&[Token]| pair[0].is("::") && pair[1].kind == Kind::Word;
        let length = 1 + 2 * tokens[1..].chunks_exact(2).take_while(is_segment).count();
        let mut segments: Vec<String> =
            tokens[..length].iter().step_by(2).map(|token| token.name().into()).collect();
        if previous == "$" {
            segments[0].insert(0, '$');
        }
        let ending = match (text_at(tokens, length), text_at(tokens, length + 1)) {
            ("!", "(" | "[" | "{") => Ending::Macro,
            ("::", "$") => Ending::Open,
            _ => Ending::Plain,
        };
        if length > 1 || ending != Ending::Plain || !self.variables.contains(&segments[0]) {
            self.paths.push(Path { segments, ending, origin: tokens[0].origin.clone() });
        }
        length
    }

    /// `"{LIMIT:>WIDTH$}"` uses two names.
    fn scan_format_string(&mut self, literal: &Token) {
        for placeholder in literal.text.split('{').skip(1) {
            let inside = placeholder.split('}').next().unwrap_or_default();
            let is_word = |word: &&str| !word.is_empty() && word_length(word) == word.len();
            let widths = inside.split_inclusive([':', '<', '>', '^', '.', '$']);
            let widths = widths.filter_map(|part| part.strip_suffix('$'));
            let widths = widths.map(|width| width.trim_start_matches('0'));
            for name in inside.split(':').take(1).chain(widths).filter(is_word) {
                if !self.variables.iter().any(|variable| variable == name) {
                    let (segments, origin) = (vec![name.into()], literal.origin.clone());
                    self.paths.push(Path { segments, ending: Ending::Plain, origin });
                }
            }
        }
    }
}
