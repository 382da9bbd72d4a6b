//! Gathers all that may go into the bundle of one variant.

use super::conditions::Cfgs;
use super::entry;
use super::load::CrateLoader;
use super::migration;
use super::resolve_cfg::CfgResolver;
use super::tree::{ItemTree, NodeId, SOLUTION};
use crate::compile::project::CargoFindings;
use crate::rust::cargo::{crate_name, CargoProgram, CargoTarget, Dependency, Package, TargetKind};
use crate::rust::lexer::{lex, DocComments};
use crate::rust::tokens::{all_cursors, Token};
use crate::rust::variants::VariantList;
use crate::sys::failure::{Failure, Result};
use crate::workspace::{Library, Solution};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// The conditions that never hold on a judge, unless Cargo or the bundler sets them.
const OFF: &[&str] = &["test", "doctest", "feature=", "gridflood_"];
/// `track_caller` only chooses the line that a panic names.
const IDLE_IN_A_LIBRARY: &[&str] = &["doc", "track_caller"];

#[derive(Default)]
pub struct BundleSources {
    pub tree: ItemTree,
    pub gridflood: NodeId,
    /// The call of `variants!`, which a `main` has replaced in the tree.
    pub variants_call: Vec<Token>,
    /// The plain comments with which the solution begins.
    pub heading: String,
    /// The dependencies that are not in the tree.
    pub listed: Vec<Dependency>,
    /// Of the user's libraries, by their roots.
    pub editions: HashMap<NodeId, String>,
    /// Every word of the user's code.
    pub words: HashSet<String>,
}

/// Reads the crates into a tree, but no library that no code names.
struct SourceReader<'a> {
    sources: BundleSources,
    findings: Option<&'a CargoFindings>,
    on_in_solution: Vec<String>,
    /// All that the solution has by path.
    packages: &'a [Package],
    /// The libraries by their root files. `None` while their own dependencies are being read.
    roots: HashMap<PathBuf, Option<NodeId>>,
}

/// Reads `library` under the conditions `cfgs`. Without `findings`, no feature is decided.
pub fn read(
    solution: &Solution,
    variant: Option<&str>,
    library: &Library,
    cfgs: Vec<String>,
    findings: Option<&CargoFindings>,
) -> Result<BundleSources> {
    let mut sources = BundleSources::default();
    let text = migration::apply(&solution.text, &solution.path, findings);
    let mut file = lex(&text, &solution.path.to_string_lossy(), DocComments::Keep)?;
    if let Some(first) = file.inner.first_mut() {
        sources.heading = entry::take_heading(&mut first.before);
    }
    if let Some(list) = VariantList::find(&file.inner) {
        sources.variants_call = entry::write_main(&mut file, &list, list.choose(variant))?;
    }
    let project = solution.listed_program()?;
    let packages = &project.as_ref().map_or(Ok(Vec::new()), CargoProgram::path_packages)?;
    let on = findings.map_or(Vec::new(), |it| it.cfgs_of(&solution.path));
    let (on_in_solution, roots) = (on.clone(), HashMap::new());
    let mut reader = SourceReader { sources, findings, on_in_solution, packages, roots };
    reader.add_crate(file, &solution.path, on, &read_from_disk(findings))?;
    reader.note_words(SOLUTION);
    let read = |path: &Path| library.files.get(path).cloned();
    reader.sources.gridflood = reader.add_library(Path::new(Library::ROOT), cfgs, &read)?;
    for name in [Library::NAME, &library.name] {
        reader.sources.tree.link(SOLUTION, name, reader.sources.gridflood);
    }
    if let Some(CargoProgram { package, target }) = &project {
        if let Some(own) = package.library() {
            reader.add_package(SOLUTION, &crate_name(&own.name), package, own)?;
        }
        reader.add_dependencies(SOLUTION, package, target.kind)?;
    }
    Ok(reader.sources)
}

impl SourceReader<'_> {
    fn add_dependencies(
        &mut self,
        root: NodeId,
        package: &Package,
        kind: TargetKind,
    ) -> Result<()> {
        let mut by_path = Vec::new();
        for dependency in package.dependencies_of(kind) {
            let found =
                self.packages.iter().find(|it| Some(&it.folder) == dependency.folder.as_ref());
            // A crate of procedural macros has no library that a bundle could hold.
            match found.and_then(|found| Some((found, found.library()?))) {
                _ if dependency.is_gridflood() => {
                    self.sources.tree.link(root, &dependency.name, self.sources.gridflood)
                }
                Some((found, library)) => by_path.push((dependency, found, library)),
                None => self.sources.listed.push(dependency.clone()),
            }
        }
        for (dependency, package, library) in by_path {
            let name = if dependency.is_renamed { &dependency.name } else { &library.name };
            self.add_package(root, &crate_name(name), package, library)?;
        }
        Ok(())
    }

    /// Adds the `library` of `package`, which the crate at `user` knows as `name`.
    fn add_package(
        &mut self,
        user: NodeId,
        name: &str,
        package: &Package,
        library: &CargoTarget,
    ) -> Result<()> {
        if let Some(&root) = self.roots.get(&library.path) {
            let circle = || Failure::Refused(format!("{} depends on itself", package.name));
            self.sources.tree.link(user, name, root.ok_or_else(circle)?);
        } else if self.sources.words.contains(name) {
            let here = std::env::current_dir().unwrap_or_default();
            let path = library.path.strip_prefix(here).unwrap_or(&library.path);
            let cfgs = self.findings.map_or(Vec::new(), |it| it.cfgs_of(path));
            let root = self.add_library(path, cfgs, &read_from_disk(self.findings))?;
            self.roots.insert(library.path.clone(), None);
            self.sources.editions.insert(root, library.edition.clone());
            self.sources.tree.link(user, name, root);
            self.note_words(root);
            self.add_dependencies(root, package, TargetKind::Library)?;
            self.roots.insert(library.path.clone(), Some(root));
        }
        Ok(())
    }

    fn add_library(
        &mut self,
        path: &Path,
        cfgs: Vec<String>,
        read: &dyn Fn(&Path) -> Option<String>,
    ) -> Result<NodeId> {
        let name = path.to_string_lossy();
        let text = read(path).ok_or_else(|| Failure::Refused(format!("cannot read {name}")))?;
        self.add_crate(lex(&text, &name, DocComments::Drop)?, path, cfgs, read)
    }

    fn add_crate(
        &mut self,
        file: Token,
        path: &Path,
        on: Vec<String>,
        read: &dyn Fn(&Path) -> Option<String>,
    ) -> Result<NodeId> {
        let tree = &mut self.sources.tree;
        let cfg_resolver = CfgResolver {
            cfgs: Cfgs { on, off: if self.findings.is_some() { OFF } else { &OFF[..2] } },
            on_in_solution: &self.on_in_solution,
            idle_attributes: if tree.nodes.is_empty() { &["doc"] } else { IDLE_IN_A_LIBRARY },
        };
        CrateLoader::load(tree, cfg_resolver, read, file, path)
    }

    fn note_words(&mut self, first: NodeId) {
        let BundleSources { tree, words, .. } = &mut self.sources;
        let cursors = tree.nodes[first..].iter().flat_map(|node| all_cursors(&node.tokens));
        words.extend(cursors.map(|cursor| cursor.token().name().into()));
    }
}

fn read_from_disk(findings: Option<&CargoFindings>) -> impl Fn(&Path) -> Option<String> + '_ {
    move |path| Some(migration::apply(&std::fs::read_to_string(path).ok()?, path, findings))
}
