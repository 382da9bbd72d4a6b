//! JSON: its values, how they are read, and how they are written.

use std::fmt::{self, Write};

/// Lists and objects may lie this deep in one another, which keeps the stack small.
const MAX_DEPTH: usize = 64;

pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Fields(Vec<(String, Json)>),
}

impl Json {
    pub fn text(text: &str) -> Json {
        Json::Text(text.into())
    }

    pub fn number(number: Option<f64>) -> Json {
        number.filter(|number| number.is_finite()).map_or(Json::Null, Json::Number)
    }

    pub fn parse(text: &str) -> Result<Json, String> {
        let mut parser = Parser { rest: text.trim_start_matches('\u{feff}') };
        let value = parser.value(0).filter(|_| parser.rest.trim().is_empty());
        let byte = text.len() - parser.rest.len() + 1;
        value.ok_or(format!(
            "at byte {byte} it is broken, or has over {MAX_DEPTH} levels of nesting"
        ))
    }

    pub fn object<const N: usize>(fields: [(&str, Json); N]) -> Json {
        Json::Fields(fields.map(|(name, value)| (name.into(), value)).into())
    }

    /// A field of an object; null if there is none.
    pub fn field(&self, name: &str) -> &Json {
        let Json::Fields(fields) = self else { return &Json::Null };
        fields.iter().find(|(key, _)| key == name).map_or(&Json::Null, |(_, value)| value)
    }

    /// The text in a field; empty if it has none.
    pub fn text_of(&self, field: &str) -> String {
        self.field(field).as_text().unwrap_or_default().into()
    }

    /// The values in a field; none if it is no list.
    pub fn list(&self, field: &str) -> std::slice::Iter<'_, Json> {
        self.field(field).as_list().unwrap_or_default().iter()
    }

    pub fn as_text(&self) -> Option<&str> {
        let Json::Text(text) = self else { return None };
        Some(text)
    }

    pub fn as_number(&self) -> Option<f64> {
        let Json::Number(number) = self else { return None };
        Some(*number)
    }

    pub fn as_list(&self) -> Option<&[Json]> {
        let Json::List(values) = self else { return None };
        Some(values)
    }
}

impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let joined = |parts: Vec<String>| parts.join(", ");
        match self {
            Json::Null => out.write_str("null"),
            Json::Bool(value) => write!(out, "{value}"),
            Json::Number(value) => write!(out, "{}", (value * 1000.0).round() / 1000.0),
            Json::List(values) => {
                write!(out, "[{}]", joined(values.iter().map(Json::to_string).collect()))
            }
            Json::Fields(fields) => {
                let field = |(name, value): &(String, _)| format!("{}: {value}", Json::text(name));
                write!(out, "{{{}}}", joined(fields.iter().map(field).collect()))
            }
            Json::Text(text) => {
                out.write_char('"')?;
                for letter in text.chars() {
                    match letter {
                        '"' | '\\' => write!(out, "\\{letter}")?,
                        _ if letter.is_control() => write!(out, "\\u{:04x}", letter as u32)?,
                        _ => out.write_char(letter)?,
                    }
                }
                out.write_char('"')
            }
        }
    }
}

/// Its methods give `None` at a fault, and `rest` then begins there.
struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn value(&mut self, depth: usize) -> Option<Json> {
        match self.rest.trim_start().bytes().next()? {
            b'[' | b'{' if depth == MAX_DEPTH => None,
            b'[' => self.items("[", "]", |parser| parser.value(depth + 1)).map(Json::List),
            b'{' => self.items("{", "}", |parser| parser.field(depth + 1)).map(Json::Fields),
            b'"' => self.text().map(Json::Text),
            b'n' => self.take("null").map(|()| Json::Null),
            b't' => self.take("true").map(|()| Json::Bool(true)),
            b'f' => self.take("false").map(|()| Json::Bool(false)),
            _ => self.number().map(Json::Number),
        }
    }

    fn items<T>(
        &mut self,
        opening: &str,
        closing: &str,
        item: impl Fn(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut all = Vec::new();
        let mut separator = "";
        self.take(opening)?;
        while self.take(closing).is_none() {
            self.take(std::mem::replace(&mut separator, ","))?;
            all.push(item(self)?);
        }
        Some(all)
    }

    fn field(&mut self, depth: usize) -> Option<(String, Json)> {
        let name = self.text()?;
        self.take(":")?;
        Some((name, self.value(depth)?))
    }

    fn number(&mut self) -> Option<f64> {
        let after = self.rest.trim_start().trim_start_matches(|it| "0123456789+-.eE".contains(it));
        let number: f64 = self.rest.strip_suffix(after)?.trim_start().parse().ok()?;
        self.rest = after;
        number.is_finite().then_some(number)
    }

    fn text(&mut self) -> Option<String> {
        self.take("\"")?;
        // As UTF-16, because a letter beyond U+FFFF may come as two escapes.
        let mut units = Vec::new();
        let mut letters = self.rest.chars();
        loop {
            match letters.next()? {
                '"' => break,
                '\\' => units.push(escaped(&mut letters)?),
                letter => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
            }
        }
        self.rest = letters.as_str();
        Some(String::from_utf16_lossy(&units))
    }

    fn take(&mut self, word: &str) -> Option<()> {
        self.rest.trim_start().strip_prefix(word).map(|rest| self.rest = rest)
    }
}

/// What the `letters` after a backslash stand for.
fn escaped(letters: &mut std::str::Chars) -> Option<u16> {
    match letters.next()? {
        'u' => (0..4).try_fold(0, |unit, _| Some(16 * unit + letters.next()?.to_digit(16)? as u16)),
        sign => Some(b"\"\\/\x08\x0c\n\r\t"[r#""\/bfnrt"#.find(sign)?].into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(text: &str) -> String {
        Json::parse(text).map_or_else(|error| error, |value| value.to_string())
    }

    #[test]
    fn it_reads_every_kind_of_value() {
        let text = r#" {"b":[1,-2.5e1,true,false,null,[],{}], "a\"" : " \u00e9\ud83d\ude00\/\n"} "#;
        let clean = r#"{"b": [1, -25, true, false, null, [], {}], "a\"": " é😀/\u000a"}"#;
        assert_eq!(rewritten(text), clean);
        assert_eq!(rewritten(r#""\ud83d 迷""#), "\"\u{fffd} 迷\"");
    }

    #[test]
    fn it_says_where_text_is_no_json() {
        for text in ["", "[1,]", "[1 2]", "{a:1}", "\"a", "\"\\u12迷\"", "1e999", "1 1"] {
            assert!(Json::parse(text).is_err(), "{text}");
        }
        assert!(rewritten("[1,]").starts_with("at byte 4 "));
    }
}
