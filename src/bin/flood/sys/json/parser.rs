//! Reads JSON, in time and memory that grow with its length.

use super::Json;
use std::collections::BTreeMap;

/// Lists and objects may lie this deep in one another, which keeps the stack small.
const MAX_DEPTH: usize = 64;

type Parsed<T> = Result<T, String>;

pub fn parse(text: &str) -> Parsed<Json> {
    let mut parser = Parser { rest: text.trim_start_matches('\u{feff}'), length: text.len() };
    let value = parser.value(0)?;
    parser.skip_space();
    match parser.rest {
        "" => Ok(value),
        _ => parser.expected("the end"),
    }
}

struct Parser<'a> {
    rest: &'a str,
    length: usize,
}

impl Parser<'_> {
    fn value(&mut self, depth: usize) -> Parsed<Json> {
        self.skip_space();
        match self.rest.bytes().next() {
            Some(b'[' | b'{') if depth == MAX_DEPTH => {
                self.expected(&format!("at most {MAX_DEPTH} levels of nesting"))
            }
            Some(b'[') => self.list(depth + 1),
            Some(b'{') => self.object(depth + 1),
            Some(b'"') => self.text().map(Json::Text),
            Some(b'-' | b'0'..=b'9') => self.number(),
            _ if self.take("null") => Ok(Json::Null),
            _ if self.take("true") => Ok(Json::Bool(true)),
            _ if self.take("false") => Ok(Json::Bool(false)),
            _ => self.expected("a value"),
        }
    }

    fn list(&mut self, depth: usize) -> Parsed<Json> {
        let mut values = Vec::new();
        self.items("[", "]", |parser| parser.value(depth).map(|value| values.push(value)))?;
        Ok(Json::List(values))
    }

    fn object(&mut self, depth: usize) -> Parsed<Json> {
        let mut fields = BTreeMap::new();
        self.items("{", "}", |parser| {
            let name = parser.text()?;
            parser.require(":")?;
            fields.insert(name, parser.value(depth)?);
            Ok(())
        })?;
        Ok(Json::Fields(fields))
    }

    fn items(
        &mut self,
        opening: &str,
        closing: &str,
        mut item: impl FnMut(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        self.require(opening)?;
        if self.take(closing) {
            return Ok(());
        }
        item(self)?;
        while self.take(",") {
            item(self)?;
        }
        self.require(closing)
    }

    fn number(&mut self) -> Parsed<Json> {
        let rest = self.rest.trim_start_matches(|sign| "0123456789+-.eE".contains(sign));
        match self.rest[..self.rest.len() - rest.len()].parse::<f64>() {
            Ok(number) if number.is_finite() => {
                self.rest = rest;
                Ok(Json::Number(number))
            }
            _ => self.expected("a number"),
        }
    }

    fn text(&mut self) -> Parsed<String> {
        self.require("\"")?;
        let mut text = String::new();
        loop {
            let Some(end) = self.rest.find(['"', '\\']) else {
                return self.expected("a closing quote");
            };
            text += &self.rest[..end];
            self.rest = &self.rest[end..];
            if self.take("\"") {
                return Ok(text);
            }
            text += &self.escaped()?;
        }
    }

    fn escaped(&mut self) -> Parsed<String> {
        // A letter beyond U+FFFF is two escapes in a row.
        let mut units = Vec::new();
        while let Some(unit) = self.utf16_unit() {
            units.push(unit);
        }
        if !units.is_empty() {
            return Ok(String::from_utf16_lossy(&units));
        }
        let letter = match self.rest.as_bytes().get(1) {
            Some(&sign @ (b'"' | b'\\' | b'/')) => char::from(sign),
            Some(b'b') => '\u{8}',
            Some(b'f') => '\u{c}',
            Some(b'n') => '\n',
            Some(b'r') => '\r',
            Some(b't') => '\t',
            _ => return self.expected("an escape"),
        };
        self.rest = &self.rest[2..];
        Ok(letter.into())
    }

    fn utf16_unit(&mut self) -> Option<u16> {
        let digits = self.rest.strip_prefix("\\u")?.get(..4)?;
        let unit = u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
        self.rest = &self.rest[6..];
        Some(unit)
    }

    fn skip_space(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\n', '\r']);
    }

    fn take(&mut self, word: &str) -> bool {
        self.skip_space();
        self.rest.strip_prefix(word).map(|rest| self.rest = rest).is_some()
    }

    fn require(&mut self, word: &str) -> Parsed<()> {
        match self.take(word) {
            true => Ok(()),
            false => self.expected(&format!("'{word}'")),
        }
    }

    fn expected<T>(&self, what: &str) -> Parsed<T> {
        Err(format!("byte {}: expected {what}", self.length - self.rest.len() + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(text: &str) -> String {
        parse(text).map_or_else(|error| error, |value| value.to_string())
    }

    #[test]
    fn it_reads_every_kind_of_value() {
        let text = r#" {"b":[1,-2.5e1,true,false,null,[],{}], "a\"" : " \u00e9\ud83d\ude00\/\n"} "#;
        let clean = r#"{"a\"": " é😀/\u000a", "b": [1, -25, true, false, null, [], {}]}"#;
        assert_eq!(rewritten(text), clean);
        assert_eq!(rewritten(r#""\ud83d 迷""#), "\"\u{fffd} 迷\"");
    }

    #[test]
    fn it_says_where_text_is_no_json() {
        for (text, error) in [
            ("", "byte 1: expected a value"),
            ("[1,]", "byte 4: expected a value"),
            ("[1 2]", "byte 4: expected ']'"),
            ("{a:1}", "byte 2: expected '\"'"),
            ("\"a", "byte 2: expected a closing quote"),
            ("\"\\u12迷\"", "byte 2: expected an escape"),
            ("1e999", "byte 1: expected a number"),
            ("1 1", "byte 3: expected the end"),
        ] {
            assert_eq!(rewritten(text), error);
        }
    }

    #[test]
    fn nesting_has_a_limit() {
        let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
        assert_eq!(rewritten(&nested(64)), nested(64));
        assert_eq!(rewritten(&nested(100_000)), "byte 65: expected at most 64 levels of nesting");
    }
}
