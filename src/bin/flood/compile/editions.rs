//! Which edition of Rust a file is compiled in.

use super::compiler::{first_that_compiles, Compiler};
use crate::sys::failure::{Failure, Result};

/// For a file with no project and no known judge.
pub const USUAL: [&str; 2] = ["2021", "2024"];

pub const ALL: [&str; 4] = ["2015", "2018", "2021", "2024"];

/// The flags with which rustc warns of each place in crates of the editions `written` that means
/// something else in the edition `wanted`. The paths of 2015 hold in no module of a bundle.
pub fn migration_flags(written: &[&str], wanted: &str) -> Vec<String> {
    let is_ahead = |edition: &&str| written.iter().any(|old| old < edition);
    let steps = ALL.into_iter().filter(is_ahead).filter(|&edition| edition <= wanted.max("2018"));
    steps.map(|edition| format!("--force-warn=rust-{edition}-compatibility")).collect()
}

/// The local compiler.
#[derive(Hash)]
pub struct Toolchain {
    /// All that `rustc -vV` prints.
    description: String,
}

impl Toolchain {
    pub fn find() -> Result<Toolchain> {
        match Compiler::Rust.run(Compiler::Rust.command().arg("-vV"), "") {
            Err(Failure::DoesNotCompile { message, .. }) => {
                Err(Failure::Refused(format!("rustc does not start: {}", message.trim())))
            }
            result => result.map(|description| Toolchain { description }),
        }
    }

    /// Such as `1.75`.
    pub fn version(&self) -> String {
        format!("1.{}", self.minor())
    }

    fn minor(&self) -> u32 {
        self.description.split('.').nth(1).and_then(|minor| minor.parse().ok()).unwrap_or(0)
    }

    fn has(&self, edition: &str) -> bool {
        edition != "2024" || self.minor() >= 85
    }

    /// The oldest edition among those `offered` that is as new as all the `written` ones, or else
    /// the newest.
    pub fn nearest_edition(&self, offered: &[&'static str], written: &[&str]) -> &'static str {
        let known = offered.iter().copied().filter(|edition| self.has(edition));
        let new_enough = known.clone().filter(|edition| written.iter().all(|old| old <= edition));
        new_enough.min().or(known.max()).unwrap_or(USUAL[0])
    }

    /// Tries `compile` in each of the `editions` that this compiler has, until the source compiles.
    pub fn in_any_edition<T>(
        &self,
        editions: &[&str],
        mut compile: impl FnMut(&str) -> Result<T>,
    ) -> Result<T> {
        let mut known: Vec<&str> = Vec::new();
        for &edition in editions {
            if self.has(edition) && !known.contains(&edition) {
                known.push(edition);
            }
        }
        if known.is_empty() {
            known.push(USUAL[0]);
        }
        first_that_compiles(&known, |edition| compile(edition))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_older_compiler_takes_the_nearest_edition_that_it_has() {
        let first = |version: &str| {
            let toolchain = Toolchain { description: format!("rustc {version} (82e1608df)") };
            toolchain.in_any_edition(&["2024"], |edition| Ok(edition.to_string())).ok()
        };
        assert_eq!(first("1.75.0").unwrap(), "2021");
        assert_eq!(first("1.85.0").unwrap(), "2024");
    }
}
