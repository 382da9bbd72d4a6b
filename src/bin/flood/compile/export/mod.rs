//! Turns a solution into a C file, for a judge that takes no Rust.
//!
//! `machine_code` compiles the bundle without `std`, `image` lays the result out as it must lie
//! in memory, `pack` compresses that into text, and `carrier` writes the C that runs it.

mod carrier;
mod image;
mod machine_code;
mod pack;

pub use carrier::is_export;

use super::compiler::{program_path, Compiler};
use crate::exercise::site::{CExport, Site};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::TempDir;
use crate::workspace::{Library, Solution};
use std::path::PathBuf;

/// A larger image is not packed, because it could never fit.
const MAX_IMAGE: usize = 1 << 20;

pub fn export(
    solution: &Solution,
    variant: Option<&str>,
    library: &Library,
    temp_dir: &TempDir,
) -> Result<String> {
    if !cfg!(all(target_arch = "x86_64", target_os = "linux")) {
        let advice = "run flood there: in WSL on Windows, or in an amd64 container on a Mac";
        return Err(Failure::Refused(format!(
            "a C export is built and tried on x86-64 Linux; {advice}"
        )));
    }
    let bundle = machine_code::source(solution, variant, library)?;
    let image = image::read(&machine_code::compile(&bundle, solution, temp_dir)?)?;
    let size = image.bytes.len();
    if size > MAX_IMAGE {
        return Err(Failure::Refused(format!(
            "the code and data are {size} bytes, and a C export holds at most {MAX_IMAGE}"
        )));
    }
    Ok(carrier::write(&carrier::title(solution, variant, &bundle), &image))
}

/// Compiles an export as its judge would.
pub fn compile(text: &str, site: Option<&Site>, temp_dir: &TempDir) -> Result<PathBuf> {
    let (compiler, file, standard) = match site.filter(|site| site.c_export == CExport::OnlyAsCpp) {
        Some(site) => (Compiler::Cpp, "export.cpp", format!("-std={}", site.cpp_dialects[0])),
        None => (Compiler::C, "export.c", "-std=c11".into()),
    };
    let mut command = compiler.command();
    command.arg(temp_dir.write(file, text)?).args([&standard, "-O2", "-lm"]);
    compiler.make(&mut command, "the C export", program_path(temp_dir))
}
