//! Builds programs from a grammar of awkward constructs, and compares what each variant prints
//! when Cargo builds it with what its bundle prints. `GRIDFLOOD_PROGRAMS=200` makes a long run.

use crate::common::desk::Desk;
use crate::common::feed;
use crate::editions;
use std::process::Command;

const CONSTRUCTS: &str = include_str!("../awkward/constructs.txt");
const OWN_LIBRARY: &str = include_str!("../awkward/own.rs");
const CONDITIONS: [&str; 8] = [
    "",
    "#[cfg(test)]",
    "#[cfg(not(test))]",
    "#[cfg(feature = \"local\")]",
    "#[cfg(not(feature = \"local\"))]",
    "#[cfg(all())] #[cfg(any(unix, windows))]",
    "#[cfg_attr(all(), cfg(any()))]",
    "#[allow(unused)] #[cfg(all(test, unix))]",
];
const VARIANTS: [&str; 3] = ["first", "second", "third"];
const PROBES: usize = 45;
const MAX_DEPTH: usize = 3;

struct Construct {
    items: &'static str,
    value: &'static str,
    other: &'static str,
}

fn constructs() -> Vec<Construct> {
    let parse = |block: &'static str| {
        let part = |label: &str| block.lines().find_map(|line| line.strip_prefix(label));
        let items = part("items: ").unwrap_or("");
        Some(Construct { items, value: part("value: ")?, other: part("other: ").unwrap_or("0") })
    };
    let blank_line = if CONSTRUCTS.contains('\r') { "\r\n\r\n" } else { "\n\n" };
    CONSTRUCTS.split(blank_line).filter_map(parse).collect()
}

/// The code of one value to print, with all that it needs.
#[derive(Default)]
struct Probe {
    items: String,
    others: Vec<String>,
}

struct Author {
    constructs: Vec<Construct>,
    random: u64,
    numbers_used: usize,
    library: &'static str,
    /// Modules in files of their own, by path.
    files: Vec<(String, String)>,
}

impl Author {
    fn below(&mut self, limit: usize) -> usize {
        self.random = self.random.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.random >> 33) as usize % limit
    }

    /// Writes the construct at `index` into `probe`, and returns its value.
    fn write(&mut self, index: usize, depth: usize, probe: &mut Probe) -> String {
        self.numbers_used += 1;
        let number = format!("_{}", self.numbers_used);
        let Construct { items, value, other } = self.constructs[index];
        let [items, value, other] =
            [items, value, other].map(|text| self.fill(&text.replace('@', &number), depth, probe));
        probe.items += &format!("{items} // {number}\n");
        probe.others.push(format!("({other})"));
        format!("(({value}) as i64)")
    }

    fn fill(&mut self, text: &str, depth: usize, probe: &mut Probe) -> String {
        let lead = ["", "", "::"][self.below(3)];
        let text = text.replace("GF", &format!("{lead}{}", self.library));
        let mut filled = String::new();
        for letter in text.chars() {
            match letter {
                '¿' => filled += CONDITIONS[self.below(CONDITIONS.len())],
                '§' if depth == MAX_DEPTH => filled += &format!("{}i64", self.below(50)),
                '§' => {
                    let index = self.below(self.constructs.len());
                    filled += &self.write(index, depth + 1, probe);
                }
                _ => filled.push(letter),
            }
        }
        filled
    }

    /// Returns what goes into the main file, and the path of the module that holds the probe.
    fn place(&mut self, code: String, number: usize) -> (String, String) {
        let module = format!("place{number}");
        match self.below(4) {
            0 => (code, "crate".into()),
            1 => (format!("mod {module} {{ {code} }}\n"), module),
            2 => (format!("mod {module} {{ pub mod deep {{ {code} }} }}\n"), module + "::deep"),
            _ => {
                let text = format!("#!/bin/false\n//! A file.\n{code} // the end");
                self.files.push((format!("src/{module}.rs"), text));
                (format!("mod {module};\n"), module)
            }
        }
    }

    fn program(&mut self) -> String {
        let mut text = "#![allow(warnings)]\n".to_string();
        if self.below(3) == 0 {
            text += "macro_rules! vec { ($($token:tt)*) => { compile_error!(\"hidden\") } }\n";
        }
        let mut calls = VARIANTS.map(|_| String::new());
        let first = self.below(self.constructs.len());
        for number in 0..PROBES {
            let mut probe = Probe::default();
            let value = self.write((first + number) % self.constructs.len(), 1, &mut probe);
            let (items, others) = (probe.items, probe.others.join(" + "));
            let code = format!(
                "{items}pub fn value{number}() -> i64 {{ {value} }}\n\
                 pub fn other{number}() -> i64 {{ {others} }}\n"
            );
            let (placed, module) = self.place(code, number);
            text += &placed;
            let variant = self.below(VARIANTS.len());
            calls[variant] += &format!("{module}::value{number}(), ");
            calls[(variant + 1) % VARIANTS.len()] += &format!("{module}::other{number}(), ");
        }
        for (name, calls) in VARIANTS.iter().zip(calls) {
            text += &format!("fn {name}() -> Vec<i64> {{ Vec::from([{calls}]) }}\n");
        }
        let library = self.library;
        text + &format!(
            "{library}::variants!(solve: first, second = self::second, third);\n\
             use {library}::{{Input, Output}};\n\
             fn solve(_: &mut Input, out: &mut Output, values: fn() -> Vec<i64>) \
             -> {library}::Result<()> {{ out.row(values()); Ok(()) }}\n"
        )
    }
}

fn write_project(desk: &Desk, seed: usize, edition: &str) {
    let library = ["gridflood", "gf"][seed % 2];
    let mut author = Author {
        constructs: constructs(),
        random: seed as u64,
        numbers_used: 0,
        library,
        files: Vec::new(),
    };
    let root = crate::common::root();
    let manifest = format!(
        "[package]\nname = \"own\"\nedition = \"{edition}\"\nversion = \"0.1.0\"\n[workspace]\n\
         [dependencies]\n{library} = {{ package = \"gridflood\", path = {root:?} }}\n"
    );
    desk.write("Cargo.toml", manifest).write("src/lib.rs", OWN_LIBRARY.replace("GF", library));
    desk.write("src/main.rs", author.program());
    for (path, text) in author.files {
        desk.write(&path, text);
    }
}

#[test]
fn a_bundle_prints_what_its_source_prints() {
    let programs = std::env::var("GRIDFLOOD_PROGRAMS").map_or(3, |count| count.parse().unwrap());
    let desk = Desk::new();
    let run = |program: &str, args: &[&str]| {
        let mut command = Command::new(program);
        command.args(args).current_dir(&desk.path).env("CARGO_TARGET_DIR", "target");
        feed(&mut command, b"").expect(0, &[]).stdout
    };
    let editions = editions::known();
    for seed in 0..programs {
        let edition = editions[seed % editions.len()];
        write_project(&desk, seed, edition);
        for variant in VARIANTS {
            println!("program {seed}, edition {edition}, variant {variant}");
            let expected = run(env!("CARGO"), &["run", "-q", "--", "--variant", variant]);
            let call = ["bundle", "src/main.rs", "--variant", variant, "--no-verify"];
            desk.write("bundle.rs", desk.flood(&call).expect(0, &[]).stdout);
            run("rustc", &["bundle.rs", "--edition", edition]);
            assert_eq!(run(&desk.path.join("bundle").to_string_lossy(), &[]), expected);
        }
    }
}
