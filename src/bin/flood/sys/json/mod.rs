//! JSON: its values, and how they are written.

mod parser;

use std::collections::BTreeMap;
use std::fmt::{self, Write};

pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    /// To be written in this order.
    Object(Vec<(&'static str, Json)>),
    /// An object that was read.
    Fields(BTreeMap<String, Json>),
}

impl Json {
    pub fn text(text: &str) -> Json {
        Json::Text(text.into())
    }

    pub fn number(number: Option<f64>) -> Json {
        number.filter(|number| number.is_finite()).map_or(Json::Null, Json::Number)
    }

    /// A field of an object that was read; null if there is none.
    pub fn field(&self, name: &str) -> &Json {
        match self {
            Json::Fields(fields) => fields.get(name).unwrap_or(&Json::Null),
            _ => &Json::Null,
        }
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
        match self {
            Json::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<f64> {
        match self {
            Json::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Json]> {
        match self {
            Json::List(values) => Some(values),
            _ => None,
        }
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
            Json::Fields(fields) => {
                let field = |(name, value): (&String, _)| format!("{}: {value}", Json::text(name));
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
