//! Where solutions and their cases lie. The current folder wins over its project, and both over
//! the built-in files.

use super::built_in;
use super::project::Project;
use super::solution::{Location, Solution};
use crate::exercise::site::Site;
use crate::sys::failure::Result;
use crate::sys::files::{canonical, entries, has_extension, stem};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The solution called `name`, if there is one.
pub fn solution(name: &str) -> Result<Option<Solution>> {
    let file = format!("{name}.rs");
    let in_folder = |folder: PathBuf| [folder.join(&file), folder.join(name).join("main.rs")];
    let usual = [PathBuf::from(&file)].into_iter().chain(folders("src/bin").flat_map(in_folder));
    if let Some(found) = first_solution(usual)?.or_else(|| built_in_solution(name)) {
        return Ok(Some(found));
    }
    let by_manifest = std::iter::once_with(cargo_programs).flatten().filter(|it| it.name == name);
    first_solution(folders("examples").flat_map(in_folder).chain(by_manifest.map(|it| it.path)))
}

fn first_solution(paths: impl Iterator<Item = PathBuf>) -> Result<Option<Solution>> {
    for path in paths.filter(|path| path.is_file() && !path.ends_with("flood/main.rs")) {
        let solution = Solution::read(&path)?;
        // `flood bundle maze -o maze.rs` must not hide the solution that it came from.
        if !solution.is_bundle() {
            return Ok(Some(solution));
        }
    }
    Ok(None)
}

/// The sources in other languages that are called `name` and lie in the current folder. There are
/// none if the user has a Rust solution. Ours in a checkout of gridflood is not the user's.
pub fn own_programs(name: &str) -> Result<Vec<PathBuf>> {
    const LANGUAGES: [&str; 7] = ["c", "cpp", "cc", "cxx", "c++", "java", "py"];
    let is_program = |path: &PathBuf| {
        let is_source = LANGUAGES.iter().any(|ending| has_extension(path, ending));
        is_source && stem(path).eq_ignore_ascii_case(name) && path.is_file()
    };
    let found: Vec<PathBuf> = entries(Path::new("")).filter(is_program).collect();
    let is_ours = |rust: Solution| {
        let is_here = rust.path.components().count() == 1;
        !is_here && built_in_solution(name).is_some_and(|ours| ours.text == rust.text)
    };
    let counts = found.is_empty() || solution(name)?.map_or(true, is_ours);
    Ok(if counts { found } else { Vec::new() })
}

pub fn built_in_solution(name: &str) -> Option<Solution> {
    built_in_source(&format!("src/bin/{name}.rs"))
}

/// The built-in solution of the statement that `link` points to.
pub fn built_in_solution_of(link: &str) -> Option<Solution> {
    let mut ours = built_in::inside("src/bin").filter_map(|file| built_in_source(file.path));
    ours.find(|solution| solution.link().is_some_and(|own| is_same_statement(own, link)))
}

/// `link` may have another scheme, a `www.` or more after it. What names a statement is its judge
/// and the last two words of its `usual` link, such as `task/1193` or `problemid=a982`.
fn is_same_statement(usual: &str, link: &str) -> bool {
    let words = |link: &str| -> Vec<String> {
        let words = link.split(|letter: char| !letter.is_alphanumeric());
        words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
    };
    let own = words(usual);
    let has_name = words(link).windows(2).any(|pair| own.ends_with(pair));
    has_name && Site::of_link(usual).is_some_and(|site| Site::of_link(link) == Some(site))
}

pub fn built_in_source(path: &str) -> Option<Solution> {
    let file = built_in::under(path).next()?;
    Some(Solution::new(file.path, file.text(), Location::BuiltIn))
}

/// The name of the exercise that the Rust file at `path` solves.
pub fn name_of(path: &Path) -> String {
    let is_collection = |folder: &Path| folder.ends_with("bin") || folder.ends_with("examples");
    let own_folder = path.parent().filter(|folder| folder.parent().is_some_and(is_collection));
    let name = stem(own_folder.filter(|_| path.ends_with("main.rs")).unwrap_or(path));
    if name != "main" || case_folder(&name, Some(path)).is_some() {
        return name;
    }
    let programs = Project::around(path).map(|project| project.programs()).unwrap_or_default();
    let built = programs.into_iter().find(|program| canonical(&program.path) == canonical(path));
    built.map_or(name, |program| program.name)
}

/// The solutions in `src/bin` and the built-in ones, and any other that has cases.
pub fn names() -> BTreeSet<String> {
    let is_solution = |path: &PathBuf| has_extension(path, "rs") || path.join("main.rs").is_file();
    let names_in = |folder: PathBuf| entries(&folder).filter(is_solution).map(|path| stem(&path));
    let elsewhere = folders("examples").chain([PathBuf::new()]).flat_map(names_in);
    let elsewhere = elsewhere.chain(cargo_programs().into_iter().map(|program| program.name));
    let built_in = built_in::inside("src/bin").map(|file| stem(Path::new(file.path)));
    let all = folders("src/bin").flat_map(names_in).chain(built_in);
    let all = all.chain(elsewhere.filter(|name| case_folder(name, None).is_some()));
    all.filter(|name| name != "flood" && !name.starts_with('.')).collect()
}

/// `testdata/NAME`, if it is there: beside the `solution`, here, or at the top of the project.
pub fn case_folder(name: &str, solution: Option<&Path>) -> Option<PathBuf> {
    let file = solution.unwrap_or(Path::new(""));
    let project = Project::around(file).map(|project| project.root);
    let tops = [file.parent().map(PathBuf::from), Some(PathBuf::new()), project];
    tops.into_iter().flatten().map(|top| top.join("testdata").join(name)).find(|path| path.is_dir())
}

/// Where new files go: the top of a project that has the library, or else the current folder.
pub fn home() -> PathBuf {
    Project::here().filter(Project::has_library).map(|project| project.root).unwrap_or_default()
}

/// The folder called `name` here, and at the top of the project.
fn folders(name: &'static str) -> impl Iterator<Item = PathBuf> {
    let tops = [Some(PathBuf::new()), Project::here().map(|project| project.root)];
    tops.into_iter().flatten().map(move |top| top.join(name))
}

/// Asking Cargo takes time, and gridflood's own programs all lie in the usual places.
fn cargo_programs() -> Vec<crate::rust::cargo::CargoTarget> {
    let project = Project::here().filter(|project| !project.is_checkout());
    project.map(|project| project.programs()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_statement_is_known_by_any_spelling_of_its_link() {
        let name = |link| built_in_solution_of(link).map(|solution| stem(&solution.path));
        assert_eq!(name("http://www.cses.fi/problemset/task/1193/").unwrap(), "cses1193");
        assert_eq!(name("https://zerojudge.tw/ShowProblem?problemid=D453&a=b").unwrap(), "d453");
        assert_eq!(name("https://cses.fi/problemset/task/11930"), None);
        assert_eq!(name("https://cses.fi/problemset/result/1193"), None);
        assert_eq!(name("https://dmoj.ca/task/1193"), None);
    }
}
