//! `flood bundle`

use super::options::{self, CASES, FORCE, JUDGING, VARIANT};
use super::verify;
use crate::commands::args::{Args, Command, Flag};
use crate::compile::bundle::{self, Bundler, Submission};
use crate::compile::{export, trial};
use crate::exercise::site::{CExport, Site, ZERO_JUDGE};
use crate::judge::JudgeOptions;
use crate::rust::signature::{self, SIGNATURE};
use crate::sys::failure::{unknown, Failure, Result};
use crate::sys::files::{self, TempDir};
use crate::sys::terminal::{self, printable};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const LANGUAGE: Flag = Flag {
    spelling: "--lang rust|c",
    help: "the language (default: from the -o name, or from the judge)",
};
const OUTPUT: Flag =
    Flag { spelling: "-o, --output FILE", help: "write to this file instead of stdout" };
const NO_VERIFY: Flag =
    Flag { spelling: "--no-verify", help: "do not run the file on the recorded cases" };

const CPP_ENDINGS: [&str; 3] = ["cpp", "cc", "cxx"];
/// A file with one of these endings is taken for a program in a language that `flood` cannot write.
const FOREIGN_ENDINGS: &str = "cs d go hs java js kt lua ml pas php pl py rb scala sh swift ts zig";
const COMPILED_NOTICE: &str = "note: this file carries your Rust as compiled code. A class or a \
                               contest may not allow that, so check its rules.";

pub const COMMAND: Command = Command {
    name: "bundle",
    operands: &["EXERCISE|FILE.rs"],
    summary: "Make one file to submit to a judge",
    details: "A Rust file holds the solution and the parts of the library that it uses. A C file\n\
              holds the same program as machine code. Both are first run on the recorded cases.",
    flags: &[&[VARIANT, LANGUAGE, OUTPUT, FORCE, NO_VERIFY, CASES], JUDGING],
    examples: &["flood bundle cses1193 -o submit.rs", "flood bundle d453 -o submit.c"],
    run,
};

struct BundleOptions<'a> {
    output: Option<&'a Path>,
    /// What `--lang` or the output's name asks for.
    submission: Option<Submission>,
    /// Whether the output's name is that of a C++ file.
    is_cpp: bool,
    /// None with `--no-verify`.
    judging: Option<JudgeOptions>,
}

impl<'a> BundleOptions<'a> {
    fn parse(args: &'a Args) -> Result<BundleOptions<'a>> {
        let output = args.text(&OUTPUT).filter(|&path| path != "-").map(Path::new);
        let ending = output.and_then(Path::extension).unwrap_or_default();
        let ending = ending.to_string_lossy().to_lowercase();
        let is_cpp = CPP_ENDINGS.contains(&&*ending);
        let by_name = match &*ending {
            "rs" => Some(Submission::Rust),
            _ => (ending == "c" || is_cpp).then_some(Submission::C),
        };
        let submission = match args.text(&LANGUAGE).map(str::to_lowercase).as_deref() {
            Some("rust") => Some(Submission::Rust),
            Some("c") => Some(Submission::C),
            Some(other) => return Err(unknown("language", other, &["rust", "c"])),
            None => by_name,
        };
        if by_name.is_some() && by_name != submission
            || FOREIGN_ENDINGS.split(' ').any(|it| it == ending)
        {
            return Err(Failure::Usage(format!(
                "a .{ending} file would hold another language; Rust goes to NAME.rs, and C to NAME.c or NAME.cpp"
            )));
        }
        let judging = Some(options::judge_options(args)?).filter(|_| !args.has(&NO_VERIFY));
        Ok(BundleOptions { output, submission, is_cpp, judging })
    }
}

/// The file to submit.
struct SubmitFile {
    text: String,
    variant: Option<String>,
    /// What the report says about it.
    remarks: Vec<String>,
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
        options::check_replaceable(args, path, is_ours)?;
    }
    let temp_dir = TempDir::new()?;
    let site = solution.site();
    let wants_c = site.is_some_and(|site| site.c_export == CExport::Default);
    let submission =
        wanted.submission.unwrap_or(if wants_c { Submission::C } else { Submission::Rust });
    let job = BundleJob {
        bundler: Bundler::new(solution, submission)?,
        site,
        variants,
        is_verified: wanted.judging.is_some(),
        temp_dir: &temp_dir,
    };
    let SubmitFile { text, variant, mut remarks, program } = match submission {
        Submission::C => job.in_c(wanted.is_cpp)?,
        Submission::Rust => job.in_rust()?,
    };
    remarks.push(match wanted.judging.zip(program) {
        Some((judging, program)) => verify::run_cases(&exercise, program, &judging, &temp_dir)?,
        None => "not verified".into(),
    });
    match wanted.output {
        Some(path) => files::replace(path, text.as_bytes())?,
        None => terminal::write(&text)?,
    }
    let variant = variant.map(|name| format!(", variant {name}")).unwrap_or_default();
    terminal::note(&printable(&format!("{}{variant}: {}", exercise.name, remarks.join("; "))));
    if submission == Submission::C {
        terminal::note(COMPILED_NOTICE);
    }
    Ok(())
}

struct BundleJob<'a> {
    bundler: Bundler<'a>,
    site: Option<&'static Site>,
    /// The one asked for, or else all, the default first.
    variants: Vec<Option<String>>,
    is_verified: bool,
    temp_dir: &'a TempDir,
}

impl BundleJob<'_> {
    fn in_rust(&self) -> Result<SubmitFile> {
        let variant = self.variants[0].clone();
        let bundle = self.bundler.make(variant.as_deref())?;
        let size = FileSize::of(&bundle.source.text, Submission::Rust, self.site);
        if size.is_too_large() {
            return Err(size.refusal(&bundle.largest_parts));
        }
        let mut remarks = vec![size.remark];
        if let Some(site) = self.site.filter(|_| !bundle.supplied.is_empty()) {
            let names = BTreeSet::from_iter(bundle.supplied.iter().map(|it| it.name.as_str()));
            let names = Vec::from_iter(names).join(", ");
            remarks.push(format!("it relies on {}'s {names}", site.name));
        }
        let mut program = None;
        if self.is_verified {
            let compiled = trial::compile(&self.bundler, &bundle, self.temp_dir)?;
            remarks.push(compiled.remark);
            program = Some(compiled.program);
        }
        Ok(SubmitFile { text: bundle.source.text, variant, remarks, program })
    }

    /// A tuned search often has no room in C, so the first variant that fits is taken.
    fn in_c(&self, is_cpp: bool) -> Result<SubmitFile> {
        self.site.map_or(Ok(()), |site| check_export(site, is_cpp))?;
        let size_of = |text: &str| FileSize::of(text, Submission::C, self.site);
        let mut remarks = Vec::new();
        let mut refusal = None;
        for variant in &self.variants {
            let name = variant.as_deref();
            let bundle = self.bundler.make(name)?;
            let bare = match export::export(&self.bundler, &bundle.source, name, self.temp_dir) {
                Err(_) if refusal.is_some() => continue,
                exported => exported?,
            };
            let size = size_of(&bare);
            if size.is_too_large() {
                remarks.push(format!(
                    "{} is too large, at {} bytes",
                    name.unwrap_or_default(),
                    size.bytes
                ));
                refusal.get_or_insert(size.refusal(&bundle.largest_parts));
                continue;
            }
            let source = bundle.source.text.split(SIGNATURE).next().unwrap_or_default();
            let code = source.lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
            let sources = [source, &Vec::from_iter(code).join("\n")];
            let texts = sources.map(|source| export::with_source(&bare, source));
            let fitting = texts.into_iter().find(|text| !size_of(text).is_too_large());
            remarks.extend(
                fitting
                    .is_none()
                    .then(|| "there is no room for the Rust source in a comment".into()),
            );
            let text = fitting.unwrap_or(bare);
            remarks.push(size_of(&text).remark);
            let program =
                self.is_verified.then(|| self.program_of_export(&text, name, &mut remarks));
            let program = program.transpose()?;
            return Ok(SubmitFile { text, variant: variant.clone(), remarks, program });
        }
        Err(refusal.expect("there is a variant"))
    }

    fn program_of_export(
        &self,
        text: &str,
        variant: Option<&str>,
        remarks: &mut Vec<String>,
    ) -> Result<PathBuf> {
        if export::CAN_RUN {
            return export::compile(text, self.site, self.temp_dir);
        }
        remarks.push(
            "the file runs only on x86-64 Linux, so the same solution was built for this computer"
                .into(),
        );
        let bundler = Bundler::new(self.bundler.solution, Submission::Rust)?;
        Ok(trial::compile(&bundler, &bundler.make(variant)?, self.temp_dir)?.program)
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
    limit: Option<usize>,
    /// Both in words.
    remark: String,
}

impl FileSize {
    fn of(text: &str, submission: Submission, site: Option<&Site>) -> FileSize {
        let bytes = bundle::submitted_size(text);
        let is_rust = submission == Submission::Rust;
        let (limit, judge) = match site {
            None if is_rust => (None, "for no known judge".into()),
            // It keeps to the limit of the judge that it was made for.
            None => ZERO_JUDGE
                .source_limit
                .map(|limit| (Some(limit), format!("and with no known judge the limit is {limit}")))
                .unwrap_or_default(),
            Some(site) if is_rust && !site.takes_rust() => {
                let taken = if site.c_export == CExport::OnlyAsCpp {
                    "C++: use -o NAME.cpp"
                } else {
                    "C and C++: use -o NAME.c"
                };
                (None, format!("which {} does not take (it takes {taken})", site.name))
            }
            Some(Site { name, source_limit: Some(limit), .. }) => {
                (Some(*limit), format!("and {name} takes {limit}"))
            }
            Some(Site { name, .. }) => (None, format!("and the limit of {name} is not known")),
        };
        let language = if is_rust { "Rust" } else { "C" };
        let remark = format!("{bytes} bytes of {language} (a line end counts as 2), {judge}");
        FileSize { bytes, limit, remark }
    }

    fn refusal(&self, parts: &str) -> Failure {
        Failure::Refused(format!(
            "too large: {}; in its Rust, the largest parts are {parts}",
            self.remark
        ))
    }

    fn is_too_large(&self) -> bool {
        self.limit.is_some_and(|limit| self.bytes > limit)
    }
}
