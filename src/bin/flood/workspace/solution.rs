//! A solution's source, and what it says of itself.

use super::project::Project;
use crate::exercise::site::Site;
use crate::rust::cargo::CargoProgram;
use crate::rust::lexer::{lex, DocComments};
use crate::rust::signature;
use crate::rust::tokens::{has_word, Token};
use crate::rust::variants::{public_name, VariantList};
use crate::sys::failure::{unknown, Context, Failure, Result};
use std::path::{Path, PathBuf};

pub struct Solution {
    pub path: PathBuf,
    pub text: String,
    pub location: Location,
    /// The judge that the user has named. It wins over the link.
    pub chosen_site: Option<&'static Site>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Location {
    Disk,
    BuiltIn,
}

impl Solution {
    pub fn new(path: impl Into<PathBuf>, text: String, location: Location) -> Solution {
        Solution { path: path.into(), text, location, chosen_site: None }
    }

    pub fn read(path: &Path) -> Result<Solution> {
        let text = std::fs::read_to_string(path).or_cannot("read", path)?;
        Ok(Solution::new(path, text, Location::Disk))
    }

    pub fn tokens(&self) -> Result<Token> {
        lex(&self.text, &self.path.to_string_lossy(), DocComments::Keep)
    }

    pub fn is_bundle(&self) -> bool {
        signature::is_bundle(&self.text)
    }

    /// The statement's address, from the comments at the top. A known judge's wins over others.
    pub fn link(&self) -> Option<&str> {
        let mut links = top_comments(&self.text).flat_map(links_in);
        links.clone().find(|link| Site::of_link(link).is_some()).or_else(|| links.next())
    }

    /// The chosen judge, or that of its link, or else that of the link that cargo-compete keeps in its manifest.
    pub fn site(&self) -> Option<&'static Site> {
        let in_manifest = || Site::of_link(&self.listed_program().ok()??.target.link?);
        self.chosen_site.or(self.link().and_then(Site::of_link)).or_else(in_manifest)
    }

    /// What Cargo builds of it, unless `flood` compiles it by itself.
    pub fn cargo_program(&self) -> Result<Option<CargoProgram>> {
        // Where the package lacks the library, `flood` lends its own.
        let needs_library =
            || self.tokens().is_ok_and(|file| has_word(&file.inner, &["gridflood"]));
        let program = self.listed_program()?;
        Ok(program.filter(|program| program.gridflood().is_some() || !needs_library()))
    }

    /// The binary or example that it is in its project.
    pub fn listed_program(&self) -> Result<Option<CargoProgram>> {
        // In gridflood's checkout, Cargo would optimise the whole library anew for each solution.
        let project = Project::around(&self.path)
            .filter(|project| self.location == Location::Disk && !project.is_checkout());
        project.map_or(Ok(None), |project| project.program_of(&self.path))
    }

    /// The default first. None, if the solution has its own `fn main`.
    pub fn variant_names(&self) -> Vec<String> {
        let list = self.tokens().ok().and_then(|file| VariantList::find(&file.inner));
        list.into_iter().flat_map(|list| list.variants).map(|variant| variant.name).collect()
    }

    /// The variant that `name` means, with `_` or `-`, as the command line spells it.
    pub fn variant_named(&self, name: &str) -> Option<String> {
        Some(public_name(name)).filter(|name| self.variant_names().contains(name))
    }

    /// The variants, the default first; or the one `wanted`. A plain `fn main` has one: `None`.
    pub fn variants(&self, wanted: Option<&str>) -> Result<Vec<Option<String>>> {
        if let Some(name) = wanted.and_then(|name| self.variant_named(name)) {
            return Ok(vec![Some(name)]);
        }
        let names = self.variant_names();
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

/// The lines before the first that holds code. A `#!` line or attribute is passed over.
fn top_comments(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut in_block = false;
    text.trim_start_matches('\u{feff}').lines().map(str::trim).take_while(move |line| {
        let is_block = in_block || line.starts_with("/*");
        in_block = is_block && !line.contains("*/");
        is_block || line.is_empty() || line.starts_with("//") || line.starts_with("#!")
    })
}

fn links_in(line: &str) -> impl Iterator<Item = &str> + Clone {
    let words = line.split(|letter: char| letter.is_whitespace() || "<>()\"*".contains(letter));
    let links =
        words.filter_map(|word| word.get(word.find("https://").or(word.find("http://"))?..));
    links.map(|link| link.trim_end_matches(['.', ',']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_link_is_in_any_of_the_first_comments() {
        let link = |text: &str| {
            let solution = Solution::new("a.rs", text.into(), Location::Disk);
            solution.link().map(String::from)
        };
        let judge = Some("https://atcoder.jp/a".into());
        assert_eq!(link("#![allow(x)]\n//! A\n\n// See https://atcoder.jp/a.\n"), judge);
        assert_eq!(link("/*\n by http://me.example\n [it](https://atcoder.jp/a) */"), judge);
        assert_eq!(link("//! <http://me.example>"), Some("http://me.example".into()));
        assert_eq!(link("use a::b;\n// https://atcoder.jp/a"), None);
    }
}
