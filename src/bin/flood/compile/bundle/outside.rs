//! What a bundle names but does not hold. Only the crates that the judge supplies may stay. If it
//! is not sure that something else is needed, the compiler decides.

use super::expansion::{is_in, PRIMITIVES};
use super::kept_items::KeptItems;
use super::mentions::{Mention, Role};
use super::name_index::NameIndex;
use super::tree::NodeId;
use crate::exercise::site::{self, CExport, Site};
use crate::rust::cargo::Dependency;
use crate::rust::imports;
use crate::rust::items::ItemKind;
use crate::rust::tokens::{all_cursors, text_at};
use crate::sys::failure::Result;
use std::collections::BTreeMap;

/// What a bundle will be submitted as.
#[derive(Clone, Copy, PartialEq)]
pub enum Submission {
    Rust,
    C,
}

pub struct Outside<'a> {
    pub site: Option<&'static Site>,
    pub submission: Submission,
    /// The dependencies that are not in the bundle, of every crate that is. The solution's come first.
    pub listed: &'a [Dependency],
    /// The variables that build scripts set for the compiler.
    pub variables: Vec<String>,
}

/// A crate that a bundle takes from its judge.
pub struct SuppliedCrate {
    /// What the judge calls it.
    pub name: String,
    /// What each of the user's manifests asks of it.
    pub dependencies: Vec<Dependency>,
}

impl Outside<'_> {
    /// The judge's crates that the kept code names, by the names that it uses.
    pub fn check(
        &self,
        index: &NameIndex,
        kept_items: &KeptItems,
    ) -> Result<BTreeMap<String, SuppliedCrate>> {
        let mut used = BTreeMap::new();
        for id in kept_items.ids() {
            let is_sure = !index.tree.is_conditional(id);
            for mention in index.mentions(id) {
                let head = mention.path[0];
                let is_crate = is_unbound(index, id, &mention);
                let obstacle = match self.supplied(head).filter(|_| is_crate) {
                    Some(supplied) => used.insert(head.into(), supplied).and(None),
                    None if !is_sure || mention.is_in_macro => None,
                    None if is_crate
                        && (self.listed_as(head).is_some()
                            || is_surely_a_crate(index, id, head)) =>
                    {
                        Some(self.refusal(head))
                    }
                    None => self.other_obstacle(&mention).filter(|_| !index.macros.has(head)),
                };
                if let Some(cause) = obstacle {
                    return Err(mention.place.token().line.refuse(cause));
                }
            }
        }
        Ok(used)
    }

    fn other_obstacle(&self, mention: &Mention) -> Option<String> {
        let Mention { path, role, place, .. } = mention;
        let variable = || text_at(place.get(2).map_or(&[], |it| &it.inner), 0).trim_matches('"');
        let is_cargos =
            || variable().starts_with("CARGO") || self.variables.iter().any(|it| it == variable());
        let windows_judge = self.site.filter(|site| site.c_export == CExport::Impossible);
        Some(match (role, &path[..]) {
            (Role::Macro, [.., name @ ("include" | "include_str" | "include_bytes")]) => {
                format!("`{name}!` reads another file; paste it in")
            }
            (Role::Macro, [.., name @ ("env" | "option_env")]) if is_cargos() => {
                format!(
                    "`{name}!` reads a variable that the judge does not set; paste its value in"
                )
            }
            (_, ["std", "os", name @ ("unix" | "linux" | "fd"), ..]) => {
                format!(
                    "{} compiles on Windows, which has no `std::os::{name}`",
                    windows_judge?.name
                )
            }
            _ if place.text(-1) == "mod" && place.text(1) == ";" => {
                "declare this module outside functions and macros".into()
            }
            _ => return None,
        })
    }

    fn listed_as(&self, name: &str) -> Option<&Dependency> {
        self.listed.iter().find(|dependency| match dependency.is_renamed {
            true => dependency.name == name,
            false => site::crate_name(&dependency.package) == name,
        })
    }

    /// The judge's crate that `name` stands for in the user's code.
    fn supplied(&self, name: &str) -> Option<SuppliedCrate> {
        let site = self.site.filter(|_| self.submission != Submission::C)?;
        let dependency = self.listed_as(name);
        let name = dependency.map_or(name.into(), |it| site::crate_name(&it.package));
        let is_it = |other: &&Dependency| dependency.is_some_and(|it| it.package == other.package);
        let dependencies = self.listed.iter().filter(is_it).cloned().collect();
        site.supplies(&name).then_some(SuppliedCrate { name, dependencies })
    }

    fn refusal(&self, name: &str) -> String {
        let package = self.listed_as(name).map_or(name.into(), |it| site::crate_name(&it.package));
        let obstacle = match (self.site, site::ALL.iter().find(|site| site.supplies(&package))) {
            _ if self.submission == Submission::C => "a C export cannot use it".into(),
            (Some(site), _) => format!("{} does not supply it", site.name),
            (None, Some(Site { name, .. })) => format!(
                "the solution links to no judge; if it is for {name}, which supplies it, add --judge {}",
                name.to_lowercase()
            ),
            (None, None) => "no known judge supplies it".into(),
        };
        let holds = "a bundle includes only the libraries that your package depends on by path";
        format!("`{name}` is another crate, and {obstacle}; {holds}")
    }
}

/// Whether `mention` begins where a crate's name could, with a word that nothing at `id` gives.
fn is_unbound(index: &NameIndex, id: NodeId, mention: &Mention) -> bool {
    let (tree, head) = (index.tree, mention.path[0]);
    let is_head =
        mention.role == Role::Import || mention.role != Role::Member && mention.path.len() > 1;
    let is_other = |&step: &NodeId| tree.nodes[step].import.path != [head];
    let is_imported = |it: imports::Import| it.name == head && it.path != [head];
    is_head
        && head.starts_with(char::is_lowercase)
        && !is_in(PRIMITIVES, head)
        && !is_in("std core alloc self super crate clippy rustfmt diagnostic", head)
        && !tree.links_of(tree.root_of(id)).contains_key(head)
        && !index
            .resolver
            .resolve(tree.module_of(id), &[head], Role::Head)
            .steps
            .iter()
            .any(is_other)
        && !imports::anywhere(&tree.nodes[id].tokens).any(is_imported)
}

/// Whether the unbound `name` can be neither declared at `id` nor from a glob.
fn is_surely_a_crate(index: &NameIndex, id: NodeId, name: &str) -> bool {
    let tree = index.tree;
    let around = tree.ancestors(id).filter(|&it| tree.nodes[it].kind != ItemKind::ExternCrate);
    let mut words = around.flat_map(|it| all_cursors(&tree.nodes[it].tokens));
    let is_glob = |trail: &Vec<NodeId>| tree.nodes[trail[trail.len() - 1]].import.is_glob();
    let trails = index.resolver.visible(tree.module_of(id));
    !index.macros.has(name)
        && !words.any(|it| {
            it.text(0) == name && it.text(1) != "::"
                || it.text(0) == "use" && tree.nodes[id].kind != ItemKind::Import
        })
        && !trails.iter().any(|trail| is_glob(trail) && index.resolver.items(trail).is_empty())
}
