//! Pictures of a flood: as text, as an animation in the terminal, and as SVG.

pub mod animation;
mod scene;
pub mod svg;
pub mod text;
pub mod traced;

pub use scene::Scene;

use crate::exercise::Stray;
use crate::workspace::Exercise;
use gridflood::Size;

/// A failing grid beyond this would bury the verdict.
const SMALL: Size = Size { rows: 20, cols: 24 };
const MAX_CASES: usize = 3;

/// The right answer to a small failing input, and the wrong path if there is one.
pub fn failure(exercise: &Exercise, input: &[u8], stray: Option<&Stray>) -> Option<String> {
    let rules = exercise.rules()?;
    let is_short = input.len() <= 4 * MAX_CASES * SMALL.rows * SMALL.cols;
    let questions = is_short.then(|| rules.read(input).ok())??;
    let is_small =
        questions.iter().all(|question| SMALL.contains(question.open.size().bottom_right()));
    if !is_small || !(1..=MAX_CASES).contains(&questions.len()) {
        return None;
    }
    let mut scenes: Vec<Scene> = questions.iter().map(Scene::new).collect();
    let stray = stray.filter(|stray| !stray.cells.is_empty());
    scenes.extend(stray.map(|stray| Scene::new(&questions[0]).with_stray(stray)));
    let (mut text, mut legend) = (String::new(), String::new());
    for scene in &scenes {
        let canvas =
            text::Canvas::new(scene, Size { rows: scene.size().rows, cols: 4 * SMALL.cols });
        text += &format!("{}:\n{}\n", scene.caption, canvas.frame(text::Moment::END));
        legend = std::cmp::max_by_key(legend, canvas.legend(), String::len);
    }
    Some(text + &legend)
}
