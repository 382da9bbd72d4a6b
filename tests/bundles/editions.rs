//! The editions that the local compiler has.

use std::process::Command;

pub fn known() -> Vec<&'static str> {
    let is_known = |edition: &&str| {
        let asked = Command::new("rustc").args(["--edition", edition, "--print=sysroot"]).output();
        asked.unwrap().status.success()
    };
    ["2021", "2024", "2018"].into_iter().filter(is_known).collect()
}
