//! Chooses whose searches to draw, and puts them in one picture.

use super::excerpt::{Counting, Excerpt};
use super::scene::{Panel, Picture};
use super::trace::{queue_first, Specimen, Tracer, Witness};
use super::water::{self, Perspective};
use super::{svg, text};
use crate::exercise::Description;
use crate::run::Limits;
use crate::sys::failure::{Failure, Result};
use crate::sys::files::Scratch;
use crate::workspace::{Exercise, Home, Solution};
use gridflood::Size;

/// What a picture will be drawn with, which decides how far it is scaled down.
#[derive(Clone, Copy)]
pub enum Medium {
    Text,
    Svg,
}

pub struct Commission<'a> {
    pub exercise: &'a Exercise,
    pub description: &'a Description,
    pub input: &'a Specimen,
    /// From 1. Without it, the first, and any others that belong with it.
    pub case: Option<usize>,
    pub variant: Option<&'a str>,
    pub medium: Medium,
}

impl Commission<'_> {
    /// The input with its answer.
    pub fn answer(&self) -> Result<Picture> {
        let scratch = Scratch::new()?;
        let own = self.exercise.solution().and_then(|own| self.witness(own, &scratch));
        let is_enough = match &own {
            Ok(own) => own.outline.has_search(),
            Err(Failure::Refused(_) | Failure::DoesNotCompile { .. }) => false,
            Err(_) => true,
        };
        let is_users = self.exercise.solution.as_ref().is_some_and(|own| own.home == Home::Disk);
        let model = self.exercise.built_in_model();
        match model.filter(|_| !is_enough && self.variant.is_none()) {
            Some(model) => {
                let remark = is_users.then(|| "drawn from the built-in solution".into());
                self.answer_of(&self.witness(&model, &scratch)?, remark)
            }
            None => {
                let own = own?;
                let printed = own.outline.printed.clone().filter(|_| is_users);
                Ok(Picture { printed, ..self.answer_of(&own, None)? })
            }
        }
    }

    fn witness(&self, solution: &Solution, scratch: &Scratch) -> Result<Witness<'_>> {
        let tracers = Tracer::all(solution, self.variant, self.input, Limits::HELPER, scratch)?;
        Witness::first_to_search(match solution.home {
            Home::BuiltIn => queue_first(tracers),
            Home::Disk => tracers,
        })
    }

    fn answer_of(&self, witness: &Witness, remark: Option<String>) -> Result<Picture> {
        let excerpt = Excerpt::of(witness, self.case, Counting::Episodes, &self.input.name)?;
        let place = excerpt.place.clone();
        let mut panels = self.panels(&[excerpt], Perspective::Answer(self.description))?;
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
        let scratch = Scratch::new()?;
        let model = self.exercise.built_in_model();
        let solution = self.exercise.solution().or_else(|none| model.as_ref().ok_or(none))?;
        let tracers = Tracer::all(solution, None, self.input, Limits::HELPER, &scratch)?;
        let all: Vec<Witness> = tracers.into_iter().map(Witness::of).collect::<Result<_>>()?;
        let (traced, untraced): (Vec<&Witness>, Vec<&Witness>) =
            all.iter().partition(|witness| witness.outline.has_search());
        let names: Vec<&str> = untraced.iter().map(|witness| witness.tracer.name()).collect();
        let remark = (!names.is_empty())
            .then(|| format!("not traced: {} (no search with the library)", names.join(", ")));
        let Some(first) = traced.first() else {
            return match all[0].outline.cases() {
                0 => Err(Failure::Refused(format!(
                    "nothing to draw; {}",
                    remark.unwrap_or_default()
                ))),
                _ => self.answer_of(&all[0], remark),
            };
        };
        let length = |witness: &Witness| witness.outline.episodes.len();
        let counting = match traced.iter().all(|other| length(other) == length(first)) {
            true => Counting::Episodes,
            false => Counting::Cases,
        };
        let excerpts =
            traced.iter().map(|one| Excerpt::of(one, self.case, counting, &self.input.name));
        let excerpts: Vec<Excerpt> = excerpts.collect::<Result<_>>()?;
        let title = format!("{}: what each variant visits", excerpts[0].place);
        Ok(Picture {
            title,
            panels: self.panels(&excerpts, Perspective::Effort)?,
            remark,
            printed: None,
        })
    }

    /// Each scene is scaled as soon as it is made, so that only one is ever whole.
    fn panels(&self, excerpts: &[Excerpt], view: Perspective) -> Result<Vec<Panel>> {
        let episodes = excerpts.iter().flat_map(|excerpt| &excerpt.episodes);
        let sizes: Vec<Size> = episodes.map(|episode| episode.size).collect();
        let mut panels = Vec::new();
        for Excerpt { witness: Witness { tracer, .. }, episodes, .. } in excerpts {
            tracer.follow(episodes)?;
            let mut delay: u32 = 0;
            for (index, episode) in episodes.iter().enumerate() {
                let mut scene = water::scene(tracer, episode, view)?.scaled(match self.medium {
                    Medium::Text => text::scale(episode.size, &sizes),
                    Medium::Svg => svg::scale(episode.size, sizes.len()),
                });
                scene.delay = delay;
                delay = delay.saturating_add(scene.waves);
                let name = match view {
                    Perspective::Answer(_) => format!("search {}", index + 1),
                    Perspective::Effort if episodes.len() == 1 => tracer.name().into(),
                    Perspective::Effort => format!("{}, search {}", tracer.name(), index + 1),
                };
                panels.push(Panel { name: Some(name), scene });
            }
        }
        Ok(panels)
    }
}
