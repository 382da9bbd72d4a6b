//! An empty folder in which to run `flood`, as a user would.

use super::{binary, feed, Ran};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

pub struct Desk {
    pub path: PathBuf,
}

impl Desk {
    /// The name has a space in it, so that every test also tries such paths.
    pub fn new() -> Desk {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let path = std::env::temp_dir().join(format!("my desk {} {number}", std::process::id()));
        fs::create_dir(&path).unwrap();
        Desk { path }
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Desk {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path.join(name)).unwrap()
    }

    /// The names in its top folder, in order.
    pub fn files(&self) -> Vec<String> {
        let names = fs::read_dir(&self.path).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<String> = names.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(binary("flood"));
        let cache = Path::new(env!("CARGO_TARGET_TMPDIR"));
        command.args(args).current_dir(&self.path).env("XDG_CACHE_HOME", cache);
        command
    }

    pub fn flood(&self, args: &[&str]) -> Ran {
        self.pipe(args, "")
    }

    pub fn pipe(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        feed(&mut self.command(args), input.as_ref())
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
