//! An exercise: its solution, its description, its cases and its checker.

use super::cases::{CaseSource, Depth};
use super::compete::Suite;
use super::endings::{ANSWERS, CHECKER, INPUT};
use super::project::Project;
use super::solution::{Location, Solution};
use super::{layout, lookup};
use crate::exercise::site::Site;
use crate::exercise::{self, Description, ParseError};
use crate::sys::failure::{unknown, Failure, Result};
use crate::sys::files::{entries, has_extension, stem};
use std::path::{Path, PathBuf};

pub struct Exercise {
    pub name: String,
    /// Cases alone are enough to judge an outside program.
    pub solution: Option<Solution>,
    chosen_site: Option<&'static Site>,
}

/// A checker that lies among an exercise's cases.
pub enum CheckerSource {
    OnDisk(PathBuf),
    BuiltIn(Solution),
}

impl Exercise {
    pub fn new(name: &str, solution: Option<Solution>) -> Exercise {
        Exercise { name: name.into(), solution, chosen_site: None }
    }

    /// If `site` is a judge, it takes the place of the judge in the link.
    pub fn judged_by(mut self, site: Option<&'static Site>) -> Exercise {
        self.solution.iter_mut().for_each(|solution| solution.chosen_site = site);
        Exercise { chosen_site: site, ..self }
    }

    /// `operand` is a name, or the path of a Rust file.
    pub fn find(operand: &str) -> Result<Exercise> {
        let path = Path::new(operand);
        if has_extension(path, "rs") {
            if !path.exists() {
                return Err(Failure::Usage(format!("there is no file {operand}")));
            }
            return Ok(Exercise::new(&lookup::name_of(path), Some(Solution::read(path)?)));
        }
        if path.file_name().is_some_and(|name| name == operand) {
            let exercise = Exercise::named(operand)?;
            if exercise.solution.is_some() || exercise.own_cases().is_some() {
                return Ok(exercise);
            }
        }
        if path.is_file() {
            let advice = "name an exercise; run, test and stress take a program after -c";
            return Err(Failure::Usage(format!("{operand} is not a Rust solution; {advice}")));
        }
        Err(unknown("exercise", operand, &Vec::from_iter(lookup::names())))
    }

    /// The exercise of that name. It may have neither a solution nor cases.
    pub fn named(name: &str) -> Result<Exercise> {
        Ok(Exercise::new(name, lookup::solution(name)?))
    }

    pub fn solution(&self) -> Result<&Solution> {
        let name = &self.name;
        let missing = || Failure::Refused(format!("{name} has cases, but there is no {name}.rs"));
        self.solution.as_ref().ok_or_else(missing)
    }

    /// The built-in solution whose rules this exercise uses. That is the one with the same link or,
    /// if this exercise has no description, the one with the same name. There is none if this
    /// exercise describes an input or a path itself.
    pub fn matching_built_in(&self) -> Option<Solution> {
        let own = self.solution.as_ref().map_or(Ok(None), |it| exercise::parse(&it.text)).ok()?;
        if own.as_ref().is_some_and(|own| own.input.is_some() || own.path.is_some()) {
            return None;
        }
        let linked = self.solution.as_ref().and_then(Solution::link);
        let by_name = || lookup::built_in_solution(&self.name).filter(|_| own.is_none());
        linked.and_then(lookup::built_in_solution_of).or_else(by_name)
    }

    /// Its own description. What that leaves out comes from the matching built-in solution.
    pub fn description(&self) -> Result<Description> {
        let mut own = description_in(self.solution.as_ref())?;
        if let Some(Suite { rules, .. }) = self.suite().as_deref().map(Suite::read).transpose()? {
            own.time = own.time.or(rules.time);
            own.tolerance = own.tolerance.or(rules.tolerance);
            own.compares_by_words |= rules.compares_by_words;
        }
        let Some(built_in_solution) = self.matching_built_in() else { return Ok(own) };
        let built_in_solution = description_in(Some(&built_in_solution))?;
        Ok(Description {
            input: built_in_solution.input,
            path: built_in_solution.path,
            count: built_in_solution.count,
            time: own.time.or(built_in_solution.time),
            memory: own.memory.or(built_in_solution.memory),
            ..own
        })
    }

    pub fn site(&self) -> Option<&'static Site> {
        let own = self.chosen_site.or_else(|| self.solution.as_ref()?.site());
        own.or_else(|| self.matching_built_in()?.site())
    }

    /// The cases at `path` if one is given, and else the exercise's own.
    pub fn cases(&self, path: Option<&Path>) -> Result<CaseSource> {
        let own = || {
            Ok(CaseSource {
                folder: self.case_folder(),
                suite: self.suite(),
                built_in: self.built_in_cases(),
                depth: Depth::Top,
            })
        };
        path.map_or_else(own, CaseSource::named)
    }

    /// Where its cases are, or where the first would go.
    pub fn case_folder(&self) -> PathBuf {
        self.own_cases().unwrap_or_else(|| lookup::home().join("testdata").join(&self.name))
    }

    /// The checker in its own folder of cases, or else that of the same built-in exercise. Only an
    /// exercise with no cases of its own looks among the `other_cases`, because those may come with
    /// someone else's checker.
    pub fn checker(&self, other_cases: Option<&Path>) -> Result<Option<CheckerSource>> {
        let other =
            other_cases.map(|path| if path.is_file() { layout::folder_of(path) } else { path });
        let built_in = self
            .built_in_folder()
            .and_then(|folder| lookup::built_in_source(&format!("{folder}/{CHECKER}.rs")));
        let folder = self.own_cases().or(other.filter(|_| built_in.is_none()).map(PathBuf::from));
        let on_disk = folder.map_or(Ok(None), |folder| checker_in(&folder))?;
        Ok(on_disk.map(CheckerSource::OnDisk).or(built_in.map(CheckerSource::BuiltIn)))
    }

    /// The built-in folder of cases, if they are this exercise's too.
    fn built_in_cases(&self) -> Option<String> {
        // Beside a user's own solution and cases, ours may be in another format.
        let is_ours =
            self.solution.as_ref().is_some_and(|solution| solution.location == Location::BuiltIn);
        self.built_in_folder().filter(|_| is_ours || self.own_cases().or(self.suite()).is_none())
    }

    /// The folder of the built-in exercise that this one is: by taking its rules, or by linking to
    /// the same statement, as a copy of our solution does.
    fn built_in_folder(&self) -> Option<String> {
        let folder = |ours: Solution| format!("testdata/{}", stem(&ours.path));
        if let Some(built_in_solution) = self.matching_built_in() {
            return Some(folder(built_in_solution));
        }
        let ours = lookup::built_in_solution(&self.name)?;
        let is_same = |theirs: &Solution| {
            theirs.text.lines().next() == ours.text.lines().next()
                || (ours.link().is_some() && theirs.link() == ours.link())
        };
        self.solution.as_ref().is_some_and(is_same).then(|| folder(ours))
    }

    /// The file in which cargo-compete keeps its samples, if there is one.
    fn suite(&self) -> Option<PathBuf> {
        let solution = self.solution.as_ref().filter(|it| it.location == Location::Disk)?;
        let file = format!("testcases/{}.yml", stem(&solution.path));
        Some(Project::around(&solution.path)?.root.join(file)).filter(|path| path.is_file())
    }

    fn own_cases(&self) -> Option<PathBuf> {
        let on_disk = self.solution.as_ref().filter(|solution| solution.location == Location::Disk);
        lookup::case_folder(&self.name, on_disk.map(|solution| &*solution.path))
    }
}

/// An empty description if there is none.
fn description_in(solution: Option<&Solution>) -> Result<Description> {
    let Some(Solution { path, text, .. }) = solution else { return Ok(Description::default()) };
    exercise::parse(text).map(Option::unwrap_or_default).map_err(|ParseError { line, problem }| {
        Failure::Refused(format!("{}:{line}: in the description, {problem}", path.display()))
    })
}

/// A source wins over the program that someone has compiled from it.
fn checker_in(folder: &Path) -> Result<Option<PathBuf>> {
    const NO_PROGRAMS: [&str; 7] = ["h", "hpp", "o", "class", "md", "txt", "bak"];
    let is_checker = |path: &PathBuf| {
        let is_other = [INPUT, "inp"]
            .iter()
            .chain(&ANSWERS)
            .chain(&NO_PROGRAMS)
            .any(|ending| has_extension(path, ending));
        stem(path).eq_ignore_ascii_case(CHECKER)
            && path.is_file()
            && !is_other
            && !path.to_string_lossy().ends_with('~')
    };
    let mut found: Vec<PathBuf> = entries(folder).filter(is_checker).collect();
    found.sort();
    if found.iter().any(|path| path.extension().is_some()) {
        found.retain(|path| path.extension().is_some());
    }
    match &found[..] {
        [one, other, ..] => Err(Failure::Refused(format!(
            "{} and {} are both checkers; keep one, or give --checker",
            one.display(),
            other.display()
        ))),
        _ => Ok(found.pop()),
    }
}
