//! Chooses whose searches to draw, and puts them in one picture.

use super::scene::{Picture, Scene};
use super::trace::{Drawable, Trace, TraceRequest};
use super::water::{self, View};
use crate::sys::failure::{Failure, Result};
use crate::workspace::{Exercise, Location, Solution};
use gridflood::Size;

pub struct PictureRequest<'a> {
    pub exercise: &'a Exercise,
    pub trace: TraceRequest<'a>,
    /// How far to scale down a grid, in a picture of grids of these sizes.
    pub scale: fn(Size, &[Size]) -> usize,
}

impl PictureRequest<'_> {
    /// The input with its answer.
    pub fn answer(&self, variant: Option<&str>) -> Result<Picture> {
        let trace_of =
            |solution: &Solution| self.trace.first_to_search(solution, solution.variants(variant)?);
        let own = self.exercise.solution().and_then(trace_of);
        let is_enough = match &own {
            Ok(own) => own.outline.searches > 0,
            Err(Failure::Refused(_) | Failure::DoesNotCompile { .. }) => false,
            Err(_) => true,
        };
        let location = self.exercise.solution.as_ref().map(|own| own.location);
        let may_replace = !is_enough && variant.is_none() && location != Some(Location::BuiltIn);
        match self.exercise.matching_built_in().filter(|_| may_replace) {
            Some(built_in) => {
                let mut picture = self.answer_of(&trace_of(&built_in)?)?;
                let why = own.map_or("yours fails", |own| why_not_drawn(&own));
                picture.remarks.extend(
                    location.map(|_| format!("drawn from the built-in solution, since {why}")),
                );
                Ok(picture)
            }
            None => {
                let own = own?;
                let mut picture = self.answer_of(&own)?;
                let is_news = location == Some(Location::Disk) || !picture.remarks.is_empty();
                picture.printed = Some(own.printed).filter(|text| is_news && !text.is_empty());
                Ok(picture)
            }
        }
    }

    fn answer_of(&self, trace: &Trace) -> Result<Picture> {
        let chosen = self.select(trace)?;
        let view = View::Answer(self.exercise.description()?.count);
        let scenes = self.scenes(&[(trace, chosen)], view)?;
        let caption = match &scenes[..] {
            [only] => only.caption.clone(),
            several => format!("{} searches", several.len()),
        };
        let remark = chosen[0].search.is_none().then(|| why_not_drawn(trace));
        let remarks =
            Vec::from_iter(remark.map(|why| format!("only the map is drawn, since {why}")));
        Ok(Picture { title: self.title(trace, chosen, &caption), scenes, remarks, printed: None })
    }

    /// The work of each variant.
    pub fn race(&self) -> Result<Picture> {
        let built_in = self.exercise.matching_built_in();
        let solution = self.exercise.solution().or_else(|none| built_in.as_ref().ok_or(none))?;
        let all: Vec<Trace> =
            self.trace.traces(solution, solution.variants(None)?)?.collect::<Result<_>>()?;
        let (traced, untraced): (Vec<&Trace>, Vec<&Trace>) =
            all.iter().partition(|trace| trace.outline.searches > 0);
        let racers = traced.into_iter().map(|trace| Ok((trace, self.select(trace)?)));
        let racers: Vec<(&Trace, &[Drawable])> = racers.collect::<Result<_>>()?;
        let Some(&(first, chosen)) = racers.first() else { return self.answer_of(&all[0]) };
        if racers.iter().any(|(_, other)| other[0].case != chosen[0].case) {
            let problem = "the variants differ in how many searches they make before this one";
            return Err(Failure::Refused(format!("{problem}; put the case in a file of its own")));
        }
        let names: Vec<&str> = untraced.iter().map(|trace| trace.variant.as_str()).collect();
        let remark =
            |trace| format!("not traced: {}, since {}", names.join(", "), why_not_drawn(trace));
        Ok(Picture {
            title: self.title(first, chosen, "what each variant visits"),
            scenes: self.scenes(&racers, View::Work)?,
            remarks: untraced.iter().copied().take(1).map(remark).collect(),
            printed: None,
        })
    }

    fn select<'t>(&self, trace: &'t Trace) -> Result<&'t [Drawable]> {
        if trace.outline.drawables.is_empty() {
            return Err(Failure::Refused(format!(
                "nothing to draw, since {}",
                why_not_drawn(trace)
            )));
        }
        trace.outline.select(self.trace.case, self.trace.input_name)
    }

    fn title(&self, trace: &Trace, chosen: &[Drawable], caption: &str) -> String {
        let place = trace.outline.place(self.trace.case, chosen);
        format!("{}, {place}: {caption}", self.trace.input_name)
    }

    /// Each scene is scaled as soon as it is made, so that only one is ever whole.
    fn scenes(&self, parts: &[(&Trace, &[Drawable])], view: View) -> Result<Vec<Scene>> {
        let sizes: Vec<Size> = parts.iter().flat_map(|part| part.1).map(|one| one.size).collect();
        let mut scenes = Vec::new();
        for &(trace, drawables) in parts {
            let mut delay: u64 = 0;
            for (number, drawable) in (1..).zip(drawables) {
                let scale = (self.scale)(drawable.size, &sizes);
                let mut scene = water::scene(trace, drawable, view)?.scaled(scale);
                scene.delay = delay;
                delay = delay.saturating_add(scene.waves);
                scene.name = match (view, drawables.len()) {
                    (View::Answer(_), 1) => None,
                    (View::Answer(_), _) => Some(format!("search {number}")),
                    (View::Work, 1) => Some(trace.variant.clone()),
                    (View::Work, _) => Some(format!("{}, search {number}", trace.variant)),
                };
                scenes.push(scene);
            }
        }
        Ok(scenes)
    }
}

fn why_not_drawn(trace: &Trace) -> &'static str {
    if trace.outline.has_search_off_grid {
        "the search runs over a graph, numbers or hashed nodes, not over a Maze or a Size"
    } else if trace.outline.searches > 0 {
        "the solution does not search this map"
    } else {
        "no search of the library is called, and a loop with its own queue cannot be followed"
    }
}
