//! Fills in the C program that carries an image.

use super::image::Image;
use super::pack::pack;
use crate::compile::bundle::Bundle;
use crate::workspace::Solution;

const TEMPLATE: &str = include_str!("../../templates/carrier.c");
/// Each line costs two quotes and a line end.
const LINE: usize = 400;
const ALIGNMENT: usize = 64;

pub fn write(title: &str, image: &Image) -> String {
    // What is packed: the places of the pointers, then the image.
    let mut bytes: Vec<u8> =
        image.pointers.iter().flat_map(|&place| (place as u32).to_le_bytes()).collect();
    let start = bytes.len().next_multiple_of(ALIGNMENT);
    bytes.resize(start, 0);
    bytes.extend(&image.bytes);
    let packed = pack(&bytes);
    let line = |first: usize| format!("\"{}\"", &packed[first..packed.len().min(first + LINE)]);
    let lines: Vec<String> = (0..packed.len()).step_by(LINE).map(line).collect();
    let values = [
        ("@SOURCE@", title.into()),
        ("@MEMORY@", (start + image.memory).to_string()),
        ("@START@", start.to_string()),
        ("@LENGTH@", bytes.len().to_string()),
        ("@POINTERS@", image.pointers.len().to_string()),
        ("@ENTRY@", image.entry.to_string()),
        // Last, since the text may spell any of the names above.
        ("@TEXT@", lines.join("\n")),
    ];
    values.iter().fold(TEMPLATE.replace('\r', ""), |text, (name, value)| text.replace(name, value))
}

/// What the first line calls the program, in letters that cannot end or extend a C comment.
pub fn title(solution: &Solution, variant: Option<&str>, bundle: &Bundle) -> String {
    let file = solution.path.file_name().unwrap_or_default().to_string_lossy();
    // The library has no room for its A* in an export, and floods instead.
    let title = match variant {
        _ if bundle.text.contains("\nmod hadlock {") => {
            format!("{file}, which here floods by tiles")
        }
        Some(variant) => format!("{file}, variant {variant}"),
        None => file.into(),
    };
    title.replace(|letter: char| !letter.is_ascii_alphanumeric() && !" ,.-".contains(letter), "_")
}

/// Whether `text` has the first and last lines of the template, and its text in between.
pub fn is_export(text: &str) -> bool {
    let template = TEMPLATE.replace('\r', "");
    let text = text.replace('\r', "");
    let (start, _) = template.split_once('@').unwrap_or_default();
    let (_, end) = template.rsplit_once('@').unwrap_or_default();
    text.starts_with(start)
        && text.contains("\nstatic const char *text =\n\"")
        && text.trim_end().ends_with(end.trim_end())
}
