//! Turns a solution, and the library items that one variant reaches, into one Rust file.
//!
//! `tokens` reads the text, `cfg` drops what is not compiled, `tree` finds the items, `reach`
//! picks the needed ones with the help of `names`, and `select` and `text` write them out.

mod bindings;
mod cfg;
mod fields;
mod imports;
mod limits;
mod mentions;
mod names;
mod reach;
mod relink;
mod select;
mod syntax;
mod text;
mod tighten;
mod tokens;
mod traits;
mod tree;
mod variants;

pub use text::Bundle;

use crate::sys::failure::{Failure, Result};
use crate::workspace::{Library, Solution};
use cfg::Target;
use names::{Names, Scope};
use select::Selection;
use std::collections::HashSet;
use std::path::Path;
use tokens::{Docs, Token};
use tree::{Id, Loader, Role, Side, Tree, LIBRARY, SOLUTION};

/// Stands in every bundle, and so tells one from a file that must not be overwritten.
pub const SIGNATURE: &str = "Made by `flood bundle`";

/// What the bundle will be submitted as.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
}

/// The variants' names, the default first. None, if the solution has its own `fn main`.
pub fn variant_names(solution: &Solution) -> Vec<String> {
    let listed = lex(solution).ok().and_then(|file| variants::find(&file));
    listed.iter().flat_map(|listed| &listed.functions).map(variants::public_name).collect()
}

/// `variant` is one of [`variant_names`]; without one, the default is taken.
pub fn bundle(
    solution: &Solution,
    variant: Option<&str>,
    library: &Library,
    language: Language,
) -> Result<Bundle> {
    let Program { mut tree, variants } = Program::read(solution, variant, library, language)?;
    let names = Names::new(&tree);
    let main = resolve_all(&names, &["main".into()]);
    let by_any_variant =
        reach::reach(&names, &[main.clone(), resolve_all(&names, &variants)].concat());
    // What no variant reaches is the author's own business, and stays.
    let unclaimed = (0..tree.items.len()).filter(|id| !by_any_variant.contains(id));
    let unclaimed = unclaimed.filter(|&id| stays_unreached(&names, id));
    let reached =
        reach::reach(&names, &unclaimed.chain(main).chain([SOLUTION]).collect::<Vec<Id>>());
    limits::check(&names, &reached)?;
    fields::mark_unread(&mut tree, &reached);

    let (selection, mut bundle) = (Selection { tree: &tree, reached: &reached }, Bundle::default());
    let mut own = selection.tokens(SOLUTION).unwrap_or_default();
    own[0].before_close = format!("{}\n", own[0].before_close.trim_end());
    bundle.push_tokens(&own);
    bundle.push_text(&format!("\n// {SIGNATURE}, with parts of gridflood (MIT).\n"));
    if let Some(mut library) = selection.tokens(LIBRARY) {
        if let Some(first) = library[0].inner.first_mut() {
            first.before = first.before.trim_start().into();
        }
        bundle.push_text("pub mod gridflood {\n");
        tighten::tighten(&mut library[0]);
        bundle.push_tokens(&library);
        bundle.push_text("}\n");
    }
    Ok(bundle)
}

/// The function of `variant`, then the items of the solution that it uses.
pub fn variant_source(solution: &Solution, variant: &str, library: &Library) -> Result<String> {
    let Program { tree, variants } =
        Program::read(solution, Some(variant), library, Language::Rust)?;
    let names = Names::new(&tree);
    let function = variants.iter().filter(|name| name.replace('_', "-") == variant);
    let function = resolve_all(&names, &function.cloned().collect::<Vec<String>>());
    let reached: HashSet<Id> = reach::reach(&names, &function);
    let helpers = tree.items[SOLUTION].children.iter().filter(|id| !function.contains(id));
    let (selection, mut source) = (Selection { tree: &tree, reached: &reached }, Bundle::default());
    for &id in function.iter().chain(helpers).filter(|&&id| tree.items[id].role != Role::Use) {
        source.push_tokens(&selection.tokens(id).unwrap_or_default());
    }
    Ok(source.text.trim().into())
}

struct Program {
    tree: Tree,
    /// The functions of all variants.
    variants: Vec<String>,
}

impl Program {
    fn read(
        solution: &Solution,
        variant: Option<&str>,
        library: &Library,
        language: Language,
    ) -> Result<Program> {
        if solution.is_bundle() {
            return Err(Failure::Refused(format!(
                "{} is a bundle already",
                solution.path.display()
            )));
        }
        let (mut file, mut tree, mut functions) = (lex(solution)?, Tree::new(), Vec::new());
        relink::drop_extern_crate(&mut file);
        if let Some(listed) = variants::find(&file) {
            let is_wanted = |function: &&Token| {
                variant.map_or(true, |name| variants::public_name(function) == name)
            };
            if let Some(chosen) = listed.functions.iter().find(is_wanted) {
                listed.replace_in(&mut file, chosen, language)?;
            }
            functions.extend(listed.functions.iter().map(|function| function.name().into()));
        }
        let read = &|path: &Path| std::fs::read_to_string(path).ok();
        tree.plant(
            file,
            &solution.path,
            &Loader { target: Target { side: Side::Solution, language }, read },
        )?;

        let (root, read) =
            (Path::new(Library::ROOT), &|path: &Path| library.files.get(path).cloned());
        let file = tokens::lex(&read(root).unwrap_or_default(), Library::ROOT, Docs::Drop)?;
        tree.plant(file, root, &Loader { target: Target { side: Side::Library, language }, read })?;
        relink::shield_standard_macros(&mut tree);
        relink::hoist_exported_macros(&mut tree)?;
        Ok(Program { tree, variants: functions })
    }
}

fn lex(solution: &Solution) -> Result<Token> {
    tokens::lex(&solution.text, &solution.path.to_string_lossy(), Docs::Keep)
}

fn resolve_all(names: &Names, functions: &[String]) -> Vec<Id> {
    let meanings = functions.chunks(1).flat_map(|path| names.resolve(path, Scope::of(SOLUTION)));
    let values = meanings.filter(|meaning| names.role(meaning) == Some(Role::Value));
    values.flat_map(|meaning| meaning.via.into_iter().chain(meaning.item)).collect()
}

/// An unused import from the library goes, lest it pull in code that nobody runs.
fn stays_unreached(names: &Names, id: Id) -> bool {
    let item = &names.tree.items[id];
    let is_from_library = || {
        let head = names.resolve(item.path.get(..1).unwrap_or_default(), Scope::of(item.module));
        head.iter()
            .filter_map(|meaning| meaning.item)
            .any(|id| names.tree.items[id].side == Side::Library)
    };
    item.side == Side::Solution && item.role != Role::Use && !is_from_library()
}

/// How many bytes the Rust bundle of `variant` has, if there can be one.
pub fn size(solution: &Solution, variant: Option<&str>) -> Option<usize> {
    let library = Library::for_solution(&solution.path).ok()?;
    Some(bundle(solution, variant, &library, Language::Rust).ok()?.text.len())
}
