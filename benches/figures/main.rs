//! Times each bundle beside its hand-written twin in `benches/twins/`, and prints the figures of
//! `docs/performance.md`. Names after `cargo bench --` choose some of the exercises.

#[allow(dead_code)]
#[path = "../../src/bin/flood/sys/json.rs"]
mod json;
mod measure;

use measure::Result;
use std::process::ExitCode;

struct Group {
    title: &'static str,
    /// Separated by spaces.
    exercises: &'static str,
}

const GROUPS: [Group; 2] = [
    Group {
        title: "Exercises that the library was tuned for",
        exercises:
            "cses1192 cses1193 cses1194 chiton dungeon keys oil queries teleport tomato wizard",
    },
    Group {
        title: "Exercises that have no fast path of their own",
        exercises: "bridge message_route monocycle reindeer sprint swap_game \
                    hammer kilani lefts maxcomp torus zigzag",
    },
];

const METHOD: &str = "\
As on a judge, a program's slowest input counts. `bundle`, `twin` and `read only` are those times in
ms, each a median of several runs, and `speed` is the twin's over the bundle's. `in sum` is the speed
over all inputs together, and `lowest` is the lowest speed on any one input.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, but without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let chosen: Vec<&str> =
        arguments.iter().map(String::as_str).filter(|&argument| argument != "--bench").collect();
    match run(&chosen) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(chosen: &[&str]) -> Result<()> {
    let all: Vec<&str> = GROUPS.iter().flat_map(|group| group.exercises.split(' ')).collect();
    if let Some(name) = chosen.iter().find(|name| !all.contains(name)) {
        return Err(format!("there is no exercise '{name}'; there are {}", all.join(", ")).into());
    }
    println!("{METHOD}");
    for group in GROUPS {
        let is_chosen = |name: &&str| chosen.is_empty() || chosen.contains(name);
        let names: Vec<&str> = group.exercises.split(' ').filter(is_chosen).collect();
        if !names.is_empty() {
            println!("\n{}\n", group.title);
            print_table(&names)?;
        }
    }
    Ok(())
}

/// The table is Markdown, and each row is printed as soon as it is measured.
fn print_table(names: &[&str]) -> Result<()> {
    print_row(["exercise", "speed", "bundle", "twin", "read only", "in sum", "lowest", "size"]);
    print_row(["---", "--:", "--:", "--:", "--:", "--:", "---", "--:"]);
    let mut speeds = Vec::new();
    for &name in names {
        let figures = measure::exercise(name).map_err(|error| format!("{name}: {error}"))?;
        let speed = figures.twin_ms / figures.bundle_ms;
        print_row([
            name,
            &format!("{speed:.2}×"),
            &format!("{:.1}", figures.bundle_ms),
            &format!("{:.1}", figures.twin_ms),
            &format!("{:.1}", figures.read_only_ms),
            &format!("{:.2}×", figures.summed_speed),
            &format!("{:.2}× {}", figures.lowest_speed, figures.lowest_on),
            &format!("{:.1} kB", figures.bundle_bytes as f64 / 1000.0),
        ]);
        speeds.push((speed, name));
    }
    let sum_of_logs: f64 = speeds.iter().map(|(speed, _)| speed.ln()).sum();
    let mean = (sum_of_logs / speeds.len() as f64).exp();
    speeds.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (worst, worst_name) = speeds[0];
    println!("\nThe geometric mean is {mean:.2}×. The worst is {worst_name}, at {worst:.2}×.");
    Ok(())
}

fn print_row([name, speed, bundle, twin, read_only, summed, lowest, size]: [&str; 8]) {
    print!("| {name:13} | {speed:>6} | {bundle:>6} | {twin:>6} | {read_only:>9} ");
    println!("| {summed:>6} | {lowest:18} | {size:>7} |");
}
