//! Writes JSON.

use std::fmt::{self, Write};

pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(&'static str, Json)>),
}

impl Json {
    pub fn text(text: &str) -> Json {
        Json::Text(text.into())
    }

    pub fn number(number: Option<f64>) -> Json {
        number.filter(|number| number.is_finite()).map_or(Json::Null, Json::Number)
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
            Json::Object(fields) => {
                let fields = fields.iter().map(|(name, value)| format!("\"{name}\": {value}"));
                write!(out, "{{{}}}", joined(fields.collect()))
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
