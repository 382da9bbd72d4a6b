//! Compiles other people's C, C++ and Java as their judge would.

use super::compiler::{first_that_compiles, program_path, Build, Compiler, MAX_STACK};
use crate::exercise::site::{self, Site};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{as_operand, entries, has_extension, stem, TempDir};
use crate::sys::terminal;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const DEBUG: [&str; 3] = ["-O1", "-g", "-D_GLIBCXX_ASSERTIONS"];
/// MinGW has no libraries for the sanitizers, so there a failed check can only stop the program.
const SANITIZERS: [&str; 2] = match cfg!(windows) {
    true => ["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"],
    false => ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"],
};
/// On Windows the first `libstdc++-6.dll` on the PATH often belongs to another compiler.
const LIBRARIES: &str = if cfg!(windows) { "-static" } else { "-lm" };
/// Judges do not check for leaks. An abort gets a stack trace, which names the line of a failed
/// check.
const SANITIZER_OPTIONS: [[&str; 2]; 2] = [
    ["ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0"],
    ["UBSAN_OPTIONS", "print_stacktrace=1"],
];
/// Java prints in the system's encoding: by the first name until version 17, and then by the second.
const JAVA_UTF_8: [&str; 3] =
    ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];

/// What a program is built for.
#[derive(Clone, Copy)]
pub struct CompileOptions {
    pub site: Option<&'static Site>,
    pub build: Build,
    /// The memory limit in bytes, which Java and a linker for Windows must be told.
    pub memory: u64,
}

impl CompileOptions {
    /// For generators, checkers and trusted programs that no judge will see.
    pub fn for_helpers() -> CompileOptions {
        CompileOptions { site: None, build: Build::Plain, memory: 2 << 30 }
    }

    fn site(self) -> &'static Site {
        self.site.unwrap_or(&site::UNKNOWN)
    }
}

#[derive(Default)]
pub struct Compiled {
    /// The executable, then its arguments.
    pub words: Vec<OsString>,
    pub variables: BTreeMap<OsString, OsString>,
    /// Which language standard was taken.
    pub remark: Option<String>,
}

/// A file to compile, with the user's flags for the compiler.
pub struct Source<'a> {
    pub path: &'a Path,
    pub flags: &'a [String],
    pub options: CompileOptions,
    pub temp_dir: &'a TempDir,
}

impl Source<'_> {
    pub fn c(&self) -> Result<Compiled> {
        // To gcc, and to some who use it, a capital C means C++.
        let may_be_cpp = self.path.extension().is_some_and(|ending| ending == "C");
        let dialect = format!("-std={}", self.options.site().c_dialect);
        match self.native(Compiler::C, ["-xc", &dialect]) {
            Err(Failure::DoesNotCompile { .. }) if may_be_cpp => self.cpp(),
            compiled => compiled,
        }
    }

    /// Takes the first of the judge's standards under which it compiles, unless a flag names one.
    pub fn cpp(&self) -> Result<Compiled> {
        match self.flags.iter().find(|flag| flag.starts_with("-std=")) {
            Some(chosen) => self.native(Compiler::Cpp, ["-xc++", chosen]),
            None => first_that_compiles(self.options.site().cpp_dialects, |it| self.cpp_near(it)),
        }
    }

    /// A compiler that is too old for `dialect` names it in its first line. That is not the
    /// source's fault, so the standard of three years earlier is tried.
    fn cpp_near(&self, dialect: &str) -> Result<Compiled> {
        let flag = format!("-std={dialect}");
        let (family, year) = dialect.split_at(dialect.len() - 2);
        match (self.native(Compiler::Cpp, ["-xc++", &flag]), year.parse::<u8>()) {
            (Err(Failure::DoesNotCompile { message, .. }), Ok(year @ 14..=23))
                if message.lines().next().is_some_and(|line| line.contains(&flag)) =>
            {
                self.cpp_near(&format!("{family}{}", year - 3))
            }
            (compiled, _) => Ok(Compiled { remark: Some(format!("C++{year}")), ..compiled? }),
        }
    }

    fn native(&self, compiler: Compiler, dialect: [&str; 2]) -> Result<Compiled> {
        let Source { path: source, flags, options, temp_dir } = *self;
        let is_debug = options.build == Build::Debug;
        let mut command = compiler.command();
        command.args(dialect).arg(as_operand(source)).args(["-xnone", "-O2"]);
        command.args(options.site().defines);
        command.args(compiler.stack_flag(options.memory, Path::new(".")));
        command
            .args(DEBUG.iter().chain(&SANITIZERS).filter(|_| is_debug))
            .args(flags)
            .arg(LIBRARIES);
        let name = source.display().to_string();
        let executable = compiler.make(&mut command, &name, program_path(temp_dir))?;
        if let Some(site) = options.site.filter(|_| !is_debug) {
            warn_of_refused_symbols(&executable, &name, site);
        }
        let settings = SANITIZER_OPTIONS.iter().filter(|_| is_debug);
        let variables = settings.map(|[name, value]| (name.into(), value.into())).collect();
        Ok(Compiled { words: vec![executable.into()], variables, remark: None })
    }

    pub fn java(&self) -> Result<Compiled> {
        let Source { path: source, flags, options, temp_dir } = *self;
        let text = fs::read(source).or_cannot("read", source)?;
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
        let folder = program_path(temp_dir);
        let name = source.display().to_string();
        // javac wants a file named after its public class, and a judge names the file so.
        let compile_as = |class: &String| {
            let copy = temp_dir.write(folder.join(format!("{class}.java")), text)?;
            let mut command = Compiler::Java.command();
            command.args(["-encoding", "UTF-8", "-sourcepath"]);
            command.arg(as_operand(&source.with_file_name(".")));
            let mut outcome =
                Compiler::Java.run(command.arg("-d").arg(&folder).args(flags).arg(&copy), &name);
            if let Err(Failure::DoesNotCompile { message, .. }) = &mut outcome {
                *message = message.replace(&*copy.to_string_lossy(), &name);
                if std::str::from_utf8(text).is_err() && !flags.iter().any(|it| it == "-encoding") {
                    let advice = "save it as UTF-8, or name its encoding after it";
                    *message = format!("{name} is not UTF-8; {advice}: -encoding Big5\n{message}");
                }
            }
            outcome.map(|_| class.clone())
        };
        let mut classes = public_classes(&String::from_utf8_lossy(text));
        classes.extend(classes.is_empty().then(|| stem(source)));
        let class = first_that_compiles(&classes, compile_as)?;
        let no_main =
            Failure::DoesNotCompile { name, message: "no class has a main method".into() };
        let main = main_class(&folder, &class).ok_or(no_main)?;

        let megabytes = |bytes: u64| (bytes >> 20).max(2);
        let stack = format!("-Xss{}m", megabytes(options.memory.min(MAX_STACK)));
        let heap = format!("-Xmx{}m", megabytes(options.memory));
        let assertions = if options.build == Build::Debug { "-ea" } else { "-da" };
        // One collector thread: every thread's time counts.
        let words = ["java", &stack, &heap, assertions, "-XX:+UseSerialGC", "-XX:-UsePerfData"];
        let words =
            words.iter().chain(&JAVA_UTF_8).chain(options.site().java_flags).chain(&["-cp"]);
        let words = words.map(OsString::from).chain([folder.into(), main.into()]);
        Ok(Compiled { words: words.collect(), ..Compiled::default() })
    }
}

/// The judge uses `nm`, which comes with the compiler. On Windows every program holds such symbols,
/// from the C library.
fn warn_of_refused_symbols(executable: &Path, name: &str, site: &Site) {
    if site.refused_symbols.is_empty() || cfg!(windows) {
        return;
    }
    let listed = Command::new("nm").arg(executable).output().map(|output| output.stdout);
    let listed = String::from_utf8_lossy(&listed.unwrap_or_default()).to_lowercase();
    let found: Vec<&str> =
        site.refused_symbols.split(' ').filter(|word| listed.contains(word)).collect();
    if !found.is_empty() {
        let (judge, found) = (site.name, found.join(", "));
        terminal::note(&terminal::printable(&format!(
            "warning: {judge} refuses {name}, because it has a symbol that contains: {found}"
        )));
    }
}

/// The names after `public class`. Some may be those of inner classes, or stand in comments.
fn public_classes(source: &str) -> Vec<String> {
    let words = source.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let words: Vec<&str> = words.filter(|word| !["", "final", "abstract"].contains(word)).collect();
    let is_type = |word| ["class", "interface", "enum", "record"].contains(&word);
    let declarations = words.windows(3).filter(|it| it[0] == "public" && is_type(it[1]));
    declarations.map(|it| it[2].into()).collect()
}

/// The full name of the class with a `main`; among several, the one called `preferred`.
fn main_class(top: &Path, preferred: &str) -> Option<String> {
    let mut paths: Vec<PathBuf> = entries(top).collect();
    let mut mains = Vec::new();
    while let Some(path) = paths.pop() {
        paths.extend(entries(&path));
        // A class file holds each method's name after its length.
        let has_main = |bytes: Vec<u8>| bytes.windows(6).any(|six| six == b"\0\x04main");
        if has_extension(&path, "class") && fs::read(&path).is_ok_and(has_main) {
            mains.push(path.strip_prefix(top).ok()?.with_extension(""));
        }
    }
    let best = mains
        .iter()
        .min_by_key(|path| (!path.ends_with(preferred), !path.ends_with("Main"), *path))?;
    Some(best.to_string_lossy().replace(['/', '\\'], "."))
}
