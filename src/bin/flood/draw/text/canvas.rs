//! A scene as text. Every kind of cell has its own characters, and colour only helps.

use crate::draw::scene::{set_cells, CellState, Legend, Scene, Unit};
use crate::sys::terminal;
use gridflood::{Grid, Pos};
use std::collections::BTreeSet;

const WATER: [u8; 6] = [195, 159, 123, 117, 75, 39];
const ROOMS: [u8; 10] = [117, 222, 157, 218, 183, 216, 122, 229, 147, 186];

/// Among 256 terminal colours. Both are always set, so the window's own do not matter.
#[derive(Clone, Copy, PartialEq)]
struct Colours {
    ink: u8,
    paper: u8,
}

/// An end, an arrow of the route, or a wrong step.
#[derive(Clone, Copy)]
struct Mark {
    sign: char,
    paper: u8,
    /// It shows once so many cells of the route are traced back.
    shown_from: usize,
}

/// How far an animation has come.
#[derive(Clone, Copy)]
pub struct Moment {
    /// Later waves have not come yet.
    pub wave: u64,
    /// How many of the route's cells show, from its end.
    pub traced_back: usize,
}

impl Moment {
    pub const END: Moment = Moment { wave: u64::MAX, traced_back: usize::MAX };
}

pub struct Canvas<'a> {
    pub scene: &'a Scene,
    /// Characters that a square takes, if its number fits. Else it takes two.
    numbered: Option<usize>,
    /// Characters after a number: one, or two where a letter and a mark meet.
    signs: usize,
    marks: Grid<Option<Mark>>,
}

impl<'a> Canvas<'a> {
    /// The widest drawing that fits in `columns`.
    pub fn new(scene: &'a Scene, columns: usize) -> Canvas<'a> {
        let size = scene.size();
        let mut marks = Grid::filled(size.rows, size.cols, None);
        for (step, pair) in scene.route.windows(2).enumerate() {
            let shown_from = scene.route.len() - step;
            marks[pair[0]] = Some(Mark { sign: arrow(pair[0], pair[1]), paper: 220, shown_from });
        }
        for (ends, paper) in [(&scene.goals, 213), (&scene.sources, 83)] {
            let mark = ends.sign.map(|sign| Mark { sign, paper, shown_from: 0 });
            set_cells(&ends.cells).for_each(|pos| marks[pos] = mark);
        }
        if let Some(fault) = scene.fault {
            marks[fault] = Some(Mark { sign: 'X', paper: 203, shown_from: 0 });
        }

        let has_both = |pos: Pos| marks[pos].is_some() && scene.letters[pos].is_some();
        let signs = 1 + usize::from(size.positions().any(has_both));
        let least = scene.digits() + signs;
        let fits = |square: &usize| size.cols * square <= columns && scene.scale == 1;
        let numbered = [least + 1, least].into_iter().find(fits);
        Canvas { scene, numbered, signs, marks }
    }

    /// Gives canvases of one size the same squares, so that they can be compared.
    pub fn alike(mut all: Vec<Canvas<'a>>) -> Vec<Canvas<'a>> {
        if all.iter().all(|one| one.scene.cells == all[0].scene.cells) {
            let widest = all.iter().try_fold(0, |widest, one| Some(one.numbered?.max(widest)));
            all.iter_mut().for_each(|one| one.numbered = widest);
        }
        all
    }

    fn square(&self) -> usize {
        self.numbered.unwrap_or(2)
    }

    pub fn width(&self) -> usize {
        self.scene.size().cols * self.square()
    }

    /// Each is [`width`](Canvas::width) columns wide.
    pub fn lines(&self, moment: Moment) -> Vec<String> {
        let mut lines = Vec::new();
        for row in 0..self.scene.size().rows {
            lines.extend(self.scene.begins_level(row).then(|| " ".repeat(self.width())));
            lines.push(self.line(row, moment));
        }
        lines
    }

    fn line(&self, row: usize, moment: Moment) -> String {
        let scene = self.scene;
        let has_colour = terminal::has_colour();
        let front = moment.wave.checked_sub(scene.delay);
        let mut text = String::new();
        let mut current = None;
        for pos in (0..scene.size().cols).map(|col| Pos::new(row, col)) {
            let state = match scene.state[pos] {
                CellState::Wet(wave) if Some(wave) > front => CellState::Dry,
                state => state,
            };
            let mark = self.marks[pos].filter(|mark| mark.shown_from <= moment.traced_back);
            let colours @ Colours { ink, paper } = self.colours(state, mark, front);
            if has_colour && current.replace(colours) != Some(colours) {
                text += &format!("\x1b[38;5;{ink};48;5;{paper}m");
            }
            text += &self.characters(state, scene.letters[pos], mark.map(|mark| mark.sign));
        }
        text + if has_colour { "\x1b[0m" } else { "" }
    }

    /// A square. Letter and sign follow the number.
    fn characters(&self, state: CellState, letter: Option<char>, sign: Option<char>) -> String {
        let cols = self.square();
        let content = match state {
            CellState::Wall => {
                let brick = letter.unwrap_or('#');
                let last = sign.unwrap_or(brick);
                return format!("{}{last}", brick.to_string().repeat(cols - 1));
            }
            _ if self.numbered.is_none() => {
                let plain = letter.unwrap_or(self.in_short(state, sign.is_some()));
                return format!("{plain}{}", sign.unwrap_or(' '));
            }
            CellState::Dry => ".".into(),
            CellState::Wet(number) => number.to_string(),
        };
        let signs: String = letter.into_iter().chain(sign).map(lowered).collect();
        format!("{content:>0$}{signs:1$}", cols - self.signs, self.signs)
    }

    /// What stands for a number that does not fit.
    fn in_short(&self, state: CellState, has_sign: bool) -> char {
        match (state, self.scene.unit) {
            (CellState::Wall | CellState::Dry, _) => '.',
            _ if has_sign => ' ',
            (CellState::Wet(number), Unit::Room) => char::from(b'a' + ((number - 1) % 26) as u8),
            (CellState::Wet(wave), Unit::Step) => {
                char::from(b'1' + self.scene.share(wave, 9) as u8)
            }
            _ => '~',
        }
    }

    fn colours(&self, state: CellState, mark: Option<Mark>, front: Option<u64>) -> Colours {
        let black_on = |paper| Colours { ink: 16, paper };
        match (mark, state) {
            (Some(mark), _) => black_on(mark.paper),
            (None, CellState::Wall) => Colours { ink: 242, paper: 238 },
            (None, CellState::Dry) => Colours { ink: 242, paper: 255 },
            (None, CellState::Wet(wave)) if Some(wave) == front => Colours { ink: 231, paper: 27 },
            (None, CellState::Wet(number)) if self.scene.unit == Unit::Room => {
                black_on(ROOMS[(number - 1) as usize % ROOMS.len()])
            }
            (None, CellState::Wet(wave)) => black_on(WATER[self.scene.share(wave, WATER.len())]),
        }
    }

    pub fn legend(&self) -> Legend {
        let scene = self.scene;
        let water = match scene.unit {
            unit if self.numbered.is_some() => format!("numbers: {}", unit.name()),
            Unit::Room => "letters: room".into(),
            Unit::Step => "1 to 9: first to last".into(),
            _ => "~ water".into(),
        };
        let walls = scene.size().positions().filter(|&pos| scene.state[pos] == CellState::Wall);
        let bricks: BTreeSet<char> = walls.map(|pos| scene.letters[pos].unwrap_or('#')).collect();
        let bricks = if bricks.is_empty() { "#".into() } else { String::from_iter(bricks) };
        let is_digit = |pos| scene.letters[pos].is_some_and(|letter| letter.is_ascii_digit());
        let has_digits = self.numbered.is_some() && scene.size().positions().any(is_digit);
        let shown = |sign| if self.numbered.is_some() { lowered(sign) } else { sign };
        let entries = [
            (scene.route.len() > 2).then(|| "→ route".into()),
            scene.fault.map(|_| "X wrong step".into()),
            Some(format!("{bricks} wall")),
            (scene.unit != Unit::Room).then(|| ". dry".into()),
            (scene.waves > 0).then_some(water),
            has_digits.then(|| "small digits: the map's".into()),
        ];
        scene.legend(shown, &entries)
    }
}

/// A digit as a subscript, or it would seem part of the number before it.
fn lowered(sign: char) -> char {
    sign.to_digit(10).and_then(|digit| char::from_u32('₀' as u32 + digit)).unwrap_or(sign)
}

fn arrow(from: Pos, to: Pos) -> char {
    let turn = |from: usize, to: usize| (to.cmp(&from) as isize + 1) as usize;
    [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']][turn(from.row, to.row)]
        [turn(from.col, to.col)]
}
