//! The few `#[cfg]` conditions that the bundler decides. The judge's compiler decides the rest.

use crate::rust::items::Item;
use crate::rust::tokens::Token;

/// What a bundle will be submitted as.
#[derive(Clone, Copy, PartialEq)]
pub enum Submission {
    Rust,
    C,
}

/// What decides the conditions in gridflood's code.
#[derive(Clone, Copy)]
pub struct LibraryCfgs {
    pub submission: Submission,
    pub writes_through: bool,
}

impl LibraryCfgs {
    /// The value of `--cfg name` in gridflood's code, if the bundle decides it.
    pub(super) fn sets(self, name: &str) -> Option<bool> {
        match name {
            "gridflood_submitted" | "gridflood_lean" => Some(true),
            "gridflood_export" => Some(self.submission == Submission::C),
            "gridflood_write_through" => Some(self.writes_through),
            "gridflood_trace" => Some(false),
            _ => None,
        }
    }
}

/// Whether `item` is certainly not compiled on a judge. A test is such an item.
pub fn is_never_compiled(item: Item) -> bool {
    item.attributes().any(|attribute| is_false(attribute, None))
}

pub fn is_conditional(item: Item) -> bool {
    item.attribute("cfg").or(item.attribute("cfg_attr")).is_some()
}

/// `submission` is given for gridflood's own code, and not for the user's.
pub fn is_false(attribute: &[Token], submission: Option<LibraryCfgs>) -> bool {
    match attribute {
        [test] => test.is("test"),
        [cfg, condition] => cfg.is("cfg") && value(&condition.inner, submission) == Some(false),
        _ => false,
    }
}

/// `None` where only the compiler knows.
pub fn value(condition: &[Token], submission: Option<LibraryCfgs>) -> Option<bool> {
    let (operator, list) = match condition {
        [name] if name.is("test") || name.is("doctest") => return Some(false),
        [name] => return submission?.sets(&name.text),
        [operator, list] => (operator, list),
        _ => return None,
    };
    let parts = list.inner.split(|token| token.is(",")).filter(|part| !part.is_empty());
    let values: Vec<Option<bool>> = parts.map(|part| value(part, submission)).collect();
    let decided_by = |decisive: bool| match values.contains(&Some(decisive)) {
        true => Some(decisive),
        false => (!values.contains(&None)).then_some(!decisive),
    };
    match operator.text.as_str() {
        "all" => decided_by(false),
        "any" => decided_by(true),
        "not" => values.first()?.map(|value| !value),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rust::lexer::snippet;

    #[test]
    fn only_what_is_surely_false_is_settled() {
        let of = |condition| value(&snippet(condition), None);
        assert_eq!(of("all(unix, test,)"), Some(false));
        assert_eq!(of("not(any(test, doctest))"), Some(true));
        assert_eq!(of("any(test, unix)"), None);
        assert_eq!(of("feature = \"test\""), None);
        assert_eq!(of("gridflood_trace"), None);
    }
}
