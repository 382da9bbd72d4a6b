//! Plays a picture in the terminal: wave by wave, then back along the route.

use super::scene::Unit;
use super::text::{Moment, TextPicture};
use crate::sys::failure::Result;
use crate::sys::{os, terminal};
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(30);

/// The second screen, with the cursor hidden. Dropping it puts the first one back.
struct AlternateScreen;

impl AlternateScreen {
    fn enter() -> Result<AlternateScreen> {
        os::catch_interrupts();
        terminal::write("\x1b[?1049h\x1b[?25l\x1b[2J").map(|()| AlternateScreen)
    }
}

impl Drop for AlternateScreen {
    fn drop(&mut self) {
        let _ = terminal::write("\x1b[?25h\x1b[?1049l");
    }
}

/// Takes at most 8.5 seconds.
pub fn play(text_picture: &TextPicture) -> Result<()> {
    let _screen = AlternateScreen::enter()?;
    let show = |status: String, moment: Moment| {
        terminal::write(&format!("\x1b[H{status}\x1b[K\n{}", text_picture.frame(moment)))
    };
    let picture = text_picture.picture;
    let is_race = picture.scenes.iter().any(|scene| scene.unit == Unit::Step);
    let noun = if is_race { "step" } else { "wave" };
    let waves = picture.waves();
    pace(waves as usize, Duration::from_millis(300), Duration::from_secs(6), |wave| {
        show(
            format!("{noun} {wave} of {}", waves - 1),
            Moment { wave: wave as u64, traced_back: 0 },
        )
    })?;
    let steps = picture.scenes.iter().map(|scene| scene.route.len()).max().unwrap_or(0);
    pace(steps, Duration::from_millis(120), Duration::from_secs(2), |back| {
        let status = format!("tracing back: {back} of {}", terminal::counted(steps - 1, "move"));
        show(status, Moment { traced_back: back + 1, ..Moment::END })
    })?;
    let rest = Duration::from_millis(500);
    pace(1, rest, rest, |_| show(terminal::printable(&picture.title), Moment::END))
}

/// Shows `count` frames, `each` apart, skipping as many as it takes to end within `longest`.
fn pace(
    count: usize,
    each: Duration,
    longest: Duration,
    show: impl Fn(usize) -> Result<()>,
) -> Result<()> {
    let (started, length) = (Instant::now(), each.mul_f64(count as f64).min(longest));
    let mut shown = None;
    while started.elapsed() < length {
        let due = (started.elapsed().as_secs_f64() / length.as_secs_f64() * count as f64) as usize;
        if shown.replace(due) != Some(due) {
            show(due.min(count - 1))?;
        }
        std::thread::sleep(FRAME);
        os::check_interrupt()?;
    }
    Ok(())
}
