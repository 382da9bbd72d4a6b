//! Gathers all that may go into the bundle of one variant.

use super::conditions::{LibraryCfgs, Submission};
use super::entry;
use super::load::CrateLoader;
use super::outside::OutsideCrates;
use super::tree::{ItemTree, NodeId, Owner, SOLUTION};
use crate::rust::cargo::{crate_name, CargoProgram, CargoTarget, Package, TargetKind};
use crate::rust::tokens::{all_cursors, has_word, Token};
use crate::rust::variants::VariantList;
use crate::sys::failure::{Context, Failure, Result};
use crate::workspace::{Library, Solution};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

pub struct BundleSources {
    pub tree: ItemTree,
    pub variants: Option<VariantList>,
    /// The call of `variants!`, which a `main` has replaced in the tree.
    pub variants_call: Vec<Token>,
    /// The plain comments with which the solution begins.
    pub heading: String,
    pub outside: OutsideCrates,
}

/// Whether gridflood's `out` must write at once in this program. If the code cannot be read, it must.
pub fn writes_through(solution: &Solution) -> bool {
    let empty = Library { name: Library::NAME.into(), files: Default::default() };
    let cfgs = LibraryCfgs { submission: Submission::Rust, writes_through: true };
    let sources = BundleSources::read_with(solution, None, &empty, cfgs);
    sources.map_or(true, |BundleSources { tree, .. }| {
        let names = Vec::from_iter(
            tree.libraries
                .iter()
                .filter(|(&root, _)| tree.nodes[root].owner == Owner::Gridflood)
                .flat_map(|it| it.1)
                .map(String::as_str),
        );
        tree.nodes.iter().any(|node| has_word(&node.tokens, &names))
            && super::direct_output::is_possible(&tree)
    })
}

impl BundleSources {
    pub fn read(
        solution: &Solution,
        variant: Option<&str>,
        library: &Library,
        submission: Submission,
    ) -> Result<BundleSources> {
        let writes_through = writes_through(solution);
        BundleSources::read_with(
            solution,
            variant,
            library,
            LibraryCfgs { submission, writes_through },
        )
    }

    fn read_with(
        solution: &Solution,
        variant: Option<&str>,
        library: &Library,
        submission: LibraryCfgs,
    ) -> Result<BundleSources> {
        if solution.is_bundle() {
            let name = solution.path.display();
            return Err(Failure::Refused(format!("{name} is a bundle already")));
        }
        let mut file = solution.tokens()?;
        let first = file.inner.first_mut();
        let mut sources = BundleSources {
            tree: ItemTree::default(),
            heading: first.map(|first| entry::take_heading(&mut first.before)).unwrap_or_default(),
            variants: VariantList::find(&file.inner),
            variants_call: Vec::new(),
            outside: OutsideCrates {
                site: solution.site(),
                submission: submission.submission,
                listed: Vec::new(),
            },
        };
        if let Some(list) = &sources.variants {
            sources.variants_call = entry::write_main(&mut file, list, list.choose(variant))?;
        }
        CrateLoader::new(&mut sources.tree, Owner::Solution, submission, &read_file)
            .load(file, &solution.path)?;
        let gridflood = sources.add_gridflood(library, submission)?;
        if let Some(program) = solution.listed_program()? {
            let packages = program.package.path_packages(program.target.kind)?;
            let BundleSources { tree, outside, .. } = &mut sources;
            let (roots, words) = Default::default();
            UsersCrates { tree, outside, submission, gridflood, packages: &packages, roots, words }
                .add_all(&program)?;
        }
        Ok(sources)
    }

    fn add_gridflood(&mut self, library: &Library, submission: LibraryCfgs) -> Result<NodeId> {
        let read = |path: &Path| library.files.get(path).cloned();
        let path = Path::new(Library::ROOT);
        let loader = CrateLoader::new(&mut self.tree, Owner::Gridflood, submission, &read);
        let file = loader.lex(&read(path).unwrap_or_default(), path)?;
        let root = loader.load(file, path)?;
        self.tree.link(SOLUTION, Library::NAME, root);
        self.tree.link(SOLUTION, &library.name, root);
        Ok(root)
    }
}

/// Reads the user's libraries into the tree, but not one that no code names.
struct UsersCrates<'a> {
    tree: &'a mut ItemTree,
    outside: &'a mut OutsideCrates,
    submission: LibraryCfgs,
    gridflood: NodeId,
    /// All that the solution has by path.
    packages: &'a [Package],
    /// The libraries by their root files. `None` while their own dependencies are being read.
    roots: HashMap<PathBuf, Option<NodeId>>,
    /// Every word of the user's code so far.
    words: HashSet<String>,
}

impl UsersCrates<'_> {
    fn add_all(&mut self, program: &CargoProgram) -> Result<()> {
        self.note_words(SOLUTION);
        if let Some(own) = program.package.library() {
            self.add_library(SOLUTION, &crate_name(&own.name), &program.package, own)?;
        }
        self.add_dependencies(SOLUTION, &program.package, program.target.kind)
    }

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
                    self.tree.link(root, &dependency.name, self.gridflood)
                }
                Some((found, library)) => by_path.push((dependency, found, library)),
                None => self.outside.listed.push(dependency.clone()),
            }
        }
        for (dependency, package, library) in by_path {
            let name = if dependency.is_renamed { &dependency.name } else { &library.name };
            self.add_library(root, &crate_name(name), package, library)?;
        }
        Ok(())
    }

    /// Adds the `library` of `package`, which the crate at `user` knows as `name`.
    fn add_library(
        &mut self,
        user: NodeId,
        name: &str,
        package: &Package,
        library: &CargoTarget,
    ) -> Result<()> {
        if let Some(&root) = self.roots.get(&library.path) {
            let circle = || Failure::Refused(format!("{} depends on itself", package.name));
            self.tree.link(user, name, root.ok_or_else(circle)?);
        } else if self.words.contains(name) {
            let here = std::env::current_dir().unwrap_or_default();
            let path = library.path.strip_prefix(here).unwrap_or(&library.path);
            let loader = CrateLoader::new(self.tree, Owner::Package, self.submission, &read_file);
            let file = loader.lex(&std::fs::read_to_string(path).or_cannot("read", path)?, path)?;
            let root = loader.load(file, path)?;
            self.roots.insert(library.path.clone(), None);
            self.tree.link(user, name, root);
            self.note_words(root);
            self.add_dependencies(root, package, TargetKind::Library)?;
            self.roots.insert(library.path.clone(), Some(root));
        }
        Ok(())
    }

    fn note_words(&mut self, first: NodeId) {
        let own = self.tree.nodes[first..].iter().filter(|node| node.owner != Owner::Gridflood);
        let cursors = own.flat_map(|node| all_cursors(&node.tokens));
        self.words.extend(cursors.map(|cursor| cursor.token().name().into()));
    }
}

fn read_file(path: &Path) -> Option<String> {
    std::fs::read_to_string(path).ok()
}
