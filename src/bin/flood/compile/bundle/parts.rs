//! Where the bytes of a bundle go, for when it is too large.

use super::crates::BundledCrate;
use super::text::{submitted_size, Bundle};
use crate::rust::items::{items, ItemKind};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const PARTS_SHOWN: usize = 5;

/// The largest among the solution and the modules at the top of each library, with their sizes.
pub fn largest_parts(crates: &[BundledCrate]) -> String {
    let mut sizes: BTreeMap<String, usize> = BTreeMap::new();
    for bundled in crates {
        for item in items(&bundled.file.inner) {
            let name = match item.kind() {
                _ if !bundled.is_library() => "the solution".into(),
                ItemKind::Module => format!("{}::{}", bundled.module, item.name()),
                _ => bundled.module.clone(),
            };
            *sizes.entry(name).or_default() += submitted_size(&Bundle::text_of(item.tokens));
        }
    }
    let mut parts = Vec::from_iter(sizes);
    parts.sort_by_key(|&(_, bytes)| Reverse(bytes));
    let show =
        |(name, bytes): &(String, usize)| format!("{name} ({:.1} kB)", *bytes as f64 / 1000.0);
    Vec::from_iter(parts.iter().take(PARTS_SHOWN).map(show)).join(", ")
}
