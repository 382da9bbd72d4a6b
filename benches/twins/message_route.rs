//! Message Route by hand: a search from the last computer, so that the way reads forwards.

mod common;

use common::Scanner;
use std::io::{stdout, Write};

fn main() {
    let mut input = Scanner::read();
    let (last, edges) = (input.number(), input.number());
    let mut linked = vec![Vec::new(); last + 1];
    for _ in 0..edges {
        let (one, other) = (input.number(), input.number());
        linked[one].push(other as u32);
        linked[other].push(one as u32);
    }
    // 0 stands for a computer that is not yet reached.
    let mut parent = vec![0_u32; last + 1];
    parent[last] = last as u32;
    let mut queue = vec![last as u32];
    let mut head = 0;
    while head < queue.len() && parent[1] == 0 {
        let at = queue[head];
        head += 1;
        for &next in &linked[at as usize] {
            if parent[next as usize] == 0 {
                parent[next as usize] = at;
                queue.push(next);
            }
        }
    }
    if parent[1] == 0 {
        return println!("IMPOSSIBLE");
    }
    let step = |&at: &usize| (at != last).then(|| parent[at] as usize);
    let way: Vec<usize> = std::iter::successors(Some(1), step).collect();
    let mut out = format!("{}\n", way.len()).into_bytes();
    for at in way {
        push_number(&mut out, at);
        out.push(if at == last { b'\n' } else { b' ' });
    }
    stdout().write_all(&out).unwrap();
}

fn push_number(out: &mut Vec<u8>, number: usize) {
    if number >= 10 {
        push_number(out, number / 10);
    }
    out.push(b'0' + (number % 10) as u8);
}
