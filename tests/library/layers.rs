//! Imports run one way, and `flood` knows no exercise.

use crate::common::root;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each uses only those before it.
const LAYERS: [&str; 9] =
    ["sys", "rust", "exercise", "workspace", "compile", "run", "judge", "draw", "commands"];

/// A module's path from the top of its crate.
type Module = Vec<String>;

/// The code of every module under `folder`, without comments and unit tests.
fn modules(folder: &str) -> BTreeMap<Module, String> {
    let top = root().join(folder);
    let mut found = BTreeMap::new();
    let mut paths = vec![top.clone()];
    while let Some(path) = paths.pop() {
        if path.is_dir()
            && (path == top || !["bin", "templates"].iter().any(|name| path.ends_with(name)))
        {
            paths.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "rs")
            && !path.ends_with("tests.rs")
        {
            let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
            let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code: Vec<&str> =
                lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            found.insert(module_at(path.strip_prefix(&top).unwrap()), code.join("\n"));
        }
    }
    found
}

fn module_at(file: &Path) -> Module {
    let parts = file
        .with_extension("")
        .iter()
        .map(|part| part.to_string_lossy().into_owned())
        .collect::<Vec<_>>();
    parts.into_iter().filter(|part| !["mod", "main", "lib"].contains(&part.as_str())).collect()
}

/// The paths that begin at `crate` or `super`, from the top of the crate, with braces spelled out.
fn mentions(module: &Module, code: &str) -> Vec<Module> {
    let outside_quotes: String =
        code.lines().flat_map(|line| line.split('"').step_by(2).chain([" "])).collect();
    let spaced = outside_quotes.replace("::", " :: ").replace('{', " { ").replace('}', " } ");
    let words: Vec<&str> = spaced
        .split(|c: char| !c.is_alphanumeric() && !"_:{}$".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let mut found = Vec::new();
    for start in 1..words.len() - 1 {
        if ["crate", "super"].contains(&words[start])
            && words[start + 1] == "::"
            && words[start - 1] != "::"
        {
            follow(&mut &words[start..], module.clone(), &mut found);
        }
    }
    found
}

fn follow(words: &mut &[&str], mut path: Module, found: &mut Vec<Module>) {
    while let [word, rest @ ..] = *words {
        *words = rest;
        match *word {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "{" => {
                while words[0] != "}" {
                    follow(words, path.clone(), found);
                }
                *words = &words[1..];
                return;
            }
            name => path.push(name.into()),
        }
        match words.split_first() {
            Some((&"::", rest)) => *words = rest,
            _ => break,
        }
    }
    found.push(path);
}

/// Which module uses which. An item that a folder only passes on counts for the file that has it.
fn imports(modules: &BTreeMap<Module, String>) -> BTreeSet<(Module, Module)> {
    let mut edges = BTreeSet::new();
    for (user, code) in modules {
        for path in mentions(user, code) {
            let length = (0..=path.len())
                .rev()
                .find(|&length| modules.contains_key(&path[..length]))
                .unwrap();
            let mut used = path[..length].to_vec();
            if let Some(item) = path.get(length).filter(|_| user.starts_with(&used)) {
                let passes_on = |line: &&str| {
                    line.contains(" use ")
                        && line
                            .split(|c: char| !c.is_alphanumeric() && c != '_')
                            .any(|word| word == item)
                };
                let flat = modules[&used].replace("\n    ", " ");
                used.extend(
                    flat.lines()
                        .find(passes_on)
                        .and_then(|line| line.split(" use ").nth(1)?.split("::").next())
                        .map(String::from),
                );
            }
            edges.insert((user.clone(), used));
        }
    }
    edges
}

/// A circle among the files and folders that lie side by side, if there is one.
fn circle(imports: &BTreeSet<(Module, Module)>) -> Vec<String> {
    let as_siblings = |(user, used): &(Module, Module)| {
        let shared = user.iter().zip(used).take_while(|(a, b)| a == b).count();
        Some((user.get(..=shared)?.join("::"), used.get(..=shared)?.join("::")))
    };
    let mut edges: BTreeSet<(String, String)> = imports.iter().filter_map(as_siblings).collect();
    loop {
        let before = edges.clone();
        let lies_between = |(user, used): &(String, String)| {
            before.iter().any(|(next, _)| next == used)
                && before.iter().any(|(_, last)| last == user)
        };
        edges.retain(lies_between);
        if edges.len() == before.len() {
            return edges.iter().map(|(user, used)| format!("{user} uses {used}")).collect();
        }
    }
}

#[test]
fn each_layer_of_flood_uses_only_those_before_it() {
    let rank = |module: &Module| {
        let Some(layer) = module.first() else { return LAYERS.len() };
        LAYERS
            .iter()
            .position(|known| known == layer)
            .unwrap_or_else(|| panic!("{layer} is no layer"))
    };
    let imports = imports(&modules("src/bin/flood"));
    assert!(imports.len() > 100);
    for (user, used) in &imports {
        assert!(rank(used) <= rank(user), "{user:?} uses {used:?}");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for folder in ["src", "src/bin/flood"] {
        assert_eq!(circle(&imports(&modules(folder))), [""; 0]);
    }
}

#[test]
fn a_circle_would_be_found() {
    let module = |path: &str, code: &str| (module_at(Path::new(path)), format!("use std;\n{code}"));
    let modules = BTreeMap::from([
        module("main.rs", ""),
        module("a/mod.rs", "pub use c::Thing;"),
        module("a/b.rs", "use super::{Other, Thing};"),
        module("a/c.rs", "fn f() { crate::a::b::g() }"),
    ]);
    assert_eq!(circle(&imports(&modules)), ["a::b uses a::c", "a::c uses a::b"]);
}

#[test]
fn no_search_reads_input_and_the_writer_knows_no_search() {
    let is_search = |module: &Module| {
        module
            .first()
            .is_some_and(|name| ["bfs", "frontier", "rooms", "route"].contains(&name.as_str()))
    };
    for (module, code) in modules("src") {
        let uses_search = mentions(&module, &code).iter().any(is_search);
        let is_io =
            module.first().is_some_and(|name| ["input", "output", "print"].contains(&&**name));
        assert!(!is_io || !uses_search, "{module:?}");
        assert!(!is_search(&module) || !code.contains("Input"), "{module:?}");
    }
}

#[test]
fn only_the_help_names_an_exercise() {
    for (module, code) in modules("src/bin/flood") {
        // A command's help is the constant that describes it, and the overview's example.
        let (before, help) = code.split_once("pub const COMMAND").unwrap_or((&code, "};"));
        let rest = format!("{before}{}", help.split_once("};").unwrap().1);
        for line in rest.lines().filter(|line| !line.contains("Example:")) {
            let names = ["a982", "d406", "d453", "cses119", "maze_path", "\"lesson\""];
            assert!(!names.iter().any(|name| line.contains(name)), "{module:?}: {line}");
        }
    }
}
