//! The map in an SVG: walls, water, route, numbers and ends.

use crate::draw::scene::{Ground, Scene};
use crate::exercises::Task;
use gridflood::{Grid, Pos};
use std::collections::BTreeMap;

/// Squares along the longer side. This bounds the file's size whatever the grid's.
const MAX_SQUARES: usize = 250;
const MAX_PIXELS: usize = 1000;
const LARGEST_SQUARE: usize = 40;
/// A strip is drawn at least this thick.
const THINNEST: usize = 16;
/// Waves appear in at most this many groups.
const BANDS: usize = 60;

const WALL: &str = "#424a53";
const ROOMS: [&str; 10] = [
    "#8ecbff", "#ffd27f", "#a4e8a4", "#ffb3cf", "#d2b8ff", "#ffb48f", "#8fe8dc", "#f3f08c",
    "#b3bfff", "#cfd6a0",
];

pub struct Map<'a> {
    scene: &'a Scene,
    scale: usize,
    ground: Grid<Ground>,
    /// A square's size in pixels.
    width: usize,
    height: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: usize,
    pub y: usize,
}

impl Map<'_> {
    pub fn new(scene: &Scene) -> Map<'_> {
        let scale = scene.size().rows.max(scene.size().cols).div_ceil(MAX_SQUARES);
        let ground = scene.scaled(scale);
        let side = (MAX_PIXELS / ground.rows().max(ground.cols())).min(LARGEST_SQUARE);
        let [width, height] =
            [ground.cols(), ground.rows()].map(|count| side.max(THINNEST / count));
        Map { scene, scale, ground, width, height }
    }

    /// The corner opposite the origin.
    pub fn extent(&self) -> Point {
        Point { x: self.width * self.ground.cols(), y: self.height * self.ground.rows() }
    }

    pub fn draw(&self) -> String {
        let (Point { x, y }, Map { width, height, .. }) = (self.extent(), self);
        let walls = self.runs(|ground| (ground == Ground::Wall).then_some(()));
        let (walls, water) = (walls.into_values().collect::<String>(), self.water());
        let squares = format!(
            r##"<rect width="{x}" height="{y}" fill="#fff" stroke="{WALL}"/>
<g transform="scale({width} {height}) translate(0 .5)" shape-rendering="crispEdges">
<path stroke="{WALL}" d="{walls}"/>
{water}</g>
"##
        );
        squares + &self.route() + &self.numbers() + &self.ends()
    }

    pub fn bands(&self) -> usize {
        self.scene.queue.len().min(BANDS)
    }

    fn band(&self, wave: u32) -> usize {
        wave as usize * self.bands() / self.scene.queue.len()
    }

    /// Path data for each kind of square: a line along every run of that kind.
    fn runs<K: Ord>(&self, kind: impl Fn(Ground) -> Option<K>) -> BTreeMap<K, String> {
        let mut paths = BTreeMap::<K, String>::new();
        for row in 0..self.ground.rows() {
            let (squares, mut col) = (self.ground.row(row), 0);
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
        let paths = self.runs(|ground| match ground {
            Ground::Wet { wave, number } if self.scene.task == Task::Rooms => {
                Some((self.band(wave), Some(ROOMS[(number - 1) as usize % ROOMS.len()])))
            }
            Ground::Wet { wave, .. } => Some((self.band(wave), None)),
            _ => None,
        });
        let mut text = String::new();
        for ((band, room), data) in paths {
            let blend = |near: usize, far: usize| near - (near - far) * band / self.bands();
            let depth = format!(
                "#{:02x}{:02x}{:02x}",
                blend(0xd0, 0x4a),
                blend(0xec, 0x9c),
                blend(0xff, 0xf0)
            );
            text += &format!(
                "<path class=\"w{band}\" stroke=\"{}\" d=\"{data}\"/>\n",
                room.unwrap_or(&depth)
            );
        }
        text
    }

    fn centre(&self, cell: Pos) -> Point {
        let (row, col) = (cell.row / self.scale, cell.col / self.scale);
        Point { x: col * self.width + self.width / 2, y: row * self.height + self.height / 2 }
    }

    fn side(&self) -> usize {
        self.width.min(self.height)
    }

    /// The font size of the numbers, if they fit.
    fn font_size(&self) -> Option<usize> {
        let digits = self.scene.largest_number.to_string().len();
        Some((self.side() * 2 / 5).max(9))
            .filter(|size| size * digits * 2 / 3 < self.side() && self.side() >= 16)
    }

    /// A line from the goal back to the start, and arrowheads where there is room.
    fn route(&self) -> String {
        let mut points: Vec<Point> =
            self.scene.route.iter().map(|&cell| self.centre(cell)).collect();
        points.dedup();
        if points.len() < 2 {
            return String::new();
        }
        let data: Vec<String> =
            points.iter().rev().map(|Point { x, y }| format!("{x} {y}")).collect();
        let (data, thickness) = (data.join(" "), (self.side() / 2).max(2));
        // Pale under numbers, and strong where it is thin.
        let colour = if self.font_size().is_some() { "#ffb000" } else { "#d9480f" };
        let mut heads = String::new();
        for pair in points.windows(2).filter(|_| self.side() >= 12) {
            let (dx, dy) =
                (pair[1].x as f64 - pair[0].x as f64, pair[1].y as f64 - pair[0].y as f64);
            let (x, y) = (pair[0].x as f64 + dx / 2.0, pair[0].y as f64 + dy / 2.0);
            let reach = self.side() as f64 / 8.0 / dx.hypot(dy);
            let (u, v) = (dx * reach, dy * reach);
            let corners = [[x + u, y + v], [x - u - v, y - v + u], [x - u + v, y - v - u]];
            heads += &format!("M{}z", corners.map(|[x, y]| format!("{x:.1} {y:.1}")).join(" "));
        }
        format!(
            "<path class=\"route\" pathLength=\"1\" fill=\"none\" stroke=\"{colour}\" \
             stroke-width=\"{thickness}\" stroke-linejoin=\"round\" \
             stroke-linecap=\"round\" d=\"M{data}\"/>\n\
             <path class=\"arrows\" fill=\"#7a3c00\" d=\"{heads}\"/>\n"
        )
    }

    fn numbers(&self) -> String {
        let Some(size) = self.font_size() else { return String::new() };
        let mut bands = vec![String::new(); self.bands()];
        for pos in self.ground.size().positions() {
            if let Ground::Wet { wave, number } = self.ground[pos] {
                let Point { x, y } = self.centre(pos);
                bands[self.band(wave)] +=
                    &format!("<text x=\"{x}\" y=\"{}\">{number}</text>", y + size / 3);
            }
        }
        let group =
            |(band, texts)| format!("<g class=\"w{band}\" font-size=\"{size}\">{texts}</g>\n");
        bands.iter().enumerate().map(group).collect()
    }

    /// Lettered discs: in a square's corner if it holds a number, and else on it.
    fn ends(&self) -> String {
        let (mut text, shift) =
            (String::new(), self.font_size().map_or(0, |_| self.side() * 2 / 5));
        for (cells, letter, colour) in
            [(&self.scene.goals, 'B', "#bf3989"), (&self.scene.sources, 'A', "#1a7f37")]
        {
            let mut points: Vec<Point> = cells.iter().map(|&cell| self.centre(cell)).collect();
            points.sort_by_key(|point| (point.y, point.x));
            points.dedup();
            let is_crowded = points.len() > 2 && self.side() < 16;
            for Point { x, y } in points {
                let (x, y) = (x - shift, y - shift);
                text += &match is_crowded {
                    true => format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"2\" fill=\"{colour}\"/>"),
                    false => format!(
                        "<circle cx=\"{x}\" cy=\"{y}\" r=\"8\" fill=\"{colour}\" stroke=\"#fff\"/>\
                         <text x=\"{x}\" y=\"{}\" font-size=\"11\" font-weight=\"bold\" \
                         fill=\"#fff\">{letter}</text>\n",
                        y + 4
                    ),
                };
            }
        }
        text
    }

    pub fn legend(&self) -> String {
        let numbers = format!("numbers: {}", self.scene.unit());
        let scale = format!("1 square = {0}×{0} cells", self.scale);
        let colours =
            if self.scene.task == Task::Rooms { "colours: rooms" } else { "deeper blue: later" };
        let entries = [
            (!self.scene.sources.is_empty()).then_some("A: start"),
            (!self.scene.goals.is_empty()).then_some("B: goal"),
            Some("dark: wall"),
            Some(self.font_size().map_or(colours, |_| &numbers)),
            (self.scene.route.len() > 1).then_some("line: route"),
            (self.scale > 1).then_some(&scale),
        ];
        entries.into_iter().flatten().collect::<Vec<&str>>().join(" · ")
    }
}
