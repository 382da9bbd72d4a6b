//! The leaves of a `use` tree: listing them, and cutting some off.

use super::tokens::{Kind, Origin, Token};

#[derive(Clone)]
pub struct Import {
    pub path: Vec<String>,
    /// What it is called here: `*` for a glob.
    pub name: String,
    pub origin: Origin,
}

/// The leaves of `tree`, the tokens between `use` and `;`, in order.
pub fn leaves(tree: &[Token]) -> Vec<Import> {
    let mut found = Vec::new();
    collect(tree, Vec::new(), &mut found);
    found
}

fn collect(tree: &[Token], mut path: Vec<String>, found: &mut Vec<Import>) {
    for token in tree.iter().take_while(|token| !token.is("as")) {
        if token.kind == Kind::Word && (path.is_empty() || !token.is("self")) {
            path.push(token.name().into());
        }
    }
    match tree.last() {
        Some(group) if group.is("{") => {
            for branch in group.inner.split(|token| token.is(",")) {
                collect(branch, path.clone(), found);
            }
        }
        Some(last) => {
            let name = if last.is("self") { &path[path.len() - 1] } else { last.name() };
            found.push(Import { name: name.into(), path, origin: last.origin.clone() });
        }
        None => {}
    }
}

/// `tree` with only the leaves for which `keep`, asked once for each in order, says yes.
pub fn prune(tree: &[Token], keep: &mut impl FnMut() -> bool) -> Option<Vec<Token>> {
    let (group, stem) = tree.split_last()?;
    if !group.is("{") {
        return keep().then(|| tree.to_vec());
    }
    let mut kept: Vec<Vec<Token>> = Vec::new();
    for entry in group.inner.split_inclusive(|token| token.is(",")) {
        let (branch, comma) = entry.split_at(entry.len() - entry[entry.len() - 1].is(",") as usize);
        kept.extend(prune(branch, keep).map(|branch| [&branch, comma].concat()));
    }
    let (mut inner, is_alone) = (kept.concat(), kept.len() == 1);
    inner.first()?;
    // Braces on one line are tidied; over several, each leaf keeps its line and its comment.
    if !group.before_close.contains('\n') {
        inner[0].before.clone_from(&group.inner[0].before);
        inner.truncate(inner.len() - inner[inner.len() - 1].is(",") as usize);
        if is_alone && !inner[0].is("self") {
            inner[0].before.clone_from(&group.before);
            return Some([stem, &inner].concat());
        }
    }
    Some([stem, &[Token { inner, ..group.clone() }]].concat())
}
