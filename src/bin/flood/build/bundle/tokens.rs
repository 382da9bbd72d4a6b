//! Rust source as a tree of tokens that keep the spaces and comments around them.

use crate::sys::failure::{Failure, Result};
use std::rc::Rc;

/// Later steps recurse into brackets.
const MAX_NESTING: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    Literal,
    /// Punctuation or a lifetime.
    Sign,
    /// Brackets with their content, or a whole file.
    Group,
    /// A `//!` or `/*!` comment.
    InnerDoc,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Docs {
    Keep,
    Drop,
}

#[derive(Clone)]
pub struct Origin {
    pub file: Rc<str>,
    pub line: usize,
}

impl Origin {
    pub fn refuse(&self, cause: impl AsRef<str>) -> Failure {
        Failure::Refused(format!("{}:{}: {}", self.file, self.line, cause.as_ref()))
    }
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    pub origin: Origin,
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
    pub fn new(kind: Kind, before: &str, text: &str, origin: &Origin) -> Token {
        let (origin, before, text) = (origin.clone(), before.into(), text.into());
        let (inner, before_close, after) = Default::default();
        Token { kind, origin, before, text, inner, before_close, after }
    }

    pub fn is(&self, text: &str) -> bool {
        self.text == text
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

/// The text at `index`, or nothing off either end.
pub fn text_at(tokens: &[Token], index: usize) -> &str {
    tokens.get(index).map_or("", |token| &token.text)
}

/// Reads a file into one group without brackets.
pub fn lex(source: &str, file: &str, docs: Docs) -> Result<Token> {
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut origin = Origin { file: file.into(), line: 1 };
    let mut group = Token::new(Kind::Group, "", "", &origin);
    let (mut outer, mut before): (Vec<Token>, String) = Default::default();
    let mut rest = source.as_str();
    while !rest.is_empty() {
        let piece = next_piece(rest).ok_or_else(|| origin.refuse("this is never closed"))?;
        let (mut text, mut remainder) = rest.split_at(piece.length);
        match piece.class {
            Class::Doc | Class::Token(Kind::InnerDoc) if docs == Docs::Drop => {
                remainder = remainder.trim_start();
                text = &rest[..rest.len() - remainder.len()];
            }
            Class::Comment if !before.contains('\n') && !group.inner.is_empty() => {
                let last = group.inner.len() - 1;
                group.inner[last].after += &(std::mem::take(&mut before) + text);
            }
            Class::Space | Class::Comment | Class::Doc => before += text,
            Class::Close if text == group.closer() => {
                group.before_close = std::mem::take(&mut before);
                let parent = outer.pop().expect("a bracket has the file around it");
                let closed = std::mem::replace(&mut group, parent);
                group.inner.push(closed);
            }
            Class::Close => return Err(origin.refuse(format!("this `{text}` closes nothing"))),
            Class::Token(kind) => {
                let token = Token::new(kind, &std::mem::take(&mut before), text, &origin);
                if kind != Kind::Group {
                    group.inner.push(token);
                } else if outer.len() < MAX_NESTING {
                    outer.push(std::mem::replace(&mut group, token));
                } else {
                    return Err(origin.refuse(format!("brackets nest over {MAX_NESTING} deep")));
                }
            }
        }
        origin.line += text.matches('\n').count();
        rest = remainder;
    }
    if !outer.is_empty() {
        return Err(group.origin.refuse(format!("this `{}` is never closed", group.text)));
    }
    group.before_close = before;
    Ok(group)
}

enum Class {
    Space,
    Comment,
    Doc,
    Close,
    Token(Kind),
}

struct Piece {
    class: Class,
    length: usize,
}

/// `None` for a string or comment that never ends.
fn next_piece(text: &str) -> Option<Piece> {
    let piece = |class, length| Some(Piece { class, length });
    let first = text.chars().next()?;
    let rest = &text[first.len_utf8()..];
    match first {
        _ if first.is_whitespace() => piece(Class::Space, text.len() - text.trim_start().len()),
        '/' if rest.starts_with(['/', '*']) => comment(text),
        '#' if rest.starts_with("!/") => piece(Class::Comment, line_length(text)),
        '(' | '[' | '{' => piece(Class::Token(Kind::Group), 1),
        ')' | ']' | '}' => piece(Class::Close, 1),
        '"' => piece(Class::Token(Kind::Literal), quoted_length(text, b'"')?),
        '\'' if rest.starts_with('\\') || rest.chars().nth(1) == Some('\'') => {
            piece(Class::Token(Kind::Literal), quoted_length(text, b'\'')?)
        }
        '\'' => piece(Class::Token(Kind::Sign), 1 + word_length(rest)),
        '0'..='9' => piece(Class::Token(Kind::Literal), word_length(text)),
        _ if word_length(text) > 0 => {
            let (word, rest) = text.split_at(word_length(text));
            let body = rest.trim_start_matches('#');
            let hashes = &rest[..rest.len() - body.len()];
            if matches!(word, "r" | "br" | "cr") && body.starts_with('"') {
                let inside = body[1..].find(&format!("\"{hashes}"))?;
                piece(Class::Token(Kind::Literal), word.len() + 2 * hashes.len() + inside + 2)
            } else if matches!(word, "b" | "c") && rest.starts_with(['"', '\'']) {
                piece(Class::Token(Kind::Literal), 1 + quoted_length(rest, rest.as_bytes()[0])?)
            } else if word == "r" && hashes == "#" {
                piece(Class::Token(Kind::Word), 2 + word_length(body))
            } else {
                piece(Class::Token(Kind::Word), word.len())
            }
        }
        _ => {
            let is_pair = ["::", "->", "=>", ".."].iter().any(|pair| text.starts_with(pair));
            piece(Class::Token(Kind::Sign), 1 + is_pair as usize)
        }
    }
}

pub fn word_length(text: &str) -> usize {
    let ends = |c: char| c.is_whitespace() || (c.is_ascii() && !c.is_alphanumeric() && c != '_');
    text.find(ends).unwrap_or(text.len())
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

fn quoted_length(text: &str, quote: u8) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while *bytes.get(at)? != quote {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

fn comment(text: &str) -> Option<Piece> {
    let class = match &text.as_bytes()[1..] {
        [_, b'!', ..] => Class::Token(Kind::InnerDoc),
        [b'/', b'/', b'/', ..] | [b'*', b'*', b'*' | b'/', ..] => Class::Comment,
        [b'/', b'/', ..] | [b'*', b'*', ..] => Class::Doc,
        _ => Class::Comment,
    };
    if text.starts_with("//") {
        return Some(Piece { class, length: line_length(text) });
    }
    let (mut depth, mut length) = (1, 2);
    while depth > 0 {
        let change = match text.as_bytes().get(length..length + 2)? {
            b"/*" => 1,
            b"*/" => -1,
            _ => 0,
        };
        depth += change;
        length += if change == 0 { 1 } else { 2 };
    }
    Some(Piece { class, length })
}
