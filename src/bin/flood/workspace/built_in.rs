//! The library, solutions and cases that `flood` carries inside it. `build.rs` lists them.

use super::carried;
use std::path::Path;
use std::sync::OnceLock;

pub struct File {
    pub path: &'static str,
    pub bytes: &'static [u8],
}

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// The files in `folder` and below.
pub fn under(folder: &str) -> impl Iterator<Item = &'static File> + '_ {
    around(folder).iter().filter(move |file| Path::new(file.path).starts_with(folder))
}

/// The files directly in `folder`.
pub fn inside(folder: &str) -> impl Iterator<Item = &'static File> + '_ {
    around(folder)
        .iter()
        .filter(move |file| Path::new(file.path).parent() == Some(Path::new(folder)))
}

/// A list that has all the files of `folder`. A debug build reads the cases from its checkout.
fn around(folder: &str) -> &'static [File] {
    static CASES: OnceLock<Vec<File>> = OnceLock::new();
    if option_env!("GRIDFLOOD_CASES_ON_DISK").is_some() && folder.starts_with(carried::CASES) {
        CASES.get_or_init(read_cases)
    } else {
        FILES
    }
}

/// There are none if the checkout is gone.
fn read_cases() -> Vec<File> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |path: String| {
        let bytes = std::fs::read(checkout.join(&path)).ok()?;
        Some(File { path: path.leak(), bytes: bytes.leak() })
    };
    carried::list(checkout, carried::CASES).into_iter().flatten().filter_map(read).collect()
}

impl File {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(self.bytes).into_owned()
    }
}
