//! An exercise: its solution, its description, its cases and its checker.

use super::cases::{CaseSource, Depth, HACK};
use super::compete::Suite;
use super::endings::{ANSWERS, CHECKER, INPUT};
use super::project::Project;
use super::solution::{Location, Solution};
use super::{layout, lookup};
use crate::exercise::site::Site;
use crate::exercise::{self, Description, ParseError};
use crate::sys::failure::{unknown, Failure, Result};
use crate::sys::files::{entries, has_extension, stem};
use crate::sys::terminal;
use std::cell::Cell;
use std::path::{Path, PathBuf};

pub struct Exercise {
    pub name: String,
    /// Cases alone are enough to judge an outside program.
    pub solution: Option<Solution>,
    chosen_site: Option<&'static Site>,
    has_told: Cell<bool>,
}

/// A program that helps to judge.
#[derive(Clone, Copy, PartialEq)]
pub enum Helper {
    Checker,
    Interactor,
}

/// The name of an interactor's file, before its extension.
const INTERACTOR: &str = "interactor";

impl Exercise {
    pub fn new(name: &str, solution: Option<Solution>) -> Exercise {
        Exercise { name: name.into(), solution, chosen_site: None, has_told: Cell::new(false) }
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
            let is_known = exercise.solution.is_some() || exercise.own_cases().is_some();
            if is_known || !lookup::own_programs(operand)?.is_empty() {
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

    /// For a command that is about to use it. If that is ours, the user is told, once.
    pub fn solution(&self) -> Result<&Solution> {
        let name = &self.name;
        let missing = || Failure::Refused(format!("there is no {name}.rs"));
        let solution = self.solution.as_ref().ok_or_else(missing)?;
        if solution.location == Location::BuiltIn && !self.has_told.replace(true) {
            terminal::note(&format!("note: this uses the built-in solution of {name}, not yours"));
        }
        Ok(solution)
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
            own.checker_style = own.checker_style.or(rules.checker_style);
            own.compares_by_words |= rules.compares_by_words;
        }
        let Some(ours) = self.matching_built_in() else { return Ok(own) };
        let Description { input, path, count, time, memory, .. } = description_in(Some(&ours))?;
        let (time, memory) = (own.time.or(time), own.memory.or(memory));
        Ok(Description { input, path, count, time, memory, ..own })
    }

    pub fn site(&self) -> Option<&'static Site> {
        let own = self.chosen_site.or_else(|| self.solution.as_ref()?.site());
        own.or_else(|| self.matching_built_in()?.site())
    }

    /// The cases at `path` if one is given, and else the exercise's own.
    pub fn cases(&self, path: Option<&Path>) -> Result<CaseSource> {
        if let Some(path) = path {
            return CaseSource::named(path);
        }
        let (suite, built_in) = (self.suite(), self.built_in_cases());
        Ok(CaseSource { folder: self.case_folder(), suite, built_in, depth: Depth::Top })
    }

    /// Where its cases are, or where the first would go.
    pub fn case_folder(&self) -> PathBuf {
        self.own_cases().unwrap_or_else(|| lookup::home().join("testdata").join(&self.name))
    }

    /// The `other_cases` may come with someone else's checker. So their folder counts only if the
    /// exercise has nothing of its own, or if they cannot do without its interactor.
    pub fn helper(&self, job: Helper, other_cases: Option<&Path>) -> Result<Option<PathBuf>> {
        let name = if job == Helper::Checker { CHECKER } else { INTERACTOR };
        let own = self.own_cases();
        let has_nothing = own.is_none() && self.built_in_checker().is_none();
        let other = other_cases.map(|it| if it.is_file() { layout::folder_of(it) } else { it });
        let other = other.filter(|it| has_nothing || !programs_called(INTERACTOR, it).is_empty());
        let Some(folder) = other.or(own.as_deref()) else { return Ok(None) };
        match &programs_called(name, folder)[..] {
            [one, other, ..] => {
                let both = format!("{} and {} are both {name}s", one.display(), other.display());
                Err(Failure::Refused(format!("{both}; keep one, or give --{name}")))
            }
            found => Ok(found.first().cloned()),
        }
    }

    pub fn built_in_checker(&self) -> Option<Solution> {
        lookup::built_in_source(&format!("{}/{CHECKER}.rs", self.built_in_folder()?))
    }

    /// The built-in folder of cases, if they are this exercise's too.
    fn built_in_cases(&self) -> Option<String> {
        // Beside a user's own solution and cases, ours may be in another format.
        let is_ours =
            self.solution.as_ref().is_some_and(|solution| solution.location == Location::BuiltIn);
        // A case that `flood stress` has saved must not hide ours.
        let has_own = entries(&self.case_folder()).any(|path| !stem(&path).starts_with(HACK));
        self.built_in_folder().filter(|_| is_ours || !has_own && self.suite().is_none())
    }

    /// The folder of the built-in exercise that this one is: by taking its rules, or by linking to
    /// the same statement, as a copy of our solution does.
    fn built_in_folder(&self) -> Option<String> {
        let is_same = |ours: &Solution| {
            let Some(theirs) = &self.solution else { return false };
            theirs.text.lines().next() == ours.text.lines().next()
                || (ours.link().is_some() && theirs.link() == ours.link())
        };
        let copied = || lookup::built_in_solution(&self.name).filter(is_same);
        Some(format!("testdata/{}", stem(&self.matching_built_in().or_else(copied)?.path)))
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
fn programs_called(name: &str, folder: &Path) -> Vec<PathBuf> {
    const NO_PROGRAMS: [&str; 8] = ["h", "hpp", "o", "class", "md", "txt", "bak", super::SAVED];
    let others = [&[INPUT, "inp"][..], &ANSWERS, &NO_PROGRAMS].concat();
    let is_program = |path: &PathBuf| {
        let is_backup = path.to_string_lossy().ends_with('~');
        let is_other = is_backup || others.iter().any(|ending| has_extension(path, ending));
        stem(path).eq_ignore_ascii_case(name) && path.is_file() && !is_other
    };
    let mut found: Vec<PathBuf> = entries(folder).filter(is_program).collect();
    if found.iter().any(|path| path.extension().is_some()) {
        found.retain(|path| path.extension().is_some());
    }
    found
}
