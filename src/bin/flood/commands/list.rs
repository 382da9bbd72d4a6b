//! `flood list`

use super::args::{Args, Command};
use crate::sys::failure::Result;
use crate::sys::table::{self, Cell};
use crate::sys::terminal::{print_failure, say, Style};
use crate::workspace::{self, Exercise};

pub const COMMAND: Command = Command {
    name: "list",
    operands: &[],
    summary: "Show the exercises, built in and your own",
    details:
        "The first variant is the default. The judge and link come from a solution's first lines.",
    flags: &[],
    examples: &["flood list"],
    run,
};

fn run(_: &Args) -> Result<()> {
    let heads = ["exercise", "judge", "cases", "variants", "link"];
    let mut rows = vec![heads.map(|head| Cell::left(head).styled(Style::Bold)).to_vec()];
    for name in workspace::names() {
        match Exercise::named(&name).and_then(|exercise| row(&exercise)) {
            Ok(row) => rows.extend(row),
            Err(failure) => {
                print_failure(&failure);
                rows.push(vec![Cell::left(name), Cell::left("?")]);
            }
        }
    }
    say(&table::render(&rows, usize::MAX))
}

fn row(exercise: &Exercise) -> Result<Option<Vec<Cell>>> {
    let Some(solution) = &exercise.solution else { return Ok(None) };
    let variants = solution.variant_names().join(" ");
    Ok(Some(vec![
        Cell::left(&exercise.name),
        Cell::left(exercise.site().map_or("-", |site| site.name)),
        Cell::right(exercise.cases(None)?.count().to_string()),
        Cell::left(if variants.is_empty() { "-" } else { &variants }),
        Cell::left(solution.link().unwrap_or("-")),
    ]))
}
