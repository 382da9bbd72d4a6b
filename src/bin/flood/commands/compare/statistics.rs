//! Tells a real difference in time from noise.

/// Copies of one program differ by a few percent, because they lie at different places in memory.
const SMALLEST_SHARE: f64 = 0.05;
/// In milliseconds. Starting a process takes this much more or less, whatever it then does.
const SMALLEST_GAP: f64 = 0.2;
/// Fewer runs do not show their own noise, so each may be off by half.
pub const ENOUGH_RUNS: usize = 5;

#[derive(Clone, Copy)]
pub struct Timing {
    pub median: f64,
    /// Half the range of the middle half of the runs.
    pub noise: f64,
    /// More runs would very likely give a median between these two.
    lowest: f64,
    highest: f64,
}

impl Timing {
    pub fn of(times: &[f64]) -> Timing {
        let mut sorted = times.to_vec();
        sorted.sort_by(f64::total_cmp);
        let (last, quarter) = (sorted.len() - 1, (sorted.len() - 1) / 4);
        // A run falls below the true median as a coin shows heads: in n runs, n / 2 ± 1.3 √n times,
        // in 99 of 100 trials.
        let count = sorted.len() as f64;
        let outliers = (count / 2.0 - 1.3 * count.sqrt()) as usize;
        let doubt = if sorted.len() < ENOUGH_RUNS { 1.5 } else { 1.0 };
        Timing {
            median: sorted[last / 2],
            noise: (sorted[last - quarter] - sorted[quarter]) / 2.0,
            lowest: sorted[outliers] / doubt,
            highest: sorted[last - outliers] * doubt,
        }
    }

    /// A busy machine slows many runs at once, so noise adds up in full.
    pub fn plus(self, other: Timing) -> Timing {
        Timing {
            median: self.median + other.median,
            noise: self.noise + other.noise,
            lowest: self.lowest + other.lowest,
            highest: self.highest + other.highest,
        }
    }

    pub fn clearly_beats(self, other: Timing) -> bool {
        let smallest = SMALLEST_GAP.max(SMALLEST_SHARE * self.median).max(self.noise + other.noise);
        self.highest < other.lowest && other.median - self.median > smallest
    }
}

#[cfg(test)]
mod tests {
    use super::Timing;

    #[test]
    fn only_a_gap_wider_than_the_noise_counts() {
        let beats = |one: &[f64], other: &[f64]| Timing::of(one).clearly_beats(Timing::of(other));
        let steady = [10.0, 10.1, 9.9, 10.0, 10.2];
        assert!(beats(&steady, &[12.0; 5]));
        assert!(!beats(&steady, &[10.3; 5]));
        assert!(!beats(&steady, &[8.0, 12.0, 12.0, 12.0, 12.0]));
        assert!(!beats(&[0.8; 31], &[0.95; 31]));
        assert!(!beats(&[10.0], &[20.0]) && beats(&[10.0], &[30.0]));
        // Among many runs, a few slow ones change nothing.
        assert!(beats(&[[10.0; 27].as_slice(), &[50.0; 4]].concat(), &[12.0; 31]));
    }
}
