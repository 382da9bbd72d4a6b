//! `flood bundle`

use super::options::{self, FORCE, VARIANT};
use super::verify::{Verifier, CHECKER, TIME};
use crate::build::bundle::{self, Submission};
use crate::build::export;
use crate::commands::args::{Args, Command, Flag};
use crate::exercise::site::{self, Site};
use crate::rust::signature;
use crate::sys::failure::{unknown, Failure, Result};
use crate::sys::files::{self, Scratch};
use crate::sys::terminal::{self, tame};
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

struct BundleOptions<'a> {
    output: Option<&'a Path>,
    /// What `--lang` or the output's name asks for.
    submission: Option<Submission>,
    /// None with `--no-verify`.
    verifier: Option<Verifier>,
}

impl<'a> BundleOptions<'a> {
    fn parse(args: &'a Args) -> Result<BundleOptions<'a>> {
        let output = args.text(&OUTPUT).filter(|&path| path != "-").map(Path::new);
        let ends_in = |ending| output.is_some_and(|path| files::has_ending(path, ending));
        let submission = match args.text(&LANGUAGE).map(str::to_lowercase).as_deref() {
            Some("rust") => Some(Submission::Rust),
            Some("c") => Some(Submission::C),
            Some(other) => return Err(unknown("language", other, &["rust", "c"])),
            None if ends_in("c") || ends_in("cpp") => Some(Submission::C),
            None => ends_in("rs").then_some(Submission::Rust),
        };
        let verifier = Some(Verifier::parse(args)?).filter(|_| !args.has(&NO_VERIFY));
        Ok(BundleOptions { output, submission, verifier })
    }
}

/// The file to submit.
struct Product {
    text: String,
    /// What is said of it.
    remarks: Vec<String>,
    /// Compiled, if it is to be verified.
    program: Option<PathBuf>,
}

fn run(args: &Args) -> Result<()> {
    let wanted = BundleOptions::parse(args)?;
    let exercise = Exercise::find(&args.operands[0])?;
    let solution = exercise.solution()?;
    let variant = solution.variants(args.text(&VARIANT))?.remove(0);
    if let Some(path) = wanted.output {
        let is_ours = |old: &str| signature::is_bundle(old) || export::is_export(old);
        files::check_replaceable(path, options::overwrite(args), is_ours)?;
    }
    let scratch = Scratch::new()?;
    let job = BundleJob {
        solution,
        variant: variant.as_deref(),
        library: Library::of(solution)?,
        is_verified: wanted.verifier.is_some(),
        scratch: &scratch,
    };
    let takes_no_rust = solution.site().is_some_and(|site| site.editions.is_empty());
    let usual = if takes_no_rust { Submission::C } else { Submission::Rust };
    let Product { text, mut remarks, program } = match wanted.submission.unwrap_or(usual) {
        Submission::Rust => job.in_rust()?,
        Submission::C => job.in_c()?,
    };
    remarks.push(match wanted.verifier.zip(program) {
        Some((verifier, program)) => verifier.run_cases(&exercise, program, &scratch)?,
        None => "not verified".into(),
    });
    match wanted.output {
        Some(path) => files::replace(path, text.as_bytes())?,
        None => terminal::write(&text)?,
    }
    let variant = variant.map(|name| format!(", variant {name}")).unwrap_or_default();
    terminal::note(&tame(&format!("{}{variant}: {}", exercise.name, remarks.join("; "))));
    Ok(())
}

struct BundleJob<'a> {
    solution: &'a Solution,
    variant: Option<&'a str>,
    library: Library,
    is_verified: bool,
    scratch: &'a Scratch,
}

impl BundleJob<'_> {
    fn in_rust(&self) -> Result<Product> {
        let bundle = bundle::bundle(self.solution, self.variant, &self.library, Submission::Rust)?;
        let mut remarks =
            vec![check_size(bundle.text.len(), Submission::Rust, self.solution.site())?];
        let mut program = None;
        if self.is_verified {
            let compiled = bundle::compile(&bundle, self.solution, self.scratch)?;
            remarks.push(compiled.remark);
            program = Some(compiled.program);
        }
        Ok(Product { text: bundle.text, remarks, program })
    }

    fn in_c(&self) -> Result<Product> {
        let text = export::export(self.solution, self.variant, &self.library, self.scratch)?;
        // A browser's form sends line ends as CRLF.
        let size = text.len() + text.lines().count();
        let site = self.solution.site().unwrap_or(&site::ZERO_JUDGE);
        let remarks = vec![check_size(size, Submission::C, Some(site))?];
        let program =
            self.is_verified.then(|| export::compile_c(&text, self.scratch)).transpose()?;
        Ok(Product { text, remarks, program })
    }
}

/// Says how `size` compares with the judge's limit.
fn check_size(size: usize, submission: Submission, site: Option<&Site>) -> Result<String> {
    let unit = match submission {
        Submission::Rust => "bytes of Rust",
        Submission::C => "bytes of C with CRLF",
    };
    let Some(Site { name, source_limit, editions, .. }) = site else {
        return Ok(format!("{size} {unit}, for no known judge"));
    };
    match *source_limit {
        _ if editions.is_empty() && submission == Submission::Rust => {
            Ok(format!("{size} {unit}, which {name} does not take"))
        }
        None => Ok(format!("{size} {unit}, and the limit of {name} is not known")),
        Some(limit) if size <= limit => Ok(format!("{size} {unit}, and {name} takes {limit}")),
        Some(limit) => {
            Err(Failure::Refused(format!("too large: {size} {unit}, and {name} takes {limit}")))
        }
    }
}
