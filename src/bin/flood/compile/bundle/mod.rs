//! Turns a solution, and what one variant needs of its libraries, into one Rust file.
//!
//! `sources` and `load` read the crates into a `tree` of items. `resolve` follows the paths that
//! `mentions` finds in them, `needs` has the rules for all else, and `kept_items` applies both.
//! `select` puts the kept items together, `link` makes modules of the crates, and `text` writes
//! them. Every crate gets the same rules. If the bundler cannot tell whether an item is used, it
//! keeps it.

mod bundler;
mod conditions;
mod crates;
mod entry;
mod expansion;
mod facts;
mod kept_items;
mod layout;
mod link;
mod load;
mod mentions;
mod migration;
mod name_index;
mod needs;
mod outside;
mod parts;
mod program_cfgs;
mod resolve;
mod resolve_cfg;
mod select;
mod sources;
mod text;
mod tree;
mod variables;

pub use bundler::{size, BundleResult, Bundler};
pub use outside::Submission;
pub use program_cfgs::program_cfgs;
pub use text::{submitted_size, Bundle};
