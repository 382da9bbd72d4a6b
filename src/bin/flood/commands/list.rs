//! `flood list`

use crate::args::{Args, Command};
use crate::bundle::variant_names;
use crate::failure::Result;
use crate::table::{self, Cell};
use crate::terminal::{say, Style};
use crate::workspace::{Exercise, Site};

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
        let variants = variant_names(solution).join(" ");
        rows.push(vec![
            Cell::left(&exercise.name),
            Cell::left(solution.site().map_or("-", Site::name)),
            Cell::right(exercise.cases(None)?.count().to_string()),
            Cell::left(if variants.is_empty() { "-" } else { &variants }),
            Cell::left(solution.link().unwrap_or("-")),
        ]);
    }
    say(&table::render(&rows, usize::MAX))
}
