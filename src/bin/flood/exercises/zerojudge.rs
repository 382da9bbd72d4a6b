//! `a982`, `d406` and `d453`.

use super::puzzle::Water;
use super::{Border, Cases, Count, Ends, Form, Puzzle, Question, Rules, Task};
use gridflood::{Dir, Input, Legend, Output, Pos, Result, Size};

const FULL_SIZE: Size = Size { rows: 100, cols: 100 };
const MAZE: Legend = Legend { open: b'.', wall: b'#' };
const PIPES: Legend = Legend { open: b'1', wall: b'0' };
const ROADS: Legend = Legend { open: b'0', wall: b'1' };

pub const A982: Rules = Rules {
    name: "a982",
    full_size: FULL_SIZE,
    form: Form::Square,
    border: Border::Walled,
    ends: Ends::Corners,
    cases: Cases::One,
    write: |mazes| format!("{}\n{}", mazes[0].size().rows, mazes[0].rows(MAZE, "")),
    read: read_mazes,
    answer: |mazes| mazes.iter().map(|maze| maze.length_or("No solution!")).collect(),
    read_path: None,
};

fn read_mazes(input: &mut Input) -> Result<Vec<Question>> {
    let mut mazes = Vec::new();
    input.until_end(|input| {
        let size = input.square()?;
        let inner = size.rows.checked_sub(2);
        let (from, to) = (inner.map(|_| Pos::new(1, 1)), inner.map(|last| Pos::new(last, last)));
        mazes.push(Question::new(Task::Way(Count::Cells), input.bits(size, MAZE)?, from, to));
        Ok(())
    })?;
    Ok(mazes)
}

pub const D406: Rules = Rules {
    name: "d406",
    full_size: FULL_SIZE,
    form: Form::Rectangle,
    border: Border::Lid,
    ends: Ends::StartOnly,
    cases: Cases::Several,
    write: |cases| cases.iter().map(write_pipes).collect(),
    read: read_pipes,
    answer: arrival_times,
    read_path: None,
};

fn write_pipes(case: &Puzzle) -> String {
    format!("{}\n{}", if case.water == Water::Rises { 1 } else { 2 }, case.sized(PIPES, " "))
}

fn read_pipes(input: &mut Input) -> Result<Vec<Question>> {
    let mut cases = Vec::new();
    while !input.at_end()? {
        let flow: &[Dir] = match input.number_in(1..=2, "S")? {
            1 => &Dir::ALL,
            _ => &[Dir::Down, Dir::Left, Dir::Right],
        };
        let size = input.size()?;
        let pipes = input.bits(size, PIPES)?;
        let source = size.positions().find(|&pos| pipes[pos]);
        cases.push(Question::new(Task::Times, pipes, source, None).moving(flow));
    }
    Ok(cases)
}

fn arrival_times(cases: &[Question]) -> String {
    let mut out = Output::default();
    for (index, case) in cases.iter().enumerate() {
        let (flood, size) = (case.flood_from(&case.sources), case.open.size());
        out.print("Case ").print(index + 1).line(":");
        for row in 0..size.rows {
            let steps = (0..size.cols).map(|col| flood.steps_to(Pos::new(row, col)));
            out.row(steps.map(|steps| steps.map_or(0, |steps| steps + 1)));
        }
    }
    String::from_utf8_lossy(out.as_bytes()).into_owned()
}

pub const D453: Rules = Rules {
    name: "d453",
    full_size: FULL_SIZE,
    form: Form::Rectangle,
    border: Border::Free,
    ends: Ends::Anywhere,
    cases: Cases::Several,
    write: |maps| format!("{}\n{}", maps.len(), maps.iter().map(write_roads).collect::<String>()),
    read: read_roads,
    answer: |maps| maps.iter().map(|map| map.length_or("0")).collect(),
    read_path: None,
};

fn write_roads(map: &Puzzle) -> String {
    let [from, to] = [map.from, map.to].map(|pos| format!("{} {}", pos.row + 1, pos.col + 1));
    format!("{} {} {from} {to}\n{}", map.size().rows, map.size().cols, map.rows(ROADS, ""))
}

fn read_roads(input: &mut Input) -> Result<Vec<Question>> {
    let mut maps = Vec::new();
    input.until_end(|input| {
        for _ in 0..input.number()? {
            let size = input.size()?;
            let (from, to) = (input.one_based(size)?, input.one_based(size)?);
            let open = input.bits(size, ROADS)?;
            maps.push(Question::new(Task::Way(Count::Cells), open, Some(from), Some(to)));
        }
        Ok(())
    })?;
    Ok(maps)
}
