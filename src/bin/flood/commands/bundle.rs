//! `flood bundle`

use super::options::{FORCE, VARIANT};
use super::verify::{Verifier, CHECKER, TIME};
use crate::build::bundle::{self, Bundle, Language};
use crate::build::export;
use crate::build::{self, Build, Compiler};
use crate::commands::args::{Args, Command, Flag};
use crate::exercise::site::{self, Site};
use crate::sys::failure::{unknown, Failure, Result};
use crate::sys::files::{self, Scratch};
use crate::sys::terminal::{self, excerpt, tame};
use crate::workspace::{Exercise, Library, Solution};
use std::path::{Path, PathBuf};

const LANGUAGE: Flag =
    Flag { spelling: "--lang rust|c", help: "the default is c for ZeroJudge, and else rust" };
const OUTPUT: Flag = Flag { spelling: "-o, --output FILE", help: "write here, not to stdout" };
const NO_VERIFY: Flag =
    Flag { spelling: "--no-verify", help: "don't run the result on the recorded cases" };

pub const COMMAND: Command = Command {
    name: "bundle",
    operands: &["EXERCISE|FILE.rs"],
    summary: "Make the one file that a judge takes",
    details: "A Rust file holds the solution and the parts of the library that it uses. A C file\n\
              carries the same program compiled. Either is tried on the recorded cases first.",
    flags: &[VARIANT, LANGUAGE, OUTPUT, FORCE, NO_VERIFY, CHECKER, TIME],
    examples: &["flood bundle cses1193 -o submit.rs", "flood bundle d453 -o submit.c"],
    run,
};

fn run(args: &Args) -> Result<()> {
    let verifier = Verifier::parse(args)?;
    let exercise = Exercise::find(&args.operands[0])?;
    let (solution, output) =
        (exercise.solution()?, args.text(&OUTPUT).filter(|&path| path != "-").map(Path::new));
    let language = language(args, solution.site(), output)?;
    let variant = solution.variants(args.text(&VARIANT))?.remove(0);
    let (variant, library) = (variant.as_deref(), Library::for_solution(&solution.path)?);
    if let Some(path) = output {
        files::check_replaceable(path, super::options::overwrite(args), |old| {
            old.contains(bundle::SIGNATURE)
        })?;
    }
    let (scratch, is_verified) = (Scratch::new()?, !args.has(&NO_VERIFY));
    let (text, size, program) = match language {
        Language::Rust => {
            let bundle = bundle::bundle(solution, variant, &library, language)?;
            let size = check_size(bundle.text.len(), "bytes of Rust", &site::CSES)?;
            let program = is_verified.then(|| compile_rust(&bundle, solution, &scratch));
            (bundle.text, size, program)
        }
        Language::C => {
            let text = export::export(solution, variant, &library, &scratch)?;
            // A browser's form sends line ends as CRLF.
            let size = check_size(
                text.len() + text.lines().count(),
                "bytes of C with CRLF",
                &site::ZERO_JUDGE,
            )?;
            let program = is_verified.then(|| export::compile_c(&text, &scratch));
            (text, size, program)
        }
    };
    let checked = match program {
        Some(program) => verifier.run_cases(&exercise, program?, &scratch)?,
        None => "not verified".into(),
    };
    match output {
        Some(path) => files::replace(path, text.as_bytes())?,
        None => terminal::write(&text)?,
    }
    let variant = variant.map(|name| format!(", variant {name}")).unwrap_or_default();
    terminal::note(&tame(&format!("{}{variant}: {size}; {checked}", exercise.name)));
    Ok(())
}

fn language(args: &Args, site: Option<&Site>, output: Option<&Path>) -> Result<Language> {
    let ends_in = |ending| output.is_some_and(|path| files::has_ending(path, ending));
    match args.text(&LANGUAGE).map(str::to_lowercase).as_deref() {
        Some("rust") => Ok(Language::Rust),
        Some("c") => Ok(Language::C),
        Some(other) => Err(unknown("language", other, &["rust", "c"])),
        None if ends_in("c") || ends_in("cpp") => Ok(Language::C),
        None if ends_in("rs") => Ok(Language::Rust),
        None => Ok(if site.is_some_and(|site| site.editions.is_empty()) {
            Language::C
        } else {
            Language::Rust
        }),
    }
}

/// Says how `size` compares with the judge's limit.
fn check_size(size: usize, unit: &str, site: &Site) -> Result<String> {
    let text = format!(
        "{size} {unit}, and {} takes {}",
        site.name,
        site.source_limit.unwrap_or(usize::MAX)
    );
    if size <= site.source_limit.unwrap_or(usize::MAX) {
        Ok(text)
    } else {
        Err(Failure::Refused(format!("too large: {text}")))
    }
}

fn compile_rust(bundle: &Bundle, solution: &Solution, scratch: &Scratch) -> Result<PathBuf> {
    let source = scratch.write("bundle.rs", &bundle.text)?;
    Compiler::Rust.compile(&source, build::program_path(scratch)).or_else(|failure| {
        let Failure::DoesNotCompile { message: messages, .. } = failure else {
            return Err(failure);
        };
        build::solution(solution, Build::Plain, scratch)?;
        let name = solution.path.display();
        let errors = excerpt(&bundle.locate_errors(&messages, "bundle.rs"), 20);
        Err(Failure::Refused(format!("{name} compiles, but its bundle does not:\n{errors}")))
    })
}
