//! The animation, in CSS. It begins and ends on the finished picture, so a viewer that ignores it,
//! or takes a snapshot at once, shows the result.

/// Percentages of the loop: the result stands until it is cleared, then it is made again.
const CLEARED: f64 = 25.0;
const FLOODED: f64 = 78.0;
const TRACED: f64 = 96.0;

/// Waves appear in at most this many groups.
const BANDS: usize = 60;

/// Sorts the waves of a whole picture into bands, which appear one after the other.
#[derive(Clone, Copy)]
pub struct Clock {
    pub waves: u64,
}

impl Clock {
    pub fn bands(self) -> usize {
        BANDS.min(self.waves as usize)
    }

    pub fn band(self, wave: u64) -> usize {
        (wave as u128 * self.bands() as u128 / self.waves as u128) as usize
    }
}

/// For the classes `w0`, `w1`, … of the water's `bands`, and then `route`.
pub fn style(bands: usize) -> String {
    let seconds = (4.0 + bands as f64 / 4.0).min(10.0);
    let mut css = format!("[class]{{animation:{seconds}s step-end infinite}}\n");
    for band in 0..bands {
        let share = (band + 1) as f64 / (bands + 1) as f64;
        let shown = CLEARED + (FLOODED - CLEARED) * share;
        css += &format!(
            ".w{band}{{animation-name:w{band}}}\
             @keyframes w{band}{{{CLEARED}%{{opacity:0}}{shown:.1}%{{opacity:1}}}}\n"
        );
    }
    let gone = CLEARED + 0.01;
    css + &format!(
        ".route{{animation-name:route;animation-timing-function:linear;stroke-dasharray:1 2}}\n\
         @keyframes route{{{CLEARED}%,{TRACED}%{{stroke-dashoffset:0}}\
         {gone}%,{FLOODED}%{{stroke-dashoffset:1.01}}}}\n\
         @media(prefers-reduced-motion){{[class]{{animation:none!important}}}}\n"
    )
}
