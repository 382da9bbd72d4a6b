//! How a bundle starts: the `main` that stands for `variants!`, and the quick start.

use crate::rust::items::{items, ItemKind};
use crate::rust::lexer::{lex, DocComments};
use crate::rust::tokens::{all_spots, has_word, spots, text_at, SourceLine, Token, TokenSpot};
use crate::rust::variants::{ListedVariant, VariantList};
use crate::sys::failure::Result;

const QUICK_START: &str = include_str!("../../templates/quick_start.rs");
/// The condition is the template's.
const NO_MAIN: &str = r#"#![cfg_attr(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"), no_main)]"#;
/// Words of code that could tell the quick start from Rust's own, by the main thread's name, its
/// handlers of signals, or the files that it opens in place of closed standard streams.
const MAY_NOTICE: [&str; 10] =
    ["thread", "thread_local", "panic", "fs", "os", "net", "unsafe", "extern", "no_main", "no_std"];

/// Puts a `main` that runs `chosen` in the place of the list. Returns the list's call.
pub fn write_main(
    file: &mut Token,
    list: &VariantList,
    chosen: &ListedVariant,
) -> Result<Vec<Token>> {
    let solve = &list.solve.text;
    let function: String = chosen.path.iter().map(spelt).collect();
    let function = function.trim_start();
    let lines = list.solve.before.lines().map(str::trim);
    let help: String = lines.filter(|it| it.starts_with("///")).flat_map(|it| [it, "\n"]).collect();
    let parameters = ["input", "out"].map(|name| {
        // It must not hide a function.
        let mut name = name.to_string();
        while name == *solve || has_word(&chosen.path, &[&name]) {
            name.push('_');
        }
        name
    });
    let parameters = parameters.join(", ");
    let call = format!("gridflood::run(|{parameters}| {solve}({parameters}, {function}));");
    let old = &file.inner[list.place.clone()];
    let mut main = written_at(&old[0].line, &format!("{help}fn main() {{\n    {call}\n}}"))?;
    main[0].before.insert_str(0, &old[0].before);
    Ok(file.inner.splice(list.place.clone(), main).collect())
}

/// A token of a path, on one line.
fn spelt(token: &Token) -> String {
    let space = if token.before.is_empty() || token.is("::") { "" } else { " " };
    let inner: String = token.inner.iter().map(spelt).collect();
    format!("{space}{}{inner}{}", token.text, token.closer())
}

/// Whether nothing in the user's code could notice the quick start. `solution` is its root file.
pub fn can_start_quickly(solution: &Token, users_code: &[&Token]) -> bool {
    let mut mains = items(&solution.inner).filter(|item| item.name() == "main");
    let is_plain =
        mains.next().is_some_and(|main| main.tokens.len() == 4) && mains.next().is_none();
    let may_notice = |spot: TokenSpot| {
        MAY_NOTICE.contains(&spot.token().name()) && (spot.text(0), spot.text(1)) != ("panic", "!")
            || calls_itself(spot)
    };
    is_plain && !users_code.iter().any(|file| all_spots(&file.inner).any(may_notice))
}

/// A recursion may overflow the stack, which only Rust's own start-up reports in words.
fn calls_itself(keyword: TokenSpot) -> bool {
    let Some(name) = keyword.get(1).filter(|name| keyword.text(0) == "fn" && name.is_name()) else {
        return false;
    };
    let end = spots(&keyword.tokens[keyword.at..]).find(|it| matches!(it.text(0), "{" | ";"));
    let is_own = |it: TokenSpot| it.begins_path() || matches!(it.text(-2), "self" | "Self");
    let is_call = |it: TokenSpot| it.text(0) == name.text && it.text(1) == "(" && is_own(it);
    end.is_some_and(|body| all_spots(&body.token().inner).any(is_call))
}

/// Adds the attribute to `solution`, and returns the module, called `name`, that goes with it.
pub fn quick_start(solution: &mut Token, name: &str) -> Result<String> {
    let top = inner_length(&solution.inner);
    let mut attribute = written_at(&solution.line, NO_MAIN)?;
    attribute[0].before = if top == 0 { "" } else { "\n\n" }.into();
    let next = &mut solution.inner[top].before;
    *next = format!("\n\n{}", next.trim_start());
    solution.inner.splice(top..top, attribute);
    Ok(QUICK_START.replace('\r', "").replace("quick_start", name))
}

/// How many tokens the `//!` and `#![..]` at the top of a file take.
pub fn inner_length(file: &[Token]) -> usize {
    let inner = items(file).take_while(|item| item.kind() == ItemKind::Inner);
    inner.map(|item| item.tokens.len()).sum()
}

/// Takes the comments out of the start of a file, unless they document its first item.
pub fn take_heading(gap: &mut String) -> String {
    let documents = gap.contains("///") || gap.contains("/**");
    if documents {
        String::new()
    } else {
        std::mem::take(gap)
    }
}

fn written_at(line: &SourceLine, text: &str) -> Result<Vec<Token>> {
    let mut file = lex(text, &line.file, DocComments::Keep)?;
    relocate(&mut file, line);
    Ok(file.inner)
}

fn relocate(token: &mut Token, line: &SourceLine) {
    token.line = line.clone();
    token.inner.iter_mut().for_each(|inner| relocate(inner, line));
}

/// Another variant's function that stays for its name's sake was used by `variants!` alone.
pub fn excuse_other_variants(file: &mut Token, list: &VariantList, chosen: &ListedVariant) {
    let others = list.variants.iter().filter(|other| other.name != chosen.name);
    let names: Vec<&str> = others.map(|other| text_at(&other.path, 0)).collect();
    let mut start = 0;
    let mut starts = Vec::new();
    for item in items(&file.inner) {
        starts.extend(
            (item.kind() == ItemKind::Function && names.contains(&item.name())).then_some(start),
        );
        start += item.tokens.len();
    }
    starts.into_iter().for_each(|at| file.inner[at].before += "#[allow(dead_code)]\n");
}
