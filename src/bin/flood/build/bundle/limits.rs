//! Refuses what one file cannot hold: other crates, and files read while compiling.

use super::mentions::{Ending, Mentions};
use super::names::{Names, Scope, STANDARD_CRATES};
use super::tokens::{Origin, Token};
use super::tree::{Id, Role};
use crate::sys::failure::{Failure, Result};
use std::collections::HashSet;

/// Lower-case beginnings of a path that are no crate.
const BUILT_IN: &str = "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 bool char str \
    clippy rustfmt diagnostic super self";

pub fn check(names: &Names, reached: &HashSet<Id>) -> Result<()> {
    let items = &names.tree.items;
    let mut declared: HashSet<&str> = BUILT_IN.split(' ').chain(STANDARD_CRATES).collect();
    items.iter().for_each(|item| collect_declared(&item.tokens, &mut declared));
    let has_standard_glob = |module: Id| {
        let mut imports = items.iter().filter(|item| item.module == module && item.name == "*");
        imports.any(|glob| glob.path.first().is_some_and(|head| STANDARD_CRATES.contains(&&**head)))
    };
    for (_, item) in items.iter().enumerate().filter(|(id, _)| reached.contains(id)) {
        let mentions = Mentions::of(&item.tokens);
        let scope = Scope { module: item.module, imports: &mentions.imports };
        let check_head = |path: &[String], origin: &Origin| match path.first() {
            Some(head)
                if head.starts_with(char::is_lowercase)
                    && !declared.contains(head.as_str())
                    && names.macros_called(head).is_empty()
                    && names.resolve(&path[..1], scope).is_empty() =>
            {
                Err(another_crate(head, origin))
            }
            _ => Ok(()),
        };
        let Some(last) = item.tokens.last() else { continue };
        if item.role == Role::ExternCrate && !declared.contains(&*item.name) {
            return Err(another_crate(&item.name, &last.origin));
        }
        for import in &mentions.imports {
            check_head(&import.path, &import.origin)?;
        }
        for path in &mentions.paths {
            let name = &path.segments[path.segments.len() - 1];
            if path.ending == Ending::Macro
                && matches!(&**name, "include" | "include_str" | "include_bytes")
            {
                let cause = format!("`{name}!` reads another file; paste its content in");
                return Err(path.origin.refuse(cause));
            }
            // A macro's paths mean something only where it is called.
            if path.segments.len() > 1
                && item.role != Role::Macro
                && !has_standard_glob(item.module)
            {
                check_head(&path.segments, &path.origin)?;
            }
        }
    }
    Ok(())
}

fn another_crate(name: &str, origin: &Origin) -> Failure {
    origin.refuse(format!("`{name}` is another crate; a bundle holds only gridflood and std"))
}

/// Modules inside functions and macros are not in the tree.
fn collect_declared<'a>(tokens: &'a [Token], declared: &mut HashSet<&'a str>) {
    for pair in tokens.windows(2).filter(|pair| pair[0].is("mod")) {
        declared.insert(pair[1].name());
    }
    tokens.iter().for_each(|token| collect_declared(&token.inner, declared));
}
