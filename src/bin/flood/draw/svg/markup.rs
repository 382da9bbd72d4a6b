//! Other people's text in an SVG.

use crate::sys::terminal::printable;

/// XML has no way to write a control character, or the last two of a plane.
pub fn escape(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
