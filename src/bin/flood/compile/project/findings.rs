//! Asks Cargo how it builds a program: with which features, and what the build scripts decide.

use super::cargo_call::{command, messages};
use super::flags::flags_with;
use crate::rust::cargo::CargoProgram;
use crate::sys::failure::Result;
use crate::sys::files::canonical;
use crate::sys::json::Json;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct CargoFindings {
    /// Cargo's messages.
    reports: Vec<Json>,
    workspace: PathBuf,
}

impl CargoFindings {
    /// Checks `program`, with these `flags` for rustc beside the user's.
    pub fn of(program: &CargoProgram, flags: &[String]) -> Result<CargoFindings> {
        let CargoProgram { package, target } = program;
        let mut cargo = command(package, "check", "json");
        cargo
            .args(program.selection())
            .arg("--target-dir")
            .arg(package.build_folder.join("flood-check"));
        // Warnings that are forced still come.
        let flags = [flags, &["--cap-lints=allow".into()]].concat();
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags_with(&flags, package)?);
        let reports = messages(&mut cargo, &target.path.display().to_string())?;
        Ok(CargoFindings { reports, workspace: package.workspace.clone() })
    }

    /// The warnings of the lints that were asked for, in the packages that are on disk by path.
    pub fn lints(&self) -> impl Iterator<Item = &Json> {
        let own = self.reports.iter().filter(|it| it.text_of("package_id").contains("path+file:"));
        own.map(|report| report.field("message"))
    }

    /// The conditions that hold in the crate whose first file is `root`.
    pub fn cfgs_of(&self, root: &Path) -> Vec<String> {
        let is_it = |report: &&Json| {
            // A build script may use the same library with other features. That one is compiled.
            let is_checked = report
                .list("filenames")
                .all(|it| it.as_text().is_some_and(|it| it.ends_with(".rmeta")));
            let source = report.field("target").text_of("src_path");
            report.text_of("reason") == "compiler-artifact"
                && is_checked
                && canonical(Path::new(&source)) == canonical(root)
        };
        let Some(artifact) = self.reports.iter().find(is_it) else { return Vec::new() };
        let of_package = self
            .reports
            .iter()
            .filter(|it| it.text_of("package_id") == artifact.text_of("package_id"));
        let by_script = of_package.flat_map(|report| report.list("cfgs")).filter_map(Json::as_text);
        let features = artifact.list("features").map(|name| format!("feature={name}"));
        features.chain(by_script.map(|cfg| cfg.replace(" = ", "="))).collect()
    }

    /// The names of the variables that build scripts set for the compiler.
    pub fn variables(&self) -> Vec<String> {
        let pairs = self.reports.iter().flat_map(|report| report.list("env"));
        let names = pairs.filter_map(|pair| pair.as_list()?.first()?.as_text());
        names.chain(["OUT_DIR"]).map(String::from).collect()
    }

    /// The file that a `span` of a warning lies in.
    pub fn file_of(&self, span: &Json) -> Option<PathBuf> {
        canonical(&self.workspace.join(span.text_of("file_name")))
    }
}
