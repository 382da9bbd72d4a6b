//! The picture that goes with a failed verdict.

use super::scene::{merged, Scene};
use super::text::{Canvas, Moment};
use super::trace::{Drawable, TraceRequest};
use super::water::{self, View};
use crate::exercise::WrongPath;
use crate::run::{Limits, PLAIN_VARIANT};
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
    let view = View::Answer(exercise.description().ok()?.count);
    let built_in_solution = exercise.matching_built_in();
    let solution = built_in_solution.as_ref().or(exercise.solution.as_ref())?;
    let mut variants = solution.variants(None).ok()?;
    if solution.location == Location::Disk {
        // Of a user's variants, the plain one is the most likely to be right.
        variants.sort_by_key(|variant| variant.as_deref() != Some(PLAIN_VARIANT));
    }
    let limits = Limits { time: TIMEOUT, ..Limits::HELPER };
    let request = TraceRequest { input, input_name: "", case: None, is_race: false, limits };
    let trace = request.first_to_search(solution, variants).ok()?;
    let drawables = &trace.outline.drawables;
    let is_small = |one: &Drawable| !one.is_empty() && SMALL.contains(one.size.bottom_right());
    if trace.outline.searches == 0
        || drawables.len() > MAX_SEARCHES
        || !drawables.iter().all(is_small)
    {
        return None;
    }
    let scene = |drawable| water::scene(&trace, drawable, view).ok();
    let mut scenes: Vec<Scene> = drawables.iter().map(scene).collect::<Option<_>>()?;
    if let Some(wrong_path) = wrong_path {
        let on_first_map = drawables.iter().rfind(|one| one.case == drawables[0].case)?;
        scenes.extend(with_wrong_path(scene(on_first_map)?, wrong_path));
    }
    // A user's own solution may be wrong too, so the picture says whose it is.
    let author = match solution.location {
        Location::BuiltIn => String::new(),
        Location::Disk if solution.variant_names().is_empty() => {
            format!("as {} searches it\n", exercise.name)
        }
        Location::Disk => format!("as {} of {} searches it\n", trace.variant, exercise.name),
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
        let canvas = Canvas::new(scene, 4 * SMALL.cols);
        let lines = canvas.lines(Moment::END);
        let lines: Vec<&str> = lines.iter().map(|line| line.trim_end_matches(' ')).collect();
        text += &format!("{}:\n{}\n\n", scene.caption, lines.join("\n"));
        legends.push(canvas.legend());
    }
    text + &merged(legends.into_iter()).join("  ")
}
