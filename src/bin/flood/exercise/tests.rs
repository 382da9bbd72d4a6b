//! Generating, reading and shrinking agree on every description that the project has.

use super::generate::{shaped, varied, Scale, Shape};
use super::shrink::{shrink, Decision, Described};
use super::{parse, Format};
use gridflood::Size;
use std::convert::Infallible;
use std::fs;
use std::path::{Path, PathBuf};

fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == ending)).collect()
}

/// By name: the solutions that describe their input, and the examples of the manual.
fn formats() -> Vec<(String, Format)> {
    let mut sources = Vec::new();
    for path in [files("src/bin", "rs"), files("examples", "rs")].concat() {
        sources.push((
            path.file_stem().unwrap().to_string_lossy().into_owned(),
            fs::read_to_string(path).unwrap(),
        ));
    }
    let manual = include_str!("../../../../docs/describing.md");
    let commented = |block: &str| {
        block
            .lines()
            .map(|line| format!("//! {}\n", line.trim_start_matches("//!")))
            .collect::<String>()
    };
    for (number, block) in manual.split("```exercise\n").skip(1).enumerate() {
        sources.push((
            format!("example {number} of the manual"),
            commented(&format!("```exercise\n{block}")),
        ));
    }
    let format = |(name, source): (String, String)| Some((name, parse(&source).unwrap()?.input?));
    sources.into_iter().filter_map(format).collect()
}

fn format_of(lines: &str) -> Format {
    let comment: String = lines.lines().map(|line| format!("// {line}\n")).collect();
    parse(&format!("// ```exercise\n// input:\n{comment}// ```")).unwrap().unwrap().input.unwrap()
}

#[track_caller]
fn assert_fair(format: &Format, text: &str, place: &str) {
    let read = format.validate(text).unwrap_or_else(|how| panic!("{place}: {how}\n{text}"));
    assert_eq!(read.sample.text(format), text, "{place} is not written as the judge writes it");
}

#[test]
fn the_cases_that_others_get_hold_only_what_the_judge_sends() {
    let mut exercises = 0;
    for (name, format) in formats() {
        let inputs = files(&format!("testdata/{name}"), "in");
        exercises += !inputs.is_empty() as usize;
        for path in inputs {
            assert_fair(&format, &fs::read_to_string(&path).unwrap(), &path.display().to_string());
        }
    }
    assert!(exercises >= 17);
}

#[test]
fn every_generated_input_reads_back_and_keeps_its_description() {
    for (name, format) in formats() {
        for shape in Shape::ALL {
            let sample = shaped(&format, shape, Scale::Near(Size::new(9, 9)), 1);
            assert!(sample.is_some() || shape != Shape::Open, "{name}");
            sample.iter().for_each(|sample| assert_fair(&format, &sample.text(&format), &name));
        }
        for seed in 0..100 {
            let scale = [Scale::Tiny, Scale::UpTo(9)][seed as usize % 2];
            assert_fair(&format, &varied(&format, scale, seed).unwrap().text(&format), &name);
        }
    }
}

#[test]
fn every_input_on_the_way_down_keeps_the_description() {
    for (name, format) in formats() {
        for seed in 0..3 {
            let sample = varied(&format, Scale::UpTo(7), seed).unwrap();
            let before = sample.bulk();
            let mut turn = seed;
            let judge = |text: Option<String>| {
                text.iter().for_each(|text| assert_fair(&format, text, &name));
                turn += 1;
                Ok::<_, Infallible>(if turn % 3 == 0 { Decision::Keep } else { Decision::Discard })
            };
            let smallest = shrink(Described { format: &format, sample }, judge).unwrap();
            assert!(smallest.sample.bulk() <= before);
        }
    }
}

#[test]
fn shrinking_drops_cases_levels_queries_and_cells() {
    let format = format_of(
        "repeat until \"0\":
           L in 1..9, R in 1..9, C in 1..9, K in 2..50
           grid L by R by C, open \".\", wall \"#\", rare \"xy\", one \"S\"
           Q in 1..9
           repeat Q times: open asked at level row col from 1",
    );
    let mut samples = (0..).map(|seed| varied(&format, Scale::UpTo(9), seed).unwrap());
    let sample =
        samples.find(|sample| sample.bulk() > 200 && sample.text(&format).contains('y')).unwrap();
    let judge = |text: Option<String>| {
        Ok::<_, Infallible>(if text.is_some_and(|text| text.contains('y')) {
            Decision::Keep
        } else {
            Decision::Discard
        })
    };
    let smallest = shrink(Described { format: &format, sample }, judge).unwrap();
    let text = smallest.sample.text(&format);
    assert!(text.ends_with("\n1\n1 1 1\n0\n") && text.len() <= 22, "{text}");
}

#[test]
fn a_broken_promise_is_named() {
    let format = format_of(
        "n in 3..4, open a at col row from 0, b at row col from 1, different from a
         grid n by n, open \".\", wall \"#\", 0..1 \"x\", walled border",
    );
    let broken = |text: &str| format.validate(text).err().unwrap_or_default();
    assert_eq!(broken("3 1 1 1 1\n###\n#x#\n###\n"), "");
    assert_eq!(broken("2 1 1 1 1\n##\n##\n"), "n is 2, which is out of its range");
    assert_eq!(broken("3 1 1 1 1\n###\n#..\n###\n"), "the border has a gap");
    assert_eq!(broken("3 1 0 1 1\n###\n#.#\n###\n"), "a is a wall");
    assert_eq!(broken("3 1 1 2 2\n###\n#.#\n###\n"), "b is a");
    assert_eq!(broken("3 1 1 4 1\n###\n#.#\n###\n"), "b is off the grid");
    assert_eq!(broken("4 1 1 1 1\n####\n#xx#\n####\n####\n"), "the grid has 2 of 'x'");
    assert_eq!(broken("3 1 1 1 1\n###\n#?#\n###\n"), "it is not in that format");
}

#[test]
fn the_full_size_is_the_largest_that_is_allowed() {
    let format = format_of(
        "n in 1..5000, m in 1..5000, k in 0..7
         grid n by m, open \".\", wall \"#\", at most 2500 cells
         q in 1..40
         repeat q times: \"go\"",
    );
    let full = |shape| shaped(&format, shape, Scale::Full, 1).unwrap().text(&format);
    assert!(full(Shape::Open).starts_with("50 50 7\n"));
    assert_eq!(full(Shape::Open).matches("go").count(), 40);
    assert!(full(Shape::Row).starts_with("1 24") || full(Shape::Row).starts_with("1 2500"));
}

#[test]
fn no_round_looks_like_the_terminator() {
    let format = format_of("repeat until \"0 0\": a in 0..1, b in 0..1");
    for seed in 0..50 {
        let text = varied(&format, Scale::Tiny, seed).unwrap().text(&format);
        assert_eq!(text.find("0 0\n"), Some(text.len() - 4), "{text}");
    }
}
