//! `flood gen`

use super::args::{Args, Command, Flag};
use super::options::{self, SEED};
use crate::exercise::generate::{self, Scale, Shape, DEFAULT_DENSITY};
use crate::judge::trusted::undescribed;
use crate::sys::failure::{unknown, Failure, Result};
use crate::sys::terminal;
use crate::workspace::Exercise;
use gridflood::{Input, Size};

const SHAPE: Flag =
    Flag { spelling: "--shape NAME", help: "one of the shapes above (default noise)" };
const SIZE: Flag =
    Flag { spelling: "--size RxC|full", help: "rows and columns; N means NxN (default 15x15)" };
const DENSITY: Flag =
    Flag { spelling: "--density PERCENT", help: "how much of the noise is wall (default 30)" };
const USUAL_SIZE: Size = Size::new(15, 15);

pub const COMMAND: Command = Command {
    name: "gen",
    operands: &["EXERCISE"],
    summary: "Print an input that keeps the exercise's description",
    details: "Shapes: open, noise, maze, snake-across, snake-down, spiral, comb, checkerboard,\n\
              blocked, row, column. The size `full` is the largest that the description allows.\n\n\
              The description stands in the solution's top comment (docs/describing.md has it all):\n\n  \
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
    let size = match scale {
        Scale::Exactly(Size { rows, cols }) if rows != cols && format.is_square() => {
            return Err(Failure::Usage(format!(
                "{name} takes square grids, such as --size {rows}x{rows}"
            )));
        }
        Scale::Exactly(Size { rows, cols }) | Scale::Near(Size { rows, cols }) => {
            format!("{rows}x{cols}")
        }
        _ => "even the full size".into(),
    };
    let too_small = || {
        Failure::Usage(format!("{size} is too small for {name} with the shape {}", shape.name()))
    };
    terminal::write(
        &generate::shaped(&format, shape, scale, seed).ok_or_else(too_small)?.text(&format),
    )
}

fn shape(args: &Args) -> Result<Shape> {
    let name = args.text(&SHAPE).unwrap_or("noise");
    let density =
        args.parsed(&DENSITY, "a whole percentage, 0 to 100", |&percent| percent <= 100)?;
    match Shape::ALL.into_iter().find(|shape| shape.name() == name) {
        Some(Shape::Noise(_)) => Ok(Shape::Noise(density.unwrap_or(DEFAULT_DENSITY))),
        Some(_) if density.is_some() => {
            Err(Failure::Usage("--density goes with --shape noise".into()))
        }
        Some(shape) => Ok(shape),
        None => Err(unknown("shape", name, &Shape::ALL.map(Shape::name))),
    }
}

/// The library's reader sets the limits.
fn scale(text: &str) -> Result<Scale> {
    if text == "full" {
        return Ok(Scale::Full);
    }
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let mut input = Input::new(std::io::Cursor::new(format!("{rows} {cols}")));
    match input.size() {
        Ok(size) if input.at_end().unwrap_or(false) => Ok(Scale::Exactly(size)),
        Ok(_) => Err(Failure::Usage(format!("--size takes RxC, such as 20x30, not '{text}'"))),
        Err(error) => {
            let cause = error.to_string().replace("line 1: ", "");
            Err(Failure::Usage(format!("--size takes RxC, such as 20x30: {cause}")))
        }
    }
}
