//! A scene as one animated SVG. It has its own paper, so the page's colour does not matter.

mod layers;
mod motion;

use super::Scene;
use layers::Map;

const MARGIN: usize = 16;
const LINE: usize = 26;

pub fn draw(scene: &Scene, title: &str) -> String {
    let map = Map::new(scene);
    let (extent, legend) = (map.extent(), map.legend());
    let text_width = (8 * crate::sys::table::width(title)).max(7 * legend.chars().count());
    let (width, height) = (extent.x.max(text_width) + 2 * MARGIN, extent.y + 2 * (LINE + MARGIN));
    let (title, style, content) = (escape(title), motion::style(map.bands()), map.draw());
    let (paper_width, paper_height) = (width - 1, height - 1);
    let (title_y, map_y, legend_y) = (MARGIN + 10, MARGIN + LINE, height - MARGIN);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"
 viewBox="0 0 {width} {height}" font-family="sans-serif" fill="#1f2328" role="img">
<title>{title}</title>
<style>
{style}</style>
<rect x=".5" y=".5" width="{paper_width}" height="{paper_height}" rx="8"
 fill="#f6f8fa" stroke="#8c959f"/>
<text x="{MARGIN}" y="{title_y}" font-size="14">{title}</text>
<text x="{MARGIN}" y="{legend_y}" font-size="12">{legend}</text>
<g transform="translate({MARGIN} {map_y})" text-anchor="middle">
{content}</g>
</svg>
"##
    )
}

/// XML has no way to write a control character, or the last two of a plane.
fn escape(text: &str) -> String {
    let text = crate::sys::terminal::tame(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
