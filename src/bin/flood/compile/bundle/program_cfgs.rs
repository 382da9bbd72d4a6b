//! The conditions that `flood` sets for a program, whether it builds or bundles it.

use super::kept_items::KeptItems;
use super::name_index::NameIndex;
use super::sources::{self, BundleSources};
use crate::rust::tokens::{all_cursors, TokenCursor};
use crate::workspace::{Library, Solution};

/// gridflood's `out` holds its text back, which is faster. That would lose the text, or print it
/// out of order, if the user's code exits or prints by itself. With this, `out` writes at once.
const WRITE_THROUGH: &str = "gridflood_write_through";

/// It leaves out the judge's conditions that no code names, so that Cargo can reuse its build.
pub fn program_cfgs(solution: &Solution) -> Vec<String> {
    let judges = solution.site().map_or(&[][..], |site| site.rust_cfgs);
    let mut cfgs = [judges, &[WRITE_THROUGH]].concat();
    let files = [(Library::ROOT.into(), String::new())].into();
    let empty = Library { name: Library::NAME.into(), files };
    // If the code cannot be read, it gets them all.
    if let Ok(sources) = sources::read(solution, None, &empty, Vec::new(), None) {
        let may_have_out = ["run", "Output"].iter().any(|&name| sources.words.contains(name));
        cfgs.retain(|&name| match name {
            WRITE_THROUGH => may_have_out && bypasses_out(&sources),
            _ => sources.words.contains(name),
        });
    }
    cfgs.into_iter().map(String::from).collect()
}

/// Whether the program may exit, or write to stdout by itself.
fn bypasses_out(sources: &BundleSources) -> bool {
    let index = NameIndex::of(&sources.tree);
    let kept_items = KeptItems::new(&index, &sources.variants_call);
    let words =
        Vec::from_iter(kept_items.ids().flat_map(|id| all_cursors(&sources.tree.nodes[id].tokens)));
    // Without one of these, `exit` can only be the way out of a maze.
    let can_exit = words.iter().any(|word| matches!(word.token().name(), "process" | "libc"));
    let is_direct = |word: TokenCursor| match word.token().name() {
        "exit" | "_exit" | "abort" => can_exit,
        "print" => word.text(1) != "(",
        "extern" => word.text(1) != "crate",
        "println" | "stdout" | "printf" | "puts" | "putchar" | "from_raw_fd" | "include" => true,
        _ => false,
    };
    words.into_iter().any(is_direct)
}
