//! `maze`, `maze_path` and `lesson`.

use super::path::Claim;
use super::{Border, Cases, Count, Ends, Form, Question, Rules, Task};
use gridflood::{Dir, Input, Legend, Pos, Size};

const ONE_IS_WALL: Legend = Legend { open: b'0', wall: b'1' };
const ZERO_IS_WALL: Legend = Legend { open: b'1', wall: b'0' };

pub const MAZE: Rules = Rules {
    name: "maze",
    full_size: Size { rows: 1000, cols: 1000 },
    form: Form::Rectangle,
    border: Border::Free,
    ends: Ends::Corners,
    cases: Cases::One,
    write: |mazes| mazes[0].sized(ONE_IS_WALL, " "),
    read: read_maze,
    answer: |mazes| mazes[0].length_or("-1"),
    read_path: None,
};

pub const MAZE_PATH: Rules =
    Rules { name: "maze_path", answer: list_cells, read_path: Some(read_cells), ..MAZE };

pub const LESSON: Rules = Rules {
    name: "lesson",
    full_size: Size { rows: 20, cols: 20 },
    form: Form::Square,
    write: |mazes| format!("{}\n{}", mazes[0].size().rows, mazes[0].rows(ZERO_IS_WALL, " ")),
    read: read_lesson,
    ..MAZE
};

fn read_maze(input: &mut Input) -> gridflood::Result<Vec<Question>> {
    let open = input.sized_or_nested(ONE_IS_WALL)?;
    let (from, to) = (Some(Pos::new(0, 0)).filter(|&pos| open[pos]), open.size().bottom_right());
    let order = [Dir::Down, Dir::Up, Dir::Right, Dir::Left];
    Ok(vec![Question::new(Task::Way(Count::Cells), open, from, Some(to)).moving(&order)])
}

fn read_lesson(input: &mut Input) -> gridflood::Result<Vec<Question>> {
    let size = input.square()?;
    let (open, from, to) = (input.bits(size, ZERO_IS_WALL)?, Pos::new(0, 0), size.bottom_right());
    Ok(vec![Question::new(Task::Way(Count::Moves), open, Some(from), Some(to))])
}

fn list_cells(mazes: &[Question]) -> String {
    let Some(cells) = mazes[0].way() else { return "-1\n".into() };
    let lines = cells.iter().map(|cell| format!("{} {}\n", cell.row, cell.col));
    [format!("{}\n", cells.len())].into_iter().chain(lines).collect()
}

fn read_cells(_: &Question, output: &str) -> Option<Result<Claim, String>> {
    let mut lines = output.trim_end().lines();
    let stated = lines.next()?.trim().parse().ok()?;
    let cell = |(index, line): (usize, &str)| {
        let numbers: Vec<Option<isize>> =
            line.split_whitespace().take(3).map(|word| word.parse().ok()).collect();
        match numbers[..] {
            [Some(row), Some(col)] => Ok(Pos::new(row as usize, col as usize)),
            _ => Err(format!("line {} is not a row and a column", index + 2)),
        }
    };
    let cells: Result<Vec<Pos>, String> = lines.enumerate().map(cell).collect();
    Some(cells.map(|cells| Claim { stated, cells }))
}
