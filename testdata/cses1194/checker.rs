//! Accepts any way out that stays ahead of the monsters. Its arguments are the input, the output
//! and the answer, as file names.

use gridflood::{bfs, Dir, Grid, Input, Pos};
use std::process::exit;

/// As in testlib.
const WRONG_ANSWER: i32 = 1;
const CHECKER_FAILED: i32 = 3;

fn main() {
    let files: Vec<Vec<u8>> = std::env::args_os().skip(1).flat_map(std::fs::read).collect();
    let Ok([input, output, answer]) = <[Vec<u8>; 3]>::try_from(files) else {
        stop(CHECKER_FAILED, "give three files: the input, the output and the answer");
    };
    let mut input = Input::new(std::io::Cursor::new(input));
    let map = input.size().and_then(|size| input.grid(size, b".#MA"));
    let map = map.unwrap_or_else(|error| stop(CHECKER_FAILED, &format!("the input, {error}")));
    let has_way = String::from_utf8_lossy(&answer).contains("YES");
    if let Err(fault) = check(&map, &String::from_utf8_lossy(&output), has_way) {
        stop(WRONG_ANSWER, &fault);
    }
}

fn stop(status: i32, message: &str) -> ! {
    eprintln!("{message}");
    exit(status)
}

fn check(map: &Grid<u8>, output: &str, has_way: bool) -> Result<(), String> {
    let words: Vec<&str> = output.split_whitespace().collect();
    let (length, moves) = match words[..] {
        ["NO"] if has_way => return Err("there is a way out".into()),
        ["NO"] => return Ok(()),
        ["YES", length] => (length, ""),
        ["YES", length, moves] => (length, moves),
        _ => return Err("expected NO; or YES, the length and the moves".into()),
    };
    if length.parse() != Ok(moves.len()) {
        return Err(format!("the length is given as {length}, but is {}", moves.len()));
    } else if moves.len() > map.rows() * map.cols() {
        return Err("the way has more moves than the map has cells".into());
    }
    walk(map, moves)?;
    has_way.then_some(()).ok_or("the way is legal, so the recorded answer is wrong".into())
}

fn walk(map: &Grid<u8>, moves: &str) -> Result<(), String> {
    let size = map.size();
    let monsters = bfs::flood(size, map.positions_of(b'M'), &Dir::ALL, |pos| map[pos] != b'#');
    let place = |pos: Pos| format!("row {}, column {} (from 0)", pos.row, pos.col);
    let mut here = map.positions_of(b'A').next().ok_or("the input has no A")?;
    for (step, letter) in (1..).zip(moves.chars()) {
        let dir = Dir::ALL.into_iter().find(|dir| dir.letter() == letter);
        let dir = dir.ok_or_else(|| format!("step {step} is {letter:?}, not one of UDLR"))?;
        here = here.step(dir, size).ok_or_else(|| format!("step {step} leaves the grid"))?;
        if map[here] == b'#' {
            return Err(format!("step {step} walks into the wall at {}", place(here)));
        } else if monsters.steps_to(here).is_some_and(|theirs| theirs <= step) {
            return Err(format!("a monster can catch step {step} at {}", place(here)));
        }
    }
    match size.has_on_border(here) {
        true => Ok(()),
        false => Err(format!("the way ends at {}, not on the border", place(here))),
    }
}
