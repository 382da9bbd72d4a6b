//! `flood show`

use super::args::{Args, Command, Flag};
use super::options::{self, FORCE, VARIANT};
use crate::draw::text::{self, TextPicture};
use crate::draw::{animation, svg, PictureRequest, TraceRequest};
use crate::run::Limits;
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{self, TempDir};
use crate::sys::terminal::{self, printable, say};
use crate::workspace::Exercise;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

const CASE: Flag = Flag { spelling: "--case K", help: "the input's Kth case (default 1)" };
const RACE: Flag =
    Flag { spelling: "--race", help: "draw the cells that each variant visits, side by side" };
const ANIMATE: Flag = Flag { spelling: "--animate", help: "animate the flood in the terminal" };
const SVG: Flag =
    Flag { spelling: "--svg OUT", help: "write an animated SVG picture to this file" };

pub const COMMAND: Command = Command {
    name: "show",
    operands: &["EXERCISE", "[FILE]"],
    summary: "Draw an input with its answer, or race the variants on it",
    details:
        "The input is FILE, or a pipe, or else the first recorded case. It runs the solution,\n\
              and draws the searches that the library makes for it.",
    flags: &[&[CASE, RACE, VARIANT, ANIMATE, SVG, FORCE]],
    examples: &[
        "flood show cses1193 --animate",
        "flood gen cses1193 --size 9x16 | flood show cses1193 --race",
        "flood gen maze --shape spiral | flood show maze --svg spiral.svg",
    ],
    run,
};

const MAX_MEGABYTES: u64 = 200;

struct NamedBytes {
    name: String,
    bytes: Vec<u8>,
}

fn run(args: &Args) -> Result<()> {
    args.refuse_both(&ANIMATE, &SVG)?;
    args.refuse_both(&RACE, &VARIANT)?;
    let case = args.parsed(&CASE, "a number from 1", |&case: &usize| case > 0)?;
    let svg_file = args.text(&SVG).filter(|&path| path != "-").map(Path::new);
    let exercise = &Exercise::find(&args.operands[0])?;
    if let Some(path) = svg_file {
        options::check_replaceable(args, path, svg::is_ours)?;
    }
    let NamedBytes { name, bytes } = source(exercise, args.operands.get(1))?;
    let is_race = args.has(&RACE);
    let trace =
        TraceRequest { input: &bytes, input_name: &name, case, is_race, limits: Limits::HELPER };
    let scale = if args.has(&SVG) { svg::scale } else { text::scale };
    let request = PictureRequest { exercise, trace, scale };
    let picture = if is_race { request.race()? } else { request.answer(args.text(&VARIANT))? };

    if let Some(path) = svg_file {
        files::replace(path, svg::draw(&picture).as_bytes())?;
        terminal::note(&printable(&format!("wrote {}", path.display())));
        return Ok(());
    }
    if args.has(&SVG) {
        return terminal::write(&svg::draw(&picture));
    }
    let text_picture = TextPicture::new(&picture);
    if args.has(&ANIMATE) && terminal::is_terminal() {
        animation::play(&text_picture)?;
    }
    say(&text_picture.still())
}

fn source(exercise: &Exercise, file: Option<&String>) -> Result<NamedBytes> {
    if let Some(path) = file.filter(|path| *path != "-") {
        return read_file(Path::new(path));
    }
    if file.is_some() || !io::stdin().is_terminal() {
        let piped = read("stdin", io::stdin())?;
        // A script's stdin is often empty rather than a terminal.
        if file.is_some() || !piped.bytes.is_empty() {
            return Ok(piped);
        }
    }
    let temp_dir = TempDir::new()?;
    let recorded = exercise.cases(None)?;
    let cases = recorded.load(&temp_dir)?;
    let Some(first) = cases.iter().min_by_key(|case| !case.input.starts_with(&recorded.folder))
    else {
        return Err(Failure::Refused(format!("nothing to draw: {}", recorded.none_found())));
    };
    if !io::stdin().is_terminal() {
        terminal::note("stdin is empty, so a recorded input is drawn");
    }
    read_file(&first.input)
}

fn read_file(path: &Path) -> Result<NamedBytes> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let file = File::open(path).or_cannot("read", path)?;
    read(&name, file)
}

fn read(name: &str, source: impl Read) -> Result<NamedBytes> {
    let mut bytes = Vec::new();
    let limit = MAX_MEGABYTES << 20;
    if source.take(limit + 1).read_to_end(&mut bytes).or_cannot("read", name)? as u64 > limit {
        let problem = format!("{name} is too large to draw; the limit is {MAX_MEGABYTES} MB");
        return Err(Failure::Refused(problem));
    }
    Ok(NamedBytes { name: name.into(), bytes })
}
