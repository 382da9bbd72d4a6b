//! Makes the bundles of one solution.

use super::crates::{module_name, BundledCrate};
use super::kept_items::KeptItems;
use super::name_index::NameIndex;
use super::outside::{Outside, Submission, SuppliedCrate};
use super::parts::largest_parts;
use super::program_cfgs::program_cfgs;
use super::select::Selection;
use super::sources::{self, BundleSources};
use super::text::Bundle;
use super::tree::SOLUTION;
use super::{entry, link, migration};
use crate::compile::editions::{self, Toolchain};
use crate::compile::project::CargoFindings;
use crate::rust::signature::SIGNATURE;
use crate::rust::tokens::all_cursors;
use crate::sys::failure::{Failure, Result};
use crate::workspace::{Library, Solution};
use std::collections::HashSet;

/// An item that is kept in case of doubt may be unused. The user should not be warned.
const LIBRARY_LINTS: &str = "#[allow(unused)]";

pub struct Bundler<'a> {
    pub solution: &'a Solution,
    /// Those in which its bundle may be compiled, the likeliest first.
    pub editions: Vec<&'static str>,
    submission: Submission,
    library: Library,
    findings: CargoFindings,
}

/// A bundle, and what is known of it.
pub struct BundleResult {
    pub source: Bundle,
    pub largest_parts: String,
    /// The crates that it takes from the judge.
    pub supplied: Vec<SuppliedCrate>,
}

/// How many bytes the Rust bundle of `variant` has, if there can be one.
pub fn size(solution: &Solution, variant: Option<&str>) -> Option<usize> {
    let bundled = Bundler::new(solution, Submission::Rust).and_then(|it| it.make(variant));
    Some(bundled.ok()?.source.text.len())
}

impl<'a> Bundler<'a> {
    pub fn new(solution: &'a Solution, submission: Submission) -> Result<Bundler<'a>> {
        if solution.is_bundle() {
            let name = solution.path.display();
            return Err(Failure::Refused(format!("{name} is a bundle already")));
        }
        let site =
            solution.site().filter(|site| site.takes_rust() && submission == Submission::Rust);
        let mut editions = site.map_or(&editions::USUAL[..], |site| site.editions).to_vec();
        let mut findings = CargoFindings::default();
        if let Some(program) = solution.cargo_program()? {
            let packages = program.path_packages()?;
            let libraries = packages.iter().chain([&program.package]).filter_map(|it| it.library());
            let written = Vec::from_iter(libraries.chain([&program.target]).map(|it| &*it.edition));
            let offered = site.map_or(&editions::ALL[..], |site| site.editions);
            editions = vec![Toolchain::find()?.nearest_edition(offered, &written)];
            let mut flags = editions::migration_flags(&written, editions[0]);
            if !flags.is_empty()
                || packages.iter().chain([&program.package]).any(|it| it.has_settings)
            {
                flags.extend(
                    site.iter().flat_map(|it| it.rust_cfgs).map(|it| format!("--cfg={it}")),
                );
                findings = CargoFindings::of(&program, &flags)?;
            }
        }
        let library = Library::of(solution)?;
        Ok(Bundler { solution, editions, submission, library, findings })
    }

    /// `variant` is one of the solution's; without one, the default is taken.
    pub fn make(&self, variant: Option<&str>) -> Result<BundleResult> {
        let Bundler { solution, library, findings, .. } = self;
        let sources =
            sources::read(solution, variant, library, self.library_cfgs(), Some(findings))?;
        let index = NameIndex::of(&sources.tree);
        let kept_items = needed(&sources, &index);
        if kept_items.has(sources.gridflood) {
            self.library.check_is_current()?;
        }
        let outside = Outside {
            site: self.solution.site(),
            submission: self.submission,
            listed: &sources.listed,
            variables: self.findings.variables(),
        };
        let supplied = outside.check(&index, &kept_items)?;
        let mut crates = kept_crates(&sources, &kept_items);
        let is_solution_last = hides_a_macro(&crates);
        let users = Vec::from_iter(crates.iter().filter(|it| it.root != sources.gridflood));
        migration::check_exported_macros(&users, self.editions[0])?;
        let has_destructors = migration::has_destructors(&users);
        link::link(&sources.tree, &mut crates);
        for (alias, SuppliedCrate { name, .. }) in &supplied {
            if alias != name {
                crates[0].file.before_close += &format!("extern crate {name} as {alias};\n");
            }
        }
        let mut source = self.write(&sources.heading, &crates, is_solution_last);
        if !has_destructors {
            source.text = migration::ignore_drop_order(&source.text);
        }
        source.check_marks()?;
        Ok(BundleResult {
            source,
            largest_parts: largest_parts(&crates),
            supplied: supplied.into_values().collect(),
        })
    }

    fn library_cfgs(&self) -> Vec<String> {
        let mut cfgs = program_cfgs(self.solution);
        cfgs.push("gridflood_submitted".into());
        if self.submission == Submission::C {
            cfgs.extend(["gridflood_export".into(), "gridflood_portable".into()]);
        }
        cfgs
    }

    fn write(&self, heading: &str, crates: &[BundledCrate], is_solution_last: bool) -> Bundle {
        let solution = &crates[0].file;
        let (top, rest) = solution.inner.split_at(entry::inner_length(&solution.inner));
        let (before, after) =
            crates[1..].split_at(if is_solution_last { crates.len() - 1 } else { 0 });
        let mut bundle = Bundle::default();
        bundle.push_text(heading);
        bundle.push_tokens(top);
        for lint in migration::to_allow(&self.findings) {
            bundle.push_text(&format!("\n#![allow({lint})]\n"));
        }
        bundle.push_text(if is_solution_last { "\n" } else { "" });
        write_libraries(&mut bundle, before);
        bundle.push_tokens(rest);
        bundle.push_text(&format!("{}\n{SIGNATURE}\n", solution.before_close));
        write_libraries(&mut bundle, after);
        bundle
    }
}

/// What the chosen variant needs. The solution's items that no variant uses are kept too.
fn needed<'a>(sources: &'a BundleSources, index: &'a NameIndex<'a>) -> KeptItems<'a> {
    let by_any_variant = KeptItems::new(index, &sources.variants_call);
    let own = sources.tree.ids().filter(|&id| sources.tree.root_of(id) == SOLUTION);
    let mut kept_items = KeptItems::new(index, &[]);
    kept_items.add_items(own.filter(|&id| !by_any_variant.has(id)));
    kept_items
}

fn kept_crates<'a>(sources: &'a BundleSources, kept_items: &'a KeptItems<'a>) -> Vec<BundledCrate> {
    let tree = &sources.tree;
    let mut roots = Vec::from_iter([SOLUTION].into_iter().chain(tree.libraries.keys().copied()));
    roots.sort_by_key(|&root| root == sources.gridflood);
    let mut crates = Vec::new();
    for root in roots {
        let Some(file) = (Selection { tree, kept_items }).file(root) else { continue };
        let module = module_name(tree, root, &crates);
        let edition = sources.editions.get(&root).cloned().unwrap_or_default();
        crates.push(BundledCrate { root, module, file, edition });
    }
    crates
}

/// Whether the solution defines a macro by a name that a library calls, such as `vec`. Then it
/// cannot come first, because its macros are visible in all the code after it.
fn hides_a_macro(crates: &[BundledCrate]) -> bool {
    let defined: HashSet<&str> = crates[0].macros().map(|body| body.text(-1)).collect();
    let cursors = crates[1..].iter().flat_map(|library| all_cursors(&library.file.inner));
    cursors.filter_map(|cursor| cursor.called_macro()).any(|name| defined.contains(name))
}

fn write_libraries(bundle: &mut Bundle, libraries: &[BundledCrate]) {
    for BundledCrate { module, file, .. } in libraries {
        bundle.push_text(&format!("{LIBRARY_LINTS}\npub mod {module} {{\n"));
        bundle.push_tokens(std::slice::from_ref(file));
        bundle.push_text("}\n");
    }
}
