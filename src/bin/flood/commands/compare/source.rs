//! The variants' code in columns.

use super::listing::variant_source;
use crate::rust::variants::VariantList;
use crate::sys::failure::{Failure, Result};
use crate::sys::table::{self, Cell};
use crate::sys::terminal::{self, Style};
use crate::workspace::Solution;

const NARROWEST: usize = 44;
const RULE: &str = "│";
/// The rule and the gaps on either side of it.
const BETWEEN: usize = 5;

pub fn side_by_side(solution: &Solution, names: &[String]) -> Result<String> {
    let file = solution.tokens()?.inner;
    let no_variants = || Failure::Refused(format!("{} has no variants", solution.path.display()));
    let list = VariantList::find(&file).ok_or_else(no_variants)?;
    let window = crate::sys::os::window()
        .filter(|_| terminal::is_terminal())
        .map_or(100, |window| window.cols);
    let most = ((window + BETWEEN) / (NARROWEST + BETWEEN)).max(2);
    let columns = names.len().div_ceil(names.len().div_ceil(most));
    let width = ((window + BETWEEN) / columns).saturating_sub(BETWEEN).max(20);
    let column = |name: &String| {
        let source = variant_source(&file, &list.choose(Some(name)).path);
        let head = [Cell::left(name).styled(Style::Bold), Cell::left("─".repeat(width))];
        let code = source.lines().flat_map(|line| wrap(line, width)).map(Cell::left);
        head.into_iter().chain(code).collect()
    };
    let block = |group: &[String]| {
        let texts: Vec<Vec<Cell>> = group.iter().map(column).collect();
        let row = |index: usize| {
            let cells = texts.iter().map(|text| text.get(index).cloned().unwrap_or(Cell::left("")));
            cells.flat_map(|cell| [Cell::left(RULE), cell]).skip(1).collect()
        };
        let height = texts.iter().map(Vec::len).max().unwrap_or(0);
        table::render(&Vec::from_iter((0..height).map(row)), usize::MAX)
    };
    Ok(Vec::from_iter(names.chunks(columns).map(block)).join("\n\n"))
}

/// Halves the indentation, and breaks at spaces where it can.
fn wrap(line: &str, width: usize) -> Vec<String> {
    let line = line.replace('\t', "    ");
    let depth = ((line.len() - line.trim_start().len()) / 2).min(width / 3);
    let hang = ["/// ", "// "].into_iter().find(|mark| line.trim_start().starts_with(mark));
    let hang = hang.unwrap_or("    ");
    let mut lines = Vec::new();
    let mut rest = line.trim();
    let mut lead = " ".repeat(depth);
    loop {
        let mut used = lead.len();
        let overflows = |letter: char| {
            used += table::width(letter.encode_utf8(&mut [0; 4]));
            used > width
        };
        let Some(limit) = rest.find(overflows) else { break };
        let gap = rest[..limit].rfind(' ').or(rest[..limit].rfind('.'));
        let end = gap.filter(|&end| end > 0).unwrap_or(limit);
        lines.push(lead + &rest[..end]);
        rest = rest[end..].trim_start();
        lead = " ".repeat(depth) + hang;
    }
    lines.push(lead + rest);
    lines
}
