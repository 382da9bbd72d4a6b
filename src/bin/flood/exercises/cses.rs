//! `cses1192` and `cses1193`.

use super::path::Claim;
use super::{Border, Cases, Count, Ends, Form, Puzzle, Question, Rules, Task};
use gridflood::{rooms, Dir, Input, Legend, Move, Pos, Size};

const FLOOR: Legend = Legend { open: b'.', wall: b'#' };

pub const ROOMS: Rules = Rules {
    name: "cses1192",
    full_size: Size { rows: 1000, cols: 1000 },
    form: Form::Rectangle,
    border: Border::Free,
    ends: Ends::Unused,
    cases: Cases::One,
    write: |maps| maps[0].sized(FLOOR, ""),
    read: |input| {
        let size = input.size()?;
        Ok(vec![Question::new(Task::Rooms, input.bits(size, FLOOR)?, None, None)])
    },
    answer: |maps| format!("{}\n", rooms::label(&maps[0].open).sizes().len()),
    read_path: None,
};

pub const LABYRINTH: Rules = Rules {
    name: "cses1193",
    ends: Ends::Apart,
    write: write_labyrinth,
    read: read_labyrinth,
    answer: spell_way,
    read_path: Some(read_letters),
    ..ROOMS
};

fn write_labyrinth(maps: &[Puzzle]) -> String {
    let (size, mut rows) = (maps[0].size(), maps[0].rows(FLOOR, ""));
    for (pos, mark) in [(maps[0].from, "A"), (maps[0].to, "B")] {
        let at = pos.row * (size.cols + 1) + pos.col;
        rows.replace_range(at..=at, mark);
    }
    format!("{} {}\n{rows}", size.rows, size.cols)
}

fn read_labyrinth(input: &mut Input) -> gridflood::Result<Vec<Question>> {
    let size = input.size()?;
    let map = input.marked_bits(size, FLOOR, *b"AB")?;
    let [from, to] = map.marks.map(Some);
    let order = [Dir::Up, Dir::Left, Dir::Down, Dir::Right];
    Ok(vec![Question::new(Task::Way(Count::Moves), map.open, from, to).moving(&order)])
}

fn spell_way(maps: &[Question]) -> String {
    let Some(cells) = maps[0].way() else { return "NO\n".into() };
    let size = maps[0].open.size();
    let dir =
        |pair: &[Pos]| Dir::ALL.into_iter().find(|&dir| pair[0].step(dir, size) == Some(pair[1]));
    let letters: String = cells.windows(2).filter_map(dir).map(Dir::letter).collect();
    format!("YES\n{}\n{letters}\n", letters.len())
}

fn read_letters(map: &Question, output: &str) -> Option<Result<Claim, String>> {
    let mut words = output.split_ascii_whitespace();
    words.next().filter(|&word| word == "YES")?;
    let (length, letters) = (words.next().map(str::parse), words.next());
    let (Some(Ok(stated)), Some(letters), None) = (length, letters, words.next()) else {
        return Some(Err("YES must be followed by the length and the moves, and no more".into()));
    };
    let mut cells = map.sources.clone();
    for letter in letters.chars() {
        let Some(dir) = Dir::ALL.into_iter().find(|dir| dir.letter() == letter) else {
            return Some(Err(format!("step {} is {letter:?}, not one of UDLR", cells.len())));
        };
        let (at, by) = (cells[cells.len() - 1], dir.offset());
        cells.push(Pos::new(
            at.row.wrapping_add_signed(by.rows),
            at.col.wrapping_add_signed(by.cols),
        ));
    }
    Some(Ok(Claim { stated, cells }))
}
