//! `flood gen`

use super::args::{Args, Command, Flag};
use super::options::{self, SEED};
use crate::exercise::generate::{
    self, GenerateError, Plan, Scale, Shape, DEFAULT_DENSITY, LARGEST_INPUT,
};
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
    flags: &[SHAPE, SIZE, DENSITY, SEED],
    examples: &["flood gen cses1193 --shape maze --size 9x19 | flood show cses1193"],
    run,
};

fn run(args: &Args) -> Result<()> {
    let shape = shape(args)?;
    let scale = args.text(&SIZE).map_or(Ok(Scale::Near(USUAL_SIZE)), scale)?;
    let seed = options::seed(args)?;
    let exercise = Exercise::find(&args.operands[0])?;
    let name = &exercise.name;
    let format = exercise.description()?.input.ok_or_else(|| undescribed(&exercise, ""))?;
    check_suits(shape, &format, name, args)?;
    format.assumed_sums().filter(|_| scale == Scale::Full).iter().for_each(|it| terminal::note(it));
    let size = match scale {
        Scale::Exactly(Size { rows, cols }) if rows != cols && format.is_square() => {
            return Err(Failure::Usage(format!(
                "{name} takes square grids, such as --size {rows}x{rows}"
            )));
        }
        Scale::Exactly(Size { rows, cols })
            if rows.saturating_mul(cols) > MAX_CELLS && format.first_grid().is_some() =>
        {
            return Err(Failure::Usage(format!(
                "a grid has at most {MAX_CELLS} cells; give a smaller --size"
            )));
        }
        Scale::Exactly(Size { rows, cols }) | Scale::Near(Size { rows, cols }) => {
            format!("{rows}x{cols}")
        }
        _ => "even the full size".into(),
    };
    match generate::planned(&format, Plan::plain(shape), scale, seed) {
        Ok(generated) => terminal::write(&generated.text),
        Err(GenerateError::Interrupted) => Err(Failure::Interrupted),
        Err(GenerateError::TooLarge) => Err(Failure::Usage(format!(
            "that input of {name} would have over {LARGEST_INPUT} cells; give a smaller --size"
        ))),
        Err(GenerateError::NoRoom) if generate::varied(&format, Scale::Tiny, seed).is_err() => {
            Err(Failure::Usage(format!("no input was found that fits the description of {name}")))
        }
        Err(GenerateError::NoRoom) => Err(Failure::Usage(format!(
            "{size} is too small for {name} with the shape {}",
            shape.name()
        ))),
    }
}

/// A shape that was asked for must show in the input.
fn check_suits(shape: Shape, format: &Format, name: &str, args: &Args) -> Result<()> {
    let is_of_graphs = Shape::GRAPHS.contains(&shape);
    let has_only_graphs = format.has_graphs() && format.first_grid().is_none();
    if is_of_graphs && !format.has_graphs() {
        Err(Failure::Usage(format!(
            "{} is a shape of graphs, and {name} has no edges",
            shape.name()
        )))
    } else if !is_of_graphs && has_only_graphs && args.text(&SHAPE).is_some() {
        let shapes = Shape::GRAPHS.map(Shape::name).join(", ");
        Err(Failure::Usage(format!("{name} has no grid; the shapes of graphs are {shapes}")))
    } else {
        Ok(())
    }
}

fn shape(args: &Args) -> Result<Shape> {
    let name = args.text(&SHAPE).unwrap_or("noise");
    let density =
        args.parsed(&DENSITY, "a whole percentage, 0 to 100", |&percent| percent <= 100)?;
    let shapes = [&Shape::GRIDS[..], &[Shape::OneExit], &Shape::GRAPHS].concat();
    match shapes.iter().copied().find(|shape| shape.name() == name) {
        Some(Shape::Noise(_)) => Ok(Shape::Noise(density.unwrap_or(DEFAULT_DENSITY))),
        Some(_) if density.is_some() => Err(Failure::Usage("--density needs --shape noise".into())),
        Some(shape) => Ok(shape),
        None => Err(unknown("shape", name, &Vec::from_iter(shapes.into_iter().map(Shape::name)))),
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
    size.ok_or_else(|| {
        Failure::Usage(format!(
            "--size takes RxC, such as 20x30, not '{text}'; a side must be 1 to {LONGEST_SIDE}"
        ))
    })
}
