//! Turns a solution into a C file, for a judge that takes no Rust.
//!
//! `machine_code` compiles the bundle without `std`, `image` lays the result out as it must lie
//! in memory, `pack` compresses that into text, and `carrier` writes the C that runs it.

mod carrier;
mod image;
mod machine_code;
mod pack;

pub use carrier::{is_export, with_source};

use super::bundle::{Bundle, Bundler};
use super::compiler::{program_path, Compiler};
use crate::exercise::site::{CExport, Site};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::TempDir;
use std::path::PathBuf;

/// A larger image is not packed, because it could never fit.
const MAX_IMAGE: usize = 1 << 20;

/// Whether this machine can run an export.
pub const CAN_RUN: bool = cfg!(all(target_arch = "x86_64", target_os = "linux"));

/// The first line of the C file names the solution and the `variant` that `bundle` holds.
pub fn export(
    bundler: &Bundler,
    bundle: &Bundle,
    variant: Option<&str>,
    temp_dir: &TempDir,
) -> Result<String> {
    let image = image::read(&machine_code::compile(bundler, bundle, temp_dir)?)?;
    let size = image.bytes.len();
    if size > MAX_IMAGE {
        return Err(Failure::Refused(format!(
            "the code and data are {size} bytes, and a C export holds at most {MAX_IMAGE}"
        )));
    }
    let file = bundler.solution.path.file_name().unwrap_or_default().to_string_lossy();
    let title = variant.map_or(file.to_string(), |variant| format!("{file}, variant {variant}"));
    Ok(carrier::write(&title, &image))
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
