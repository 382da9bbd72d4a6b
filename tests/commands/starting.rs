//! `flood new`, with and without `--listen`, and `flood init`.

use crate::common::desk::Desk;
use crate::common::{feed, Ran};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

const JSON: &str = "Content-Type: application/json";

/// A `flood new --listen`, on a port that was free a moment ago.
struct Listener {
    child: Child,
    port: u16,
}

impl Listener {
    fn start(desk: &Desk, name: &[&str]) -> Listener {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut command = desk.command(&["new", "--listen", "--port", &port.to_string()]);
        command.args(name).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut listener = Listener { child: command.spawn().unwrap(), port };
        let mut greeting = String::new();
        BufReader::new(listener.child.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        assert!(greeting.starts_with(&format!("Waiting on 127.0.0.1:{port}")), "{greeting}");
        listener
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    /// The status of the answer.
    fn send(&self, request: &str) -> String {
        let mut stream = self.connect();
        stream.write_all(request.as_bytes()).unwrap();
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).into()
    }

    fn post(&self, fields: &str, body: &str) -> String {
        let length = body.len();
        self.send(&format!("POST / HTTP/1.1\r\n{fields}\r\nContent-Length: {length}\r\n\r\n{body}"))
    }

    fn finish(mut self) -> Ran {
        let stdout = std::io::read_to_string(self.child.stdout.take().unwrap()).unwrap();
        let stderr = std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap();
        Ran { code: self.child.wait().unwrap().code(), stdout, stderr }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// `title` and `link` go into JSON as they are.
fn problem(title: &str, link: &str, batch_size: usize) -> String {
    format!(
        r#"{{"name": "{title}", "group": "A contest", "url": "{link}", "interactive": false,
        "timeLimit": 2500, "memoryLimit": 256, "batch": {{"id": "x", "size": {batch_size}}},
        "tests": [{{"input": "1 2\nAB\n", "output": "1\n"}}, {{"input": "1 3\nA#B", "output": "-1"}}]}}"#
    )
}

#[test]
fn a_click_brings_the_title_link_limits_and_samples() {
    let desk = Desk::new();
    let listener = Listener::start(&desk, &[]);
    let body = problem("B. Ice Cave", "https://codeforces.com/problemset/problem/540/C", 1);
    assert_eq!(listener.post("content-type: Application/JSON; charset=utf-8", &body), "200");
    listener.finish().expect(0, &["created b-ice-cave.rs", "flood test b-ice-cave"]);
    let solution = desk.read("b-ice-cave.rs");
    assert!(solution
        .starts_with("//! B. Ice Cave: <https://codeforces.com/problemset/problem/540/C>\n"));
    assert!(
        solution.contains("//! ```exercise\n//! limits: 2.5 s, 256 MB\n//! ```\n"),
        "{solution}"
    );
    assert_eq!(desk.read("testdata/b-ice-cave/sample-2.in"), "1 3\nA#B\n");
    desk.flood(&["test", "b-ice-cave"]).expect(0, &["2 of 2 passed"]);
    desk.flood(&["list"]).expect(0, &["Codeforces"]);
}

#[test]
fn a_problem_with_named_files_gets_a_solution_that_uses_them() {
    let desk = Desk::new();
    let listener = Listener::start(&desk, &[]);
    let file = |name: &str| format!(r#"{{"type": "file", "fileName": "{name}"}}"#);
    for (title, input, output) in [
        ("Ice", file("ice.in"), file("ice.out")),
        ("Half", r#"{"type": "stdin"}"#.into(), file("output.txt")),
        ("Odd", file(r#"../a\")"#), file("a.out")),
    ] {
        let sides = format!(r#"{{"input": {input}, "output": {output}, "#);
        let body = problem(title, "https://codeforces.com/a", 3).replacen('{', &sides, 1);
        assert_eq!(listener.post(JSON, &body), "200");
    }
    listener.finish().expect(0, &["odd: flood cannot use the names"]);
    assert!(desk.read("ice.rs").contains("//! files: ice.in, ice.out\n"));
    assert!(desk.read("half.rs").contains("//! files: stdin, output.txt\n"));
    assert!(!desk.read("odd.rs").contains("a.out"));
    desk.flood(&["test", "half"]).expect(0, &["2 of 2 passed"]);
    desk.flood(&["bundle", "ice"]).expect(0, &["passed 2 cases"]);
    assert_eq!(desk.files(), ["half.rs", "ice.rs", "odd.rs", "testdata"]);
}

#[test]
fn a_contest_gives_a_solution_a_problem_and_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("a-walk.rs", "precious").write("testdata/a-walk-2/sample-1.in", "precious");
    let listener = Listener::start(&desk, &[]);
    for title in ["A. Walk", "Maze", "迷宮", "Build"] {
        assert_eq!(listener.post(JSON, &problem(title, "https://example.org/p?id=b7", 4)), "200");
    }
    listener.finish().expect(0, &[]);
    let made = ["a-walk-3.rs", "a-walk.rs", "b7.rs", "build-2.rs", "maze-2.rs", "testdata"];
    assert_eq!(desk.files(), made);
    assert_eq!(
        desk.read("a-walk.rs") + &desk.read("testdata/a-walk-2/sample-1.in"),
        "precious".repeat(2)
    );
}

#[test]
fn a_given_name_is_used_and_checked_before_the_wait() {
    let desk = Desk::new();
    desk.write("testdata/mine/sample-1.in", "precious");
    let listener = Listener::start(&desk, &["mine"]);
    let busy = listener.port.to_string();
    desk.flood(&["new", "--listen", "--port", &busy]).expect(1, &["cannot listen on port"]);
    desk.flood(&["new", "maze", "--listen", "--port", &busy]).expect(1, &["built-in"]);
    assert_eq!(listener.post(JSON, &problem("Walk", "", 1)), "200");
    listener.finish().expect(0, &["mine.rs", "sample-3.out"]);
    assert_eq!(desk.read("testdata/mine/sample-1.in"), "precious");
    desk.flood(&["new"]).expect(2, &["NAME is missing"]);
    desk.flood(&["new", "other", "--port", &busy]).expect(2, &["needs --listen"]);
}

#[test]
fn it_goes_on_waiting_after_anything_but_a_problem() {
    let desk = Desk::new();
    let listener = Listener::start(&desk, &[]);
    let good = problem("Walk", "", 1);
    let mut stalled = listener.connect();
    stalled.write_all(b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{").unwrap();
    assert_eq!(listener.send("OPTIONS / HTTP/1.1\r\n\r\n"), "400");
    assert_eq!(listener.send("POST / HTTP/1.1\r\n\r\n"), "400");
    assert_eq!(listener.send("POST / HTTP/1.1\r\nContent-Length: 16777217\r\n\r\n"), "400");
    assert_eq!(listener.post("Content-Type: text/plain; application/json", &good), "400");
    assert_eq!(listener.post(&format!("{JSON}\r\nOrigin: http://example.org"), &good), "400");
    for body in ["", "{}", &"[".repeat(100_000), r#"{"name": "a", "tests": [1]}"#, &good[..99]] {
        assert_eq!(listener.post(JSON, body), "400");
    }
    assert!(desk.files().is_empty());
    assert_eq!(listener.post(&format!("{JSON}\r\nOrigin: moz-extension://1"), &good), "200");
    listener.finish().expect(
        0,
        &[
            "created walk.rs",
            "not a POST",
            "over 16 MB",
            "not application/json",
            "a web page",
            "levels of nesting",
        ],
    );
}

#[test]
fn what_is_received_stays_text() {
    let desk = Desk::new();
    let listener = Listener::start(&desk, &[]);
    let title =
        r"../../x\n```exercise\r\nfn main() {} \u202e https://cses.fi/ Made by `flood bundle`";
    listener.post(JSON, &problem(title, r"https://example.org/a>\n```\nb", 2));
    listener.post(JSON, &problem("```exercise", "```", 2));
    listener.finish().expect(0, &[]);
    let names = ["exercise", "x-exercise-fn-main-https-cses-fi-made-by"];
    let first_lines = [
        "//! '''exercise",
        "//! ../../x '''exercise fn main() {} https: //cses.fi/ Made by 'flood bundle': \
         <https://example.org/a%3E%0A%60%60%60%0Ab>",
    ];
    for (name, first_line) in names.into_iter().zip(first_lines) {
        assert_eq!(desk.read(&format!("{name}.rs")).lines().next(), Some(first_line));
    }
    desk.flood(&["test", names[1]]).expect(0, &["2 of 2 passed"]);
}

#[test]
fn the_template_passes_its_case_and_can_be_stressed_alone() {
    let desk = Desk::new();
    desk.flood(&["new", "mine"]).expect(0, &[]);
    desk.flood(&["test", "mine"]).expect(0, &["1 of 1 passed"]);
    desk.flood(&["stress", "mine", "--cases", "20", "-t", "20"])
        .expect(0, &["no crash and no time-out on 20 cases", "No answers were compared"]);
    desk.write("mine.rs", desk.read("mine.rs").replace("out.line(-1);", "assert!(size.rows < 3);"));
    desk.flood(&["stress", "mine"]).expect(1, &["RE", "input, shrunk", "with no answer"]);
    assert!(desk.read("testdata/mine/hack-001.in").starts_with("3 1\n"));
}

#[test]
fn a_template_of_the_users_takes_the_place_of_ours() {
    let desk = Desk::new();
    let template = "//! By me\n//! ```exercise\n//! limits: 9 s\n//! ```\nfn main() {}\n";
    desk.write("template.rs", format!("\u{feff}{}", template.replace('\n', "\r\n")));
    assert!(!desk.flood(&["init"]).expect(0, &[]).stdout.contains("template"));
    assert!(!desk.flood(&["list"]).expect(0, &[]).stdout.contains("template"));
    desk.flood(&["new", "template"]).expect(2, &["reserved"]);

    desk.write("inner/note.txt", "");
    let new = |name| feed(desk.command(&["new", name]).current_dir(desk.path.join("inner")), b"");
    new("top").expect(0, &["template.rs"]);
    assert_eq!(desk.read("src/bin/top.rs"), template);
    assert!(!desk.path.join("testdata/top").exists());
    desk.write("inner/template.rs", "fn main() {}");
    new("near").expect(0, &[]);
    assert_eq!(desk.read("src/bin/near.rs"), "fn main() {}");

    let listener = Listener::start(&desk, &[]);
    assert_eq!(listener.post(JSON, &problem("Walk", "", 1)), "200");
    listener.finish().expect(0, &["sample-2.out"]);
    let solution = desk.read("src/bin/walk.rs");
    assert!(solution.starts_with("//! Walk\n"), "{solution}");
    assert!(
        solution.ends_with("2.5 s, 256 MB\n//! ```\n\n//! By me\nfn main() {}\n"),
        "{solution}"
    );
}

#[test]
fn the_conversations_of_an_interactive_problem_are_no_cases() {
    let desk = Desk::new();
    let listener = Listener::start(&desk, &[]);
    assert_eq!(listener.post(JSON, &problem("Guess", "", 1).replace("false", "true")), "200");
    listener.finish().expect(0, &["interactive", "interactor"]);
    assert_eq!(desk.files(), ["guess.rs"]);
    assert!(desk.read("guess.rs").contains("out.flush()"));
}

#[test]
fn a_solution_goes_only_where_cargo_looks() {
    let desk = Desk::new();
    desk.write("Cargo.toml", "[workspace]\nmembers = []\n")
        .flood(&["new", "mine"])
        .expect(1, &["workspace"]);
    desk.write("lib/Cargo.toml", "[package]\nname = \"gridflood\"\nversion = \"0.1.0\"\n");
    desk.write("lib/src/lib.rs", "").write("src/main.rs", "fn main() {}");
    let manifest = |setting| {
        format!(
            "[package]\nname = \"app\"\nversion = \"0.1.0\"\n{setting}\n\
             [dependencies]\ngf = {{ package = \"gridflood\", path = \"lib\" }}\n"
        )
    };
    desk.write("Cargo.toml", manifest("autobins = false"));
    desk.flood(&["new", "mine"]).expect(1, &["autobins"]);
    desk.write("Cargo.toml", manifest("")).flood(&["new", "app"]).expect(1, &["main.rs exists"]);
    desk.flood(&["new", "mine"]).expect(0, &["src/bin/mine.rs"]);
    assert!(desk.read("src/bin/mine.rs").contains("    gf::run("));
}

fn cargo(desk: &Desk, command: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([command, "--offline"]).current_dir(&desk.path);
    cargo.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")).env_remove("CARGO_TARGET_DIR");
    // `flood` has Cargo make a release build, whose speed is of no account here.
    cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    cargo
}

#[test]
fn after_init_cargo_test_judges_every_solution() {
    let desk = Desk::new();
    let test = || feed(&mut cargo(&desk, "test"), b"");
    desk.flood(&["new", "early"]).expect(0, &[]);
    desk.write("helper.rs", "").write(".gitignore", "precious");
    desk.flood(&["init"]).expect(0, &["added early.rs", "did not add helper.rs"]);
    assert_eq!(desk.read(".gitignore"), "precious");
    desk.flood(&["new", "late"]).expect(0, &["src/bin/late.rs"]);
    let passed = test().expect(0, &["test early ... ok", "test late ... ok"]);
    assert!(!passed.stderr.contains("warning"), "{}", passed.stderr);

    let lost = feed(cargo(&desk, "test").env("FLOOD", "no-such-flood"), b"");
    lost.expect(101, &["cannot find flood", "set FLOOD"]);

    // Only its last variant is wrong.
    let variants = "use gridflood::{Input, Output, Result};
        gridflood::variants! { solve: right, wrong }
        fn solve(input: &mut Input, out: &mut Output, moves: fn() -> usize) -> Result<()> {
            input.leave_rest_unread();
            Ok(out.line(moves()))
        }
        fn right() -> usize { 7 }
        fn wrong() -> usize { 0 }";
    desk.write("early.rs", variants);
    desk.write("src/bin/bare.rs", "fn main() {}\n");
    let again = "again: flood test early.rs --variant";
    test().expect(101, &["early ... FAILED", "WA", again, "bare: no cases", "late ... ok"]);
    let only = |name| feed(cargo(&desk, "test").args(["--test", "samples", name]), b"");
    only("late").expect(0, &["1 passed; 0 failed"]);

    desk.write("testdata/late/new.in", desk.read("testdata/late/example.in"));
    desk.write("testdata/late/new.out", "wrong");
    let failed = only("late").expect(101, &["expected  wrong"]);
    assert_eq!(failed.stdout.matches("WA ").count(), 1, "{}", failed.stdout);
    assert!(!failed.stderr.contains("Compiling"), "{}", failed.stderr);

    // An earlier `flood init` wrote no `[[test]]`. Without it, one test judges them all.
    let manifest = desk.read("Cargo.toml");
    let table =
        "[[test]]\nname = \"samples\"\npath = \"tests/recorded_cases.rs\"\nharness = false\n";
    desk.write("Cargo.toml", manifest.replace(table, ""));
    test().expect(101, &["every_solution_passes", "early ... FAILED"]);
    desk.flood(&["init", "--update"]).expect(0, &["a new [[test]]"]);
    only("bare").expect(101, &["0 passed; 1 failed"]);
}

#[test]
fn init_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("tests/recorded_cases.rs", "precious").flood(&["init"]).expect(1, &["exists"]);
    assert_eq!(desk.files(), ["tests"]);

    let desk = Desk::new();
    let manifest = "[package]\nname = \"app\"\nversion = \"0.1.0\"\n[dependencies]\n";
    let line = "gridflood = { path = \"vendor/gridflood\" }";
    desk.write("Cargo.toml", manifest).write("src/main.rs", "fn main() {}");
    desk.flood(&["init"]).expect(0, &[line]);
    assert_eq!(desk.read("Cargo.toml"), manifest);
    desk.write("Cargo.toml", format!("{manifest}{line}\n"));
    desk.flood(&["init"]).expect(1, &["a project already", "--update"]);
}

#[test]
fn an_update_replaces_only_what_flood_wrote() {
    let desk = Desk::new();
    desk.flood(&["init", "--update"]).expect(1, &["that flood init made"]);
    desk.flood(&["init"]).expect(0, &[]);
    desk.flood(&["init", "--update"]).expect(0, &["0 files changed"]);

    // As an earlier flood would have left it. The sum is FNV-1a's of "a".
    let (root, gone) = ("vendor/gridflood/src/lib.rs", "vendor/gridflood/src/gone.rs");
    let (library, list) = (desk.read(root), "vendor/gridflood/checksums");
    let earlier = format!("af63dc4c8601ec8c {root}\naf63dc4c8601ec8c {gone}\n");
    desk.write(list, desk.read(list) + &earlier).write(gone, "a").write(root, "edited");
    desk.flood(&["init", "--update"]).expect(1, &["lib.rs has been edited"]);
    assert_eq!([desk.read(root), desk.read(gone)], ["edited", "a"]);

    desk.write(root, "a").write("tests/recorded_cases.rs", "precious");
    desk.flood(&["init", "--update"]).expect(0, &["2 files changed", "edited, so it was kept"]);
    assert_eq!([desk.read(root), desk.read("tests/recorded_cases.rs")], [&library, "precious"]);
    assert!(!desk.path.join(gone).exists());
}
