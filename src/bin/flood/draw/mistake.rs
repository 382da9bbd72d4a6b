//! The picture that goes with a failed verdict.

use super::scene::{merged, Scene};
use super::text::{Canvas, Moment};
use super::trace::{queue_first, Episode, Specimen, Tracer, Witness};
use super::water::{self, Perspective};
use crate::exercise::Stray;
use crate::run::Limits;
use crate::sys::files::Scratch;
use crate::workspace::{Exercise, Home};
use gridflood::Size;
use std::time::Duration;

/// A failing grid beyond this would bury the verdict.
const SMALL: Size = Size { rows: 20, cols: 24 };
const MAX_SEARCHES: usize = 3;
/// The solution may be the very one that hangs on this input.
const PATIENCE: Duration = Duration::from_secs(3);

/// How the trusted solution searches a small failing input, and the wrong path if there is one.
pub fn failure(exercise: &Exercise, input: &[u8], stray: Option<&Stray>) -> Option<String> {
    if input.len() > 4 * MAX_SEARCHES * SMALL.rows * SMALL.cols {
        return None;
    }
    let description = exercise.description().ok()?;
    let model = exercise.built_in_model();
    let solution = model.as_ref().or(exercise.solution.as_ref())?;
    let scratch = Scratch::new().ok()?;
    let input = Specimen { name: "the input".into(), path: scratch.write("input", input).ok()? };
    let limits = Limits { time: PATIENCE, ..Limits::HELPER };
    let tracers = Tracer::all(solution, None, &input, limits, &scratch).ok()?;
    let Witness { tracer, outline } = Witness::first_to_search(queue_first(tracers)).ok()?;
    let is_small = |episode: &&Episode| SMALL.contains(episode.size.bottom_right());
    let episodes: Vec<&Episode> = outline.episodes.iter().filter(is_small).collect();
    if !(1..=MAX_SEARCHES).contains(&outline.episodes.len())
        || episodes.is_empty()
        || (solution.home == Home::Disk && !outline.has_search())
    {
        return None;
    }
    tracer.follow(&episodes).ok()?;
    let scene = |episode| water::scene(&tracer, episode, Perspective::Answer(&description)).ok();
    let mut scenes: Vec<Scene> = episodes.iter().map(|&one| scene(one)).collect::<Option<_>>()?;
    if let Some(stray) = stray {
        scenes.extend(with_stray(scene(outline.together(0).last()?)?, stray));
    }
    // A user's own solution may be wrong too, so the picture says whose it is.
    let author = match solution.home {
        Home::BuiltIn => String::new(),
        Home::Disk if solution.variant_names().is_empty() => {
            format!("as {} searches it\n", exercise.name)
        }
        Home::Disk => format!("as {} of {} searches it\n", tracer.name(), exercise.name),
    };
    Some(author + &stacked(&scenes))
}

fn with_stray(scene: Scene, stray: &Stray) -> Option<Scene> {
    let is_on_grid = stray.cells.iter().chain(&stray.fault).all(|&pos| scene.size().contains(pos));
    let caption = "the path that the program printed".into();
    let scene = Scene { route: stray.cells.clone(), fault: stray.fault, caption, ..scene };
    (is_on_grid && !stray.cells.is_empty()).then_some(scene)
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
