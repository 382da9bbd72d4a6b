//! Bundles of solutions that use other crates: by path, and from the judge.

use crate::common::desk::Desk;
use crate::projects::{flood, package, CURRENT};

fn add_crate(desk: &Desk, folder: &str, manifest: &str, library: &str) {
    let name = folder.rsplit('/').next().unwrap();
    desk.write(&format!("{folder}/Cargo.toml"), package(name, "2021") + manifest);
    desk.write(&format!("{folder}/src/lib.rs"), library);
}

#[test]
fn crates_by_path_are_bundled_through_chains_and_new_names_with_their_macros() {
    let desk = Desk::new();
    add_crate(
        &desk,
        "far/base",
        "[dependencies]\ngf = { package = \"gridflood\", path = \"../gridflood\" }\n",
        "#![no_std]\n#[macro_use]\nextern crate alloc;
        pub mod deep { pub fn ones() -> alloc::vec::Vec<u8> { vec![gf::one(); 2] } }
        #[macro_export]
        macro_rules! two { () => { $crate::deep::ones().len() }; }
        pub fn idle() {}",
    );
    add_crate(&desk, "far/gridflood", "", &format!("pub fn one() -> u8 {{ 1 }}{CURRENT}"));
    add_crate(&desk, "namesake/util", "[lib]\nname = \"base\"\n", "pub const TEN: usize = 10;");
    add_crate(
        &desk,
        "left",
        "[dependencies]\nbase = { path = \"../far/base\" }\n",
        "pub use base::two;
        pub mod base_of { pub fn four() -> usize { 2 * base::two!() } }
        #[macro_export]
        macro_rules! eight { () => { $crate::two!() * $crate::base_of::four() }; }",
    );
    add_crate(
        &desk,
        "right",
        "[dependencies]\nutil = { path = \"../namesake/util\" }\n",
        "pub mod base { pub fn ten() -> usize { ::base::TEN } }",
    );
    add_crate(&desk, "unused", "", "#[cfg_attr(unix, path = \"a.rs\")]\nmod chosen {}");
    let dependencies =
        "[dependencies]\nleft = { path = \"../left\" }\nunused = { path = \"../unused\" }
        other = { package = \"right\", path = \"../right\" }\n";
    let source = "#[macro_use]\nextern crate left;\nuse other::*;
        fn main() { println!(\"{} {} {}\", two!(), eight!(), base::ten()); }";
    desk.write("sol/Cargo.toml", package("sol", "2021") + dependencies)
        .write("sol/src/bin/a.rs", source);
    desk.write("sol/testdata/a/1.in", "").write("sol/testdata/a/1.out", "2 8 10\n");

    flood(&desk, &["test", "sol/src/bin/a.rs"]).expect(0, &["AC"]);
    let text = flood(&desk, &["bundle", "sol/src/bin/a.rs"]).expect(0, &["passed 1 case"]).stdout;
    assert!(text.contains("fn one()") && !text.contains("idle") && !text.contains("chosen"));
}

/// Adds a version of a crate to the folder that stands in for the registry.
fn publish(desk: &Desk, name: &str, version: &str, manifest: &str, library: &str) {
    let folder = format!("registry/{name}-{version}");
    desk.write(
        &format!("{folder}/Cargo.toml"),
        package(name, "2021").replace("0.1.0", version) + manifest,
    )
    .write(&format!("{folder}/src/lib.rs"), library)
    .write(&format!("{folder}/.cargo-checksum.json"), "{\"files\": {}}");
}

/// A project as cargo-compete makes it, with stand-ins for crates that AtCoder has and lacks.
fn contest() -> Desk {
    let desk = Desk::new();
    let attribute = "#[proc_macro_attribute]
        pub fn fastout(_: proc_macro::TokenStream, item: proc_macro::TokenStream) -> proc_macro::TokenStream { item }";
    publish(&desk, "proconio-derive", "0.2.0", "[lib]\nproc-macro = true\n", attribute);
    let features = "[dependencies]\nproconio-derive = \"0.2\"\n[features]\nderive = []\n";
    let proconio = "#[cfg(feature = \"derive\")]\npub use proconio_derive::fastout;
        #[macro_export]\nmacro_rules! input { ($name:ident) => { let $name = 5; }; }";
    publish(&desk, "proconio", "0.5.0", features, proconio);
    publish(&desk, "serde", "1.0.0", "", "pub const ONE: u8 = 1;");
    publish(&desk, "num", "0.4.0", "", "");
    add_crate(
        &desk,
        "fork/ac-library-rs",
        "[lib]\nname = \"ac_library\"\n",
        "pub const SIX: u8 = 6;",
    );
    add_crate(
        &desk,
        "mine",
        "[dependencies]\nproconio = { version = \"0.5\", features = [\"derive\"] }\n",
        "#[macro_use]\nextern crate proconio;\npub fn read() -> u8 { input!(n); n }",
    );
    let manifest = r#"[package.metadata.cargo-compete.bin]
        abc1-a = { alias = "a", problem = "https://atcoder.jp/contests/abc1/tasks/abc1_a" }
        [[bin]]
        name = "abc1-a"
        path = "src/bin/a.rs"
        [dependencies]
        io = { package = "proconio", version = "0.5" }
        ac-library-rs = "0.1"
        num = "0.4"
        serde = "1"
        mine = { path = "mine" }
        [patch.crates-io]
        ac-library-rs = { path = "fork/ac-library-rs" }"#;
    let sources =
        "[source.crates-io]\nreplace-with = \"here\"\n[source.here]\ndirectory = \"registry\"\n";
    desk.write("Cargo.toml", package("abc1", "2021") + manifest)
        .write(".cargo/config.toml", sources);
    desk.write("testdata/a/1.in", "").write("testdata/a/1.out", "16\n");
    desk
}

#[test]
fn a_crate_that_the_judge_supplies_stays_a_use_in_the_users_version() {
    let desk = contest();
    let source = "use io::{fastout, input};\n#[fastout]\nfn main() {
        input!(n);
        println!(\"{}\", std::num::Wrapping(n + mine::read() + ac_library::SIX));\n}";
    desk.write("src/bin/a.rs", source);
    flood(&desk, &["test", "a"]).expect(0, &["AC"]);
    publish(
        &desk,
        "proconio",
        "0.5.1",
        "[features]\nderive = []\n",
        "compile_error!(\"too new\");",
    );
    let said = ["AtCoder takes", "relies on AtCoder's ac_library, proconio;", "passed 1 case"];
    let text = flood(&desk, &["bundle", "a"]).expect(0, &said).stdout;
    assert!(text.starts_with(source) && text.contains("extern crate proconio as io;"));
}

#[test]
fn any_other_crate_or_judge_is_refused_by_name() {
    let desk = contest();
    let bundle = |path: &str, source: &str| flood(desk.write(path, source), &["bundle", path]);
    bundle("src/bin/a.rs", "use std::io::*;\nfn main() { let serde = serde::ONE; }")
        .expect(1, &["a.rs:2: `serde` is another crate, and AtCoder does not supply it"]);
    bundle("src/bin/a.rs", "// https://cses.fi/1\nfn main() { mine::read(); }")
        .expect(1, &["lib.rs:2: `proconio` is another crate, and CSES does not supply it"]);
    bundle("loose.rs", "// https://atcoder.jp/1\nuse itertools::Itertools;\nfn main() {}")
        .expect(1, &["supplies `itertools`", "Cargo project"]);
    bundle("loose.rs", "use proconio::input;\nfn main() {}").expect(1, &["--judge atcoder"]);
    let chosen = ["bundle", "loose.rs", "--judge", "atcoder", "--no-verify"];
    flood(&desk, &chosen).expect(0, &["relies on AtCoder's proconio"]);
    desk.write("loose.rs", "// https://dmoj.ca/1\nfn main() { rand::random::<u8>(); }");
    flood(&desk, &["bundle", "loose.rs", "--no-verify"]).expect(0, &["relies on DMOJ's rand"]);
    let own = "// https://atcoder.jp/1\nmod rand { pub fn f() {} }
        mod a { use super::*; pub fn f() { rand::f() } }\nfn main() { a::f() }";
    assert!(!bundle("loose.rs", own).expect(0, &[]).stderr.contains("relies"));
}
