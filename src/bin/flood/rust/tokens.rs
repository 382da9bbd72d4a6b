//! Rust source as a tree of tokens that keep the spaces and comments around them.

use crate::sys::failure::Failure;
use std::rc::Rc;

/// The keywords after which a path can begin.
const KEYWORDS: [&str; 21] = [
    "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "move",
    "mut", "pub", "ref", "return", "static", "unsafe", "use", "where", "while",
];

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Word,
    Literal,
    /// Punctuation or a lifetime.
    Sign,
    /// Brackets with their content, or a whole file.
    Group,
    /// A `//!` or `/*!` comment.
    InnerDoc,
}

#[derive(Clone)]
pub struct SourceLine {
    pub file: Rc<str>,
    pub number: usize,
}

impl SourceLine {
    pub fn refuse(&self, cause: impl AsRef<str>) -> Failure {
        Failure::Refused(format!("{}:{}: {}", self.file, self.number, cause.as_ref()))
    }
}

#[derive(Clone)]
pub struct Token {
    pub kind: TokenKind,
    pub line: SourceLine,
    /// Spaces and comments.
    pub before: String,
    /// For a group, its opening bracket.
    pub text: String,
    pub inner: Vec<Token>,
    pub before_close: String,
    /// A comment that ends the token's line.
    pub after: String,
}

impl Token {
    pub fn new(kind: TokenKind, text: &str, line: &SourceLine) -> Token {
        Token {
            kind,
            line: line.clone(),
            before: String::new(),
            text: text.into(),
            inner: Vec::new(),
            before_close: String::new(),
            after: String::new(),
        }
    }

    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    /// Whether it can be a segment of a path.
    pub fn is_name(&self) -> bool {
        self.kind == TokenKind::Word && !KEYWORDS.contains(&self.text.as_str())
    }

    /// A word without its `r#`.
    pub fn name(&self) -> &str {
        self.text.strip_prefix("r#").unwrap_or(&self.text)
    }

    pub fn closer(&self) -> &'static str {
        match self.text.as_str() {
            "(" => ")",
            "[" => "]",
            "{" => "}",
            _ => "",
        }
    }
}

/// A place in a list of tokens, from which to look both ways.
#[derive(Clone, Copy)]
pub struct TokenCursor<'a> {
    pub tokens: &'a [Token],
    pub at: usize,
}

impl<'a> TokenCursor<'a> {
    pub fn token(self) -> &'a Token {
        &self.tokens[self.at]
    }

    pub fn get(self, offset: isize) -> Option<&'a Token> {
        self.tokens.get(self.at.wrapping_add_signed(offset))
    }

    /// The text `offset` tokens on, or nothing off either end.
    pub fn text(self, offset: isize) -> &'a str {
        self.get(offset).map_or("", |token| &token.text)
    }

    /// Whether the word here begins a path, perhaps after a leading `::`.
    pub fn begins_path(self) -> bool {
        match self.text(-1) {
            "::" => !self.get(-2).is_some_and(Token::is_name),
            "." | "$" => false,
            _ => true,
        }
    }

    /// The name of the macro whose arguments the group here holds.
    pub fn called_macro(self) -> Option<&'a str> {
        let name = self.get(-2).filter(|name| name.is_name() && self.text(-1) == "!")?;
        (self.token().kind == TokenKind::Group).then(|| name.name())
    }

    /// Whether the group here holds the rules of a macro that has `#[macro_export]`.
    pub fn is_exported_macro(self) -> bool {
        let before = self.tokens[..self.at.saturating_sub(3)].rchunks_exact(2);
        let mut attributes = before.take_while(|pair| pair[0].is("#"));
        self.is_macro_body() && attributes.any(|pair| has_word(pair, &["macro_export"]))
    }

    /// Whether the group here holds the rules of a `macro_rules!`.
    pub fn is_macro_body(self) -> bool {
        self.text(-3) == "macro_rules" && self.text(-2) == "!"
    }
}

/// Every place in `tokens`, without going into brackets.
pub fn cursors(tokens: &[Token]) -> impl Iterator<Item = TokenCursor<'_>> + Clone {
    (0..tokens.len()).map(move |at| TokenCursor { tokens, at })
}

/// Every place in `tokens` and in the brackets among them, in reading order.
pub fn all_cursors(tokens: &[Token]) -> impl Iterator<Item = TokenCursor<'_>> {
    let mut open = vec![cursors(tokens)];
    std::iter::from_fn(move || loop {
        let Some(cursor) = open.last_mut()?.next() else {
            open.pop();
            continue;
        };
        open.push(cursors(&cursor.token().inner));
        return Some(cursor);
    })
}

pub fn has_word(tokens: &[Token], words: &[&str]) -> bool {
    all_cursors(tokens).any(|cursor| words.contains(&cursor.token().name()))
}

/// The text at `index`, or nothing past the end.
pub fn text_at(tokens: &[Token], index: usize) -> &str {
    tokens.get(index).map_or("", |token| &token.text)
}

/// The places that lie outside all `<` and `>`, in a list in which those are always brackets.
pub fn outside_angles(tokens: &[Token]) -> impl Iterator<Item = TokenCursor<'_>> {
    let mut depth: usize = 0;
    cursors(tokens).filter(move |cursor| {
        match cursor.text(0) {
            "<" => depth += 1,
            ">" => depth = depth.saturating_sub(1),
            _ => return depth == 0,
        }
        false
    })
}
