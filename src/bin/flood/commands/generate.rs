//! `flood gen`

use super::args::{Args, Command, Flag};
use super::options::{self, SEED};
use crate::exercise::generate::{self, GenerateError, Plan, Scale, Shape, LARGEST_INPUT};
use crate::exercise::Format;
use crate::judge::trusted::undescribed;
use crate::sys::failure::{unknown, Failure, Result};
use crate::sys::terminal;
use crate::workspace::Exercise;
use gridflood::Size;

const SHAPE: Flag =
    Flag { spelling: "--shape NAME", help: "one of the shapes above (default noise, or sparse)" };
const SIZE: Flag = Flag {
    spelling: "--size RxC|full",
    help: "rows and columns, or nodes; N means NxN (default 15x15)",
};
const DENSITY: Flag = Flag {
    spelling: "--density PERCENT",
    help: "the share of walls in the shape noise (default 30)",
};
const USUAL_SIZE: Size = Size::new(15, 15);
/// As in the library's reader.
const LONGEST_SIDE: usize = 1_000_000;
const MAX_CELLS: usize = 100_000_000;

pub const COMMAND: Command = Command {
    name: "gen",
    operands: &["EXERCISE"],
    summary: "Print an input that fits the exercise's description",
    details: "Shapes of grids: open, noise, maze, snake-across, snake-down, spiral, comb,\n\
              checkerboard, blocked, row, column, one-exit. Shapes of graphs: path, ladder, star,\n\
              sparse, dense, split, diamonds, hub, bipartite. The size `full` is the largest that\n\
              the description allows.\n\n\
              The description is in the solution's top comment (see docs/describing.md):\n\n  \
              //! ```exercise\n  \
              //! input:  repeat until \"0 0\":\n  \
              //!           n in 1..50, m in 1..50, open start at row col from 1\n  \
              //!           grid n by m, open \".\", wall \"#\", rare a..z, one \"G\"\n  \
              //! limits: 2 s, 256 MB\n  \
              //! ```",
    flags: &[&[SHAPE, SIZE, DENSITY, SEED]],
    examples: &["flood gen cses1193 --shape maze --size 9x19 | flood show cses1193"],
    run,
};

fn run(args: &Args) -> Result<()> {
    let scale = args.text(&SIZE).map_or(Ok(Scale::Near(USUAL_SIZE)), scale)?;
    let (plan, seed) = (plan(args)?, options::seed(args)?);
    let exercise = Exercise::find(&args.operands[0])?;
    let name = &exercise.name;
    let format = exercise.description()?.input.ok_or_else(|| undescribed(&exercise, ""))?;
    if let Some(misfit) = misfit(&format, args.has(&SHAPE).then_some(plan.shape), scale) {
        return Err(Failure::Usage(format!("{name} {misfit}")));
    }
    format.assumed_sums().filter(|_| scale == Scale::Full).iter().for_each(|it| terminal::note(it));
    Err(Failure::Usage(match generate::planned(&format, plan, scale, seed) {
        Ok(generated) => return terminal::write(&generated.text),
        Err(GenerateError::Interrupted) => return Err(Failure::Interrupted),
        Err(GenerateError::TooLarge) => {
            format!("that input would have over {LARGEST_INPUT} cells; give a smaller --size")
        }
        Err(GenerateError::NoRoom) if generate::varied(&format, Scale::Tiny, seed).is_err() => {
            format!("no input was found that fits the description of {name}")
        }
        Err(GenerateError::NoRoom) => {
            let shape = args.text(&SHAPE).map(|shape| format!(" with the shape {shape}"));
            format!("that size is too small for {name}{}", shape.unwrap_or_default())
        }
    }))
}

/// Why `format` cannot have the shape or the size that was asked for.
fn misfit(format: &Format, shape: Option<Shape>, scale: Scale) -> Option<String> {
    let is_of_graphs = shape.map(|shape| Shape::GRAPHS.contains(&shape));
    let Some(grid) = format.first_grid().filter(|_| is_of_graphs != Some(true)) else {
        let shapes = Shape::GRAPHS.map(Shape::name).join(", ");
        return match (is_of_graphs?, format.has_graphs()) {
            (true, false) => {
                Some(format!("has no edges, and {} is a shape of graphs", shape?.name()))
            }
            (false, true) => Some(format!("has no grid; the shapes of graphs are {shapes}")),
            _ => None,
        };
    };
    let Scale::Exactly(Size { rows, cols }) = scale else { return None };
    if rows != cols && grid.sides.row == grid.sides.col {
        return Some(format!("takes square grids, such as --size {rows}x{rows}"));
    }
    let too_many = format!("takes grids of at most {MAX_CELLS} cells; give a smaller --size");
    (rows.saturating_mul(cols) > MAX_CELLS).then_some(too_many)
}

fn plan(args: &Args) -> Result<Plan> {
    let name = args.text(&SHAPE).unwrap_or("noise");
    let shapes = [&Shape::GRIDS[..], &[Shape::OneExit], &Shape::GRAPHS].concat();
    let names = Vec::from_iter(shapes.iter().map(|shape| shape.name()));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let index = names.iter().position(|&known| known == name);
    let plan = Plan::plain(shapes[index.ok_or_else(|| unknown("shape", name, &names))?]);
    match args.parsed(&DENSITY, "a whole percentage, 0 to 100", |&percent| percent <= 100)? {
        None => Ok(plan),
        Some(density) if plan.shape == Shape::Noise => Ok(Plan { density, ..plan }),
        Some(_) => Err(Failure::Usage("--density needs --shape noise".into())),
    }
}

fn scale(text: &str) -> Result<Scale> {
    if text == "full" {
        return Ok(Scale::Full);
    }
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side =
        |side: &str| side.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size = side(rows).zip(side(cols)).map(|(rows, cols)| Scale::Exactly(Size::new(rows, cols)));
    let advice = format!("a side must be 1 to {LONGEST_SIDE}");
    size.ok_or(Failure::Usage(format!("--size takes RxC, such as 20x30, not '{text}'; {advice}")))
}
