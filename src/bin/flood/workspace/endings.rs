//! How the files among the cases are named. `build.rs` reads this too, so it imports nothing.

/// All count in any letter case.
pub const INPUT: &str = "in";
/// `flood` writes the first.
pub const ANSWERS: [&str; 2] = ["out", "ans"];
/// The name of a checker's file, before its extension.
pub const CHECKER: &str = "checker";
