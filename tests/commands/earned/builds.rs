//! What is judged is what the user wrote, and what is said of it is true.

use super::described;
use crate::common::feed;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

#[test]
fn the_cache_holds_the_text_that_was_read_and_may_fail() {
    let right = r#"fn main() { println!("1") }"#;
    let desk = described("", right, "", "1\n");
    let saved = desk.read("it.rs");
    // Each call of this compiler finds that the user has just saved another text.
    let script = "#!/bin/sh\necho 'fn main() {}' > it.rs; echo \"$*\" >> calls; exec rustc \"$@\"";
    let compiler = desk.write("compiler", script).path.join("compiler");
    fs::set_permissions(&compiler, Permissions::from_mode(0o755)).unwrap();
    // The name is part of the key, so no earlier run of this test has filled the cache.
    let source = desk.path.join("it.rs");
    let mut test = desk.command(&["test", source.to_str().unwrap()]);
    feed(test.env("RUSTC", &compiler), b"").expect(0, &["AC"]);
    assert!(desk.read("calls").contains("--crate-name=solution"));
    desk.write("it.rs", &saved).write("calls", "");
    feed(&mut test, b"").expect(0, &["AC"]);
    assert_eq!(desk.read("calls"), "-vV\n");

    // This one takes the cache's folder away, so that nothing can be written there.
    let removes = "#!/bin/sh\nrm -rf \"$XDG_CACHE_HOME/gridflood-builds\"; exec rustc \"$@\"";
    desk.write("it.rs", saved).write("compiler", removes);
    feed(test.env("XDG_CACHE_HOME", &desk.path), b"").expect(0, &["AC"]);
    assert!(!desk.path.join("gridflood-builds").exists());
}

#[test]
fn a_bundle_over_the_limit_is_written_but_has_not_passed() {
    let waits = "fn main() { std::thread::sleep(std::time::Duration::from_millis(1200)) }";
    let desk = described("limits: 100 ms", waits, "", "");
    desk.flood(&["bundle", "it", "-o", "out.rs"])
        .expect(0, &["passed 0 of 1 case", "the case 1 took", "over the limit of 0.1 s"]);
    assert!(desk.read("out.rs").contains("fn main"));
}

#[test]
fn output_is_neither_lost_nor_overtaken() {
    let code = r#"fn main() { gridflood::run(|_, out| {
        out.line(1);
        println!("2");
        std::process::exit(0)
    }) }"#;
    described("", code, "", "1\n2\n").flood(&["test", "it"]).expect(0, &["AC"]);
}
