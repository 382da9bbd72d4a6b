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
use std::fmt;
use std::path::{Path, PathBuf};

const LANGUAGE: Flag =
    Flag { spelling: "--lang rust|c", help: "the default is c for ZeroJudge, and else rust" };
const OUTPUT: Flag = Flag { spelling: "-o, --output FILE", help: "write here, not to stdout" };
const STRICT: Flag =
    Flag { spelling: "--strict", help: "keep every check of the input, in a larger Rust file" };
const NO_VERIFY: Flag =
    Flag { spelling: "--no-verify", help: "don't run the result on the recorded cases" };

const UPDATE_ADVICE: &str =
    "this project's gridflood is old, and `flood init --update` makes its bundles smaller";

pub const COMMAND: Command = Command {
    name: "bundle",
    operands: &["EXERCISE|FILE.rs"],
    summary: "Make the one file that a judge takes",
    details: "A Rust file holds the solution and the parts of the library that it uses. A C file\n\
              carries the same program compiled. Either is tried on the recorded cases first.",
    flags: &[VARIANT, LANGUAGE, OUTPUT, FORCE, STRICT, NO_VERIFY, CHECKER, TIME],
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
        let submission = match submission {
            _ if !args.has(&STRICT) => submission,
            Some(Submission::C) => {
                return Err(Failure::Usage("--strict is for Rust, and not for a C export".into()));
            }
            _ => Some(Submission::StrictRust),
        };
        let verifier = Some(Verifier::parse(args)?).filter(|_| !args.has(&NO_VERIFY));
        Ok(BundleOptions { output, submission, verifier })
    }
}

/// The file to submit.
struct Product {
    text: String,
    variant: Option<String>,
    /// What is said of it.
    remarks: Vec<String>,
    /// Compiled, if it is to be verified.
    program: Option<PathBuf>,
}

fn run(args: &Args) -> Result<()> {
    let wanted = BundleOptions::parse(args)?;
    let exercise = Exercise::find(&args.operands[0])?;
    let solution = exercise.solution()?;
    let variants = solution.variants(args.text(&VARIANT))?;
    if let Some(path) = wanted.output {
        let is_ours = |old: &str| signature::is_bundle(old) || export::is_export(old);
        files::check_replaceable(path, options::overwrite(args), is_ours)?;
    }
    let scratch = Scratch::new()?;
    let job = BundleJob {
        solution,
        variants,
        library: Library::of(solution)?,
        is_verified: wanted.verifier.is_some(),
        scratch: &scratch,
    };
    let takes_no_rust = solution.site().is_some_and(|site| site.editions.is_empty());
    let usual = if takes_no_rust { Submission::C } else { Submission::Rust };
    let Product { text, variant, mut remarks, program } = match wanted.submission.unwrap_or(usual) {
        Submission::C => job.in_c()?,
        rust => job.in_rust(rust)?,
    };
    remarks.push(match wanted.verifier.zip(program) {
        Some((verifier, program)) => verifier.run_cases(&exercise, program, &scratch)?,
        None => "not verified".into(),
    });
    remarks.extend(job.library.is_old().then(|| UPDATE_ADVICE.into()));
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
    /// The one asked for, or else all, the default first.
    variants: Vec<Option<String>>,
    library: Library,
    is_verified: bool,
    scratch: &'a Scratch,
}

impl BundleJob<'_> {
    fn in_rust(&self, submission: Submission) -> Result<Product> {
        let variant = self.variants[0].clone();
        let bundle = bundle::bundle(self.solution, variant.as_deref(), &self.library, submission)?;
        let bulk = Bulk::of(&bundle.text, Submission::Rust, self.solution.site());
        if bulk.is_too_large() {
            return Err(bulk.refusal());
        }
        let mut remarks = vec![bulk.to_string()];
        let mut program = None;
        if self.is_verified {
            let compiled = bundle::compile(&bundle, self.solution, self.scratch)?;
            remarks.push(compiled.remark);
            program = Some(compiled.program);
        }
        Ok(Product { text: bundle.text, variant, remarks, program })
    }

    /// A tuned search often has no room in C, so the first variant that fits is taken.
    fn in_c(&self) -> Result<Product> {
        let export = |variant: &Option<String>| {
            export::export(self.solution, variant.as_deref(), &self.library, self.scratch)
        };
        let site = self.solution.site().unwrap_or(&site::ZERO_JUDGE);
        let bulk_of = |text: &str| Bulk::of(text, Submission::C, Some(site));
        let mut variant = &self.variants[0];
        let mut text = export(variant)?;
        let first = bulk_of(&text);
        let mut remarks = Vec::new();
        if first.is_too_large() {
            let name = variant.as_deref().unwrap_or_default();
            remarks.push(format!("{name} is too large, at {} bytes", first.bytes));
            let others = self.variants[1..].iter();
            let mut exports = others.filter_map(|other| Some((other, export(other).ok()?)));
            let fitting = exports.find(|(_, text)| !bulk_of(text).is_too_large());
            (variant, text) = fitting.ok_or_else(|| first.refusal())?;
        }
        remarks.push(bulk_of(&text).to_string());
        let program = self.is_verified.then(|| export::compile_c(&text, self.scratch));
        Ok(Product { text, variant: variant.clone(), remarks, program: program.transpose()? })
    }
}

/// A file's size, beside its judge's limit.
struct Bulk {
    bytes: usize,
    submission: Submission,
    site: Option<&'static Site>,
}

impl Bulk {
    fn of(text: &str, submission: Submission, site: Option<&'static Site>) -> Bulk {
        Bulk { bytes: bundle::submitted_size(text), submission, site }
    }

    fn is_taken(&self, site: &Site) -> bool {
        self.submission == Submission::C || !site.editions.is_empty()
    }

    fn is_too_large(&self) -> bool {
        let limit = self.site.filter(|site| self.is_taken(site)).and_then(|it| it.source_limit);
        limit.is_some_and(|limit| self.bytes > limit)
    }

    fn refusal(&self) -> Failure {
        let advice = match self.submission {
            Submission::Rust | Submission::StrictRust => "",
            Submission::C => "; `Search` and `format!` take much room, and `bfs::flood` little",
        };
        Failure::Refused(format!("too large: {self}{advice}"))
    }
}

impl fmt::Display for Bulk {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let language = match self.submission {
            Submission::Rust | Submission::StrictRust => "Rust with CRLF",
            Submission::C => "C with CRLF",
        };
        write!(out, "{} bytes of {language}, ", self.bytes)?;
        let Some(site) = self.site else { return write!(out, "for no known judge") };
        match site.source_limit {
            _ if !self.is_taken(site) => write!(out, "which {} does not take", site.name),
            Some(limit) => write!(out, "and {} takes {limit}", site.name),
            None => write!(out, "and the limit of {} is not known", site.name),
        }
    }
}
