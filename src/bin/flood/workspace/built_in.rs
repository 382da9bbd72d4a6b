//! The library, solutions and cases that `flood` carries inside it. `build.rs` lists them.

use std::path::Path;

pub struct File {
    pub path: &'static str,
    pub bytes: &'static [u8],
}

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// The files in `folder` and below.
pub fn under(folder: &str) -> impl Iterator<Item = &'static File> + '_ {
    FILES.iter().filter(move |file| Path::new(file.path).starts_with(folder))
}

/// The files directly in `folder`.
pub fn inside(folder: &str) -> impl Iterator<Item = &'static File> + '_ {
    FILES.iter().filter(move |file| Path::new(file.path).parent() == Some(Path::new(folder)))
}

impl File {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(self.bytes).into_owned()
    }
}
