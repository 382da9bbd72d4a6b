//! `flood bundle`

use super::VARIANT;
use crate::args::{Args, Command, Flag};
use crate::bundle::{self, Bundle, Language};
use crate::compile::{self, Build, Compiler};
use crate::export;
use crate::failure::{unknown, Failure, Result};
use crate::files::{self, Scratch};
use crate::judge::{Judge, Measure, Program};
use crate::terminal::{self, counted, excerpt, indented, tame};
use crate::workspace::{Exercise, Library, Site, Solution};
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
    flags: &[VARIANT, LANGUAGE, OUTPUT, NO_VERIFY],
    examples: &["flood bundle cses1193 -o submit.rs", "flood bundle d453 -o submit.c"],
    run,
};

fn run(args: &Args) -> Result<()> {
    let exercise = Exercise::find(&args.operands[0])?;
    let (solution, output) =
        (exercise.solution()?, args.text(&OUTPUT).filter(|&path| path != "-").map(Path::new));
    let language = language(args, solution.site(), output)?;
    let variant = solution.variants(args.text(&VARIANT))?.remove(0);
    let (variant, library) = (variant.as_deref(), Library::for_solution(&solution.path)?);
    output.map_or(Ok(()), refuse_to_overwrite)?;
    let (scratch, is_verified) = (Scratch::new()?, !args.has(&NO_VERIFY));
    let (text, size, program) = match language {
        Language::Rust => {
            let bundle = bundle::bundle(solution, variant, &library, language)?;
            let size = check_size(bundle.text.len(), "bytes of Rust", Site::Cses)?;
            let program = is_verified.then(|| compile_rust(&bundle, solution, &scratch));
            (bundle.text, size, program)
        }
        Language::C => {
            let text = export::export(solution, variant, &library, &scratch)?;
            // A browser's form sends line ends as CRLF.
            let size = check_size(
                text.len() + text.lines().count(),
                "bytes of C with CRLF",
                Site::ZeroJudge,
            )?;
            let program = is_verified.then(|| export::compile_c(&text, &scratch));
            (text, size, program)
        }
    };
    let checked = match program {
        Some(program) => run_cases(&exercise, program?, &scratch)?,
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

fn language(args: &Args, site: Option<Site>, output: Option<&Path>) -> Result<Language> {
    let ends_in = |ending| output.is_some_and(|path| files::has_ending(path, ending));
    match args.text(&LANGUAGE).map(str::to_lowercase).as_deref() {
        Some("rust") => Ok(Language::Rust),
        Some("c") => Ok(Language::C),
        Some(other) => Err(unknown("language", other, &["rust", "c"])),
        None if ends_in("c") || ends_in("cpp") => Ok(Language::C),
        None if ends_in("rs") => Ok(Language::Rust),
        None => Ok(site.map_or(Language::Rust, Site::language)),
    }
}

/// An earlier bundle may be replaced; a solution or a case may not.
fn refuse_to_overwrite(path: &Path) -> Result<()> {
    let old = if path.is_file() { std::fs::read(path).unwrap_or_default() } else { Vec::new() };
    let text = String::from_utf8_lossy(&old);
    let is_case = ["in", "out", "ans"].iter().any(|ending| files::has_ending(path, ending));
    let is_code =
        ["fn ", "main(", "main (", "def ", "[package]"].iter().any(|sign| text.contains(sign));
    if (is_code && !text.contains(bundle::SIGNATURE)) || (is_case && path.is_file() && !is_code) {
        let path = path.display();
        return Err(Failure::Refused(format!(
            "{path} exists and is not a bundle; choose another name"
        )));
    }
    Ok(())
}

/// Says how `size` compares with the judge's limit.
fn check_size(size: usize, unit: &str, site: Site) -> Result<String> {
    let text = format!("{size} {unit}, and {} takes {}", site.name(), site.source_limit());
    if size <= site.source_limit() {
        Ok(text)
    } else {
        Err(Failure::Refused(format!("too large: {text}")))
    }
}

fn compile_rust(bundle: &Bundle, solution: &Solution, scratch: &Scratch) -> Result<PathBuf> {
    let source = scratch.write("bundle.rs", &bundle.text)?;
    Compiler::Rust.compile(&source, compile::program_path(scratch))?.or_else(|messages| {
        compile::solution_or_refuse(solution, Build::Plain, scratch)?;
        let name = solution.path.display();
        let errors = excerpt(&bundle.locate_errors(&messages, "bundle.rs"), 20);
        Err(Failure::Refused(format!("{name} compiles, but its bundle does not:\n{errors}")))
    })
}

/// Says what was checked.
fn run_cases(exercise: &Exercise, program: PathBuf, scratch: &Scratch) -> Result<String> {
    let (source, program) = (exercise.cases(None)?, Program::at(program, "the bundle"));
    let (cases, mut judge) = (source.load(scratch)?, Judge::new(exercise, scratch));
    // This checks the bundling. A busy machine must not fail it; `flood test` judges speed.
    (judge.limits.time, judge.measure) = (5 * judge.limits.time, Measure::Time);
    for case in &cases {
        let ruling = judge.judge(&program, case)?.ruling;
        if !ruling.is_accepted() {
            let (code, reason) = (ruling.verdict.code(), indented(&ruling.reason));
            return Err(Failure::Refused(format!(
                "nothing was written: {code} on the case {}\n{reason}",
                case.name
            )));
        }
    }
    Ok(match cases.len() {
        0 => format!("it compiles, but was not run: {}", source.none_found()),
        count => format!("passed {}", counted(count, "case")),
    })
}
