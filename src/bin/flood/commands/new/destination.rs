//! Where a new solution and its cases go.

use super::problem::{Problem, Sample};
use super::template::Template;
use crate::commands::scaffold::{check_name, create_all, NewFile, MAX_NAME_LENGTH};
use crate::sys::failure::{Failure, Result};
use crate::sys::files;
use crate::sys::terminal::{note, printable, say};
use crate::workspace::endings::{ANSWERS, INPUT};
use crate::workspace::{Exercise, Library, Location, Project};
use std::path::{Path, PathBuf};

pub struct Destination {
    folder: PathBuf,
    template: Template,
}

impl Destination {
    pub fn here() -> Result<Destination> {
        let at =
            |folder, library: &str| Ok(Destination { folder, template: Template::find(library)? });
        let Some(project) = Project::here() else { return at(PathBuf::new(), Library::NAME) };
        let Some(library) = project.library_name() else {
            // At the top of a workspace, a member is meant.
            if project.root == Path::new("") {
                project.bin_folder()?;
            }
            let manifest = project.root.join("Cargo.toml");
            note(&printable(&format!(
                "{} has no gridflood, so Cargo will not build this solution; flood init adds gridflood",
                manifest.display()
            )));
            return at(PathBuf::new(), Library::NAME);
        };
        at(project.bin_folder()?, &library)
    }

    pub fn check_free(&self, name: &str) -> Result<()> {
        check_name(name)?;
        let exists = |path: &Path| format!("{} exists already", path.display());
        let source = self.source(name);
        Err(Failure::Refused(match Exercise::named(name)?.solution {
            Some(solution) if solution.location == Location::Disk => exists(&solution.path),
            Some(_) => format!("{name} is a built-in exercise; choose another name"),
            None if source.symlink_metadata().is_ok() => exists(&source),
            None => return Ok(()),
        }))
    }

    /// `wish`, with a number after it if a solution or a folder of cases has that name.
    pub fn free_name(&self, wish: &str) -> String {
        let wish = wish[..wish.len().min(MAX_NAME_LENGTH - 8)].trim_end_matches('-');
        let has_no_cases = |name: &str| {
            Exercise::named(name).is_ok_and(|new| new.case_folder().symlink_metadata().is_err())
        };
        let numbered = (2..10_000).map(|number| format!("{wish}-{number}"));
        let mut names = [wish.to_string()].into_iter().chain(numbered);
        let free = names.find(|name| self.check_free(name).is_ok() && has_no_cases(name));
        free.unwrap_or(wish.into())
    }

    /// Writes the solution and its cases: those of `problem`, or else the template's.
    pub fn start(&self, name: &str, problem: Option<&Problem>) -> Result<()> {
        let source = self.source(name);
        let cases = Exercise::named(name)?.case_folder();
        let mut new = vec![NewFile::new(&source, self.template.solution(problem))];
        match problem {
            Some(problem) => new.extend(numbered_cases(&cases, &problem.samples)),
            // Cases that are there already are for the real exercise, which ours would not fit.
            None if files::entries(&cases).next().is_some() => {}
            None => {
                let example = self.template.example();
                new.extend(example.iter().flat_map(|it| case(&cases.join("example"), it)));
            }
        }
        create_all(&new)?;
        new.iter().try_for_each(|file| say(&format!("created {}", file.path.display())))?;
        let Some(template) = &self.template.path else { return Ok(()) };
        say(&format!("{} is made from {}", source.display(), template.display()))
    }

    fn source(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.rs"))
    }
}

/// As `sample-1` and so on, passing over the names that `folder` has.
fn numbered_cases(folder: &Path, samples: &[Sample]) -> Vec<NewFile> {
    let taken: Vec<String> = files::entries(folder).map(|path| files::stem(&path)).collect();
    let names = (1..).map(|number| format!("sample-{number}")).filter(|name| !taken.contains(name));
    names.zip(samples).flat_map(|(name, example)| case(&folder.join(name), example)).collect()
}

fn case(stem: &Path, example: &Sample) -> [NewFile; 2] {
    [
        NewFile::new(stem.with_extension(INPUT), &example.input),
        NewFile::new(stem.with_extension(ANSWERS[0]), &example.answer),
    ]
}
