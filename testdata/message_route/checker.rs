//! Accepts any shortest way from computer 1 to computer n. Its arguments are the input, the output
//! and the answer, as file names.

use std::collections::HashSet;
use std::process::exit;

/// As in testlib.
const WRONG_ANSWER: i32 = 1;
const CHECKER_FAILED: i32 = 3;

fn main() {
    let files: Vec<Vec<u8>> = std::env::args_os().skip(1).flat_map(std::fs::read).collect();
    let texts: Vec<_> = files.iter().map(|bytes| String::from_utf8_lossy(bytes)).collect();
    let words: Vec<Vec<&str>> = texts.iter().map(|it| it.split_whitespace().collect()).collect();
    let [input, output, answer] = &words[..] else {
        eprintln!("give three files: the input, the output and the answer");
        exit(CHECKER_FAILED);
    };
    if let Err(fault) = check(input, output, answer) {
        eprintln!("{fault}");
        exit(WRONG_ANSWER);
    }
}

fn check(input: &[&str], output: &[&str], answer: &[&str]) -> Result<(), String> {
    if output.first() != answer.first() {
        return Err(format!("the first line must be {}", answer[0]));
    } else if output.len() != answer.len() {
        return Err(format!("expected {} words, found {}", answer.len(), output.len()));
    }
    let way = &output[1..];
    if !way.is_empty() && (way[0] != "1" || way[way.len() - 1] != input[0]) {
        return Err(format!("the way must lead from 1 to {}", input[0]));
    }
    let edges: HashSet<&[&str]> = input[2..].chunks(2).collect();
    let is_edge = |step: &[&str]| edges.contains(step) || edges.contains(&[step[1], step[0]][..]);
    match way.windows(2).find(|step| !is_edge(step)) {
        Some(step) => Err(format!("no connection joins {} and {}", step[0], step[1])),
        None => Ok(()),
    }
}
