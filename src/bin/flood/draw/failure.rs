//! The picture that goes with a failed verdict.

use super::scene::{merged, Scene};
use super::text::{Canvas, Moment};
use super::trace::{queue_first, Drawable, NamedInput, TracedVariant, Tracer};
use super::water::{self, View};
use crate::exercise::WrongPath;
use crate::run::Limits;
use crate::sys::files::TempDir;
use crate::workspace::{Exercise, Location};
use gridflood::Size;
use std::time::Duration;

/// A larger grid would push the verdict off the screen.
const SMALL: Size = Size { rows: 20, cols: 24 };
const MAX_SEARCHES: usize = 3;
/// The solution may be the very one that hangs on this input.
const TIMEOUT: Duration = Duration::from_secs(3);

/// How the trusted solution searches a small failing input, and the wrong path if there is one.
pub fn failure(
    exercise: &Exercise,
    input: &[u8],
    wrong_path: Option<&WrongPath>,
) -> Option<String> {
    if input.len() > 4 * MAX_SEARCHES * SMALL.rows * SMALL.cols {
        return None;
    }
    let description = exercise.description().ok()?;
    let built_in_solution = exercise.matching_built_in();
    let solution = built_in_solution.as_ref().or(exercise.solution.as_ref())?;
    let temp_dir = TempDir::new().ok()?;
    let input = NamedInput { name: "the input".into(), path: temp_dir.write("input", input).ok()? };
    let limits = Limits { time: TIMEOUT, ..Limits::HELPER };
    let tracers = Tracer::all(solution, None, &input, limits, &temp_dir).ok()?;
    let TracedVariant { tracer, summary } =
        TracedVariant::first_to_search(queue_first(tracers)).ok()?;
    let is_small = |drawable: &&Drawable| SMALL.contains(drawable.size.bottom_right());
    let drawables: Vec<&Drawable> = summary.drawables.iter().filter(is_small).collect();
    if !(1..=MAX_SEARCHES).contains(&summary.drawables.len())
        || drawables.is_empty()
        || (solution.location == Location::Disk && !summary.has_search())
    {
        return None;
    }
    tracer.follow(&drawables).ok()?;
    let scene = |drawable| water::scene(&tracer, drawable, View::Answer(&description)).ok();
    let mut scenes: Vec<Scene> = drawables.iter().map(|&one| scene(one)).collect::<Option<_>>()?;
    if let Some(wrong_path) = wrong_path {
        scenes.extend(with_wrong_path(scene(summary.together(0).last()?)?, wrong_path));
    }
    // A user's own solution may be wrong too, so the picture says whose it is.
    let author = match solution.location {
        Location::BuiltIn => String::new(),
        Location::Disk if solution.variant_names().is_empty() => {
            format!("as {} searches it\n", exercise.name)
        }
        Location::Disk => format!("as {} of {} searches it\n", tracer.name(), exercise.name),
    };
    Some(author + &stacked(&scenes))
}

fn with_wrong_path(scene: Scene, wrong_path: &WrongPath) -> Option<Scene> {
    let is_on_grid =
        wrong_path.cells.iter().chain(&wrong_path.fault).all(|&pos| scene.size().contains(pos));
    let caption = "the path that the program printed".into();
    let scene =
        Scene { route: wrong_path.cells.clone(), fault: wrong_path.fault, caption, ..scene };
    (is_on_grid && !wrong_path.cells.is_empty()).then_some(scene)
}

fn stacked(scenes: &[Scene]) -> String {
    let mut text = String::new();
    let mut legends = Vec::new();
    for scene in scenes {
        let canvas = Canvas::new(scene, Size { rows: scene.size().rows, cols: 4 * SMALL.cols });
        let lines = canvas.lines(Moment::END);
        let lines: Vec<&str> = lines.iter().map(|line| line.trim_end_matches(' ')).collect();
        text += &format!("{}:\n{}\n\n", scene.caption, lines.join("\n"));
        legends.push(canvas.legend());
    }
    text + &merged(legends.into_iter()).join("  ")
}
