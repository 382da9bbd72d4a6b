//! `flood gen` prints the same bytes in every release: people keep a seed instead of a file.

use crate::common::desk::Desk;

const SHAPES: &str =
    "open noise maze snake-across snake-down spiral comb checkerboard blocked row column";
const SIZES: [&str; 9] = [
    "",
    "--size 1",
    "--size 2",
    "--size 3",
    "--size 1x4",
    "--size 6x1",
    "--size 8",
    "--size 7x10 --seed 9",
    "--size 70 --seed 18446744073709551615",
];
/// FNV-1a over the output and the exit status of every call, as the first release gave them.
const RELEASED: [(&str, u64); 8] = [
    ("a982", 0x6fb3685274676b3f),
    ("cses1192", 0x983701d24ed6fd1e),
    ("cses1193", 0x62c9e826fc6f85c8),
    ("d406", 0xd9380664d507eea3),
    ("d453", 0x7818c6bbeb99248a),
    ("lesson", 0x425af123e165937f),
    ("maze", 0x85af86f4f32fc02b),
    ("maze_path", 0x85af86f4f32fc02b),
];

#[test]
fn the_same_arguments_print_the_same_bytes() {
    let desk = Desk::new();
    let mut calls: Vec<String> = Vec::new();
    for shape in SHAPES.split(' ') {
        calls.extend(SIZES.map(|size| format!("--shape {shape} {size}")));
    }
    calls.extend([0, 55, 100].map(|density| format!("--size 41 --density {density}")));
    for (exercise, released) in RELEASED {
        let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
        for call in &calls {
            let words: Vec<&str> =
                ["gen", exercise].into_iter().chain(call.split_whitespace()).collect();
            let ran = desk.flood(&words);
            for byte in ran.stdout.bytes().chain([ran.code.unwrap() as u8]) {
                hash = (hash ^ byte as u64).wrapping_mul(0x100_0000_01b3);
            }
        }
        assert_eq!(hash, released, "{exercise}");
    }
}
