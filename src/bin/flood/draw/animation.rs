//! Plays a flood in the terminal: wave by wave, then back along the route.

use super::text::{Canvas, Moment};
use super::Scene;
use crate::sys::failure::Result;
use crate::sys::{os, terminal};
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(30);

/// The second screen, with the cursor hidden. Dropping it puts the first one back.
struct Stage;

impl Stage {
    fn enter() -> Result<Stage> {
        os::catch_interrupts();
        terminal::write("\x1b[?1049h\x1b[?25l\x1b[2J").map(|()| Stage)
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        let _ = terminal::write("\x1b[?25h\x1b[?1049l");
    }
}

/// Takes at most 8.5 seconds.
pub fn play(scene: &Scene, canvas: &Canvas) -> Result<()> {
    let (_stage, legend) = (Stage::enter()?, canvas.legend());
    let show = |status: String, moment: Moment| {
        terminal::write(&format!("\x1b[H{status}\x1b[K\n{}{legend}", canvas.frame(moment)))
    };
    let (waves, steps) = (scene.queue.len(), scene.route.len());
    pace(waves, Duration::from_millis(300), Duration::from_secs(6), |wave| {
        let status = format!("wave {} of {waves}: {} in the queue", wave + 1, scene.queue[wave]);
        show(status, Moment { wave: wave as u32, first_step: usize::MAX })
    })?;
    pace(steps, Duration::from_millis(120), Duration::from_secs(2), |back| {
        let status = format!("tracing back: {back} of {}", terminal::counted(steps - 1, "move"));
        show(status, Moment { wave: u32::MAX, first_step: steps - 1 - back })
    })?;
    let rest = Duration::from_millis(500);
    pace(1, rest, rest, |_| show(scene.caption.clone(), Moment::END))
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
