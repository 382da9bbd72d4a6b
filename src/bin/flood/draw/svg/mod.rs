//! A picture as one animated SVG. It has its own background, so the page's colour does not matter.

mod layers;
mod motion;

use super::scene::{merged, Picture};
use crate::sys::table::width;
use gridflood::Size;
use layers::{escape, Point, SvgMap};
use motion::Clock;

/// Squares along the longer side of a row of panels. This bounds the file's size.
const MAX_SQUARES: usize = 250;
const MAX_PIXELS: usize = 1000;
const MARGIN: usize = 16;
const LINE: usize = 20;
/// The widths of a letter in a title, and in other text.
const TITLE_LETTER: usize = 8;
const LETTER: usize = 7;

/// The first line of every picture, by which one is known again.
const MARKER: &str = "<!-- Drawn by flood show, which may replace this file. -->";

pub fn is_ours(text: &str) -> bool {
    text.starts_with(MARKER)
}

/// How far to scale a grid of `size`, in a picture of grids of `all` these sizes.
pub fn scale(size: Size, all: &[Size]) -> usize {
    size.rows.max(size.cols).div_ceil(MAX_SQUARES / across(all.len()))
}

/// Panels in a row.
fn across(panels: usize) -> usize {
    match panels {
        4 => 2,
        _ => panels.min(3),
    }
}

pub fn draw(picture: &Picture) -> String {
    let clock = Clock { waves: picture.waves() };
    let across = across(picture.scenes.len());
    let svg_map = |scene| SvgMap::new(scene, MAX_PIXELS / across, clock);
    let svg_maps: Vec<SvgMap> = picture.scenes.iter().map(svg_map).collect();
    let legend = merged(svg_maps.iter().map(SvgMap::legend)).join(" · ");

    let mut page = Page::default();
    page.title(&picture.title);
    svg_maps.chunks(across).for_each(|row| page.row(row));
    page.footnote(&legend);
    picture.remarks.iter().for_each(|remark| page.footnote(remark));

    let Page { content, extent } = page;
    let (width, height) = (extent.x + 2 * MARGIN, extent.y + 2 * MARGIN);
    let (paper_width, paper_height) = (width - 1, height - 1);
    let title = escape(&picture.title);
    let style = motion::style(clock.bands());
    format!(
        r##"{MARKER}
<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"
 viewBox="0 0 {width} {height}" font-family="sans-serif" fill="#1f2328" role="img">
<title>{title}</title>
<style>
{style}</style>
<rect x=".5" y=".5" width="{paper_width}" height="{paper_height}" rx="8"
 fill="#f6f8fa" stroke="#8c959f"/>
<g transform="translate({MARGIN} {MARGIN})" font-size="12">
{content}</g>
</svg>
"##
    )
}

/// Filled from the top down.
#[derive(Default)]
struct Page {
    content: String,
    extent: Point,
}

impl Page {
    fn title(&mut self, text: &str) {
        self.text(text, Point { x: 0, y: 10 }, r#" font-size="14""#);
        self.extent = Point { x: TITLE_LETTER * width(text), y: LINE / 2 };
    }

    fn row(&mut self, svg_maps: &[SvgMap]) {
        let top = self.extent.y + MARGIN;
        let mut x = 0;
        for svg_map in svg_maps {
            let mut y = top;
            let mut right = x + svg_map.extent().x;
            for (line, style) in
                svg_map.scene.heading().into_iter().zip([r#" font-weight="bold""#, ""])
            {
                self.text(line, Point { x, y: y + 10 }, style);
                right = right.max(x + LETTER * width(line));
                y += LINE;
            }
            self.content += &format!(
                "<g transform=\"translate({x} {y})\" text-anchor=\"middle\">\n{}</g>\n",
                svg_map.draw()
            );
            self.extent.x = self.extent.x.max(right);
            self.extent.y = self.extent.y.max(y + svg_map.extent().y);
            x = right + MARGIN;
        }
    }

    fn footnote(&mut self, text: &str) {
        self.extent.y += LINE;
        self.extent.x = self.extent.x.max(LETTER * width(text));
        self.text(text, Point { x: 0, y: self.extent.y }, "");
    }

    fn text(&mut self, text: &str, Point { x, y }: Point, attributes: &str) {
        self.content += &format!("<text x=\"{x}\" y=\"{y}\"{attributes}>{}</text>\n", escape(text));
    }
}
