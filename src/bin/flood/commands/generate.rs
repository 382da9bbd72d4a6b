//! `flood gen`

use super::options::SEED;
use crate::commands::args::{Args, Command, Flag};
use crate::exercises::shapes::{self, Shape, DEFAULT_DENSITY};
use crate::exercises::Form;
use crate::sys::failure::{unknown, Failure, Result};
use crate::sys::terminal;
use crate::workspace::Exercise;
use gridflood::{Input, Size};

const SHAPE: Flag =
    Flag { spelling: "--shape NAME", help: "one of the shapes above (default noise)" };
const SIZE: Flag =
    Flag { spelling: "--size RxC", help: "rows and columns; N means NxN (default 15x15)" };
const DENSITY: Flag =
    Flag { spelling: "--density PERCENT", help: "how much of the noise is wall (default 30)" };

pub const COMMAND: Command = Command {
    name: "gen",
    operands: &["EXERCISE"],
    summary: "Print a valid input",
    details: "Shapes: open, noise, maze, snake-across, snake-down, spiral, comb, checkerboard,\n\
              blocked, row, column.",
    flags: &[SHAPE, SIZE, DENSITY, SEED],
    examples: &["flood gen cses1193 --shape maze --size 9x19 | flood show cses1193"],
    run,
};

fn run(args: &Args) -> Result<()> {
    let exercise = Exercise::find(&args.operands[0])?;
    let name = &exercise.name;
    let Some(rules) = exercise.rules() else {
        return Err(Failure::Usage(format!(
            "only built-in exercises have a generator, and {name} is not one"
        )));
    };
    let (shape, size) =
        (shape(args)?, args.text(&SIZE).map_or(Ok(Size { rows: 15, cols: 15 }), size)?);
    if rules.form == Form::Square && size.rows != size.cols {
        return Err(Failure::Usage(format!(
            "{name} takes square grids, such as --size {0}x{0}",
            size.rows
        )));
    }
    let too_small = || {
        Failure::Usage(format!(
            "{}x{} is too small for {name} with the shape {}",
            size.rows,
            size.cols,
            shape.name()
        ))
    };
    let cases =
        shapes::shaped(rules, shape, size, super::options::seed(args)?).ok_or_else(too_small)?;
    terminal::write(&(rules.write)(&cases))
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
fn size(text: &str) -> Result<Size> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let mut input = Input::new(std::io::Cursor::new(format!("{rows} {cols}")));
    input.size().and_then(|size| input.finish().map(|()| size)).map_err(|error| {
        let cause = error.to_string().replace("line 1: ", "");
        Failure::Usage(format!("--size takes RxC, such as 20x30: {cause}"))
    })
}
