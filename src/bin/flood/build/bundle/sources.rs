//! Gathers all that may go into the bundle of one variant.

use super::conditions::Submission;
use super::entry;
use super::load::CrateLoader;
use super::tree::{ItemTree, LibraryRoot, Owner};
use crate::rust::cargo::{crate_name, CargoProgram};
use crate::rust::tokens::Token;
use crate::rust::variants::VariantList;
use crate::sys::failure::{Context, Failure, Result};
use crate::workspace::{Library, Solution};
use std::path::Path;

pub struct BundleSources {
    pub tree: ItemTree,
    pub variants: Option<VariantList>,
    /// The call of `variants!`, which a `main` has replaced in the tree.
    pub variants_call: Vec<Token>,
    /// The plain comments with which the solution begins.
    pub heading: String,
    /// What the solution's package calls the crates that it depends on.
    pub dependencies: Vec<String>,
}

impl BundleSources {
    pub fn read(
        solution: &Solution,
        variant: Option<&str>,
        library: &Library,
        submission: Submission,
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
            dependencies: Vec::new(),
        };
        if let Some(list) = &sources.variants {
            sources.variants_call = entry::write_main(&mut file, list, list.choose(variant))?;
        }
        CrateLoader::new(&mut sources.tree, Owner::Solution, submission, &read_file)
            .load(file, &solution.path)?;
        if let Some(program) = solution.cargo_program()? {
            sources.add_package(&program, submission)?;
        }
        sources.add_gridflood(library, submission)?;
        Ok(sources)
    }

    fn add_package(&mut self, program: &CargoProgram, submission: Submission) -> Result<()> {
        let dependencies = program.package.dependencies_of(program.target.kind);
        self.dependencies = dependencies.map(|dependency| dependency.name.clone()).collect();
        let Some(target) = program.package.library() else { return Ok(()) };
        let here = std::env::current_dir().unwrap_or_default();
        let path = target.path.strip_prefix(here).unwrap_or(&target.path);
        let loader = CrateLoader::new(&mut self.tree, Owner::Package, submission, &read_file);
        let file = loader.lex(&std::fs::read_to_string(path).or_cannot("read", path)?, path)?;
        let node = loader.load(file, path)?;
        self.tree.libraries.push(LibraryRoot { node, names: vec![crate_name(&target.name)] });
        Ok(())
    }

    fn add_gridflood(&mut self, library: &Library, submission: Submission) -> Result<()> {
        let read = |path: &Path| library.files.get(path).cloned();
        let root = Path::new(Library::ROOT);
        let loader = CrateLoader::new(&mut self.tree, Owner::Gridflood, submission, &read);
        let file = loader.lex(&read(root).unwrap_or_default(), root)?;
        let node = loader.load(file, root)?;
        let mut names = vec![Library::NAME.into(), library.name.clone()];
        names.dedup();
        self.tree.libraries.push(LibraryRoot { node, names });
        Ok(())
    }
}

fn read_file(path: &Path) -> Option<String> {
    std::fs::read_to_string(path).ok()
}
