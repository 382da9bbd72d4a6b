//! What the test programs share. Each uses only a part of it.
#![allow(dead_code)]

pub mod desk;
pub mod maps;
pub mod oracle;

use proptest::test_runner::{Config, RngSeed};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The built-in exercises, in order: one for each file in `src/bin`.
pub fn exercises() -> Vec<&'static str> {
    let files = std::fs::read_dir(root().join("src/bin")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<&str> = names.filter_map(|name| name.leak().strip_suffix(".rs")).collect();
    names.sort();
    names
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Rust is all that `cargo test` needs. CI has every tool, and may skip nothing.
pub fn has(tool: &str) -> bool {
    let is_there = Command::new(tool).arg("--version").output().is_ok();
    assert!(is_there || std::env::var_os("CI").is_none(), "{tool} is missing");
    is_there
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Cargo builds every binary into one folder, so a new exercise needs no entry here.
pub fn binary(name: &str) -> PathBuf {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    Path::new(env!("CARGO_BIN_EXE_maze")).with_file_name(file)
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// Checks the exit status, and that the output holds each of `texts`.
    #[track_caller]
    pub fn expect(self, code: i32, texts: &[&str]) -> Ran {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.code, Some(code), "{all}");
        // The tests spell paths with `/` on every system.
        let with_slashes = all.replace(std::path::MAIN_SEPARATOR, "/");
        for text in texts {
            assert!(all.contains(text) || with_slashes.contains(text), "no {text:?} in:\n{all}");
        }
        self
    }
}

pub fn feed(command: &mut Command, input: &[u8]) -> Ran {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap_or_else(|error| panic!("{piped:?}: {error}"));
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A program that refuses its input stops reading it.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

pub fn solve(exercise: &str, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    feed(Command::new(binary(exercise)).args(args), input.as_ref())
}

pub fn variants(exercise: &str) -> Vec<String> {
    let listed = solve(exercise, &["--list-variants"], "").expect(0, &[]);
    listed.stdout.lines().map(String::from).collect()
}
