//! Fills in the C program that carries an image.

use super::image::Image;
use super::pack::pack;
use crate::workspace::Solution;

const TEMPLATE: &str = include_str!("../../templates/carrier.c");
/// Each line costs two quotes and a line end.
const LINE: usize = 400;
const ALIGNMENT: usize = 64;

pub fn write(solution: &Solution, variant: Option<&str>, image: &Image) -> String {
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
        ("@SOURCE@", source_name(solution, variant)),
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

/// Only letters that cannot end or extend a C comment.
fn source_name(solution: &Solution, variant: Option<&str>) -> String {
    let file = solution.path.file_name().unwrap_or_default().to_string_lossy();
    let name = variant.map_or(file.to_string(), |variant| format!("{file}, variant {variant}"));
    name.replace(|letter: char| !letter.is_ascii_alphanumeric() && !" ,.-".contains(letter), "_")
}
