//! Recorded cases: `NAME.in` with `NAME.out` or `NAME.ans`.

use super::built_in;
use crate::sys::failure::{Context, Result};
use crate::sys::files::{entries, has_ending, stem, Scratch};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

pub struct CaseSource {
    pub folder: PathBuf,
    /// Built-in files, which count unless the folder has a case of the same name.
    pub(super) built_in: Vec<&'static built_in::File>,
}

impl CaseSource {
    /// A folder that the user named, and which must be there.
    pub fn named(folder: &str) -> Result<CaseSource> {
        std::fs::read_dir(folder).or_cannot("read the folder", folder)?;
        Ok(CaseSource { folder: folder.into(), built_in: Vec::new() })
    }

    pub fn describe(&self) -> String {
        match inputs(&self.folder).next() {
            _ if self.built_in.is_empty() => self.folder.display().to_string(),
            Some(_) => format!("{} and flood's own", self.folder.display()),
            None => "flood's own".into(),
        }
    }

    pub fn count(&self) -> usize {
        let built_in = self.built_in.iter().map(|file| PathBuf::from(file.path));
        let all = inputs(&self.folder).chain(built_in.filter(|path| has_ending(path, "in")));
        all.map(|path| stem(&path)).collect::<HashSet<String>>().len()
    }

    /// The cases in natural order. Built-in ones are unpacked into `scratch`.
    pub fn load(&self, scratch: &Scratch) -> Result<Vec<Case>> {
        let mut paths: Vec<PathBuf> = inputs(&self.folder).collect();
        for file in &self.built_in {
            let unpacked = scratch.write(file.path, file.bytes)?;
            paths.extend(Some(unpacked).filter(|path| has_ending(path, "in")));
        }
        let case = |input: PathBuf| {
            let mut answers =
                ["out", "ans", "OUT", "ANS"].into_iter().map(|ending| input.with_extension(ending));
            Case { name: stem(&input), answer: answers.find(|path| path.is_file()), input }
        };
        let mut cases: Vec<Case> = paths.into_iter().map(case).collect();
        cases.sort_by_cached_key(|case| natural_key(&case.name));
        cases.dedup_by(|later, earlier| later.name == earlier.name);
        Ok(cases)
    }

    pub fn none_found(&self) -> String {
        format!("there is no NAME.in in {}", self.folder.display())
    }
}

fn inputs(folder: &Path) -> impl Iterator<Item = PathBuf> {
    // macOS leaves a `._NAME.in` beside each file in a zip.
    let is_case = |path: &PathBuf| has_ending(path, "in") && !stem(path).starts_with('.');
    entries(folder).filter(is_case).filter(|path| !path.is_dir())
}

/// Pads numbers, so that `2` sorts before `10`.
fn natural_key(name: &str) -> String {
    let (mut key, mut digits) = (String::new(), String::new());
    for letter in name.chars().chain(['\0']) {
        if letter.is_ascii_digit() {
            digits.push(letter);
            continue;
        }
        if !digits.is_empty() {
            key += &format!("{:0>30}", std::mem::take(&mut digits));
        }
        key.push(letter);
    }
    key + name
}
