//! The shortest bridge by hand: name the islands, and then grow them all at once.

mod common;

use common::{neighbours, Scanner};

// Any other owner is an island, which is named after its first cell.
const SEA: u32 = 0;
const UNNAMED_LAND: u32 = 1;
const OUTSIDE: u32 = u32::MAX;

fn main() {
    let mut input = Scanner::read();
    let side = input.number();
    let width = side + 2;
    let mut owner = vec![OUTSIDE; width * width];
    for row in 1..=side {
        for col in 1..=side {
            owner[row * width + col] = input.number() as u32;
        }
    }
    let mut queue = Vec::new();
    let mut head = 0;
    for first in 0..width * width {
        if owner[first] == UNNAMED_LAND {
            owner[first] = first as u32;
            queue.push(first);
        }
        while head < queue.len() {
            let at = queue[head];
            head += 1;
            for next in neighbours(at, width) {
                if owner[next] == UNNAMED_LAND {
                    owner[next] = first as u32;
                    queue.push(next);
                }
            }
        }
    }
    // The queue now holds all the land, where the second search starts.
    head = 0;
    let mut distance = vec![0_u32; width * width];
    let mut shortest = u32::MAX;
    while head < queue.len() {
        let at = queue[head];
        head += 1;
        for next in neighbours(at, width) {
            if owner[next] == SEA {
                owner[next] = owner[at];
                distance[next] = distance[at] + 1;
                queue.push(next);
            } else if owner[next] != owner[at] && owner[next] != OUTSIDE {
                shortest = shortest.min(distance[at] + distance[next]);
            }
        }
    }
    match shortest {
        u32::MAX => println!("-1"),
        _ => println!("{shortest}"),
    }
}
