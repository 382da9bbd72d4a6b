//! Solutions with the mistakes that students make, for `flood stress` to find. The argument picks one.

use std::collections::VecDeque;
use std::io::Read;

struct Grid {
    rows: usize,
    cols: usize,
    open: Vec<bool>,
}

/// For each cell, the way there.
fn flood(grid: &Grid, from: usize, letters: &str, bug: &str) -> Vec<Option<String>> {
    let mut ways = vec![None; grid.open.len()];
    let mut queue = VecDeque::from([from]);
    ways[from] = Some(String::new());
    while let Some(here) = if bug == "depth-first" { queue.pop_back() } else { queue.pop_front() } {
        let (row, col) = (here / grid.cols, here % grid.cols);
        for letter in letters.chars() {
            let next = match letter {
                'U' if row > 0 && bug != "no-up" => here - grid.cols,
                'D' if row + 1 < grid.rows => here + grid.cols,
                'L' if col > 0 => here - 1,
                'R' if col + 1 < grid.cols || bug == "wraps" => here + 1,
                _ => continue,
            };
            if grid.open.get(next) == Some(&true) && ways[next].is_none() {
                ways[next] = ways[here].as_ref().map(|way| format!("{way}{letter}"));
                queue.push_back(next);
            }
        }
    }
    ways
}

fn main() {
    let (bug, mut text) = (std::env::args().nth(1).unwrap(), String::new());
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut take = |count: usize| words.by_ref().take(count).collect::<Vec<&str>>();
    let numbers =
        |words: Vec<&str>| words.iter().map(|word| word.parse().unwrap()).collect::<Vec<usize>>();
    match bug.as_str() {
        "rises" => {
            let mut case = 0;
            while let [_, rows, cols] = numbers(take(3))[..] {
                let open: Vec<bool> = take(rows * cols).iter().map(|&cell| cell == "1").collect();
                let from = open.iter().position(|&pipe| pipe).unwrap();
                case += 1;
                println!("Case {case}:");
                for row in flood(&Grid { rows, cols, open }, from, "UDLR", &bug).chunks(cols) {
                    let time = |way: &Option<String>| {
                        way.as_ref().map_or(0, |way| way.len() + 1).to_string()
                    };
                    println!("{}", row.iter().map(time).collect::<Vec<String>>().join(" "));
                }
            }
        }
        "stale" | "off-by-one" => {
            let mut seen = vec![false; 10_000];
            for _ in 0..numbers(take(1))[0] {
                let [rows, cols, r1, c1, r2, c2] = numbers(take(6))[..] else { return };
                let cells = take(rows).concat();
                let open =
                    cells.chars().zip(&seen).map(|(cell, &seen)| cell == '0' && !seen).collect();
                let ways =
                    flood(&Grid { rows, cols, open }, (r1 - 1) * cols + c1 - 1, "UDLR", &bug);
                let way = &ways[(r2 - 1) * cols + c2 - 1];
                println!(
                    "{}",
                    way.as_ref().map_or(0, |way| way.len() + (bug != "off-by-one") as usize)
                );
                seen.iter_mut()
                    .zip(&ways)
                    .for_each(|(seen, way)| *seen |= way.is_some() && bug == "stale");
            }
        }
        _ => {
            let [rows, cols] = numbers(take(2))[..] else { return };
            assert!(bug != "small-array" || cols <= 20);
            let cells = take(rows).concat();
            let grid = Grid { rows, cols, open: cells.chars().map(|cell| cell != '#').collect() };
            match &flood(&grid, cells.find('A').unwrap(), "UDLR", &bug)[cells.find('B').unwrap()] {
                Some(way) => println!("YES\n{}\n{way}", way.len()),
                None => println!("NO"),
            }
        }
    }
}
