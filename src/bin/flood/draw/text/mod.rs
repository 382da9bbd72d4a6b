//! A picture as text: its panels side by side, as far as the window allows.

mod canvas;

pub use canvas::{Canvas, Moment};

use super::scene::{merged, Picture};
use crate::sys::os;
use crate::sys::table::width;
use crate::sys::terminal::{self, paint, printable, Style};
use gridflood::Size;

/// Lines for the title, the legend and the prompt.
const MARGIN_ROWS: usize = 4;
/// Lines for a panel's name and caption, and to separate it from the next.
const HEADING_ROWS: usize = 3;
/// Columns for a heading such as `1000000 cells in 1000000 steps`.
const HEADING_COLS: usize = 30;
const GAP: usize = 3;
/// Into a pipe, a grid of up to this many cells keeps all its numbers.
const UNSCALED_CELLS: usize = 10_000;
const PIPE_WINDOW: Size = Size { rows: 100, cols: 200 };

/// How far to scale a grid of `size`, in a picture of grids of `all` these sizes.
pub fn scale(size: Size, all: &[Size]) -> usize {
    scale_within(size, Layout::of(all).window(size))
}

fn scale_within(size: Size, window: Size) -> usize {
    size.rows.div_ceil(window.rows).max(size.cols.div_ceil(window.cols / 2))
}

#[derive(Clone, Copy)]
struct Layout {
    /// Panels in a row.
    across: usize,
    /// The characters that each may fill. A pipe sets no bound.
    share: Option<Size>,
}

impl Layout {
    /// The one that scales the grids least.
    fn of(sizes: &[Size]) -> Layout {
        let count = sizes.len();
        if !terminal::is_terminal() {
            let are_alike = sizes.iter().all(|&size| size == sizes[0]);
            return Layout { across: if are_alike { count } else { 1 }, share: None };
        }
        let window = os::window().unwrap_or(Size { rows: 24, cols: 80 });
        let heading = if count > 1 { HEADING_ROWS } else { 0 };
        let layout = |across: usize| {
            let rows = window.rows.saturating_sub(MARGIN_ROWS) / count.div_ceil(across);
            let cols = ((window.cols + GAP) / across).saturating_sub(GAP);
            let share = Size { rows: rows.saturating_sub(heading).max(1), cols: cols.max(2) };
            Layout { across, share: Some(share) }
        };
        let worst_scale = |layout: &Layout| {
            sizes.iter().map(|&size| scale_within(size, layout.window(size))).max()
        };
        let most = count.min((window.cols + GAP) / (HEADING_COLS + GAP));
        (1..=most).rev().map(layout).min_by_key(worst_scale).unwrap_or(layout(1))
    }

    fn window(&self, size: Size) -> Size {
        match self.share {
            Some(share) => share,
            None if size.rows * size.cols <= UNSCALED_CELLS => Size { cols: usize::MAX, ..size },
            None => PIPE_WINDOW,
        }
    }
}

pub struct TextPicture<'a> {
    pub picture: &'a Picture,
    canvases: Vec<Canvas<'a>>,
    across: usize,
}

impl<'a> TextPicture<'a> {
    pub fn new(picture: &'a Picture) -> TextPicture<'a> {
        let sizes: Vec<Size> = picture.scenes.iter().map(|scene| scene.cells).collect();
        let layout = Layout::of(&sizes);
        let canvases =
            picture.scenes.iter().map(|scene| Canvas::new(scene, layout.window(scene.cells).cols));
        TextPicture { picture, canvases: Canvas::alike(canvases.collect()), across: layout.across }
    }

    /// The finished picture, with all its words.
    pub fn still(&self) -> String {
        let title = paint(Style::Bold, &printable(&self.picture.title));
        let Picture { remarks, printed, .. } = self.picture;
        let printed = printed.as_ref().map(|text| format!("the solution prints:\n{text}"));
        let parts = [title, self.frame(Moment::END)].into_iter().chain(remarks.clone());
        parts.chain(printed).collect::<Vec<String>>().join("\n")
    }

    /// The panels and the legend.
    pub fn frame(&self, moment: Moment) -> String {
        let blocks: Vec<Block> = self.canvases.iter().map(|one| Block::of(one, moment)).collect();
        let rows: Vec<String> = blocks.chunks(self.across).map(side_by_side).collect();
        rows.join("\n") + &merged(self.canvases.iter().map(Canvas::legend)).join("  ")
    }
}

/// Lines that are all as wide.
struct Block {
    lines: Vec<String>,
    width: usize,
}

impl Block {
    fn of(canvas: &Canvas, moment: Moment) -> Block {
        let heading = canvas.scene.heading();
        let full = heading.iter().map(|line| width(line)).fold(canvas.width(), usize::max);
        let padded = |line: String, used: usize| line + &" ".repeat(full - used);
        let heading = heading.iter().zip([Style::Bold, Style::Dim]);
        let heading = heading.map(|(line, style)| padded(paint(style, line), width(line)));
        let map = canvas.lines(moment).into_iter().map(|line| padded(line, canvas.width()));
        Block { lines: heading.chain(map).collect(), width: full }
    }
}

fn side_by_side(blocks: &[Block]) -> String {
    let height = blocks.iter().map(|block| block.lines.len()).max().unwrap_or(0);
    let mut text = String::new();
    for row in 0..height {
        let part = |block: &Block| block.lines.get(row).cloned().unwrap_or(" ".repeat(block.width));
        let line = blocks.iter().map(part).collect::<Vec<String>>().join(&" ".repeat(GAP));
        text += line.trim_end_matches(' ');
        text.push('\n');
    }
    text
}
