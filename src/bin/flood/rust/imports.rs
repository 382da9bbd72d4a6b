//! The names that a `use` brings in.

use super::tokens::{all_cursors, Token};

#[derive(Clone, Default)]
pub struct Import {
    pub path: Vec<String>,
    /// `*` for a glob.
    pub name: String,
}

impl Import {
    /// The name that it has where it comes from; for a glob, that of its module or enum.
    pub fn original(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn is_glob(&self) -> bool {
        self.name == "*"
    }

    pub fn is_standard(&self) -> bool {
        self.path.first().is_some_and(|head| matches!(head.as_str(), "std" | "core" | "alloc"))
    }
}

/// `tree` is what stands between `use` and `;`.
pub fn leaves(tree: &[Token]) -> Vec<Import> {
    let mut found = Vec::new();
    collect(tree, Vec::new(), &mut found);
    found
}

/// The imports anywhere in `tokens`, in functions and macros too.
pub fn anywhere(tokens: &[Token]) -> impl Iterator<Item = Import> + '_ {
    let uses =
        all_cursors(tokens).filter(|cursor| cursor.text(0) == "use" && cursor.text(1) != "<");
    uses.flat_map(|cursor| {
        let mut trees = cursor.tokens[cursor.at + 1..].split(|it| it.is(";") || it.is("use"));
        leaves(trees.next().unwrap_or_default())
    })
}

fn collect(tree: &[Token], mut path: Vec<String>, found: &mut Vec<Import>) {
    let Some(last) = tree.last() else { return };
    for word in tree.iter().take_while(|token| !token.is("as")).filter(|token| token.is_name()) {
        if !word.is("self") || path.is_empty() {
            path.push(word.name().into());
        }
    }
    if last.is("{") {
        let branches = last.inner.split(|token| token.is(","));
        branches.for_each(|branch| collect(branch, path.clone(), found));
    } else {
        let name = path.last().filter(|_| last.is("self")).map_or(last.name(), String::as_str);
        found.push(Import { name: name.into(), path });
    }
}

/// `tree` with the leaves that `keep` says yes to, which is asked in the order of [`leaves`].
pub fn prune(tree: &[Token], keep: &mut impl FnMut() -> bool) -> Option<Vec<Token>> {
    let (last, prefix) = tree.split_last()?;
    if !last.is("{") {
        return keep().then(|| tree.to_vec());
    }
    let mut inner: Vec<Token> = Vec::new();
    for branch in last.inner.split_inclusive(|token| token.is(",")) {
        let (branch, comma) = branch.split_at(branch.iter().take_while(|it| !it.is(",")).count());
        inner.extend(prune(branch, keep).map(|kept| [&kept, comma].concat()).unwrap_or_default());
    }
    inner.first_mut()?.before.clone_from(&last.inner[0].before);
    let has_trailing_comma = |tokens: &[Token]| tokens.last().is_some_and(|last| last.is(","));
    if has_trailing_comma(&inner) && !has_trailing_comma(&last.inner) {
        inner.pop();
    }
    let has_comma = |tokens: &[Token]| tokens.iter().any(|token| token.is(","));
    let is_now_single = !has_comma(&inner) && has_comma(&last.inner);
    if is_now_single && !prefix.is_empty() && !inner[0].is("self") {
        inner[0].before.clone_from(&last.before);
        return Some([prefix, &inner].concat());
    }
    Some([prefix, &[Token { inner, ..last.clone() }]].concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rust::lexer::snippet;

    fn spelt(tree: &[Token]) -> Vec<String> {
        leaves(tree).iter().map(|it| format!("{}={}", it.name, it.path.join("::"))).collect()
    }

    #[test]
    fn leaves_are_listed_and_pruned_in_one_order() {
        let tree = snippet("::a::{self, b::{self as c, *}, d::{}, r#e as _,}");
        assert_eq!(spelt(&tree), ["a=a", "c=a::b", "*=a::b", "_=a::e"]);
        let mut answers = [false, false, true, true].into_iter();
        let pruned = prune(&tree, &mut || answers.next().unwrap()).unwrap();
        assert_eq!(spelt(&pruned), ["*=a::b", "_=a::e"]);
        assert!(prune(&tree, &mut || false).is_none());
    }
}
