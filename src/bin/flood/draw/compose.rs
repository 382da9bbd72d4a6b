//! Chooses whose searches to draw, and puts them in one picture.

use super::scene::{Panel, Picture};
use super::trace::{Episode, Outline, Specimen, Tracer};
use super::water::{self, View};
use super::{svg, text};
use crate::exercise::Description;
use crate::run::Limits;
use crate::sys::failure::{Failure, Result};
use crate::sys::files::Scratch;
use crate::sys::terminal::counted;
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

/// A variant, and what it did with the input.
pub struct Witness<'a> {
    pub tracer: Tracer<'a>,
    pub outline: Outline,
}

impl<'a> Witness<'a> {
    fn of(tracer: Tracer<'a>) -> Result<Witness<'a>> {
        Ok(Witness { outline: tracer.outline()?, tracer })
    }

    /// The first of `tracers` that makes a search, or else the first of all.
    pub fn first_to_search(tracers: Vec<Tracer<'a>>) -> Result<Witness<'a>> {
        let mut idle = Vec::new();
        for tracer in tracers {
            match Witness::of(tracer)? {
                witness if witness.outline.has_search() => return Ok(witness),
                witness => idle.push(witness),
            }
        }
        Ok(idle.swap_remove(0))
    }
}

/// The plain variant tells the most, and is the one to trust.
pub fn queue_first(mut tracers: Vec<Tracer>) -> Vec<Tracer> {
    tracers.sort_by_key(|tracer| tracer.name() != "queue");
    tracers
}

/// How `--case` counts.
#[derive(Clone, Copy)]
enum Counting {
    Episodes,
    /// For variants that differ in how many searches they make.
    Cases,
}

/// The episodes of one variant that go into the picture.
struct Excerpt<'a> {
    witness: &'a Witness<'a>,
    episodes: Vec<&'a Episode>,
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
        let excerpt = self.excerpt(witness, Counting::Episodes)?;
        let place = self.place(&excerpt, Counting::Episodes);
        let mut panels = self.panels(&[excerpt], View::Answer(self.description))?;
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
        let excerpts = traced.iter().map(|witness| self.excerpt(witness, counting));
        let excerpts: Vec<Excerpt> = excerpts.collect::<Result<_>>()?;
        let title = format!("{}: what each variant visits", self.place(&excerpts[0], counting));
        Ok(Picture { title, panels: self.panels(&excerpts, View::Effort)?, remark, printed: None })
    }

    fn excerpt<'a>(&self, witness: &'a Witness, counting: Counting) -> Result<Excerpt<'a>> {
        let outline = &witness.outline;
        let wanted = self.case.unwrap_or(1);
        let episodes = match (self.case, counting) {
            (Some(_), Counting::Episodes) => Vec::from_iter(outline.episodes.get(wanted - 1)),
            _ => outline.together(wanted - 1),
        };
        if !episodes.is_empty() {
            return Ok(Excerpt { witness, episodes });
        }
        let (name, count) = (&self.input.name, counting.count(outline));
        Err(Failure::Refused(match counting.noun(outline) {
            _ if count == 0 => format!(
                "nothing to draw: the solution reads no grid and makes no search with the \
                 library, so {name} has 0 cases"
            ),
            _ if outline.is_cut => format!("only the first {count} cases of {name} can be drawn"),
            "case" => format!("there is no case {wanted}: {name} has {}", counted(count, "case")),
            _ => format!("there is no case {wanted}: {name} takes {count} searches"),
        }))
    }

    /// Which part of which input is drawn, and its size.
    fn place(&self, excerpt: &Excerpt, counting: Counting) -> String {
        let outline = &excerpt.witness.outline;
        let counting = if excerpt.episodes.len() > 1 { Counting::Cases } else { counting };
        let more = if outline.is_cut { " or more" } else { "" };
        let part = match counting.count(outline) {
            1 => String::new(),
            count => {
                format!(", {} {} of {count}{more}", counting.noun(outline), self.case.unwrap_or(1))
            }
        };
        let Size { rows, cols } = excerpt.episodes[0].size;
        format!("{}{part}, {rows}×{cols}", self.input.name)
    }

    /// Each scene is scaled as soon as it is made, so that only one is ever whole.
    fn panels(&self, excerpts: &[Excerpt], view: View) -> Result<Vec<Panel>> {
        let episodes = excerpts.iter().flat_map(|excerpt| &excerpt.episodes);
        let sizes: Vec<Size> = episodes.map(|episode| episode.size).collect();
        let mut panels = Vec::new();
        for Excerpt { witness: Witness { tracer, .. }, episodes } in excerpts {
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
                    View::Answer(_) => format!("search {}", index + 1),
                    View::Effort if episodes.len() == 1 => tracer.name().into(),
                    View::Effort => format!("{}, search {}", tracer.name(), index + 1),
                };
                panels.push(Panel { name: Some(name), scene });
            }
        }
        Ok(panels)
    }
}

impl Counting {
    fn count(self, outline: &Outline) -> usize {
        match self {
            Counting::Episodes => outline.episodes.len(),
            Counting::Cases => outline.cases(),
        }
    }

    fn noun(self, outline: &Outline) -> &'static str {
        match self.count(outline) == outline.cases() {
            true => "case",
            false => "search",
        }
    }
}
