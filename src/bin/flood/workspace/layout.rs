//! The one rule that finds cases among files. An answer has the name of its input, with a word
//! such as `out` where the input has a word such as `in`.

use super::endings::ANSWERS;
use super::SAVED;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 5] = ["in", "inp", "input", "inputs", "i"];
/// Of two answers, that with the earlier word counts: a `.out` is often what a program left.
const ANSWER_WORDS: [&str; 10] =
    ["ans", "answer", "answers", "expected", "sol", "a", "out", "output", "outputs", "o"];
/// A folder with such a name holds a contest's problem, or solutions.
const NO_HALVES: [&str; 4] = ["i", "o", "a", "sol"];
/// How the files begin that macOS, Emacs and Git leave in a folder.
const LITTER: [&str; 4] = ["._", ".DS_Store", ".#", ".git"];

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
        let words = ANSWER_WORDS.into_iter().flat_map(|it| [it.into(), it.to_uppercase()]);
        let mut files = BTreeSet::from_iter(words.map(|it: String| self.input.with_extension(it)));
        if let Some(answer) = &self.answer {
            let name = answer.file_name().unwrap_or_default().to_string_lossy();
            let own = ANSWER_WORDS.into_iter().filter(|it| it.len() > 1 && name.contains(it));
            let renamed = own.flat_map(|own| ANSWER_WORDS.map(|it| name.replacen(own, it, 1)));
            files.extend(renamed.map(|name| answer.with_file_name(name)));
            files.extend(ANSWER_WORDS.map(|it| answer.with_extension(it)));
        }
        files.extend([self.input.clone()].into_iter().chain(self.answer.clone()));
        files.extend(self.in_other_half().map(|answer| folder_of(&self.input).join(answer)));
        files.into_iter().collect()
    }

    /// Says which file is missing, for a case without an answer.
    pub fn lacks(&self) -> String {
        match self.in_other_half() {
            Some(answer) => format!("there is no {}", spelled(answer.as_os_str())),
            None if self.input.extension().and_then(role_of).is_none() => {
                "its file is missing".into()
            }
            None => format!("there is no {0}.{1} or {0}.{2}", self.name, ANSWERS[0], ANSWERS[1]),
        }
    }

    /// `out/NAME` for `in/NAME`.
    fn in_other_half(&self) -> Option<PathBuf> {
        let answer = Path::new(ANSWERS[0]).join(self.input.file_name()?);
        (self.input.parent()? != folder_of(&self.input)).then_some(answer)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    Answer,
}

fn role_of(word: impl AsRef<OsStr>) -> Option<Role> {
    let is_among = |words: &[&str]| words.iter().any(|it| word.as_ref().eq_ignore_ascii_case(it));
    let input = is_among(&INPUT_WORDS).then_some(Role::Input);
    input.or(is_among(&ANSWER_WORDS).then_some(Role::Answer))
}

/// Whether `folder` is one such as `in` or `output`, which holds one half of each case.
pub fn is_half(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default();
    role_of(name).is_some() && !NO_HALVES.iter().any(|word| name.eq_ignore_ascii_case(word))
}

fn half_around(file: &Path) -> Option<&Path> {
    file.parent().filter(|folder| is_half(folder))
}

/// The folder of cases that a single `input` belongs to.
pub fn folder_of(input: &Path) -> &Path {
    let inputs =
        half_around(input).filter(|it| it.file_name().and_then(role_of) == Some(Role::Input));
    inputs.unwrap_or(input).parent().unwrap_or(Path::new(""))
}

/// A file that may be a half of a case.
struct Candidate<'a> {
    path: &'a PathBuf,
    /// Its path from the top, without an extension such as `.txt`. That of `x.in.1` stays.
    stem: PathBuf,
    /// The stem with a `*` for each word that has a role. An input and its answer share it.
    pattern: String,
    /// Those words, in small letters.
    words: Vec<String>,
    /// What its extension, or else its folder, makes it.
    role: Option<Role>,
    /// The place of its answer word among `ANSWER_WORDS`.
    rank: Option<usize>,
}

impl<'a> Candidate<'a> {
    fn of(path: &'a PathBuf, top: &Path) -> Option<Candidate<'a>> {
        let inner = path.strip_prefix(top).ok()?;
        let ending = inner.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let role = role_of(&ending).or_else(|| role_of(half_around(inner)?.file_name()?));
        let is_numbered = ending.starts_with(|first: char| first.is_ascii_digit());
        let is_data = role.is_some() || is_numbered || ["", "txt", "dat"].contains(&&*ending);
        let name = inner.file_name()?.to_string_lossy();
        if !is_data || ending == SAVED || LITTER.iter().any(|start| name.starts_with(start)) {
            return None;
        }
        let stem = if is_numbered { inner.into() } else { inner.with_extension("") };
        let (mut words, mut pattern) = (Vec::new(), String::new());
        let is_gap = |letter: char| !letter.is_ascii_alphabetic();
        for piece in spelled(stem.as_os_str()).split_inclusive(is_gap) {
            let word = piece.trim_end_matches(is_gap);
            // An `a` has its role only as an extension.
            if role_of(word).is_some() && !word.eq_ignore_ascii_case("a") {
                words.push(word.to_lowercase());
                pattern += &piece.replacen(word, "*", 1);
            } else {
                pattern += piece;
            }
        }
        let rank_of = |word: &String| ANSWER_WORDS.iter().position(|it| it == word);
        let rank = rank_of(&ending).or(words.iter().filter_map(rank_of).min());
        Some(Candidate { path, stem, pattern, words, role, rank })
    }

    /// In how many words `answer` differs, if it can be the answer to this file.
    fn distance(&self, answer: &Candidate) -> Option<usize> {
        let changes = self.words.iter().zip(&answer.words).filter(|(old, new)| old != new);
        let is_allowed = self.role != Some(Role::Answer)
            && answer.role != Some(Role::Input)
            && changes.clone().all(|(old, new)| {
                role_of(old) == Some(Role::Input) && role_of(new) == Some(Role::Answer)
            });
        // Polygon calls its inputs `01`, `02` and so on, with no word at all.
        let is_number = self.stem.file_name()?.as_encoded_bytes().iter().all(u8::is_ascii_digit);
        let distance = match changes.count() {
            0 if answer.role.is_none() => None,
            0 if self.role.is_none() => is_number.then_some(1),
            count => Some(count),
        };
        distance.filter(|_| is_allowed)
    }

    /// The nearest among its `namesakes`, unless that is nearer to another input.
    fn answer(&self, namesakes: &[Candidate]) -> Option<PathBuf> {
        let is_mine = |answer: &&Candidate| {
            let nearest = namesakes.iter().filter_map(|input| input.distance(answer)).min();
            nearest.is_some() && nearest == self.distance(answer)
        };
        let best = namesakes.iter().filter(is_mine).min_by_key(|answer| {
            (self.distance(answer), answer.rank, answer.path.extension() != self.path.extension())
        });
        best.map(|answer| answer.path.clone())
    }

    /// `in/a.txt` is called `a`.
    fn case(&self, namesakes: &[Candidate]) -> Case {
        let name = folder_of(&self.stem).join(self.stem.file_name().unwrap_or_default());
        let answer = self.answer(namesakes);
        Case { name: spelled(name.as_os_str()), input: self.path.clone(), answer }
    }
}

/// The cases among `files`, named from `top`.
pub fn pair_up(top: &Path, files: &BTreeSet<PathBuf>) -> Vec<Case> {
    let mut groups: BTreeMap<String, Vec<Candidate>> = BTreeMap::new();
    for file in files.iter().filter_map(|path| Candidate::of(path, top)) {
        groups.entry(file.pattern.clone()).or_default().push(file);
    }
    let mut cases = Vec::new();
    let mut doubtful = Vec::new();
    for namesakes in groups.values() {
        for file in namesakes {
            let case = file.case(namesakes);
            let is_sure = case.answer.is_some() || file.role == Some(Role::Input);
            if is_sure { &mut cases } else { &mut doubtful }.push(case);
        }
    }
    // A lone `input.txt` is no case. But beside the case `in1.txt`, `in2.txt` lacks its answer.
    let series = |case: &Case| spelled(case.input.as_os_str()).replace(char::is_numeric, "");
    let known: BTreeSet<String> = cases.iter().map(series).collect();
    cases.extend(doubtful.into_iter().filter(|case| known.contains(&series(case))));
    cases
}

/// Two names that differ only in bytes which are not UTF-8 must still differ.
pub fn spelled(name: &OsStr) -> String {
    let escaped = || name.as_encoded_bytes().escape_ascii().to_string();
    name.to_str().map_or_else(escaped, |name| name.replace(std::path::MAIN_SEPARATOR, "/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The name and the answer of each case, among `files` in a folder with a name of three letters.
    fn cases(top: &str, files: &str) -> String {
        let top = Path::new(top);
        let shown = |case: Case| match &case.answer {
            Some(answer) => format!("{}={}", case.name, &spelled(answer.as_os_str())[4..]),
            None => case.lacks(),
        };
        let cases = pair_up(top, &files.split(' ').map(|file| top.join(file)).collect());
        let shown: BTreeSet<String> = cases.into_iter().map(shown).collect();
        Vec::from_iter(shown).join(" ")
    }

    #[test]
    fn the_layouts_of_judges_follow_one_rule() {
        for (files, expected) in [
            ("1.IN 1.Ans 2.inp 2.out 2.txt 3.in 3.sol", "1=1.Ans 2=2.out 3=3.sol"),
            ("in/a.txt out/a.txt out/a.out in/b.in out/b.out", "a=out/a.txt b=out/b.out"),
            ("in/1.in in/1.out in/c.map out/c.ans", "1=in/1.out c=out/c.ans"),
            ("x.in.1a x.out.1a I.2 O.2 in3.txt ans3.txt", "I.2=O.2 in3=ans3.txt x.in.1a=x.out.1a"),
            ("1.in 1.out 1.ans 02 02.out 02.a", "02=02.a 1=1.ans"),
            ("input_way_out output_way_out", "input_way_out=output_way_out"),
            ("x-in.in x-out.in x-out.out", "there is no x-in.out or x-in.ans x-out=x-out.out"),
            ("in1.txt out1.txt in2.txt", "in1=out1.txt its file is missing"),
            ("in/c", "there is no out/c"),
            ("input.txt notes.txt a a.out i.cpp o.cpp input.py sol.py i.dat a.dat", ""),
        ] {
            assert_eq!(cases("top", files), expected, "{files}");
        }
        assert_eq!(cases("out", "1.in 1.out 1.txt 2"), "1=1.out");
    }
}
