//! Fills in the C program that carries an image.

use super::image::Image;
use super::pack::pack;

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
        ("@MEMORY@", (start + image.memory).to_string()),
        ("@START@", start.to_string()),
        ("@LENGTH@", bytes.len().to_string()),
        ("@POINTERS@", image.pointers.len().to_string()),
        ("@ENTRY@", image.entry.to_string()),
        // Last, since the text may spell any of the names above.
        ("@TEXT@", lines.join("\n")),
    ];
    let fill = |text: String, (name, value): &(&str, String)| text.replace(name, value);
    values.iter().fold(TEMPLATE.replace('\r', ""), fill).replacen("@SOURCE@", &as_ascii(title), 1)
}

/// `export` with the Rust `source` as a comment after its first line.
pub fn with_source(export: &str, source: &str) -> String {
    let comment = |line: &str| {
        let line = as_ascii(line.trim_end());
        // These would join the next line to this one.
        let guard = if line.ends_with('\\') || line.ends_with("??/") { " //" } else { "" };
        format!("//{}{line}{guard}\n", if line.is_empty() { "" } else { " " })
    };
    let comments: String = source.trim_end().lines().map(comment).collect();
    export.replacen('\n', &format!("\n{comments}"), 1)
}

/// Any other letter is written as in Rust, such as `\u{8ff7}`. So none can end a comment.
fn as_ascii(text: &str) -> String {
    let spelt = |letter: char| match letter {
        ' '..='~' | '\t' => letter.to_string(),
        _ => letter.escape_unicode().to_string(),
    };
    text.chars().map(spelt).collect()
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
