//! Turns a solution, and what one variant needs of its libraries, into one Rust file.
//!
//! `sources` and `load` read the crates into a `tree` of items. `name_index` and `needs` say when
//! an item is kept, and `kept_items` finds those that are. `select` puts them together, `link`
//! makes modules of the crates, and `text` writes them. Only whole items are left out. If the
//! bundler cannot tell whether an item is used, it keeps it.

mod check;
mod conditions;
mod crates;
mod direct_output;
mod entry;
mod kept_items;
mod layout;
mod limits;
mod link;
mod load;
mod mentions;
mod name_index;
mod needs;
mod outside;
mod parts;
mod resolve;
mod resolve_cfg;
mod select;
mod sources;
mod text;
mod tree;

pub use check::compile;
pub use conditions::Submission;
pub use parts::PartSizes;
pub use sources::writes_through;
pub use text::{submitted_size, Bundle};

use crate::rust::signature::SIGNATURE;
use crate::rust::tokens::all_cursors;
use crate::sys::failure::Result;
use crate::workspace::{Library, Solution};
use crates::{module_name, BundledCrate};
use kept_items::KeptItems;
use name_index::NameIndex;
use outside::SuppliedCrate;
use select::Selection;
use sources::BundleSources;
use std::collections::HashSet;
use tree::{ItemTree, Owner, SOLUTION};

/// The smallest source limit among the judges that take Rust, which is that of Codeforces.
const SMALLEST_LIMIT: usize = 64_000;
/// An item that is kept only because its name appears is unused. The user should not be warned.
const LIBRARY_LINTS: &str = "#[allow(unused)]";

/// A bundle, and what is known of it.
pub struct BundleResult {
    pub source: Bundle,
    pub parts: PartSizes,
    pub has_gridflood: bool,
    /// The crates that it takes from the judge.
    pub supplied: Vec<SuppliedCrate>,
}

/// The text alone of [`make`].
pub fn bundle(
    solution: &Solution,
    variant: Option<&str>,
    library: &Library,
    submission: Submission,
) -> Result<Bundle> {
    Ok(make(solution, variant, library, submission)?.source)
}

/// `variant` is one of the solution's; without one, the default is taken.
pub fn make(
    solution: &Solution,
    variant: Option<&str>,
    library: &Library,
    submission: Submission,
) -> Result<BundleResult> {
    let sources = BundleSources::read(solution, variant, library, submission)?;
    let tree = &sources.tree;
    let name_index = NameIndex::of(tree);
    let kept_items = needed(&sources, &name_index);
    limits::check(&name_index, &kept_items, &sources.outside)?;
    let supplied = sources.outside.in_use(&name_index, &kept_items);
    let mut crates = kept_crates(tree, &kept_items);
    if let Some(list) = &sources.variants {
        entry::allow_unused_variants(&mut crates[0].file, list, list.choose(variant));
    }
    let order =
        if hides_a_macro(&crates) { CrateOrder::LibrariesFirst } else { CrateOrder::SolutionFirst };
    link::link(tree, &mut crates);
    for (alias, SuppliedCrate { name, .. }) in &supplied {
        if alias != name {
            crates[0].file.before_close += &format!("extern crate {name} as {alias};\n");
        }
    }
    let mut source = write(&sources.heading, &crates, order);
    // An old library has no lean reader. To fit, it is indented with tabs, or else not at all.
    for (wide, narrow) in [("    ", "\t"), ("\t", "")] {
        if library.is_old() && submitted_size(&source.text) > room(solution) {
            let gridflood = crates.iter_mut().filter(|it| it.owner == Owner::Gridflood);
            gridflood.for_each(|it| layout::reindent(&mut it.file, wide, narrow));
            source = write(&sources.heading, &crates, order);
        }
    }
    Ok(BundleResult {
        source,
        parts: PartSizes::of_source(&crates),
        has_gridflood: crates.iter().any(|it| it.owner == Owner::Gridflood),
        supplied: supplied.into_values().collect(),
    })
}

/// How many bytes of Rust the judge of `solution` surely takes.
fn room(solution: &Solution) -> usize {
    let site = solution.site().filter(|site| site.takes_rust());
    site.and_then(|site| site.source_limit).unwrap_or(SMALLEST_LIMIT)
}

/// How many bytes the Rust bundle of `variant` has, if there can be one.
pub fn size(solution: &Solution, variant: Option<&str>) -> Option<usize> {
    let library = Library::of(solution).ok()?;
    Some(bundle(solution, variant, &library, Submission::Rust).ok()?.text.len())
}

/// What the chosen variant needs. The solution's items that no variant uses are kept too.
fn needed<'a>(sources: &'a BundleSources, name_index: &'a NameIndex<'a>) -> KeptItems<'a> {
    let mut by_any_variant = KeptItems::from_main(name_index);
    by_any_variant.add_code(&sources.variants_call);
    let own =
        name_index.tree.ids().filter(|&id| name_index.tree.nodes[id].owner == Owner::Solution);
    let mut kept_items = KeptItems::from_main(name_index);
    kept_items.add_items(own.filter(|&id| !by_any_variant.has(id)));
    if !sources.outside.in_use(name_index, &kept_items).is_empty() {
        kept_items.add_unnamed();
    }
    kept_items
}

fn kept_crates<'a>(tree: &'a ItemTree, kept_items: &'a KeptItems<'a>) -> Vec<BundledCrate> {
    let mut roots = Vec::from_iter([SOLUTION].into_iter().chain(tree.libraries.keys().copied()));
    roots.sort_by_key(|&root| tree.nodes[root].owner);
    let mut crates = Vec::new();
    for root in roots {
        let Some(file) = (Selection { tree, kept_items }).file(root) else { continue };
        let module = module_name(tree, root, &crates);
        crates.push(BundledCrate { root, owner: tree.nodes[root].owner, module, file });
    }
    crates
}

/// The solution should come first, but its macros are visible in all the code after it.
#[derive(Clone, Copy, PartialEq)]
enum CrateOrder {
    SolutionFirst,
    LibrariesFirst,
}

/// Whether the solution defines a macro by a name that a library calls, such as `vec`.
fn hides_a_macro(crates: &[BundledCrate]) -> bool {
    let defined: HashSet<&str> = crates[0].macros().map(|body| body.text(-1)).collect();
    let cursors = crates[1..].iter().flat_map(|library| all_cursors(&library.file.inner));
    cursors.filter_map(|cursor| cursor.called_macro()).any(|name| defined.contains(name))
}

fn write(heading: &str, crates: &[BundledCrate], order: CrateOrder) -> Bundle {
    let solution = &crates[0].file;
    let (top, rest) = solution.inner.split_at(entry::inner_length(&solution.inner));
    let mut bundle = Bundle::default();
    bundle.push_text(heading);
    bundle.push_tokens(top);
    if order == CrateOrder::LibrariesFirst {
        bundle.push_text("\n");
        write_libraries(&mut bundle, &crates[1..]);
    }
    bundle.push_tokens(rest);
    bundle.push_text(&solution.before_close);
    bundle.push_text(&format!("\n{SIGNATURE}\n"));
    if order == CrateOrder::SolutionFirst {
        write_libraries(&mut bundle, &crates[1..]);
    }
    bundle
}

fn write_libraries(bundle: &mut Bundle, libraries: &[BundledCrate]) {
    for BundledCrate { module, file, .. } in libraries {
        bundle.push_text(&format!("{LIBRARY_LINTS}\npub mod {module} {{\n"));
        bundle.push_tokens(std::slice::from_ref(file));
        bundle.push_text("}\n");
    }
}
