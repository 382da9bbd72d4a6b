//! The spacing of a bundle.

use crate::rust::tokens::Token;

/// The tokens that are kept when some are left out of a list.
#[derive(Default)]
pub struct KeptTokens {
    tokens: Vec<Token>,
    /// The widest space before anything that was left out since the last token.
    gap: Option<String>,
}

impl KeptTokens {
    pub fn keep(&mut self, mut tokens: Vec<Token>) {
        if let (Some(gap), Some(first)) = (self.gap.take(), tokens.first_mut()) {
            if self.tokens.is_empty() || line_breaks(&gap) > line_breaks(&first.before) {
                first.before = gap + first.before.trim_start();
            }
        }
        self.tokens.append(&mut tokens);
    }

    /// Leaves out what begins with `first`, and the comments before it.
    pub fn skip(&mut self, first: &Token) {
        let is_wider = |gap: &String| line_breaks(&first.before) > line_breaks(gap);
        if self.gap.as_ref().map_or(true, |gap| !self.tokens.is_empty() && is_wider(gap)) {
            self.gap = Some(leading_space(&first.before).into());
        }
    }

    pub fn into_tokens(self) -> Vec<Token> {
        self.tokens
    }
}

fn leading_space(text: &str) -> &str {
    &text[..text.len() - text.trim_start().len()]
}

fn line_breaks(text: &str) -> usize {
    leading_space(text).matches('\n').count()
}
