//! `flood show`

use crate::commands::args::{Args, Command, Flag};
use crate::draw::traced::{self, Traced};
use crate::draw::{animation, svg, text, Scene};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{self, Scratch};
use crate::sys::terminal::{self, counted, excerpt, paint, say, tame, Style};
use crate::workspace::Exercise;
use std::io::{IsTerminal, Read};
use std::path::Path;

const CASE: Flag = Flag { spelling: "--case K", help: "the input's Kth case (default 1)" };
const ANIMATE: Flag = Flag { spelling: "--animate", help: "play the flood, on a terminal" };
const SVG: Flag = Flag { spelling: "--svg OUT", help: "write an animated picture instead" };

pub const COMMAND: Command = Command {
    name: "show",
    operands: &["EXERCISE", "[FILE]"],
    summary: "Draw an input with its answer",
    details:
        "The input is FILE, or a pipe, or else the first recorded case. For an exercise of your\n\
              own, it runs your solution and draws the searches that the library makes for it.",
    flags: &[CASE, ANIMATE, SVG],
    examples: &[
        "flood show cses1193 --animate",
        "flood gen maze --shape spiral | flood show maze --svg spiral.svg",
    ],
    run,
};

struct Source {
    name: String,
    bytes: Vec<u8>,
}

fn run(args: &Args) -> Result<()> {
    args.refuse_both(&ANIMATE, &SVG)?;
    let wanted: usize = args.parsed(&CASE, "a number from 1", |&case| case > 0)?.unwrap_or(1);
    let exercise = Exercise::find(&args.operands[0])?;
    let Source { name, bytes } = source(&exercise, args.operands.get(1))?;
    let Traced { questions, output } = match exercise.rules() {
        Some(rules) => {
            let questions =
                rules.read(bytes).map_err(|error| Failure::Refused(format!("{name}: {error}")))?;
            Traced { questions, output: String::new() }
        }
        None => traced::trace(exercise.solution()?, &bytes)?,
    };
    let count = questions.len();
    let missing = || {
        Failure::Refused(format!(
            "there is no case {wanted}: {name} has {}",
            counted(count, "case")
        ))
    };
    let scene = Scene::new(questions.get(wanted - 1).ok_or_else(missing)?);
    let case = if count > 1 { format!(", case {wanted} of {count}") } else { String::new() };
    let title =
        format!("{name}{case}, {}×{}: {}", scene.size().rows, scene.size().cols, scene.caption);

    if let Some(path) = args.text(&SVG) {
        return write_svg(Path::new(path), &svg::draw(&scene, &title));
    }
    let canvas = text::Canvas::new(&scene, text::window(&scene));
    if args.has(&ANIMATE) && terminal::is_terminal() {
        animation::play(&scene, &canvas)?;
    }
    say(&format!("{}\n{}", paint(Style::Bold, &tame(&title)), canvas.still()))?;
    if output.is_empty() {
        Ok(())
    } else {
        say(&format!("the solution prints:\n{}", excerpt(&output, 3)))
    }
}

fn source(exercise: &Exercise, file: Option<&String>) -> Result<Source> {
    let read = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Source { name, bytes: std::fs::read(path).or_cannot("read", path)? })
    };
    if let Some(path) = file.filter(|path| *path != "-") {
        return read(Path::new(path));
    }
    let (mut stdin, mut bytes) = (std::io::stdin(), Vec::new());
    if file.is_some() || !stdin.is_terminal() {
        stdin.read_to_end(&mut bytes).or_cannot("read", "stdin")?;
    }
    // A script's stdin is often empty rather than a terminal.
    if file.is_some() || !bytes.is_empty() {
        return Ok(Source { name: "stdin".into(), bytes });
    }
    if !stdin.is_terminal() {
        terminal::note("stdin is empty, so a recorded input is drawn");
    }
    let (scratch, recorded) = (Scratch::new()?, exercise.cases(None)?);
    let cases = recorded.load(&scratch)?;
    let first = cases.iter().min_by_key(|case| !case.input.starts_with(&recorded.folder));
    read(
        &first
            .ok_or_else(|| Failure::Refused(format!("nothing to draw: {}", recorded.none_found())))?
            .input,
    )
}

fn write_svg(path: &Path, picture: &str) -> Result<()> {
    if path == Path::new("-") {
        return terminal::write(picture);
    }
    let is_other =
        |old: Vec<u8>| !old.is_empty() && !String::from_utf8_lossy(&old).contains("<svg");
    if path.is_file()
        && !files::has_ending(path, "svg")
        && std::fs::read(path).map_or(true, is_other)
    {
        return Err(Failure::Refused(format!(
            "{} exists and is no picture; choose another name",
            path.display()
        )));
    }
    files::replace(path, picture.as_bytes())?;
    terminal::note(&tame(&format!("wrote {}", path.display())));
    Ok(())
}
