//! Finds an exercise by name. The current folder wins over its project, and both over the
//! built-in files.

pub mod built_in;
mod cases;
mod library;
mod project;
mod solution;

pub use cases::{Case, CaseSource};
pub use library::Library;
pub use project::Project;
pub use solution::{Home, Solution};

use crate::exercise::{site::Site, Count};
use crate::exercises::{self, Rules};
use crate::sys::failure::{unknown, Failure, Result};
use crate::sys::files::{entries, has_ending, stem};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub struct Exercise {
    pub name: String,
    /// Cases alone are enough to judge an outside program.
    pub solution: Option<Solution>,
}

impl Exercise {
    /// `operand` is a name, or the path of a Rust file.
    pub fn find(operand: &str) -> Result<Exercise> {
        let path = Path::new(operand);
        if has_ending(path, "rs") {
            if !path.exists() {
                return Err(Failure::Usage(format!("there is no file {operand}")));
            }
            let folder = path
                .parent()
                .filter(|folder| folder.parent().is_some_and(|up| up.ends_with("bin")));
            let name = stem(folder.filter(|_| path.ends_with("main.rs")).unwrap_or(path));
            return Ok(Exercise { name, solution: Some(Solution::read(path)?) });
        }
        let exercise = Exercise::named(operand)?;
        let is_plain = path.file_name().is_some_and(|name| name == operand);
        if is_plain && (exercise.solution.is_some() || exercise.own_cases().is_some()) {
            return Ok(exercise);
        }
        if path.is_file() {
            let advice = "name an exercise; test and stress take a program after -c";
            return Err(Failure::Usage(format!("{operand} is not a Rust solution; {advice}")));
        }
        Err(unknown("exercise", operand, &Vec::from_iter(names())))
    }

    /// Whatever there is by that name, which may be nothing.
    pub fn named(name: &str) -> Result<Exercise> {
        let file = format!("{name}.rs");
        let in_bin = |bin: PathBuf| [bin.join(&file), bin.join(name).join("main.rs")];
        let places = [PathBuf::from(&file)].into_iter().chain(bin_folders().flat_map(in_bin));
        for path in places.filter(|path| path.is_file() && !path.ends_with("flood/main.rs")) {
            let solution = Solution::read(&path)?;
            // `flood bundle maze -o maze.rs` must not hide the solution that it came from.
            if !solution.is_bundle() {
                return Ok(Exercise { name: name.into(), solution: Some(solution) });
            }
        }
        let solution = built_in::under(&format!("src/bin/{file}")).next().map(|file| Solution {
            path: file.path.into(),
            text: file.text(),
            home: Home::BuiltIn,
        });
        Ok(Exercise { name: name.into(), solution })
    }

    pub fn all() -> Result<Vec<Exercise>> {
        let all: Result<Vec<Exercise>> = names().iter().map(|name| Exercise::named(name)).collect();
        Ok(all?.into_iter().filter(|exercise| exercise.solution.is_some()).collect())
    }

    pub fn solution(&self) -> Result<&Solution> {
        let name = &self.name;
        let missing = || Failure::Refused(format!("{name} has cases, but there is no {name}.rs"));
        self.solution.as_ref().ok_or_else(missing)
    }

    /// How to make, check and draw its inputs, if `flood` knows that.
    pub fn rules(&self) -> Option<&'static Rules> {
        exercises::rules_of(&self.name)
    }

    pub fn site(&self) -> Option<&'static Site> {
        Site::of_link(self.solution.as_ref()?.link()?)
    }

    /// How its answer measures a way.
    pub fn count(&self) -> Count {
        Count::Moves
    }

    /// The built-in solution of the same name, if this exercise takes its rules.
    pub fn built_in_model(&self) -> Option<Solution> {
        let path = format!("src/bin/{}.rs", self.name);
        let file = built_in::under(&path).next()?;
        Some(Solution { path: file.path.into(), text: file.text(), home: Home::BuiltIn })
    }

    /// The cases in `folder` if one is given, and else the exercise's own.
    pub fn cases(&self, folder: Option<&str>) -> Result<CaseSource> {
        // A user's own solution may share our name but not our format.
        let is_ours = self.solution.as_ref().is_some_and(|solution| solution.home == Home::BuiltIn);
        let mut built_in = Vec::new();
        if is_ours || self.own_cases().is_none() {
            built_in.extend(built_in::inside(&format!("testdata/{}", self.name)));
        }
        folder.map_or(Ok(CaseSource { folder: self.case_folder(), built_in }), CaseSource::named)
    }

    /// Where its cases are, or where the first would go.
    pub fn case_folder(&self) -> PathBuf {
        self.own_cases().unwrap_or_else(|| home().join("testdata").join(&self.name))
    }

    fn own_cases(&self) -> Option<PathBuf> {
        let on_disk = self.solution.as_ref().filter(|solution| solution.home == Home::Disk);
        let file = on_disk.map_or(Path::new(""), |solution| &solution.path);
        let project = Project::around(file).map(|project| project.root);
        let tops = [file.parent().map(PathBuf::from), Some(PathBuf::new()), project];
        tops.into_iter()
            .flatten()
            .map(|top| top.join("testdata").join(&self.name))
            .find(|path| path.is_dir())
    }
}

/// Where new files go: the top of a project that has the library, or else the current folder.
pub fn home() -> PathBuf {
    Project::here().filter(Project::has_library).map(|project| project.root).unwrap_or_default()
}

fn bin_folders() -> impl Iterator<Item = PathBuf> {
    let tops = [Some(PathBuf::new()), Project::here().map(|project| project.root)];
    tops.into_iter().flatten().map(|top| top.join("src/bin"))
}

/// The solutions in `src/bin`, and the Rust files here that have cases.
fn names() -> BTreeSet<String> {
    let has_cases = |path: &PathBuf| Path::new("testdata").join(stem(path)).is_dir();
    let loose = entries(Path::new("")).filter(has_cases);
    let built_in = built_in::inside("src/bin").map(|file| PathBuf::from(file.path));
    let paths = bin_folders().flat_map(|bin| entries(&bin)).chain(loose).chain(built_in);
    let solutions = paths.filter(|path| has_ending(path, "rs") || path.join("main.rs").is_file());
    solutions
        .map(|path| stem(&path))
        .filter(|name| name != "flood" && !name.starts_with('.'))
        .collect()
}
