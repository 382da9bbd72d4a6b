//! Where the bytes of a file go, for when it is too large.

use super::crates::BundledCrate;
use super::text::{submitted_size, Bundle};
use super::tree::Owner;
use crate::rust::items::{items, ItemKind};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::process::Command;

const PARTS_SHOWN: usize = 5;
const SOLUTION: &str = "the solution";

/// How many bytes each part has, by its name.
#[derive(Default)]
pub struct PartSizes(BTreeMap<String, usize>);

impl PartSizes {
    /// The solution, and each module at the top of a library.
    pub(super) fn of_source(crates: &[BundledCrate]) -> PartSizes {
        let mut parts = PartSizes::default();
        for BundledCrate { owner, module, file, .. } in crates {
            for item in items(&file.inner) {
                let name = match item.kind() {
                    _ if *owner == Owner::Solution => SOLUTION.into(),
                    ItemKind::Module => format!("{module}::{}", item.name()),
                    _ => module.clone(),
                };
                let mut printed = Bundle::default();
                printed.push_tokens(item.tokens);
                parts.add(name, submitted_size(&printed.text));
            }
        }
        parts
    }

    /// The modules and the constants of compiled code. `None` without the tools that come with gcc.
    pub fn of_machine_code(object: &Path) -> Option<PartSizes> {
        let listing = |tool: &str, flags: &[&str]| {
            String::from_utf8(Command::new(tool).args(flags).arg(object).output().ok()?.stdout).ok()
        };
        let mut parts = PartSizes::default();
        for line in listing("nm", &["--size-sort", "--demangle", "--radix=d"])?.lines() {
            if let [size, "t" | "T", symbol] = line.splitn(3, ' ').collect::<Vec<&str>>()[..] {
                parts.add(module_of(symbol), size.parse().ok()?);
            }
        }
        for line in listing("size", &["-A"])?.lines() {
            if let [".rodata" | ".data" | ".data.rel.ro", size, _] =
                line.split_whitespace().collect::<Vec<&str>>()[..]
            {
                parts.add("constants and texts".into(), size.parse().ok()?);
            }
        }
        Some(parts)
    }

    fn add(&mut self, name: String, bytes: usize) {
        *self.0.entry(name).or_default() += bytes;
    }
}

/// The part that a function of this name belongs to.
fn module_of(symbol: &str) -> String {
    let words = symbol.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let mut words = words.filter(|word| !word.is_empty());
    let library = words.find(|word| ["gridflood", "core", "alloc"].contains(word));
    match library.zip(words.next()) {
        Some((library, module)) => format!("{library}::{module}"),
        None => format!("{SOLUTION} with what is inlined in it"),
    }
}

/// The largest, the largest first.
impl fmt::Display for PartSizes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut parts = Vec::from_iter(&self.0);
        parts.sort_by_key(|(_, &bytes)| Reverse(bytes));
        let largest = parts.into_iter().take(PARTS_SHOWN);
        let shown =
            largest.map(|(name, &bytes)| format!("{name} ({:.1} kB)", bytes as f64 / 1000.0));
        out.write_str(&Vec::from_iter(shown).join(", "))
    }
}
