//! Compiles a Rust bundle as its judge would, so far as the local compiler can.

use super::outside::SuppliedCrate;
use super::text::Bundle;
use crate::compile::compiler::{program_path, Build, Compiler};
use crate::compile::editions::{self, Toolchain};
use crate::compile::{project, solution};
use crate::exercise::site;
use crate::rust::cargo::Dependency;
use crate::sys::failure::{Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::excerpt;
use crate::workspace::Solution;
use std::path::PathBuf;

const FILE: &str = "bundle.rs";

pub struct CompiledBundle {
    pub program: PathBuf,
    /// How it was compiled, and how the judge differs.
    pub remark: String,
}

/// With crates that the judge has `supplied`, Cargo builds it.
pub fn compile(
    bundle: &Bundle,
    supplied: &[SuppliedCrate],
    source: &Solution,
    temp_dir: &TempDir,
) -> Result<CompiledBundle> {
    let site = source.site().filter(|site| site.takes_rust());
    let own = source.cargo_program()?.map(|program| program.target.edition);
    let mut editions = site.map_or(editions::USUAL.to_vec(), |site| site.editions.to_vec());
    // A few constructs mean something else in another edition, so the author's is preferred.
    if let Some(own) = own.as_deref().filter(|own| site.is_none() || editions.contains(own)) {
        editions.insert(0, own);
    }
    let toolchain = Toolchain::find()?;
    let version = toolchain.version();
    let path = temp_dir.write(FILE, &bundle.text)?;
    let dependencies: Vec<&Dependency> = supplied.iter().flat_map(|it| &it.dependencies).collect();
    let in_project = source.listed_program()?.filter(|_| !dependencies.is_empty());
    let compiled = toolchain.in_any_edition(&editions, |edition| {
        let program = match &in_project {
            Some(own) => {
                project::build_with_judge_crates(own, &path, edition, &dependencies, temp_dir)?
            }
            None => {
                let mut rustc = Compiler::Rust.command();
                rustc.arg(&path).args(["--edition", edition, "--error-format=short"]);
                rustc.arg(site.unwrap_or(&site::UNKNOWN).rust_optimisation);
                Compiler::Rust.make(&mut rustc, FILE, program_path(temp_dir))?
            }
        };
        let mut remark = format!("compiled in edition {edition} by Rust {version}");
        if let Some(theirs) = site.and_then(|site| site.rust_version).filter(|&it| it != version) {
            remark += &format!(" (the judge has {theirs})");
        }
        Ok(CompiledBundle { program, remark })
    });
    let Err(Failure::DoesNotCompile { message, .. }) = compiled else { return compiled };
    let mut unlisted = supplied.iter().filter(|it| it.dependencies.is_empty()).map(|it| &it.name);
    if let Some(name) = unlisted.find(|name| message.contains(&format!("`{name}`"))) {
        return Err(Failure::Refused(format!(
            "the judge supplies `{name}`, but flood can try the bundle only in a Cargo project \
             that depends on it; --no-verify writes the bundle without trying it"
        )));
    }
    solution::solution(source, Build::Plain, temp_dir)?;
    let on_judge =
        site.map(|site| format!(" as {} compiles it, in edition {}", site.name, editions[0]));
    Err(Failure::Refused(format!(
        "{} compiles, but its bundle does not{}:\n{}",
        source.path.display(),
        on_judge.unwrap_or_default(),
        excerpt(&bundle.locate_errors(&message, FILE), 20)
    )))
}
