//! Lays the library out in fewer bytes, without making it harder to read: tabs for indentation,
//! short brackets on one line, and no comments but those that justify `unsafe`.

use super::tokens::{text_at, Kind, Token};

/// Brackets whose content is up to this long go on one line.
const SHORT: usize = 90;

pub fn tighten(group: &mut Token) {
    for at in 0..group.inner.len() {
        let continues = text_at(&group.inner, at.wrapping_sub(1)) == "=";
        let follows_one_line = at > 0 && !group.inner[at - 1].before_close.contains('\n');
        let token = &mut group.inner[at];
        token.after.clear();
        token.before = match space(&token.before) {
            _ if continues && token.before.contains('\n') => " ".into(),
            _ if token.is(".") => String::new(),
            space if follows_one_line => space.replace("\n\n", "\n"),
            space => space,
        };
        tighten(token);
    }
    group.before_close = space(&group.before_close);
    if group.before_close.contains('\n') && !group.text.is_empty() && is_short(group) {
        join_lines(group);
    }
}

fn space(text: &str) -> String {
    let is_kept = |line: &&str| !line.trim_start().starts_with("//") || line.contains("SAFETY");
    text.split_inclusive('\n').filter(is_kept).collect::<String>().replace("    ", "\t")
}

/// One statement or a list, with nothing in it that needs lines of its own.
fn is_short(group: &Token) -> bool {
    let needs_lines = |token: &Token| {
        token.before.contains('/')
            || token.before_close.contains('\n')
            || token.is("#")
            || token.is("fn")
            || token.is("=>")
    };
    let statements =
        group.inner.iter().rev().skip(1).filter(|token| token.is(";") || token.is("if"));
    !group.inner.iter().any(needs_lines) && statements.count() == 0 && length(group) <= SHORT
}

fn length(token: &Token) -> usize {
    let own = token.before.len().min(1) + token.text.len() + (token.kind == Kind::Group) as usize;
    own + token.inner.iter().map(length).sum::<usize>()
}

fn join_lines(group: &mut Token) {
    let commas = group.inner.iter().filter(|token| token.is(",")).count();
    // The comma of `(x,)` makes it a tuple.
    if group.inner.last().is_some_and(|last| last.is(",")) && (commas > 1 || !group.is("(")) {
        group.inner.pop();
    }
    let padding = if group.is("{") { " " } else { "" };
    for (index, token) in group.inner.iter_mut().enumerate() {
        if token.before.contains('\n') {
            token.before = if index == 0 { padding } else { " " }.into();
        }
    }
    group.before_close = padding.into();
}
