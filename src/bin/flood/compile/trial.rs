//! Compiles a Rust bundle as its judge would, so far as the local compiler can.

use super::bundle::{BundleResult, Bundler};
use super::compiler::{program_path, Build, Compiler};
use super::editions::Toolchain;
use super::{project, solution};
use crate::exercise::site;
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

/// With crates that the judge supplies, Cargo builds it.
pub fn compile(
    bundler: &Bundler,
    bundle: &BundleResult,
    temp_dir: &TempDir,
) -> Result<CompiledBundle> {
    let Bundler { solution, editions, .. } = bundler;
    let site = solution.site().filter(|site| site.takes_rust());
    let judge = site.unwrap_or(&site::UNKNOWN);
    let cfgs = Vec::from_iter(judge.rust_cfgs.iter().map(|name| format!("--cfg={name}")));
    let toolchain = Toolchain::find()?;
    let version = toolchain.version();
    let path = temp_dir.write(FILE, &bundle.source.text)?;
    let dependencies = Vec::from_iter(bundle.supplied.iter().flat_map(|it| &it.dependencies));
    let in_project = solution.listed_program()?.filter(|_| !dependencies.is_empty());
    let compiled = toolchain.in_any_edition(editions, |edition| {
        let program = match &in_project {
            Some(own) => project::build_with_judge_crates(
                own,
                &path,
                edition,
                &cfgs,
                &dependencies,
                temp_dir,
            )?,
            None => {
                let mut rustc = Compiler::Rust.command();
                rustc.arg(&path).args(["--edition", edition, "--error-format=short"]);
                rustc.arg(judge.rust_optimisation).args(&cfgs);
                if edition == "2015" && is_tested_as_2021(solution)? {
                    // There, this call gives references and not values.
                    rustc.arg("-Darray_into_iter");
                }
                Compiler::Rust.make(&mut rustc, FILE, program_path(temp_dir))?
            }
        };
        let mut remark = format!("compiled in edition {edition} by Rust {version}");
        if let Some(theirs) = judge.rust_version.filter(|&it| it != version) {
            remark += &format!(" (the judge has {theirs})");
        }
        Ok(CompiledBundle { program, remark })
    });
    let Err(Failure::DoesNotCompile { message, .. }) = compiled else { return compiled };
    let mut unlisted =
        bundle.supplied.iter().filter(|it| it.dependencies.is_empty()).map(|it| &it.name);
    if let Some(name) = unlisted.find(|name| message.contains(&format!("`{name}`"))) {
        return Err(Failure::Refused(format!(
            "the judge supplies `{name}`, but flood can try the bundle only in a Cargo project \
             that depends on it; --no-verify writes the bundle without trying it"
        )));
    }
    solution::solution(solution, Build::Plain, temp_dir)?;
    let on_judge =
        site.map(|site| format!(" as {} compiles it, in edition {}", site.name, editions[0]));
    Err(Failure::Refused(format!(
        "{} compiles, but its bundle does not{}:\n{}",
        solution.path.display(),
        on_judge.unwrap_or_default(),
        excerpt(&bundle.source.locate_errors(&message, FILE), 20)
    )))
}

fn is_tested_as_2021(solution: &Solution) -> Result<bool> {
    Ok(match solution.cargo_program()? {
        Some(program) => *program.target.edition >= *"2021",
        None => solution.text.contains("gridflood"),
    })
}
