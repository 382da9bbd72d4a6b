//! Recorded cases: `NAME.in` or `NAME.inp` with `NAME.out` or `NAME.ans`, or `in/NAME` with `out/NAME`.

use super::built_in;
use super::endings::{ANSWERS, INPUT};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{self, has_extension, TempDir};
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// The extensions of an input. Vietnamese contests use the second.
pub(super) const INPUTS: [&str; 2] = [INPUT, "inp"];

#[derive(Clone)]
pub struct Case {
    /// With its subfolder, and with any bytes that are not UTF-8 spelled out.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Case {
    /// Its input, its answer, and the other names under which a file would become its answer.
    pub fn files(&self) -> Vec<PathBuf> {
        let endings = ANSWERS.iter().flat_map(|&ending| [ending.into(), ending.to_uppercase()]);
        let mut files: Vec<PathBuf> = endings.map(|it| self.input.with_extension(it)).collect();
        files.extend(self.answer.clone());
        files.extend(
            in_folder_of_answers(&self.input).filter(|_| is_in_folder_of_inputs(&self.input)),
        );
        files.push(self.input.clone());
        files.sort();
        files.dedup();
        files
    }

    /// Says which file is missing, for a case without an answer.
    pub fn lacks(&self) -> String {
        match self.input.file_name().filter(|_| is_in_folder_of_inputs(&self.input)) {
            Some(file) => format!("there is no {}/{}", ANSWERS[0], spelled(file)),
            None => format!("there is no {0}.{1} or {0}.{2}", self.name, ANSWERS[0], ANSWERS[1]),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Top,
    Subfolders,
}

pub struct CaseSource {
    /// A folder of cases, or a single input file.
    pub folder: PathBuf,
    /// The built-in folder, whose cases count unless `folder` has one of the same name.
    pub(super) built_in: Option<String>,
    pub depth: Depth,
}

impl CaseSource {
    /// A folder or an input that the user named, and which must be there.
    pub fn named(path: &Path) -> Result<CaseSource> {
        if !path.is_file() {
            std::fs::read_dir(path).or_cannot("read the folder", path)?;
        } else if let Some(advice) = why_no_case(path) {
            return Err(Failure::Refused(format!("{} is not a case: {advice}", path.display())));
        }
        Ok(CaseSource { folder: path.into(), built_in: None, depth: Depth::Top })
    }

    pub fn describe(&self) -> String {
        match self.on_disk().is_ok_and(|cases| !cases.is_empty()) {
            _ if self.built_in.is_none() => self.folder.display().to_string(),
            true => format!("{} and built-in", self.folder.display()),
            false => "built-in".into(),
        }
    }

    pub fn count(&self) -> usize {
        self.merged(self.on_disk().unwrap_or_default(), Path::new("")).len()
    }

    /// The cases in natural order. Built-in ones are unpacked into `temp_dir`.
    pub fn load(&self, temp_dir: &TempDir) -> Result<Vec<Case>> {
        for file in self.built_in.iter().flat_map(|folder| built_in::under(folder)) {
            temp_dir.write(file.path, file.bytes)?;
        }
        Ok(self.merged(self.on_disk()?, &temp_dir.path))
    }

    pub fn none_found(&self) -> String {
        let is_half = self.folder.ends_with(INPUT) || self.folder.ends_with(ANSWERS[0]);
        let deeper =
            CaseSource { folder: self.folder.clone(), built_in: None, depth: Depth::Subfolders };
        let advice = match deeper.count() {
            _ if is_half => "; name the folder that holds both in/ and out/",
            0 => "",
            _ => "; its subfolders have some, which flood test takes with --subfolders",
        };
        format!("there is no NAME.{INPUT} in {}{advice}", self.folder.display())
    }

    /// `cases` with the built-in ones, which lie under `unpacked`.
    fn merged(&self, mut cases: Vec<Case>, unpacked: &Path) -> Vec<Case> {
        if let Some(folder) = &self.built_in {
            let top = unpacked.join(folder);
            let files = built_in::under(folder).map(|file| unpacked.join(file.path));
            let is_wanted =
                |path: &PathBuf| self.depth == Depth::Subfolders || path.parent() == Some(&top);
            let taken: BTreeSet<String> = cases.iter().map(|case| case.name.clone()).collect();
            let ours = pair_up(&top, &files.filter(is_wanted).collect());
            cases.extend(ours.into_iter().filter(|case| !taken.contains(&case.name)));
        }
        cases.sort_by_cached_key(|case| natural_key(&case.name));
        cases
    }

    fn on_disk(&self) -> Result<Vec<Case>> {
        if !self.folder.is_file() {
            let mut files = BTreeSet::new();
            if self.folder.exists() {
                collect_files(&self.folder, self.depth, &mut files)?;
            }
            return Ok(pair_up(&self.folder, &files));
        }
        let input = &self.folder;
        let top = folder_of(input);
        let mut files = BTreeSet::new();
        collect_files(top, Depth::Top, &mut files)?;
        let paired = pair_up(top, &files).into_iter().find(|case| case.input == *input);
        let name = spelled(input.file_stem().unwrap_or_default());
        Ok(vec![paired.unwrap_or(Case { name, input: input.clone(), answer: None })])
    }
}

/// Judges hand out their tests in such files, which would be taken for one input.
fn why_no_case(file: &Path) -> Option<&'static str> {
    if has_any_extension(file, &["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz"]) {
        Some("it is an archive; unpack it, and name the folder")
    } else {
        has_any_extension(file, &["yml", "yaml"])
            .then_some("it is YAML; name a folder with pairs of NAME.in and NAME.out")
    }
}

/// Saves a case as `NAME.in` and `NAME.out`, and returns the first. It overwrites nothing.
pub fn save(folder: &Path, name: &str, input: &[u8], answer: &[u8]) -> Result<PathBuf> {
    let path = folder.join(format!("{name}.{INPUT}"));
    // The answer first: an input alone would be a failing case.
    files::create(&path.with_extension(ANSWERS[0]), answer)?;
    files::create(&path, input).map(|()| path)
}

fn collect_files(folder: &Path, depth: Depth, files: &mut BTreeSet<PathBuf>) -> Result<()> {
    let listed = std::fs::read_dir(Path::new(".").join(folder));
    for entry in listed.or_cannot("read the folder", folder)? {
        let entry = entry.or_cannot("read the folder", folder)?;
        let name = entry.file_name();
        let path = folder.join(&name);
        // What macOS leaves in a zip and in a folder, and what Emacs leaves beside an open file.
        let is_litter =
            ["._", ".DS_Store", ".#"].iter().any(|start| name.to_string_lossy().starts_with(start));
        let is_half = name == INPUT || ANSWERS.iter().any(|answers| name == *answers);
        let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
        if !path.is_dir() {
            files.extend((!is_litter).then_some(path));
        } else if is_half && !is_in_folder_of_inputs(&path) {
            collect_files(&path, Depth::Top, files)?;
        } else if depth == Depth::Subfolders && !is_link {
            collect_files(&path, depth, files)?;
        }
    }
    Ok(())
}

/// The cases among `files`, named from `top`.
fn pair_up(top: &Path, files: &BTreeSet<PathBuf>) -> Vec<Case> {
    let mut answers: BTreeMap<PathBuf, &PathBuf> = BTreeMap::new();
    for ending in ANSWERS {
        let is_in_folder = |path: &Path| {
            path.parent().is_some_and(|folder| folder != top && folder.ends_with(ending))
        };
        for path in files.iter().filter(|path| has_extension(path, ending) || is_in_folder(path)) {
            answers.entry(path.with_extension("")).or_insert(path);
        }
    }
    let is_in_half = |path: &Path| is_in_folder_of_inputs(path) && path.parent() != Some(top);
    let case = |input: &PathBuf| {
        let mut stem = input.with_extension("");
        let mut answer = answers.get(&stem).copied().filter(|_| has_any_extension(input, &INPUTS));
        if answer.is_none() && is_in_half(input) {
            let namesake = in_folder_of_answers(input)?;
            answer = files.get(&namesake).or(answers.get(&namesake.with_extension("")).copied());
            stem = input.parent()?.with_file_name(stem.file_name()?);
        }
        let name = spelled(stem.strip_prefix(top).ok()?.as_os_str());
        Some(Case { name, input: input.clone(), answer: answer.cloned() })
    };
    let is_input = |path: &&PathBuf| {
        has_any_extension(path, &INPUTS) || (is_in_half(path) && !has_any_extension(path, &ANSWERS))
    };
    files.iter().filter(is_input).filter_map(case).collect()
}

fn has_any_extension(path: &Path, endings: &[&str]) -> bool {
    endings.iter().any(|ending| has_extension(path, ending))
}

/// The folder of cases that a single `input` belongs to.
pub(super) fn folder_of(input: &Path) -> &Path {
    input.ancestors().nth(1 + is_in_folder_of_inputs(input) as usize).unwrap_or(Path::new(""))
}

/// `out/NAME` for `in/NAME`.
fn in_folder_of_answers(input: &Path) -> Option<PathBuf> {
    Some(input.parent()?.with_file_name(ANSWERS[0]).join(input.file_name()?))
}

fn is_in_folder_of_inputs(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with(INPUT))
}

/// Two names that differ only in bytes which are not UTF-8 must still differ.
fn spelled(name: &OsStr) -> String {
    let escaped = || name.as_encoded_bytes().escape_ascii().to_string();
    name.to_str().map_or_else(escaped, |name| name.replace(std::path::MAIN_SEPARATOR, "/"))
}

/// Pads numbers, so that `2` sorts before `10`, and puts subfolders last.
fn natural_key(name: &str) -> String {
    let mut key = name.matches('/').count().to_string();
    let mut digits = String::new();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_of_cases_may_itself_be_called_out() {
        let files = ["out/1.in", "out/1.out"].map(PathBuf::from);
        assert_eq!(
            pair_up(Path::new("out"), &files.clone().into())[0].answer.as_ref(),
            files.last()
        );
    }

    #[test]
    fn inputs_find_their_answers_in_either_layout() {
        let files = ["t/1.IN", "t/1.Ans", "t/2.in", "t/2.ans", "t/2.out", "t/3.in", "t/notes.txt"];
        let halves = ["t/in/a.txt", "t/out/a.txt", "t/in/b.in", "t/out/b.out", "t/in/c"];
        let cases =
            pair_up(Path::new("t"), &files.iter().chain(&halves).map(PathBuf::from).collect());
        let shown = |case: &Case| match &case.answer {
            Some(answer) => format!("{} {}", case.name, answer.display()),
            None => case.lacks(),
        };
        let expected = [
            "1 t/1.Ans",
            "2 t/2.out",
            "there is no 3.out or 3.ans",
            "a t/out/a.txt",
            "b t/out/b.out",
            "there is no out/c",
        ];
        assert_eq!(cases.iter().map(shown).collect::<Vec<String>>(), expected);
    }
}
