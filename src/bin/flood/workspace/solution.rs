//! A solution's source, and what its first line says of it.

use crate::build::bundle::{variant_names, SIGNATURE};
use crate::exercise::site::Site;
use crate::sys::failure::{unknown, Context, Failure, Result};
use std::path::{Path, PathBuf};

pub struct Solution {
    pub path: PathBuf,
    pub text: String,
    pub home: Home,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Disk,
    BuiltIn,
}

impl Solution {
    pub fn read(path: &Path) -> Result<Solution> {
        let text = std::fs::read_to_string(path).or_cannot("read", path)?;
        Ok(Solution { path: path.into(), text, home: Home::Disk })
    }

    pub fn is_bundle(&self) -> bool {
        self.text.contains(SIGNATURE)
    }

    /// The statement's address, if the first line gives one.
    pub fn link(&self) -> Option<&str> {
        let line = self.text.lines().next()?;
        let start = line.find("https://").or_else(|| line.find("http://"))?;
        line[start..].split(['>', ' ', ')']).next()
    }

    pub fn site(&self) -> Option<&'static Site> {
        Site::of_link(self.link()?)
    }

    /// The default first. None, if the solution has its own `fn main`.
    pub fn variant_names(&self) -> Vec<String> {
        variant_names(self)
    }

    /// The variant that `name` means, with `_` or `-`, as the command line spells it.
    pub fn variant_named(&self, name: &str) -> Option<String> {
        Some(name.replace('_', "-")).filter(|name| self.variant_names().contains(name))
    }

    /// The variants, the default first; or the one `wanted`. A plain `fn main` has one: `None`.
    pub fn variants(&self, wanted: Option<&str>) -> Result<Vec<Option<String>>> {
        let names = variant_names(self);
        if let Some(name) = wanted.and_then(|name| self.variant_named(name)) {
            return Ok(vec![Some(name)]);
        }
        match wanted {
            None if names.is_empty() => Ok(vec![None]),
            None => Ok(names.into_iter().map(Some).collect()),
            Some(_) if names.is_empty() => {
                Err(Failure::Usage(format!("{} has no variants", self.path.display())))
            }
            Some(name) => Err(unknown("variant", name, &names)),
        }
    }
}
