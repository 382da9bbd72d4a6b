//! A program that judges the answers of an exercise with several right ones.

use super::verdict::{helper_failed, Judgement, Verdict};
use crate::compile::other_languages::CompileOptions;
use crate::compile::Build;
use crate::run::{self, Ending, Program, Run};
use crate::sys::failure::{Context, Result};
use crate::sys::files::{real_path, TempDir};
use crate::sys::terminal::excerpt;
use crate::workspace::{CheckerSource, Exercise};
use std::path::{Path, PathBuf};

/// As in testlib, this is the checker's own fault.
const FAILED_ITSELF: i32 = 3;
/// From here on, a shell says that it could not run the program.
const NOT_RUN: i32 = 126;

/// The `command`, if there is one, and else the checker that is kept among the cases.
pub fn find(
    exercise: &Exercise,
    command: Option<&str>,
    cases: Option<&Path>,
    temp_dir: &TempDir,
) -> Result<Option<Program>> {
    let compile_options = CompileOptions::for_helpers();
    if let Some(command) = command {
        return run::from_command(command, compile_options, temp_dir).map(Some);
    }
    Ok(match exercise.checker(cases)? {
        Some(CheckerSource::OnDisk(path)) => {
            let mut program = run::from_file(&path, &[], compile_options, temp_dir)?;
            program.name = path.display().to_string();
            Some(program)
        }
        Some(CheckerSource::BuiltIn(source)) => {
            let mut program = Program::variant(&source, None, Build::Plain, temp_dir)?;
            program.name = "built-in".into();
            Some(program)
        }
        None => None,
    })
}

/// Its script or its compiled program, but not an interpreter that the system keeps.
pub fn file(checker: &Program, temp_dir: &TempDir) -> Option<PathBuf> {
    let executable = Path::new(&checker.words[0]);
    let is_own = executable.is_relative() || executable.starts_with(&temp_dir.path);
    checker.words.iter().skip(!is_own as usize).map(PathBuf::from).find(|path| path.is_file())
}

/// As in testlib, it is given the input, the output and the answer.
pub fn ask(
    checker: &Program,
    input: &[u8],
    judged: &mut Run,
    answer: &[u8],
    temp_dir: &TempDir,
) -> Result<Judgement> {
    let output = temp_dir.path.join("output");
    std::fs::rename(&judged.stdout, &output).or_cannot("write", &output)?;
    judged.stdout = output;
    let check = |output: &Path| {
        let input = temp_dir.write("checked/input", input)?;
        let answer = temp_dir.write("checked/answer", answer)?;
        let call = checker.clone().with([&input, output, &answer].map(real_path));
        run::helper(&call, &input, temp_dir)
    };
    let run = check(&judged.stdout)?;
    match run.ending {
        Ending::Exit(0) => Ok(Verdict::Accepted.because("")),
        Ending::Exit(code) if code != FAILED_ITSELF && code < NOT_RUN => {
            let said =
                format!("{}\n{}", run.stderr_excerpt(), String::from_utf8_lossy(&run.output()?));
            let mut reason = format!("the checker says:\n{}", excerpt(said.trim(), 8));
            // A script with a mistake in it exits as one that rejects. But an answer need not be a
            // whole output, so this is only a hint.
            if check(&temp_dir.write("checked/output", answer)?)?.ending != Ending::Exit(0) {
                reason += "\nit rejects the answer itself too, so the checker may be wrong";
            }
            Ok(Verdict::WrongAnswer.because(reason))
        }
        _ => Err(helper_failed("the checker", &run)),
    }
}
