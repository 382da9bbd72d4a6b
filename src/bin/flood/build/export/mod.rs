//! Turns a solution into a C file, for a judge that takes no Rust.
//!
//! `machine_code` compiles the bundle without `std`, `image` lays the result out as it must lie
//! in memory, `pack` compresses that into text, and `carrier` writes the C that runs it.

mod carrier;
mod image;
mod machine_code;
mod pack;

use crate::build::{program_path, Compiler};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::Scratch;
use crate::workspace::{Library, Solution};
use std::path::PathBuf;

/// More is not worth packing: it could never fit.
const MAX_IMAGE: usize = 1 << 20;

pub fn export(
    solution: &Solution,
    variant: Option<&str>,
    library: &Library,
    scratch: &Scratch,
) -> Result<String> {
    if !cfg!(all(target_arch = "x86_64", target_os = "linux")) {
        let advice = "run flood there: in WSL on Windows, or in an amd64 container on a Mac";
        return Err(Failure::Refused(format!(
            "a C export is built and tried on x86-64 Linux; {advice}"
        )));
    }
    let image = image::read(&machine_code::compile(solution, variant, library, scratch)?)?;
    let (size, limit) =
        (image.bytes.len(), crate::exercise::site::ZERO_JUDGE.source_limit.unwrap_or_default());
    if size > MAX_IMAGE {
        return Err(Failure::Refused(format!(
            "the code and data are {size} bytes, and ZeroJudge takes at most {limit}"
        )));
    }
    Ok(carrier::write(solution, variant, &image))
}

pub fn compile_c(text: &str, scratch: &Scratch) -> Result<PathBuf> {
    Compiler::C.compile(&scratch.write("export.c", text)?, program_path(scratch))
}
