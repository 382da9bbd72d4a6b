//! Tells a real difference in time from noise.

/// Copies of one program differ by a few percent, because they lie at different places in memory.
const SMALLEST_DIFFERENCE: f64 = 0.05;

#[derive(Clone, Copy)]
pub struct Timing {
    pub median: f64,
    /// Half the range of the middle half of the runs.
    pub noise: f64,
}

impl Timing {
    pub fn of(times: &[f64]) -> Timing {
        let mut sorted = times.to_vec();
        sorted.sort_by(f64::total_cmp);
        let (last, quarter) = (sorted.len() - 1, (sorted.len() - 1) / 4);
        Timing { median: sorted[last / 2], noise: (sorted[last - quarter] - sorted[quarter]) / 2.0 }
    }

    /// A busy machine slows many runs at once, so noise adds up in full.
    pub fn plus(self, other: Timing) -> Timing {
        Timing { median: self.median + other.median, noise: self.noise + other.noise }
    }

    pub fn clearly_beats(self, other: Timing) -> bool {
        other.median - self.median
            > (self.noise + other.noise).max(SMALLEST_DIFFERENCE * self.median)
    }
}

#[cfg(test)]
mod tests {
    use super::Timing;

    #[test]
    fn only_a_gap_wider_than_the_noise_counts() {
        let steady = Timing::of(&[10.0, 10.1, 9.9, 10.0, 50.0]);
        assert_eq!(steady.median, 10.0);
        assert!(steady.clearly_beats(Timing::of(&[12.0; 5])));
        assert!(!steady.clearly_beats(Timing::of(&[10.3; 5])));
        assert!(!steady.clearly_beats(Timing::of(&[8.0, 9.0, 12.0, 15.0, 16.0])));
    }
}
