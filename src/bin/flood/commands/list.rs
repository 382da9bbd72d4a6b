//! `flood list`

use crate::commands::args::{Args, Command};
use crate::sys::failure::Result;
use crate::sys::table::{self, Cell};
use crate::sys::terminal::{say, Style};
use crate::workspace::Exercise;

pub const COMMAND: Command = Command {
    name: "list",
    operands: &[],
    summary: "Show the exercises, built in and your own",
    details:
        "The first variant is the default. The judge and link come from a solution's first line.",
    flags: &[],
    examples: &["flood list"],
    run,
};

fn run(_: &Args) -> Result<()> {
    let heads = [
        Cell::left("exercise"),
        Cell::left("judge"),
        Cell::right("cases"),
        Cell::left("variants"),
        Cell::left("link"),
    ];
    let mut rows = vec![heads.map(|head| head.styled(Style::Bold)).to_vec()];
    for exercise in Exercise::all()? {
        let solution = exercise.solution()?;
        let variants = solution.variant_names().join(" ");
        rows.push(vec![
            Cell::left(&exercise.name),
            Cell::left(solution.site().map_or("-", |site| site.name)),
            Cell::right(exercise.cases(None)?.count().to_string()),
            Cell::left(if variants.is_empty() { "-" } else { &variants }),
            Cell::left(solution.link().unwrap_or("-")),
        ]);
    }
    say(&table::render(&rows, usize::MAX))
}
