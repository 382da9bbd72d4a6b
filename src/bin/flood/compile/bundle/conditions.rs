//! The `#[cfg]` conditions that the bundler decides. The judge's compiler decides the rest.

use crate::rust::tokens::{all_cursors, Token, TokenKind};

/// What is known of the conditions in one crate.
pub struct Cfgs {
    /// Those that hold, as in `name` or `feature="name"`.
    pub on: Vec<String>,
    /// Any other that begins with one of these does not hold.
    pub off: &'static [&'static str],
}

impl Cfgs {
    /// The value of `condition`, or `None` where only the compiler knows. Either way, it is
    /// rewritten without the parts that are decided here.
    pub fn settle(&self, condition: &mut Vec<Token>) -> Option<bool> {
        let value = match &mut condition[..] {
            [] => None,
            [operator, list] if list.is("(") => self.settle_list(&operator.text, &mut list.inner),
            plain => self.value(&without_spaces(plain)),
        }?;
        let constant = if value { "all()" } else { "any()" };
        *condition = vec![Token::new(TokenKind::Sign, constant, &condition[0].line)];
        Some(value)
    }

    fn settle_list(&self, operator: &str, list: &mut Vec<Token>) -> Option<bool> {
        let decisive = match operator {
            "all" => false,
            "any" => true,
            "not" => return self.settle(list).map(|value| !value),
            _ => return None,
        };
        let mut open: Vec<Token> = Vec::new();
        for part in list.split_inclusive(|token| token.is(",")) {
            let (part, comma) = part.split_at(part.iter().take_while(|it| !it.is(",")).count());
            let mut part = part.to_vec();
            match self.settle(&mut part) {
                Some(value) if value == decisive => return Some(decisive),
                Some(_) => {}
                None => open.extend([&part, comma].concat()),
            }
        }
        if open.last().is_some_and(|last| last.is(",")) {
            open.pop();
        }
        *list = open;
        list.is_empty().then_some(!decisive)
    }

    fn value(&self, name: &str) -> Option<bool> {
        let is_on = self.on.iter().any(|on| on == name);
        let is_off = self.off.iter().any(|start| name.starts_with(start)) && !name.contains('$');
        (is_on || is_off).then_some(is_on)
    }
}

pub fn without_spaces(condition: &[Token]) -> String {
    all_cursors(condition).map(|cursor| cursor.text(0)).collect()
}
