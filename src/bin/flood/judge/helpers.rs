//! Finds the programs that help to judge: a checker and an interactor.

use crate::compile::other_languages::CompileOptions;
use crate::compile::Build;
use crate::run::{self, Program};
use crate::sys::failure::Result;
use crate::sys::files::TempDir;
use crate::workspace::HelperSource;
use std::path::{Path, PathBuf};

/// The user's `command` if there is one, and else the program that is `kept` among the cases.
pub fn find(
    command: Option<&str>,
    kept: impl FnOnce() -> Result<Option<HelperSource>>,
    temp_dir: &TempDir,
) -> Result<Option<Program>> {
    let compile_options = CompileOptions::for_helpers();
    if let Some(command) = command {
        return run::from_command(command, compile_options, temp_dir).map(Some);
    }
    Ok(match kept()? {
        Some(HelperSource::OnDisk(path)) => {
            let program = run::from_file(&path, &[], compile_options, temp_dir)?;
            Some(program.called(path.display().to_string()))
        }
        Some(HelperSource::BuiltIn(source)) => {
            Some(Program::variant(&source, None, Build::Plain, temp_dir)?.called("built-in"))
        }
        None => None,
    })
}

/// Its script or its compiled program, but not an interpreter that the system keeps.
pub fn file(helper: &Program, temp_dir: &TempDir) -> Option<PathBuf> {
    let executable = Path::new(&helper.words[0]);
    let is_own = executable.is_relative() || executable.starts_with(&temp_dir.path);
    helper.words.iter().skip(!is_own as usize).map(PathBuf::from).find(|path| path.is_file())
}
