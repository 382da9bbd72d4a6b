//! Cuts text into tokens.

use super::tokens::{SourceLine, Token, TokenKind};
use crate::sys::failure::Result;
use std::mem::{replace, take};

/// Later steps recurse into brackets.
const MAX_NESTING: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum DocComments {
    Keep,
    Drop,
}

/// Reads a file into one group without brackets. A `#!` line is left out.
pub fn lex(source: &str, file: &str, docs: DocComments) -> Result<Token> {
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let line = SourceLine { file: file.into(), number: 1 };
    let group = Token::new(TokenKind::Group, "", &line);
    let mut lexer = Lexer { line, group, outer: Vec::new(), gap: String::new() };
    let mut rest = source.as_str();
    if has_shebang(rest) {
        rest = rest.split_once('\n').map_or("", |(_, rest)| rest);
        lexer.line.number += 1;
    }
    while !rest.is_empty() {
        let Lexeme { class, mut length } =
            next_lexeme(rest).ok_or_else(|| lexer.line.refuse("this is never closed"))?;
        let is_doc = matches!(class, LexemeClass::Doc | LexemeClass::Token(TokenKind::InnerDoc));
        if is_doc && docs == DocComments::Drop && !lexer.is_in_macro_call() {
            length += space_length(&rest[length..]);
        } else {
            lexer.add(class, &rest[..length])?;
        }
        lexer.line.number += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    lexer.finish()
}

struct Lexer {
    line: SourceLine,
    /// The innermost open bracket, and those around it.
    group: Token,
    outer: Vec<Token>,
    /// The spaces and comments since the last token.
    gap: String,
}

impl Lexer {
    /// A macro may read the doc comments that it is given.
    fn is_in_macro_call(&self) -> bool {
        self.outer.iter().any(|group| group.inner.last().is_some_and(|last| last.is("!")))
    }

    fn add(&mut self, class: LexemeClass, text: &str) -> Result<()> {
        match class {
            LexemeClass::Comment => match self.group.inner.last_mut() {
                Some(last) if self.gap.bytes().all(|byte| matches!(byte, b' ' | b'\t')) => {
                    last.after += &(take(&mut self.gap) + text);
                }
                _ => self.gap += text,
            },
            LexemeClass::Space | LexemeClass::Doc => self.gap += text,
            LexemeClass::Close => return self.close(text),
            LexemeClass::Token(kind) => {
                let before = take(&mut self.gap);
                let token = Token { before, ..Token::new(kind, text, &self.line) };
                if kind != TokenKind::Group {
                    self.group.inner.push(token);
                } else if self.outer.len() < MAX_NESTING {
                    self.outer.push(replace(&mut self.group, token));
                } else {
                    return Err(self.line.refuse(format!("brackets nest over {MAX_NESTING} deep")));
                }
            }
        }
        Ok(())
    }

    fn close(&mut self, bracket: &str) -> Result<()> {
        let Some(parent) = self.outer.pop().filter(|_| bracket == self.group.closer()) else {
            return Err(self.line.refuse(format!("this `{bracket}` closes nothing")));
        };
        self.group.before_close = take(&mut self.gap);
        let closed = replace(&mut self.group, parent);
        self.group.inner.push(closed);
        Ok(())
    }

    fn finish(self) -> Result<Token> {
        let Lexer { group, outer, gap, .. } = self;
        if !outer.is_empty() {
            return Err(group.line.refuse(format!("this `{}` is never closed", group.text)));
        }
        Ok(Token { before_close: gap, ..group })
    }
}

enum LexemeClass {
    Space,
    Comment,
    Doc,
    Close,
    Token(TokenKind),
}

struct Lexeme {
    class: LexemeClass,
    length: usize,
}

fn token(kind: TokenKind, length: usize) -> Lexeme {
    Lexeme { class: LexemeClass::Token(kind), length }
}

fn has_shebang(text: &str) -> bool {
    text.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('['))
}

/// `None` for a string or comment that never ends.
fn next_lexeme(text: &str) -> Option<Lexeme> {
    let first = text.chars().next()?;
    let rest = &text[first.len_utf8()..];
    Some(match first {
        _ if is_space(first) => Lexeme { class: LexemeClass::Space, length: space_length(text) },
        '/' if rest.starts_with(['/', '*']) => comment(text)?,
        '(' | '[' | '{' => token(TokenKind::Group, 1),
        ')' | ']' | '}' => Lexeme { class: LexemeClass::Close, length: 1 },
        '"' => token(TokenKind::Literal, quoted_length(text)?),
        '\'' if rest.starts_with('\\') || rest.chars().nth(1) == Some('\'') => {
            token(TokenKind::Literal, quoted_length(text)?)
        }
        '\'' => token(TokenKind::Sign, 1 + word_length(rest)),
        '0'..='9' => token(TokenKind::Literal, word_length(text)),
        _ if word_length(text) > 0 => word_or_prefixed(text)?,
        _ => {
            let is_pair = ["::", "->", "=>", ".."].iter().any(|pair| text.starts_with(pair));
            token(TokenKind::Sign, 1 + is_pair as usize)
        }
    })
}

/// A word, or what a word such as `r` or `b` begins.
fn word_or_prefixed(text: &str) -> Option<Lexeme> {
    let (word, rest) = text.split_at(word_length(text));
    let body = rest.trim_start_matches('#');
    let hashes = &rest[..rest.len() - body.len()];
    Some(if matches!(word, "r" | "br" | "cr") && body.starts_with('"') {
        let inside = body[1..].find(&format!("\"{hashes}"))?;
        token(TokenKind::Literal, word.len() + 2 * hashes.len() + inside + 2)
    } else if matches!(word, "b" | "c") && rest.starts_with(['"', '\'']) {
        token(TokenKind::Literal, 1 + quoted_length(rest)?)
    } else if word == "r" && hashes == "#" {
        token(TokenKind::Word, 2 + word_length(body))
    } else {
        token(TokenKind::Word, word.len())
    })
}

/// Rust counts the two marks of writing direction as spaces.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200e}' | '\u{200f}')
}

fn space_length(text: &str) -> usize {
    text.len() - text.trim_start_matches(is_space).len()
}

fn word_length(text: &str) -> usize {
    let is_sign = |letter: char| letter.is_ascii() && !letter.is_alphanumeric() && letter != '_';
    text.find(|letter| is_space(letter) || is_sign(letter)).unwrap_or(text.len())
}

/// Up to the next unescaped quote like the one that begins `text`.
fn quoted_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut at = 1;
    while *bytes.get(at)? != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

fn comment(text: &str) -> Option<Lexeme> {
    let class = match &text.as_bytes()[1..] {
        [_, b'!', ..] => LexemeClass::Token(TokenKind::InnerDoc),
        [b'/', b'/', b'/', ..] | [b'*', b'*', b'*' | b'/', ..] => LexemeClass::Comment,
        [b'/', b'/', ..] | [b'*', b'*', ..] => LexemeClass::Doc,
        _ => LexemeClass::Comment,
    };
    if text.starts_with("//") {
        return Some(Lexeme { class, length: text.find('\n').unwrap_or(text.len()) });
    }
    let mut depth = 1;
    let mut length = 2;
    while depth > 0 {
        let change = match text.as_bytes().get(length..length + 2)? {
            b"/*" => 1,
            b"*/" => -1,
            _ => 0,
        };
        depth += change;
        length += if change == 0 { 1 } else { 2 };
    }
    Some(Lexeme { class, length })
}

/// The tokens of a snippet in a test.
#[cfg(test)]
pub fn snippet(source: &str) -> Vec<Token> {
    lex(source, "snippet.rs", DocComments::Keep).ok().expect("it is well bracketed").inner
}

#[cfg(test)]
mod tests {
    use super::snippet;

    fn texts(source: &str) -> Vec<String> {
        snippet(source).into_iter().map(|token| token.text).collect()
    }

    #[test]
    fn brackets_in_literals_and_comments_are_text() {
        let source = r###"'}' b'\'' 'a r#"{"# br"\" /* /* ( */ */ r#fn 1..2 // ["###;
        let expected = ["'}'", r"b'\''", "'a", r##"r#"{"#"##, r#"br"\""#, "r#fn", "1", "..", "2"];
        assert_eq!(texts(source), expected);
    }

    #[test]
    fn a_shebang_is_a_line_but_an_attribute_is_not() {
        assert_eq!(snippet("#! /usr/bin/env (\nx")[0].line.number, 2);
        assert_eq!(texts("#! [allow(x)]"), ["#", "!", "["]);
    }
}
