//! A new project's `Cargo.toml`, which names the solutions that lay in the folder before it.

use super::vendored::{LIBRARY, TEST_TABLE};
use crate::commands::scaffold::{check_name, TEMPLATE};
use crate::sys::files::{entries, has_extension, stem};
use crate::workspace::{Exercise, Solution};
use std::collections::BTreeMap;
use std::path::Path;

/// The Rust files of the current folder.
#[derive(Default)]
pub struct LooseFiles {
    /// The names of the solutions.
    pub solutions: Vec<String>,
    /// Each file that is left out, with the reason.
    pub left_out: BTreeMap<String, &'static str>,
}

impl LooseFiles {
    pub fn here() -> LooseFiles {
        let mut loose = LooseFiles::default();
        for path in entries(Path::new("")).filter(|path| has_extension(path, "rs")) {
            if path.ends_with(TEMPLATE) || Solution::read(&path).map_or(true, |it| it.is_bundle()) {
                continue;
            }
            match obstacle(&path) {
                Some(reason) => drop(loose.left_out.insert(path.display().to_string(), reason)),
                None => loose.solutions.push(stem(&path)),
            }
        }
        loose.solutions.sort();
        loose
    }
}

fn obstacle(path: &Path) -> Option<&'static str> {
    let name = stem(path);
    let file = format!("{name}.rs");
    let cases = || Exercise::find(&file).and_then(|exercise| exercise.cases(None));
    let bin = Path::new("src/bin");
    if check_name(&name).is_err() || path != Path::new(&file) {
        Some("Cargo does not accept its name; rename it, and move it to src/bin/")
    } else if bin.join(&file).exists() || bin.join(&name).exists() {
        Some("src/bin/ has a solution of that name")
    } else if cases().is_ok_and(|cases| cases.count() == 0) {
        Some("it has no cases; if it is a solution, move it to src/bin/")
    } else {
        None
    }
}

pub fn text(solutions: &[String]) -> String {
    let binary = |name| format!("\n[[bin]]\nname = \"{name}\"\npath = \"{name}.rs\"\n");
    let binaries: String = solutions.iter().map(binary).collect();
    // Cargo would run a file of that name before each build.
    let build = if Path::new("build.rs").exists() { "build = false\n" } else { "" };
    let table = if Path::new("tests/samples.rs").exists() { "" } else { TEST_TABLE };
    format!(
        "[package]\n\
         name = \"solutions\"\n\
         version = \"0.1.0\"\n\
         edition = \"2021\"\n\
         publish = false\n\
         {build}\n\
         [dependencies]\n\
         gridflood = {{ path = \"{LIBRARY}\" }}\n\
         \n\
         # The project stands alone, even inside another's folder.\n\
         [workspace]\n\
         exclude = [\"{LIBRARY}\"]\n\
         {table}{binaries}"
    )
}
