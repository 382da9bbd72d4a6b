//! A bundle has one edition. Code of an older one is changed as `cargo fix --edition` changes it.
//! Where rustc knows no safe change, the place is refused if it ends up in the bundle.

use super::crates::BundledCrate;
use super::text::refusal_mark;
use crate::compile::project::CargoFindings;
use crate::rust::statements::find;
use crate::rust::tokens::{all_cursors, has_word};
use crate::sys::failure::Result;
use crate::sys::files::canonical;
use crate::sys::json::Json;
use std::path::Path;

/// These warn of code that means the same in the next edition. The bundle allows them.
const HARMLESS: [&str; 2] = ["static_mut_refs", "unsafe_op_in_unsafe_fn"];

/// These warn that a value is dropped at another time. Only a destructor that does more than free
/// memory can tell, so it matters only in a program that has one of the `DESTRUCTORS`.
const DROP_ORDER: [&str; 2] = ["tail_expr_drop_order", "if_let_rescope"];
const DESTRUCTORS: [&str; 6] =
    ["Drop", "BufWriter", "LineWriter", "Weak", "strong_count", "try_borrow_mut"];
const DROPS_EARLIER: &str =
    "this drops a value earlier in the bundle's newer edition; put that value in a `let` first";

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Edit {
    start: usize,
    end: usize,
    text: String,
}

/// The lints that the bundle's edition would raise against the older code.
pub fn to_allow(findings: &CargoFindings) -> impl Iterator<Item = &'static str> + '_ {
    HARMLESS.into_iter().filter(|name| findings.lints().any(|lint| is_from(lint, name)))
}

/// `text` without the refusals that only a destructor justifies.
pub fn ignore_drop_order(text: &str) -> String {
    text.replace(&refusal_mark(DROPS_EARLIER), "")
}

pub fn has_destructors(users: &[&BundledCrate]) -> bool {
    users.iter().any(|it| has_word(&it.file.inner, &DESTRUCTORS))
}

/// rustc's lints pass over the macros of another crate, so there a change is known by its words.
pub fn check_exported_macros(users: &[&BundledCrate], wanted: &str) -> Result<()> {
    let order_matters = has_destructors(users);
    for library in users.iter().filter(|it| it.is_library()) {
        let crosses = |edition: &str| *library.edition < *edition && edition <= wanted;
        let bodies = library.macros().filter(|it| it.is_exported_macro());
        for word in bodies.flat_map(|body| all_cursors(&body.token().inner)) {
            let has_else = || find(word.tokens, word.at, &["else"]).is_some();
            let cure = match (word.text(-1), word.text(0)) {
                (".", "into_iter") if crosses("2021") => "`.iter()` or `IntoIterator::into_iter`",
                ("if", "let") if crosses("2024") && order_matters && has_else() => "`match`",
                _ => continue,
            };
            let cause = "this may mean something else in the bundle's newer edition";
            return Err(word.token().line.refuse(format!("{cause}; write {cure}")));
        }
    }
    Ok(())
}

fn is_from(lint: &Json, name: &str) -> bool {
    lint.field("code").text_of("code") == name
}

/// `text`, which is that of the file at `path`, as the bundle's edition needs it.
pub fn apply(text: &str, path: &Path, findings: Option<&CargoFindings>) -> String {
    let Some(findings) = findings else { return text.into() };
    let path = canonical(path);
    let is_here = |span: &&Json| findings.file_of(span) == path;
    let mut edits = Vec::from_iter(
        findings
            .lints()
            .filter(|lint| !HARMLESS.iter().any(|it| is_from(lint, it)))
            .flat_map(|lint| edits_for(lint, &is_here)),
    );
    edits.sort();
    edits.dedup();
    let mut changed = String::new();
    let mut done = 0;
    for edit in edits {
        match text.get(done..edit.start).zip(text.get(edit.start..edit.end)) {
            Some((same, _)) => {
                changed += &(same.to_string() + &edit.text);
                done = edit.end;
            }
            None => changed += &refusal_mark("a newer edition needs two changes here at once"),
        }
    }
    changed + &text[done..]
}

fn edits_for(lint: &Json, is_here: &dyn Fn(&&Json) -> bool) -> Vec<Edit> {
    let offset = |span: &Json, name| span.field(name).as_number().unwrap_or_default() as usize;
    let is_safe =
        |span: &Json| span.field("suggestion_applicability").as_text() == Some("MachineApplicable");
    let fix = lint.list("children").find(|child| child.list("spans").any(is_safe));
    let Some(fix) = fix else {
        let text = refusal_mark(&match DROP_ORDER.iter().any(|name| is_from(lint, name)) {
            true => DROPS_EARLIER.into(),
            false => format!(
                "this means something else in the bundle's newer edition: {}",
                lint.text_of("message")
            ),
        });
        let places = lint.list("spans").filter(is_here).map(|span| offset(span, "byte_start"));
        return places
            .take(1)
            .map(|start| Edit { start, end: start, text: text.clone() })
            .collect();
    };
    let edit = |span: &Json| Edit {
        start: offset(span, "byte_start"),
        end: offset(span, "byte_end"),
        text: span.text_of("suggested_replacement"),
    };
    fix.list("spans").filter(is_here).map(edit).collect()
}
