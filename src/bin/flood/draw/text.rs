//! A scene as text. Every kind of cell has its own characters, and colour only helps.

use super::scene::{Ground, Scene};
use crate::exercises::Task;
use crate::sys::{os, terminal};
use gridflood::{Grid, Pos, Size};

/// Lines for the title, the legend and the prompt.
const MARGIN_ROWS: usize = 4;
/// Into a pipe, a grid of up to this many cells keeps all its numbers.
const UNSCALED_CELLS: usize = 10_000;
const PIPE_WINDOW: Size = Size { rows: 100, cols: 200 };

const WATER: [u8; 6] = [195, 159, 123, 117, 75, 39];
const ROOMS: [u8; 10] = [117, 222, 157, 218, 183, 216, 122, 229, 147, 186];

/// Among 256 terminal colours. Both are always set, so the window's own do not matter.
#[derive(Clone, Copy, PartialEq)]
struct Colours {
    ink: u8,
    paper: u8,
}

#[derive(Clone, Copy)]
enum Mark {
    /// The route's `step`th cell, which it leaves that way.
    Arrow {
        step: usize,
        arrow: char,
    },
    Start,
    Goal,
    Fault,
}

/// How far an animation has come.
#[derive(Clone, Copy)]
pub struct Moment {
    /// Later waves have not come yet.
    pub wave: u32,
    /// The route shows from this cell of it to its end.
    pub first_step: usize,
}

impl Moment {
    pub const END: Moment = Moment { wave: u32::MAX, first_step: 0 };
}

pub struct Canvas<'a> {
    scene: &'a Scene,
    /// Cells along a square's side.
    scale: usize,
    /// Characters that a square takes.
    square: Size,
    has_numbers: bool,
    ground: Grid<Ground>,
    marks: Grid<Option<Mark>>,
}

/// The characters that a picture of `scene` may fill.
pub fn window(scene: &Scene) -> Size {
    let Size { rows, cols } = scene.size();
    match os::window().unwrap_or(Size { rows: 24, cols: 80 }) {
        window if terminal::is_terminal() => {
            Size { rows: window.rows.saturating_sub(MARGIN_ROWS).max(1), cols: window.cols.max(2) }
        }
        _ if rows * cols <= UNSCALED_CELLS => Size { rows, cols: usize::MAX },
        _ => PIPE_WINDOW,
    }
}

impl<'a> Canvas<'a> {
    /// The largest drawing that fits `window`.
    pub fn new(scene: &'a Scene, window: Size) -> Canvas<'a> {
        let (size, digits) = (scene.size(), scene.largest_number.to_string().len());
        let fits = |square: &Size| {
            size.rows * square.rows <= window.rows && size.cols * square.cols <= window.cols
        };
        // A character is about twice as tall as it is wide.
        let numbered = [
            Size { rows: 2, cols: 4.max(digits + 1) },
            Size { rows: 1, cols: digits + 2 },
            Size { rows: 1, cols: digits + 1 },
        ];
        let numbered = numbered.into_iter().find(fits);
        let scale = size.rows.div_ceil(window.rows).max(size.cols.div_ceil(window.cols / 2));
        let (square, ground) = (numbered.unwrap_or(Size { rows: 1, cols: 2 }), scene.scaled(scale));
        let mut marks = Grid::filled(ground.rows(), ground.cols(), None);
        let mut put =
            |pos: Pos, mark| marks[Pos::new(pos.row / scale, pos.col / scale)] = Some(mark);
        for (step, pair) in scene.route.windows(2).enumerate() {
            put(pair[0], Mark::Arrow { step, arrow: arrow(pair[0], pair[1]) });
        }
        scene.goals.iter().for_each(|&pos| put(pos, Mark::Goal));
        scene.sources.iter().for_each(|&pos| put(pos, Mark::Start));
        scene.fault.iter().for_each(|&pos| put(pos, Mark::Fault));
        Canvas { scene, scale, square, has_numbers: numbered.is_some(), ground, marks }
    }

    /// The finished picture and its legend.
    pub fn still(&self) -> String {
        format!("{}{}", self.frame(Moment::END), self.legend())
    }

    pub fn frame(&self, moment: Moment) -> String {
        let (mut text, has_colour) = (String::new(), terminal::has_colour());
        for line in 0..self.ground.rows() * self.square.rows {
            let mut current = None;
            for col in 0..self.ground.cols() {
                let pos = Pos::new(line / self.square.rows, col);
                let ground = match self.ground[pos] {
                    Ground::Wet { wave, .. } if wave > moment.wave => Ground::Dry,
                    ground => ground,
                };
                let mark = match self.marks[pos] {
                    Some(Mark::Arrow { step, .. }) if step < moment.first_step => None,
                    mark => mark,
                };
                let colours @ Colours { ink, paper } = self.colours(ground, mark, moment);
                if has_colour && current.replace(colours) != Some(colours) {
                    text += &format!("\x1b[38;5;{ink};48;5;{paper}m");
                }
                text += &self.characters(ground, mark, line % self.square.rows);
            }
            match has_colour {
                true => text += "\x1b[0m",
                false => text.truncate(text.trim_end_matches(' ').len()),
            }
            text.push('\n');
        }
        text
    }

    /// One line of a square. The mark follows the number or, in a tall square, stands under it.
    fn characters(&self, ground: Ground, mark: Option<Mark>, line: usize) -> String {
        let (is_last_line, width) = (line + 1 == self.square.rows, self.square.cols - 1);
        let sign = mark.filter(|_| is_last_line).map(|mark| match mark {
            Mark::Arrow { arrow, .. } => arrow,
            Mark::Start => 'A',
            Mark::Goal => 'B',
            Mark::Fault => 'X',
        });
        let content = match ground {
            Ground::Wall => return format!("{}{}", "#".repeat(width), sign.unwrap_or('#')),
            _ if line > 0 => return format!("{:>width$} ", sign.unwrap_or(' ')),
            Ground::Dry => ".".into(),
            Ground::Wet { number, .. } if self.has_numbers => number.to_string(),
            Ground::Wet { .. } if sign.is_some() => " ".into(),
            Ground::Wet { number, .. } if self.scene.task == Task::Rooms => {
                char::from(b'a' + ((number - 1) % 26) as u8).into()
            }
            Ground::Wet { .. } => "~".into(),
        };
        format!("{content:>width$}{}", sign.unwrap_or(' '))
    }

    fn colours(&self, ground: Ground, mark: Option<Mark>, moment: Moment) -> Colours {
        let black_on = |paper| Colours { ink: 16, paper };
        match (mark, ground) {
            (Some(Mark::Fault), _) => Colours { ink: 231, paper: 160 },
            (Some(Mark::Start), _) => black_on(83),
            (Some(Mark::Goal), _) => black_on(213),
            (Some(Mark::Arrow { .. }), _) => black_on(220),
            (None, Ground::Wall) => Colours { ink: 240, paper: 238 },
            (None, Ground::Dry) => Colours { ink: 244, paper: 255 },
            (None, Ground::Wet { wave, .. }) if wave == moment.wave => {
                Colours { ink: 231, paper: 27 }
            }
            (None, Ground::Wet { number, .. }) if self.scene.task == Task::Rooms => {
                black_on(ROOMS[(number - 1) as usize % ROOMS.len()])
            }
            (None, Ground::Wet { wave, .. }) => {
                black_on(WATER[wave as usize * WATER.len() / self.scene.queue.len()])
            }
        }
    }

    pub fn legend(&self) -> String {
        let scene = self.scene;
        let water = match scene.task {
            _ if self.has_numbers => format!("numbers: {}", scene.unit()),
            Task::Rooms => "letters: room".into(),
            _ => "~ water".into(),
        };
        let scale = format!("1 square = {0}×{0} cells", self.scale);
        let entries = [
            (!scene.sources.is_empty()).then_some("A start"),
            (!scene.goals.is_empty()).then_some("B goal"),
            (scene.route.len() > 2).then_some("→ route"),
            scene.fault.map(|_| "X wrong step"),
            Some("# wall"),
            (scene.task != Task::Rooms).then_some(". dry"),
            Some(&water),
            (self.scale > 1).then_some(&scale),
        ];
        entries.into_iter().flatten().collect::<Vec<&str>>().join("  ")
    }
}

fn arrow(from: Pos, to: Pos) -> char {
    let turn = |from: usize, to: usize| (to.cmp(&from) as isize + 1) as usize;
    [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']][turn(from.row, to.row)]
        [turn(from.col, to.col)]
}
