//! What a comparison measured, and who wins by it.

use super::statistics::Timing;
use crate::judge::Judgement;

#[derive(Default)]
pub struct ContenderResult {
    pub name: String,
    /// How it was built, where there was a choice.
    pub remark: Option<String>,
    pub bundle_bytes: Option<usize>,
    pub peak_memory: Option<u64>,
    /// One for each input.
    pub judgements: Vec<Judgement>,
    /// Milliseconds, by input and then by round. Empty unless the contender is right.
    pub times: Vec<Vec<f64>>,
}

#[derive(Default)]
pub struct Standings {
    pub inputs: Vec<String>,
    pub results: Vec<ContenderResult>,
    /// The program that only reads.
    pub baseline: ContenderResult,
    pub rounds: usize,
    /// What lay among the programs of a folder.
    pub skipped: Vec<String>,
    /// The program that answered the generated inputs, if there are any.
    pub trusted: Option<String>,
}

impl ContenderResult {
    pub fn is_right(&self) -> bool {
        self.judgements.iter().all(Judgement::is_accepted)
    }

    /// Whether some verdict is a failure, and not only `??`.
    pub fn is_wrong(&self) -> bool {
        self.judgements.iter().any(Judgement::is_failure)
    }

    pub fn passed(&self) -> usize {
        self.judgements.iter().filter(|judgement| judgement.is_accepted()).count()
    }

    /// The place of its first failure, or else of its first `??`.
    pub fn first_unpassed(&self) -> Option<usize> {
        let first = |is_it: fn(&Judgement) -> bool| self.judgements.iter().position(is_it);
        first(Judgement::is_failure).or(first(|judgement| !judgement.is_accepted()))
    }

    pub fn time_on(&self, input: usize) -> Option<Timing> {
        self.times.get(input).map(|times| Timing::of(times))
    }

    pub fn total(&self) -> Option<Timing> {
        (0..self.times.len()).filter_map(|input| self.time_on(input)).reduce(Timing::plus)
    }
}

impl Standings {
    /// The total as a multiple of the smallest.
    pub fn ratio(&self, contender: &ContenderResult) -> Option<f64> {
        let totals = self.results.iter().filter_map(ContenderResult::total);
        Some(contender.total()?.median / totals.map(|total| total.median).reduce(f64::min)?)
    }

    /// One more than the number of contenders that are clearly faster; equals share a rank.
    pub fn rank(
        &self,
        contender: &ContenderResult,
        time: impl Fn(&ContenderResult) -> Option<Timing>,
    ) -> Option<usize> {
        let own = time(contender)?;
        let others = self.results.iter().filter_map(time);
        Some(1 + others.filter(|other| other.clearly_beats(own)).count())
    }

    /// The contenders of rank 1.
    pub fn leaders(
        &self,
        time: impl Fn(&ContenderResult) -> Option<Timing>,
    ) -> Vec<&ContenderResult> {
        self.results.iter().filter(|contender| self.rank(contender, &time) == Some(1)).collect()
    }

    /// The only leader, if it had a rival.
    pub fn winner(
        &self,
        time: impl Fn(&ContenderResult) -> Option<Timing>,
    ) -> Option<&ContenderResult> {
        let has_rival = self.results.iter().filter(|contender| contender.is_right()).count() > 1;
        match self.leaders(time)[..] {
            [only] if has_rival => Some(only),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Verdict;

    /// It takes these times on its inputs, in every round.
    fn steady(name: &str, times: &[f64]) -> ContenderResult {
        let times = times.iter().map(|&time| vec![time; 5]).collect();
        ContenderResult { name: name.into(), times, ..ContenderResult::default() }
    }

    fn wrong() -> ContenderResult {
        ContenderResult {
            judgements: vec![Verdict::WrongAnswer.because("")],
            ..steady("wrong", &[])
        }
    }

    fn of(results: Vec<ContenderResult>) -> Standings {
        Standings { results, baseline: steady("read only", &[0.1, 0.1]), ..Standings::default() }
    }

    fn ranks(standings: &Standings) -> Vec<Option<usize>> {
        standings.results.iter().map(|one| standings.rank(one, ContenderResult::total)).collect()
    }

    fn name(winner: Option<&ContenderResult>) -> Option<&str> {
        winner.map(|winner| &*winner.name)
    }

    #[test]
    fn the_smallest_total_wins_though_another_wins_an_input() {
        let standings = of(vec![
            steady("a", &[1.0, 19.0]),
            steady("b", &[4.0, 6.0]),
            wrong(),
            steady("c", &[9.0, 11.2]),
        ]);
        assert_eq!(ranks(&standings), [Some(2), Some(1), None, Some(2)]);
        assert_eq!(name(standings.winner(ContenderResult::total)), Some("b"));
        assert_eq!(name(standings.winner(|one| one.time_on(0))), Some("a"));
        assert_eq!(standings.ratio(&standings.results[0]), Some(2.0));
        assert_eq!(standings.ratio(&standings.results[2]), None);
    }

    #[test]
    fn a_close_call_has_no_winner() {
        let standings = of(vec![steady("a", &[10.0]), steady("b", &[10.3]), steady("c", &[20.0])]);
        assert_eq!(ranks(&standings), [Some(1), Some(1), Some(3)]);
        assert_eq!(name(standings.winner(ContenderResult::total)), None);
    }

    #[test]
    fn nobody_wins_without_a_right_rival() {
        let standings = of(vec![steady("a", &[1.0]), wrong()]);
        assert_eq!(ranks(&standings), [Some(1), None]);
        assert_eq!(name(standings.winner(ContenderResult::total)), None);
    }
}
