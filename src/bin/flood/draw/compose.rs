//! Chooses whose searches to draw, and puts them in one picture.

use super::scene::{Panel, Picture};
use super::selection::{Counting, Selection};
use super::trace::{queue_first, NamedInput, TracedVariant, Tracer};
use super::water::{self, View};
use super::{svg, text};
use crate::exercise::Description;
use crate::run::Limits;
use crate::sys::failure::{Failure, Result};
use crate::sys::files::TempDir;
use crate::workspace::{Exercise, Location, Solution};
use gridflood::Size;

/// What a picture will be drawn with, which decides how far it is scaled down.
#[derive(Clone, Copy)]
pub enum OutputFormat {
    Text,
    Svg,
}

pub struct PictureRequest<'a> {
    pub exercise: &'a Exercise,
    pub description: &'a Description,
    pub input: &'a NamedInput,
    /// From 1. Without it, the first, and any others that belong with it.
    pub case: Option<usize>,
    pub variant: Option<&'a str>,
    pub output_format: OutputFormat,
}

impl PictureRequest<'_> {
    /// The input with its answer.
    pub fn answer(&self) -> Result<Picture> {
        let temp_dir = TempDir::new()?;
        let own = self.exercise.solution().and_then(|own| self.traced_variant(own, &temp_dir));
        let is_enough = match &own {
            Ok(own) => own.summary.has_search(),
            Err(Failure::Refused(_) | Failure::DoesNotCompile { .. }) => false,
            Err(_) => true,
        };
        let is_users =
            self.exercise.solution.as_ref().is_some_and(|own| own.location == Location::Disk);
        let built_in_solution = self.exercise.matching_built_in();
        match built_in_solution.filter(|_| !is_enough && self.variant.is_none()) {
            Some(built_in_solution) => {
                let remark = is_users.then(|| "drawn from the built-in solution".into());
                self.answer_of(&self.traced_variant(&built_in_solution, &temp_dir)?, remark)
            }
            None => {
                let own = own?;
                let printed = own.summary.printed.clone().filter(|_| is_users);
                Ok(Picture { printed, ..self.answer_of(&own, None)? })
            }
        }
    }

    fn traced_variant(&self, solution: &Solution, temp_dir: &TempDir) -> Result<TracedVariant<'_>> {
        let tracers = Tracer::all(solution, self.variant, self.input, Limits::HELPER, temp_dir)?;
        TracedVariant::first_to_search(match solution.location {
            Location::BuiltIn => queue_first(tracers),
            Location::Disk => tracers,
        })
    }

    fn answer_of(&self, traced_variant: &TracedVariant, remark: Option<String>) -> Result<Picture> {
        let selection =
            Selection::of(traced_variant, self.case, Counting::Drawables, &self.input.name)?;
        let place = selection.place.clone();
        let mut panels = self.panels(&[selection], View::Answer(self.description))?;
        let caption = match &mut panels[..] {
            [only] => {
                only.name = None;
                only.scene.caption.clone()
            }
            several => format!("{} searches", several.len()),
        };
        Ok(Picture { title: format!("{place}: {caption}"), panels, remark, printed: None })
    }

    /// The work of each variant.
    pub fn race(&self) -> Result<Picture> {
        let temp_dir = TempDir::new()?;
        let built_in_solution = self.exercise.matching_built_in();
        let solution =
            self.exercise.solution().or_else(|none| built_in_solution.as_ref().ok_or(none))?;
        let tracers = Tracer::all(solution, None, self.input, Limits::HELPER, &temp_dir)?;
        let all: Vec<TracedVariant> =
            tracers.into_iter().map(TracedVariant::of).collect::<Result<_>>()?;
        let (traced, untraced): (Vec<&TracedVariant>, Vec<&TracedVariant>) =
            all.iter().partition(|traced_variant| traced_variant.summary.has_search());
        let names: Vec<&str> =
            untraced.iter().map(|traced_variant| traced_variant.tracer.name()).collect();
        let remark = (!names.is_empty())
            .then(|| format!("not traced: {} (no search with the library)", names.join(", ")));
        let Some(first) = traced.first() else {
            return match all[0].summary.cases() {
                0 => Err(Failure::Refused(format!(
                    "nothing to draw; {}",
                    remark.unwrap_or_default()
                ))),
                _ => self.answer_of(&all[0], remark),
            };
        };
        let length = |traced_variant: &TracedVariant| traced_variant.summary.drawables.len();
        let counting = match traced.iter().all(|other| length(other) == length(first)) {
            true => Counting::Drawables,
            false => Counting::Cases,
        };
        let selections =
            traced.iter().map(|one| Selection::of(one, self.case, counting, &self.input.name));
        let selections: Vec<Selection> = selections.collect::<Result<_>>()?;
        let title = format!("{}: what each variant visits", selections[0].place);
        Ok(Picture { title, panels: self.panels(&selections, View::Work)?, remark, printed: None })
    }

    /// Each scene is scaled as soon as it is made, so that only one is ever whole.
    fn panels(&self, selections: &[Selection], view: View) -> Result<Vec<Panel>> {
        let drawables = selections.iter().flat_map(|selection| &selection.drawables);
        let sizes: Vec<Size> = drawables.map(|drawable| drawable.size).collect();
        let mut panels = Vec::new();
        for Selection { traced_variant: TracedVariant { tracer, .. }, drawables, .. } in selections
        {
            tracer.follow(drawables)?;
            let mut delay: u32 = 0;
            for (index, drawable) in drawables.iter().enumerate() {
                let mut scene =
                    water::scene(tracer, drawable, view)?.scaled(match self.output_format {
                        OutputFormat::Text => text::scale(drawable.size, &sizes),
                        OutputFormat::Svg => svg::scale(drawable.size, sizes.len()),
                    });
                scene.delay = delay;
                delay = delay.saturating_add(scene.waves);
                let name = match view {
                    View::Answer(_) => format!("search {}", index + 1),
                    View::Work if drawables.len() == 1 => tracer.name().into(),
                    View::Work => format!("{}, search {}", tracer.name(), index + 1),
                };
                panels.push(Panel { name: Some(name), scene });
            }
        }
        Ok(panels)
    }
}
