//! `flood bundle`

use super::options::{
    self, CASES, CHECKER, CHECKER_STYLE, FORCE, INTERACTOR, JUDGE, TIME, VARIANT,
};
use super::verify::Verifier;
use crate::commands::args::{Args, Command, Flag};
use crate::compile::bundle::{self, BundleResult, PartSizes, Submission};
use crate::compile::export;
use crate::exercise::site::{CExport, Site, ZERO_JUDGE};
use crate::rust::signature;
use crate::sys::failure::{unknown, Failure, Result};
use crate::sys::files::{self, TempDir};
use crate::sys::terminal::{self, printable};
use crate::workspace::{Library, Solution};
use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

const LANGUAGE: Flag = Flag {
    spelling: "--lang rust|c",
    help: "the language (default: from the -o name, or from the judge)",
};
const OUTPUT: Flag =
    Flag { spelling: "-o, --output FILE", help: "write to this file instead of stdout" };
const NO_VERIFY: Flag =
    Flag { spelling: "--no-verify", help: "do not run the file on the recorded cases" };

const UPDATE_ADVICE: &str =
    "this project's gridflood is old, and `flood init --update` makes its bundles smaller";

pub const COMMAND: Command = Command {
    name: "bundle",
    operands: &["EXERCISE|FILE.rs"],
    summary: "Make one file to submit to a judge",
    details: "A Rust file holds the solution and the parts of the library that it uses. A C file\n\
              holds the same program as machine code. Both are first run on the recorded cases.",
    flags: &[
        VARIANT,
        LANGUAGE,
        OUTPUT,
        FORCE,
        NO_VERIFY,
        CASES,
        TIME,
        JUDGE,
        CHECKER,
        CHECKER_STYLE,
        INTERACTOR,
    ],
    examples: &["flood bundle cses1193 -o submit.rs", "flood bundle d453 -o submit.c"],
    run,
};

struct BundleOptions<'a> {
    output: Option<&'a Path>,
    /// What `--lang` or the output's name asks for.
    submission: Option<Submission>,
    /// Whether the output's name ends in `.cpp`.
    is_cpp: bool,
    /// None with `--no-verify`.
    verifier: Option<Verifier>,
}

impl<'a> BundleOptions<'a> {
    fn parse(args: &'a Args) -> Result<BundleOptions<'a>> {
        let output = args.text(&OUTPUT).filter(|&path| path != "-").map(Path::new);
        let ends_in = |ending| output.is_some_and(|path| files::has_extension(path, ending));
        let submission = match args.text(&LANGUAGE).map(str::to_lowercase).as_deref() {
            Some("rust") => Some(Submission::Rust),
            Some("c") => Some(Submission::C),
            Some(other) => return Err(unknown("language", other, &["rust", "c"])),
            None if ends_in("c") || ends_in("cpp") => Some(Submission::C),
            None => ends_in("rs").then_some(Submission::Rust),
        };
        let verifier = Some(Verifier::parse(args)?).filter(|_| !args.has(&NO_VERIFY));
        Ok(BundleOptions { output, submission, is_cpp: ends_in("cpp"), verifier })
    }
}

/// The file to submit.
struct SubmitFile {
    text: String,
    variant: Option<String>,
    /// What the report says about it.
    remarks: Vec<String>,
    advice: Option<String>,
    /// Compiled, if it is to be verified.
    program: Option<PathBuf>,
}

fn run(args: &Args) -> Result<()> {
    let wanted = BundleOptions::parse(args)?;
    let exercise = options::exercise(args)?;
    let solution = exercise.solution()?;
    let variants = solution.variants(args.text(&VARIANT))?;
    if let Some(path) = wanted.output {
        let is_ours = |old: &str| signature::is_bundle(old) || export::is_export(old);
        files::check_replaceable(path, options::overwrite(args), is_ours)?;
    }
    let temp_dir = TempDir::new()?;
    let site = solution.site();
    let job = BundleJob {
        solution,
        site,
        variants,
        library: Library::of(solution)?,
        is_verified: wanted.verifier.is_some(),
        temp_dir: &temp_dir,
    };
    let wants_c = site.is_some_and(|site| site.c_export == CExport::Default);
    let usual = if wants_c { Submission::C } else { Submission::Rust };
    let SubmitFile { text, variant, mut remarks, advice, program } =
        match wanted.submission.unwrap_or(usual) {
            Submission::C => job.in_c(wanted.is_cpp)?,
            Submission::Rust => job.in_rust()?,
        };
    remarks.push(match wanted.verifier.zip(program) {
        Some((verifier, program)) => verifier.run_cases(&exercise, program, &temp_dir)?,
        None => "not verified".into(),
    });
    remarks.extend(advice);
    match wanted.output {
        Some(path) => files::replace(path, text.as_bytes())?,
        None => terminal::write(&text)?,
    }
    let variant = variant.map(|name| format!(", variant {name}")).unwrap_or_default();
    terminal::note(&printable(&format!("{}{variant}: {}", exercise.name, remarks.join("; "))));
    Ok(())
}

struct BundleJob<'a> {
    solution: &'a Solution,
    site: Option<&'static Site>,
    /// The one asked for, or else all, the default first.
    variants: Vec<Option<String>>,
    library: Library,
    is_verified: bool,
    temp_dir: &'a TempDir,
}

impl BundleJob<'_> {
    fn in_rust(&self) -> Result<SubmitFile> {
        let submission = Submission::Rust;
        let variant = self.variants[0].clone();
        let BundleResult { source, parts, has_gridflood, supplied } =
            bundle::make(self.solution, variant.as_deref(), &self.library, submission)?;
        let advice = self.update_advice().filter(|_| has_gridflood);
        let size = FileSize::of(&source.text, submission, self.site);
        if size.is_too_large() {
            return Err(size.refusal(Some(format!("the largest parts are {parts}")), advice));
        }
        let mut remarks = vec![size.to_string()];
        if let Some(site) = self.site.filter(|_| !supplied.is_empty()) {
            let names = BTreeSet::from_iter(supplied.iter().map(|it| it.name.as_str()));
            remarks.push(format!(
                "it relies on {}'s {}",
                site.name,
                Vec::from_iter(names).join(", ")
            ));
        }
        let mut program = None;
        if self.is_verified {
            let compiled = bundle::compile(&source, &supplied, self.solution, self.temp_dir)?;
            remarks.push(compiled.remark);
            program = Some(compiled.program);
        }
        Ok(SubmitFile { text: source.text, variant, remarks, advice, program })
    }

    /// A tuned search often has no room in C, so the first variant that fits is taken.
    fn in_c(&self, is_cpp: bool) -> Result<SubmitFile> {
        self.site.map_or(Ok(()), |site| check_export(site, is_cpp))?;
        let export = |variant: &Option<String>| {
            export::export(self.solution, variant.as_deref(), &self.library, self.temp_dir)
        };
        let size_of = |text: &str| FileSize::of(text, Submission::C, self.site);
        let mut variant = &self.variants[0];
        let mut text = export(variant)?;
        let first = size_of(&text);
        let mut remarks = Vec::new();
        if first.is_too_large() {
            let name = variant.as_deref().unwrap_or_default();
            remarks.push(format!("{name} is too large, at {} bytes", first.bytes));
            let parts = PartSizes::of_machine_code(&self.temp_dir.path.join("export.so"));
            let parts =
                parts.map(|parts| format!("before compression, the largest parts are {parts}"));
            let others = self.variants[1..].iter();
            let mut exports = others.filter_map(|other| Some((other, export(other).ok()?)));
            let fitting = exports.find(|(_, text)| !size_of(text).is_too_large());
            (variant, text) = fitting.ok_or_else(|| first.refusal(parts, self.update_advice()))?;
        }
        remarks.push(size_of(&text).to_string());
        let program = self.is_verified.then(|| export::compile(&text, self.site, self.temp_dir));
        Ok(SubmitFile {
            text,
            variant: variant.clone(),
            remarks,
            advice: self.update_advice(),
            program: program.transpose()?,
        })
    }

    fn update_advice(&self) -> Option<String> {
        self.library.is_old().then(|| UPDATE_ADVICE.into())
    }
}

/// Refuses an export that `site` could not compile.
fn check_export(site: &Site, is_cpp: bool) -> Result<()> {
    let name = site.name;
    Err(Failure::Refused(match site.c_export {
        CExport::Impossible => {
            format!("{name} compiles on Windows, and a C export needs Linux; submit Rust, with -o NAME.rs")
        }
        CExport::OnlyAsCpp if !is_cpp => {
            format!("{name}'s C is too old for a C export; submit it as C++, with -o NAME.cpp")
        }
        _ => return Ok(()),
    }))
}

/// A file's size, beside its judge's limit.
struct FileSize {
    bytes: usize,
    is_rust: bool,
    site: Option<&'static Site>,
}

impl FileSize {
    fn of(text: &str, submission: Submission, site: Option<&'static Site>) -> FileSize {
        FileSize { bytes: bundle::submitted_size(text), is_rust: submission != Submission::C, site }
    }

    /// With no known judge, a C export keeps to the limit of the judge that it was made for.
    fn limit(&self) -> Option<usize> {
        match self.site {
            None if !self.is_rust => ZERO_JUDGE.source_limit,
            site => site.filter(|site| self.is_taken(site))?.source_limit,
        }
    }

    fn is_taken(&self, site: &Site) -> bool {
        !self.is_rust || site.takes_rust()
    }

    fn refusal(&self, parts: Option<String>, advice: Option<String>) -> Failure {
        let remarks = [Some(format!("too large: {self}")), parts, advice];
        Failure::Refused(Vec::from_iter(remarks.into_iter().flatten()).join("; "))
    }

    fn is_too_large(&self) -> bool {
        self.limit().is_some_and(|limit| self.bytes > limit)
    }
}

impl fmt::Display for FileSize {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let language = if self.is_rust { "Rust" } else { "C" };
        write!(out, "{} bytes of {language} (a line end counts as 2), ", self.bytes)?;
        match (self.site, self.limit()) {
            (None, None) => write!(out, "for no known judge"),
            (None, Some(limit)) => write!(out, "and with no known judge the limit is {limit}"),
            (Some(site), Some(limit)) => write!(out, "and {} takes {limit}", site.name),
            (Some(site), None) if self.is_taken(site) => {
                write!(out, "and the limit of {} is not known", site.name)
            }
            (Some(Site { name, c_export, .. }), None) => {
                let (taken, ending) = match c_export {
                    CExport::OnlyAsCpp => ("C++", "cpp"),
                    _ => ("C and C++", "c"),
                };
                write!(out, "which {name} does not take (it takes {taken}: use -o NAME.{ending})")
            }
        }
    }
}
