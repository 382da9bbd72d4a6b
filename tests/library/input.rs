//! The answer depends neither on how the input is spelled nor on how it arrives.

use crate::common::maps::{map, Map};
use gridflood::{BitGrid, Input, Legend};
use proptest::prelude::*;
use proptest::sample::select;
use std::io::{self, Read};

const LEGEND: Legend = Legend { open: b'0', wall: b'1' };

/// Hands its bytes over in pieces of the given sizes, round and round.
struct Pieces(io::Cursor<Vec<u8>>, Vec<usize>);

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.rotate_left(1);
        let count = self.1[0].min(buffer.len());
        self.0.read(&mut buffer[..count])
    }
}

fn pieces() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(prop_oneof![1..4usize, 60..300usize, Just(1 << 20)], 1..4)
}

/// Reads with the tuned reader and with its plain twin, which must agree even on the message.
fn read(bytes: &[u8], pieces: &[usize]) -> Result<BitGrid, String> {
    let with = |cells: fn(&mut Input) -> gridflood::Result<BitGrid>| {
        let mut input = Input::new(Pieces(io::Cursor::new(bytes.to_vec()), pieces.to_vec()));
        let open = cells(&mut input).and_then(|open| input.finish().map(|()| open));
        open.map_err(|error| error.to_string())
    };
    let tuned = with(|input| input.size().and_then(|size| input.bits(size, LEGEND)));
    let plain = with(|input| {
        let grid = input.size().and_then(|size| input.grid(size, b"01"))?;
        Ok(BitGrid::from_fn(grid.size(), |pos| grid[pos] == b'0'))
    });
    assert_eq!(tuned, plain);
    tuned
}

prop_compose! {
    fn spelled()(
        map in map(),
        first in select(vec!["", "\u{feff}", "\n\n", "  "]),
        gap in select(vec!["", "", " ", " ", "\t", ",", ";", ", ", "\u{a0}", "\u{3000}"]),
        newline in select(vec!["\n", "\r\n", " \n", "\n\n", "\n\t", ",\r\n", " "]),
        last in select(vec!["", "\n", "\r\n\r\n", "\r\n\u{1a}"]),
    ) -> (Map, String) {
        let space = if gap.is_empty() { " " } else { gap };
        let mut lines = vec![format!("{}{space}{}", map.rows(), map.cols())];
        for row in map.text('0', '1').lines() {
            lines.push(row.chars().map(String::from).collect::<Vec<_>>().join(gap));
        }
        (map, format!("{first}{}{last}", lines.join(newline)))
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(500))]

    #[test]
    fn every_spelling_gives_the_same_grid((map, text) in spelled(), pieces in pieces()) {
        prop_assert_eq!(read(text.as_bytes(), &pieces), Ok(map.bits()));
    }

    #[test]
    fn a_damaged_file_fares_the_same_however_it_arrives(
        (_, text) in spelled(),
        at: prop::sample::Index,
        removed in 0..2usize,
        added in prop::option::of(prop_oneof![select(b"01 \n,".to_vec()), any::<u8>()]),
        pieces in pieces(),
    ) {
        let mut bytes = text.into_bytes();
        let at = at.index(bytes.len());
        bytes.splice(at..at + removed, added);
        prop_assert_eq!(read(&bytes, &pieces), read(&bytes, &[1 << 20]));
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(150))]

    #[test]
    fn arbitrary_bytes_get_an_answer_or_one_line(
        start in select(vec!["", "2\n", "2 2\n", "1 2 2\n", "1\n2 2 1 1 2 2\n", "[["]),
        rest in prop::collection::vec(
            prop_oneof![9 => select(b"0011..##AB2 \n\n[],".to_vec()), 1 => any::<u8>()],
            0..14,
        ),
    ) {
        for exercise in crate::common::exercises() {
            let ran = crate::common::solve(exercise, &[], [start.as_bytes(), &rest].concat());
            let refused = ran.stderr.starts_with("line ") && ran.stderr.lines().count() == 1;
            prop_assert_eq!(ran.code, Some(refused as i32), "{}: {:?}", exercise, ran);
            prop_assert!(ran.stderr.is_ascii());
        }
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(2000))]

    #[test]
    fn a_row_of_numbers_prints_as_format_does(bits: u64, shift in 0..64u32) {
        let (unsigned, signed, power) = (bits >> shift, bits as i64 >> shift, 10u64.pow(shift % 20));
        let mut out = gridflood::Output::default();
        out.row([unsigned, power, power - 1, u64::MAX]);
        out.row([signed, i64::MIN]);
        let expected = format!("{unsigned} {power} {} {}\n{signed} {}\n", power - 1, u64::MAX, i64::MIN);
        prop_assert_eq!(out.as_bytes(), expected.as_bytes());
    }
}
