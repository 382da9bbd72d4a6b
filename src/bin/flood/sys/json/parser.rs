//! Reads JSON, in time and memory that grow with its length.

use super::Json;

/// Lists and objects may lie this deep in one another, which keeps the stack small.
const MAX_DEPTH: usize = 64;

impl Json {
    pub fn parse(text: &str) -> Result<Json, String> {
        let mut parser = Parser { rest: text.trim_start_matches('\u{feff}') };
        let value = parser.value(0).filter(|_| parser.rest.trim().is_empty());
        let byte = text.len() - parser.rest.len() + 1;
        value.ok_or(format!(
            "at byte {byte} it is broken, or has over {MAX_DEPTH} levels of nesting"
        ))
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

    fn items<T, All: Default + Extend<T>>(
        &mut self,
        opening: &str,
        closing: &str,
        item: impl Fn(&mut Self) -> Option<T>,
    ) -> Option<All> {
        let mut all = All::default();
        let mut separator = "";
        self.take(opening)?;
        while self.take(closing).is_none() {
            self.take(std::mem::replace(&mut separator, ","))?;
            all.extend([item(self)?]);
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
        let clean = r#"{"a\"": " é😀/\u000a", "b": [1, -25, true, false, null, [], {}]}"#;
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

    #[test]
    fn nesting_has_a_limit() {
        let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
        assert_eq!(rewritten(&nested(64)), nested(64));
        assert!(rewritten(&nested(100_000)).starts_with("at byte 65 "));
    }
}
