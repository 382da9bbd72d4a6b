//! Where recorded cases come from: a folder, cargo-compete's samples, and the built-in ones.

use super::built_in;
use super::compete::Suite;
use super::endings::{ANSWERS, INPUT};
use super::layout::{folder_of, is_half, pair_up, spelled, Case};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{self, canonical, entries, has_extension, TempDir};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The folders of a Kattis or ICPC package.
const PARTS: [&str; 2] = ["sample", "secret"];
/// How the names begin of the cases that `flood stress` saves.
pub const HACK: &str = "hack-";
const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz"];

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Top,
    Subfolders,
}

pub struct CaseSource {
    /// A folder of cases, or a single input file.
    pub folder: PathBuf,
    /// A file of cargo-compete's, whose samples count too.
    pub(super) suite: Option<PathBuf>,
    /// The built-in folder, whose cases count unless `folder` has one of the same name.
    pub(super) built_in: Option<String>,
    pub depth: Depth,
}

impl CaseSource {
    /// A folder or a file that the user named, and which must be there.
    pub fn named(path: &Path) -> Result<CaseSource> {
        let has_any = |endings: &[&str]| endings.iter().any(|ending| has_extension(path, ending));
        if !path.is_file() {
            std::fs::read_dir(path).or_cannot("read the folder", path)?;
        } else if has_any(&ARCHIVES) {
            let advice = "it is an archive; unpack it, and name the folder";
            return Err(Failure::Refused(format!("{} is not a case: {advice}", path.display())));
        }
        let suite = has_any(&["yml", "yaml"]).then(|| path.into());
        Ok(CaseSource { folder: path.into(), suite, built_in: None, depth: Depth::Top })
    }

    pub fn describe(&self) -> String {
        let has_own = self.on_disk(self.depth).is_ok_and(|cases| !cases.is_empty());
        let paths = has_own.then_some(&self.folder).into_iter().chain(&self.suite);
        let mut places: Vec<String> = paths.map(|path| path.display().to_string()).collect();
        places.extend(self.built_in.as_ref().map(|_| "built-in".into()));
        places.join(" and ")
    }

    pub fn count(&self) -> usize {
        self.all(&|path, _| Ok(path.into())).map_or(0, |cases| cases.len())
    }

    /// The cases in natural order. Those that are not files yet are unpacked into `temp_dir`.
    pub fn load(&self, temp_dir: &TempDir) -> Result<Vec<Case>> {
        self.all(&|path, content| temp_dir.write(path, content))
    }

    pub fn none_found(&self) -> String {
        let advice = if is_half(&self.folder) {
            "; name the folder that holds both in/ and out/"
        } else if self.on_disk(Depth::Subfolders).is_ok_and(|cases| !cases.is_empty()) {
            "; its subfolders have some, which flood test takes with --subfolders"
        } else {
            ""
        };
        format!("there is no NAME.{INPUT} in {}{advice}", self.folder.display())
    }

    /// `unpack` gives a file that is not on disk its place.
    fn all(&self, unpack: &dyn Fn(&str, &[u8]) -> Result<PathBuf>) -> Result<Vec<Case>> {
        let mut cases = self.on_disk(self.depth)?;
        if let Some(folder) = &self.built_in {
            let files = built_in::under(folder).map(|file| unpack(file.path, file.bytes));
            let files: BTreeSet<PathBuf> = files.collect::<Result<_>>()?;
            let top =
                files.iter().flat_map(|file| file.ancestors()).find(|it| it.ends_with(folder));
            let mut ours = top.map_or(Vec::new(), |top| pair_up(top, &files));
            ours.retain(|case| self.depth == Depth::Subfolders || !case.name.contains('/'));
            ours.retain(|case| cases.iter().all(|own| own.name != case.name));
            cases.extend(ours);
        }
        let suite = self.suite.as_deref().map(Suite::read).transpose()?.unwrap_or_default();
        for (number, sample) in (1..).zip(suite.samples) {
            let file = |ending, text: String| {
                unpack(&format!("samples/{number}.{ending}"), text.as_bytes())
            };
            cases.push(Case {
                name: sample.name.unwrap_or(number.to_string()),
                input: file(INPUT, sample.input.unwrap_or_default())?,
                answer: sample.answer.map(|text| file(ANSWERS[0], text)).transpose()?,
            });
        }
        cases.sort_by_cached_key(|case| natural_key(&case.name));
        Ok(cases)
    }

    fn on_disk(&self, depth: Depth) -> Result<Vec<Case>> {
        let path = &self.folder;
        if path.is_dir() {
            return cases_in(path, depth);
        } else if !path.is_file() || self.suite.is_some() {
            return Ok(Vec::new());
        }
        let around = cases_in(folder_of(path), Depth::Top)?;
        let paired = around.into_iter().find(|case| case.input == *path);
        let name = spelled(path.file_stem().unwrap_or_default());
        Ok(vec![paired.unwrap_or(Case { name, input: path.clone(), answer: None })])
    }
}

fn cases_in(folder: &Path, depth: Depth) -> Result<Vec<Case>> {
    let mut files = BTreeSet::new();
    collect_files(folder, depth, &mut files)?;
    // A case that `flood` has saved must not hide the judge's.
    if pair_up(folder, &files).iter().all(|case| case.name.starts_with(HACK)) {
        for part in PARTS.map(|part| folder.join(part)).iter().filter(|part| part.is_dir()) {
            collect_files(part, Depth::Subfolders, &mut files)?;
        }
    }
    Ok(pair_up(folder, &files))
}

/// Saves a case as `NAME.in` and `NAME.out`, and returns the first. It overwrites nothing.
pub fn save(folder: &Path, name: &str, input: &[u8], answer: &[u8]) -> Result<PathBuf> {
    let path = folder.join(format!("{name}.{INPUT}"));
    // The answer first: an input alone would be a failing case.
    files::create(&path.with_extension(ANSWERS[0]), answer)?;
    files::create(&path, input).map(|()| path)
}

fn collect_files(folder: &Path, depth: Depth, files: &mut BTreeSet<PathBuf>) -> Result<()> {
    std::fs::read_dir(Path::new(".").join(folder)).or_cannot("read the folder", folder)?;
    let leads_back = |to: &Path| folder.ancestors().any(|it| canonical(it) == canonical(to));
    for path in entries(folder) {
        if !path.is_dir() {
            files.insert(path);
        } else if depth == Depth::Subfolders && !(path.is_symlink() && leads_back(&path)) {
            collect_files(&path, depth, files)?;
        } else if is_half(&path) {
            files.extend(entries(&path).filter(|file| !file.is_dir()));
        }
    }
    Ok(())
}

/// Pads numbers, so that `2` sorts before `10`, and puts subfolders last.
fn natural_key(name: &str) -> String {
    let padded = |piece: &str| {
        let digits = piece.trim_end_matches(|letter: char| !letter.is_ascii_digit());
        let width = if digits.is_empty() { 0 } else { 30 };
        format!("{digits:0>width$}{}", &piece[digits.len()..])
    };
    let pieces = name.split_inclusive(|letter: char| !letter.is_ascii_digit());
    format!("{}{}\0{name}", name.matches('/').count(), String::from_iter(pieces.map(padded)))
}
