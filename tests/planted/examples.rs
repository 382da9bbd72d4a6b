//! The examples and Monsters, each with a mistake that students make. The argument picks one.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::io::Read;

type At = (i32, i32);
type Map = HashMap<At, char>;

const SIDES: [At; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// The least cost of every state, where `moves` gives the next states with their costs.
fn costs<S: Copy + Ord + std::hash::Hash>(
    starts: Vec<S>,
    moves: impl Fn(S) -> Vec<(S, i32)>,
) -> HashMap<S, i32> {
    let mut best = HashMap::new();
    let mut heap: BinaryHeap<_> = starts.into_iter().map(|start| Reverse((0, start))).collect();
    while let Some(Reverse((cost, state))) = heap.pop() {
        if !best.contains_key(&state) {
            best.insert(state, cost);
            heap.extend(moves(state).into_iter().map(|(next, more)| Reverse((cost + more, next))));
        }
    }
    best
}

fn map_of(rows: &[&str]) -> Map {
    let cells = |(row, line): (i32, &&str)| {
        (0..).zip(line.chars()).map(|(col, cell)| ((row, col), cell)).collect::<Vec<_>>()
    };
    (0..).zip(rows).flat_map(cells).collect()
}

fn all(map: &Map, letter: char) -> Vec<At> {
    let mut found: Vec<At> = map.keys().copied().filter(|at| map[at] == letter).collect();
    found.sort();
    found
}

/// The cells that `jumps` lead to, each at `cost`.
fn near(map: &Map, at: At, jumps: &[At], cost: i32) -> Vec<(At, i32)> {
    let cells = jumps.iter().map(|by| (at.0 + by.0, at.1 + by.1));
    cells.filter(|at| map.get(at).is_some_and(|&cell| cell != '#')).map(|at| (at, cost)).collect()
}

fn square(reach: i32) -> Vec<At> {
    (-reach..=reach).flat_map(|row| (-reach..=reach).map(move |col| (row, col))).collect()
}

/// A tie with a monster counts as safe.
fn monsters(map: &Map) {
    let theirs = costs(all(map, 'M'), |at| near(map, at, &SIDES, 1));
    let ours = costs(all(map, 'A'), |at| near(map, at, &SIDES, 1));
    let is_exit = |at: &&At| SIDES.iter().any(|by| !map.contains_key(&(at.0 + by.0, at.1 + by.1)));
    let is_safe = |at: &&At| theirs.get(at).map_or(true, |&time| ours[at] <= time);
    let Some(mut at) = ours.keys().filter(is_exit).filter(is_safe).min().copied() else {
        return println!("NO");
    };
    let mut path = String::new();
    while ours[&at] > 0 {
        let back = |side: usize| (at.0 - SIDES[side].0, at.1 - SIDES[side].1);
        let side = (0..4).find(|&side| ours.get(&back(side)) == Some(&(ours[&at] - 1))).unwrap();
        path.insert(0, b"UDLR"[side] as char);
        at = back(side);
    }
    println!("YES\n{}\n{path}", path.len());
}

fn keys(map: &Map, bug: &str) {
    let enter = |keys: u8, at: At| match map[&at] {
        'f' if bug == "no-key-f" => Some(keys),
        key @ 'a'..='f' if bug == "forgets-key" => Some(1 << (key as u8 - b'a')),
        key @ 'a'..='f' => Some(keys | 1 << (key as u8 - b'a')),
        door @ 'A'..='F' => Some(keys).filter(|keys| keys >> (door as u8 - b'A') & 1 == 1),
        _ => Some(keys),
    };
    let best = costs(vec![(all(map, '0')[0], 0)], |(at, keys)| {
        let cells = near(map, at, &SIDES, 1).into_iter();
        cells.filter_map(|(next, cost)| Some(((next, enter(keys, next)?), cost))).collect()
    });
    let exits = best.iter().filter(|((at, _), _)| map[at] == '1');
    println!("{}", exits.map(|(_, &cost)| cost).min().unwrap_or(-1));
}

/// It moves only down and right.
fn chiton(rows: &[&str]) {
    let (height, width) = (rows.len() as i32, rows[0].len() as i32);
    let map = map_of(rows);
    for tiles in [1, 5] {
        let risk = |(row, col): At| {
            (map[&(row % height, col % width)] as i32 - '1' as i32 + row / height + col / width) % 9
                + 1
        };
        let last = (tiles * height - 1, tiles * width - 1);
        let best = costs(vec![(0, 0)], |(row, col)| {
            let cells = [(row + 1, col), (row, col + 1)].into_iter();
            cells.filter(|at| at.0 <= last.0 && at.1 <= last.1).map(|at| (at, risk(at))).collect()
        });
        println!("{}", best[&last]);
    }
}

fn main() {
    let bug = std::env::args().nth(1).unwrap();
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let all_words: Vec<&str> = text.split_whitespace().collect();
    let mut words = &all_words[..];
    let number = |word: &str| word.parse::<i32>().unwrap();
    let print = |cost: Option<&i32>| println!("{}", cost.unwrap_or(&-1));
    match bug.as_str() {
        "tie-is-safe" => monsters(&map_of(&words[2..])),
        "forgets-key" | "no-key-f" => keys(&map_of(&words[2..]), &bug),
        "down-and-right" => chiton(words),
        "no-corner-warp" => {
            let map = map_of(&words[6..]);
            let [from, to] = [2, 4].map(|at| (number(words[at]) - 1, number(words[at + 1]) - 1));
            let warps = &square(2)[1..];
            print(
                costs(vec![from], |at| {
                    [near(&map, at, &SIDES, 0), near(&map, at, warps, 1)].concat()
                })
                .get(&to),
            );
        }
        "one-diagonal" => {
            while let rows @ 1.. = number(words[0]) as usize {
                let mut map = map_of(&words[2..][..rows]);
                map.retain(|_, cell| *cell == '@');
                let jumps = [&SIDES[..], &[(1, 1), (-1, -1)]].concat();
                let mut groups = 0;
                while let Some(&first) = map.keys().next() {
                    let group = costs(vec![first], |at| near(&map, at, &jumps, 1));
                    map.retain(|at, _| !group.contains_key(at));
                    groups += 1;
                }
                println!("{groups}");
                words = &words[2 + rows..];
            }
        }
        "levels-touch" => {
            while let (levels @ 1.., rows) = (number(words[0]), number(words[1])) {
                let map = map_of(&words[3..][..(levels * rows) as usize]);
                let jumps = [&SIDES[..], &[(rows, 0), (-rows, 0)]].concat();
                match costs(all(&map, 'S'), |at| near(&map, at, &jumps, 1)).get(&all(&map, 'E')[0])
                {
                    Some(minutes) => println!("Escaped in {minutes} minute(s)."),
                    None => println!("Trapped!"),
                }
                words = &words[3 + (levels * rows) as usize..];
            }
        }
        "first-source-only" => {
            let rows: Vec<String> =
                text.lines().skip(1).map(|row| row.replace("-1", "#").replace(' ', "")).collect();
            let map = map_of(&rows.iter().map(String::as_str).collect::<Vec<_>>());
            let days =
                costs(all(&map, '1').into_iter().take(1).collect(), |at| near(&map, at, &SIDES, 1));
            let each: Option<Vec<&i32>> = all(&map, '0').iter().map(|at| days.get(at)).collect();
            print(each.map(|each| each.into_iter().max().unwrap_or(&0)));
        }
        "no-pad-z" => {
            let map = map_of(&words[2..]);
            let pads = |at: At| {
                if ('a'..'z').contains(&map[&at]) {
                    all(&map, map[&at])
                } else {
                    Vec::new()
                }
            };
            let moves = |at| {
                pads(at).into_iter().map(|pad| (pad, 1)).chain(near(&map, at, &SIDES, 1)).collect()
            };
            print(costs(all(&map, 'S'), moves).get(&all(&map, 'G')[0]));
        }
        other => panic!("there is no bug called {other}"),
    }
}
