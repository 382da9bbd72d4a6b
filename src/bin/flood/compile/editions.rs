//! Which edition of Rust a file is compiled in.

use super::compiler::Compiler;
use crate::sys::failure::{Failure, Result};

/// For a file with no project and no known judge.
pub const USUAL: [&str; 2] = ["2021", "2024"];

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

    /// The first outcome of `compile` that is not a failure to compile, among the `editions` that
    /// this compiler has; or else the failure in the first of them.
    pub fn in_any_edition<T>(
        &self,
        editions: &[&str],
        mut compile: impl FnMut(&str) -> Result<T>,
    ) -> Result<T> {
        let mut known: Vec<&str> = Vec::new();
        for &edition in editions {
            if (edition != "2024" || self.minor() >= 85) && !known.contains(&edition) {
                known.push(edition);
            }
        }
        let does_not_compile = |it: &Result<T>| matches!(it, Err(Failure::DoesNotCompile { .. }));
        let first = compile(known.first().unwrap_or(&USUAL[0]));
        if !does_not_compile(&first) {
            return first;
        }
        let mut others = known.iter().skip(1).map(|edition| compile(edition));
        others.find(|outcome| !does_not_compile(outcome)).unwrap_or(first)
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
