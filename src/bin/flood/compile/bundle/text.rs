//! A bundle's text, and where each of its lines came from.

use crate::rust::tokens::{SourceLine, Token};
use crate::sys::failure::{Failure, Result};

const MARK: &str = "/*\0refused: ";

/// A comment for code that a bundle cannot hold. It does no harm if that code is left out.
pub fn refusal_mark(cause: &str) -> String {
    format!("{MARK}{}*/", cause.replace(['*', '\n'], " "))
}

#[derive(Default)]
pub struct Bundle {
    pub text: String,
    origins: Vec<Option<SourceLine>>,
    /// Whether the text ends in a comment, which would swallow more on its line.
    in_comment: bool,
}

/// The size that a judge counts: a browser's form sends each line end as CRLF.
pub fn submitted_size(text: &str) -> usize {
    text.len() + text.matches('\n').count()
}

impl Bundle {
    pub fn text_of(tokens: &[Token]) -> String {
        let mut bundle = Bundle::default();
        bundle.push_tokens(tokens);
        bundle.text
    }

    pub(super) fn push_text(&mut self, text: &str) {
        if !text.is_empty() && std::mem::take(&mut self.in_comment) && !text.starts_with('\n') {
            self.push_text("\n");
        }
        self.text += text;
        let lines = self.origins.len().max(1) + text.matches('\n').count();
        self.origins.resize(lines, None);
    }

    pub(super) fn push_tokens(&mut self, tokens: &[Token]) {
        for token in tokens {
            self.push_text(&token.before);
            let line = self.origins.len() - 1;
            if !token.text.is_empty() {
                self.origins[line].get_or_insert_with(|| token.line.clone());
            }
            self.push_text(&token.text);
            self.push_tokens(&token.inner);
            self.push_text(&token.before_close);
            self.push_text(token.closer());
            self.push_text(&token.after);
            self.in_comment |= token.after.contains("//");
        }
    }

    /// Refuses a bundle that holds a [`refusal_mark`].
    pub(super) fn check_marks(&self) -> Result<()> {
        let Some((before, rest)) = self.text.split_once(MARK) else { return Ok(()) };
        let cause = rest.split("*/").next().unwrap_or_default();
        let origin = self.origin(before.matches('\n').count() + 1);
        Err(origin.map_or(Failure::Refused(cause.into()), |line| line.refuse(cause)))
    }

    fn origin(&self, line: usize) -> Option<&SourceLine> {
        self.origins.get(..line)?.iter().rev().flatten().next()
    }

    /// The errors among rustc's short messages about `file`, each at its place in the sources.
    pub fn locate_errors(&self, messages: &str, file: &str) -> String {
        let locate = |message: &str| {
            let mut parts = message.split_once(file)?.1.splitn(4, ':').skip(1);
            let line: usize = parts.next()?.parse().ok()?;
            let error = parts.nth(1).filter(|text| text.starts_with(" error"))?;
            let origin = self.origin(line)?;
            Some(format!("{}:{}:{error}", origin.file, origin.number))
        };
        let mut located: Vec<String> = messages.lines().filter_map(locate).collect();
        // One mistake causes several messages.
        located.dedup_by_key(|message| message.split(" error").next().map(String::from));
        if located.is_empty() {
            messages.into()
        } else {
            located.join("\n")
        }
    }
}
