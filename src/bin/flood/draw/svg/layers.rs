//! The map in an SVG: walls, water, route, numbers, letters and ends.

use super::motion::Clock;
use crate::draw::scene::{set_cells, CellState, Legend, Scene, Unit};
use crate::sys::terminal::printable;
use gridflood::Pos;
use std::collections::BTreeMap;

const LARGEST_SQUARE: usize = 40;
/// A strip is drawn at least this thick.
const THINNEST: usize = 16;
/// The shades of water, from first to last.
const SHADES: usize = 24;

const WALL: &str = "#424a53";
const ROOMS: [u32; 10] = [
    0x8ecbff, 0xffd27f, 0xa4e8a4, 0xffb3cf, 0xd2b8ff, 0xffb48f, 0x8fe8dc, 0xf3f08c, 0xb3bfff,
    0xcfd6a0,
];

pub struct SvgMap<'a> {
    pub scene: &'a Scene,
    clock: Clock,
    /// A square's size in pixels.
    width: usize,
    height: usize,
    /// The font size of the numbers, if they fit.
    font_size: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Point {
    pub x: usize,
    pub y: usize,
}

impl SvgMap<'_> {
    /// At most `pixels` along its longer side.
    pub fn new(scene: &Scene, pixels: usize, clock: Clock) -> SvgMap<'_> {
        let size = scene.size();
        let side = (pixels / size.rows.max(size.cols)).clamp(1, LARGEST_SQUARE);
        let [width, height] = [size.cols, size.rows].map(|count| side.max(THINNEST / count));
        let fits = |font: &usize| font * scene.digits() * 2 / 3 < side && side >= 16;
        let font_size = Some((side * 2 / 5).max(9)).filter(fits).filter(|_| scene.scale == 1);
        SvgMap { scene, clock, width, height, font_size }
    }

    /// The corner opposite the origin.
    pub fn extent(&self) -> Point {
        Point { x: self.width * self.scene.size().cols, y: self.height * self.scene.size().rows }
    }

    pub fn draw(&self) -> String {
        let Point { x, y } = self.extent();
        let SvgMap { width, height, .. } = self;
        let walls = self.runs(|state| (state == CellState::Wall).then_some(()));
        let walls: String = walls.into_values().collect();
        let water = self.water();
        let squares = format!(
            r##"<rect width="{x}" height="{y}" fill="#fff" stroke="{WALL}"/>
<g transform="scale({width} {height}) translate(0 .5)" shape-rendering="crispEdges">
<path stroke="{WALL}" d="{walls}"/>
{water}</g>
"##
        );
        [squares, self.level_lines(), self.route(), self.numbers(), self.letters(), self.ends()]
            .concat()
    }

    fn band(&self, wave: u64) -> usize {
        self.clock.band(self.scene.delay.saturating_add(wave))
    }

    /// Path data for each kind of square: a line along every run of that kind.
    fn runs<K: Ord>(&self, kind: impl Fn(CellState) -> Option<K>) -> BTreeMap<K, String> {
        let mut paths = BTreeMap::<K, String>::new();
        for row in 0..self.scene.size().rows {
            let (squares, mut col) = (self.scene.state.row(row), 0);
            while let Some(&first) = squares.get(col) {
                let length =
                    squares[col..].iter().take_while(|&&next| kind(next) == kind(first)).count();
                if let Some(kind) = kind(first) {
                    *paths.entry(kind).or_default() += &format!("M{col} {row}h{length}");
                }
                col += length;
            }
        }
        paths
    }

    fn water(&self) -> String {
        let colour = |number| match self.scene.unit {
            Unit::Room => ROOMS[(number - 1) as usize % ROOMS.len()],
            _ => {
                let shade = self.scene.share(number, SHADES) as u32;
                let blend = |near: u32, far: u32| near - (near - far) * shade / SHADES as u32;
                blend(0xc2, 0x4a) << 16 | blend(0xe5, 0x9c) << 8 | blend(0xff, 0xf0)
            }
        };
        let paths = self.runs(|state| match state {
            CellState::Wet(number) => Some((self.band(number), colour(number))),
            _ => None,
        });
        let mut text = String::new();
        for ((band, colour), data) in paths {
            text += &format!("<path class=\"w{band}\" stroke=\"#{colour:06x}\" d=\"{data}\"/>\n");
        }
        text
    }

    /// A line between each two levels.
    fn level_lines(&self) -> String {
        let rows = (0..self.scene.size().rows).filter(|&row| self.scene.begins_level(row));
        let line = |row: usize| {
            let data = format!("M-4 {}h{}", row * self.height, self.extent().x + 8);
            format!("<path stroke=\"#cf222e\" stroke-width=\"2\" d=\"{data}\"/>\n")
        };
        rows.map(line).collect()
    }

    fn centre(&self, Pos { row, col }: Pos) -> Point {
        Point { x: col * self.width + self.width / 2, y: row * self.height + self.height / 2 }
    }

    fn side(&self) -> usize {
        self.width.min(self.height)
    }

    /// A line from the goal back to the start.
    fn route(&self) -> String {
        if self.scene.route.len() < 2 {
            return String::new();
        }
        let points = self.scene.route.iter().rev().map(|&pos| self.centre(pos));
        let data = points.map(|Point { x, y }| format!("{x} {y}")).collect::<Vec<_>>().join(" ");
        let thickness = (self.side() / 2).max(2);
        // Pale under numbers, and strong where it is thin.
        let colour = if self.font_size.is_some() { "#ffb000" } else { "#d9480f" };
        format!(
            "<path class=\"route\" pathLength=\"1\" fill=\"none\" stroke=\"{colour}\" \
             stroke-width=\"{thickness}\" stroke-linejoin=\"round\" \
             stroke-linecap=\"round\" d=\"M{data}\"/>\n"
        )
    }

    fn numbers(&self) -> String {
        let Some(size) = self.font_size else { return String::new() };
        let mut bands = BTreeMap::<usize, String>::new();
        for pos in self.scene.size().positions() {
            if let CellState::Wet(number) = self.scene.state[pos] {
                let Point { x, y } = self.centre(pos);
                *bands.entry(self.band(number)).or_default() +=
                    &format!("<text x=\"{x}\" y=\"{}\">{number}</text>", y + size / 3);
            }
        }
        let group =
            |(band, texts)| format!("<g class=\"w{band}\" font-size=\"{size}\">{texts}</g>\n");
        bands.into_iter().map(group).collect()
    }

    /// The map's own: in a square's corner if it holds a number, and else on it.
    fn letters(&self) -> String {
        let (size, shift) = match self.font_size {
            _ if self.side() < 9 => return String::new(),
            Some(_) => ((self.side() * 3 / 10).max(8), self.side() / 3),
            None => (self.side() * 4 / 5, 0),
        };
        let mut text = String::new();
        for pos in self.scene.size().positions() {
            let Some(letter) = self.scene.letters[pos] else { continue };
            let Point { x, y } = self.centre(pos);
            let (fill, shift) = match self.scene.state[pos] {
                CellState::Wall => ("#d0d7de", 0),
                _ => ("#82071e", shift),
            };
            let (x, y) = (x + shift, y + shift + size / 3);
            let letter = escape(&letter.to_string());
            text += &format!("<text x=\"{x}\" y=\"{y}\" fill=\"{fill}\">{letter}</text>");
        }
        format!("<g font-size=\"{size}\" font-weight=\"bold\">{text}</g>\n")
    }

    /// A disc in the middle of each end's square, with its letter if there is room.
    fn ends(&self) -> String {
        let mut text = String::new();
        for (ends, colour) in [(&self.scene.goals, "#bf3989"), (&self.scene.sources, "#1a7f37")] {
            let is_crowded = set_cells(&ends.cells).count() > 2 && self.side() < 16;
            let radius = if is_crowded { 2 } else { (self.side() * 2 / 5).max(8) };
            let letter = escape(&String::from_iter(ends.sign.filter(|_| !is_crowded)));
            let size = radius * 3 / 2;
            for Point { x, y } in set_cells(&ends.cells).map(|cell| self.centre(cell)) {
                text += &format!(
                    "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{colour}\"/>\
                     <text x=\"{x}\" y=\"{}\" font-size=\"{size}\">{letter}</text>\n",
                    y + size / 3
                );
            }
        }
        format!("<g font-weight=\"bold\" fill=\"#fff\">{text}</g>\n")
    }

    pub fn legend(&self) -> Legend {
        let scene = self.scene;
        let water = match scene.unit {
            unit if self.font_size.is_some() => format!("numbers: {}", unit.name()),
            Unit::Room => "colours: rooms".into(),
            _ => "deeper blue: later".into(),
        };
        let route = (scene.route.len() > 1).then(|| "line: route".into());
        scene.legend(
            |sign| sign,
            &[Some("dark: wall".into()), (scene.waves > 0).then_some(water), route],
        )
    }
}

/// For other people's text. XML has no way to write a control character, or the last two of a plane.
pub fn escape(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
