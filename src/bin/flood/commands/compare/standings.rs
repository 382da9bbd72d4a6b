//! What a comparison measured, and who wins by it.

use super::contenders::Contender;
use super::statistics::Timing;

pub struct Standings {
    pub inputs: Vec<String>,
    pub results: Vec<Contender>,
    /// The program that only reads.
    pub baseline: Contender,
    pub rounds: usize,
    /// What lay among the programs of a folder.
    pub skipped: Vec<String>,
    /// The program that answered the generated inputs, if there are any.
    pub trusted: Option<String>,
}

impl Standings {
    /// The total as a multiple of the smallest.
    pub fn ratio(&self, contender: &Contender) -> Option<f64> {
        let totals = self.results.iter().filter_map(Contender::total);
        Some(contender.total()?.median / totals.map(|total| total.median).reduce(f64::min)?)
    }

    /// One more than the number of contenders that are clearly faster; equals share a rank.
    pub fn rank(
        &self,
        contender: &Contender,
        time: impl Fn(&Contender) -> Option<Timing>,
    ) -> Option<usize> {
        let own = time(contender)?;
        let others = self.results.iter().filter_map(time);
        Some(1 + others.filter(|other| other.clearly_beats(own)).count())
    }

    /// The contenders of rank 1.
    pub fn leaders(&self, time: impl Fn(&Contender) -> Option<Timing>) -> Vec<&Contender> {
        self.results.iter().filter(|contender| self.rank(contender, &time) == Some(1)).collect()
    }

    /// The only leader, if it had a rival.
    pub fn winner(&self, time: impl Fn(&Contender) -> Option<Timing>) -> Option<&Contender> {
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
    use crate::run::Program;

    /// It takes these times on its inputs, in every round.
    fn steady(name: &str, times: &[f64]) -> Contender {
        let times = times.iter().map(|&time| vec![time; 5]).collect();
        Contender { times, ..Contender::new(name, Ok(Program::default())) }
    }

    fn wrong() -> Contender {
        Contender { judgements: vec![Verdict::WrongAnswer.because("")], ..steady("wrong", &[]) }
    }

    fn of(results: Vec<Contender>) -> Standings {
        let baseline = steady("read only", &[0.1, 0.1]);
        Standings { inputs: vec![], results, baseline, rounds: 5, skipped: vec![], trusted: None }
    }

    fn ranks(standings: &Standings) -> Vec<Option<usize>> {
        standings.results.iter().map(|one| standings.rank(one, Contender::total)).collect()
    }

    fn name(winner: Option<&Contender>) -> Option<&str> {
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
        assert_eq!(name(standings.winner(Contender::total)), Some("b"));
        assert_eq!(name(standings.winner(|one| one.time_on(0))), Some("a"));
        assert_eq!(standings.ratio(&standings.results[0]), Some(2.0));
        assert_eq!(standings.ratio(&standings.results[2]), None);
    }

    #[test]
    fn a_close_call_has_no_winner() {
        let standings = of(vec![steady("a", &[10.0]), steady("b", &[10.3]), steady("c", &[20.0])]);
        assert_eq!(ranks(&standings), [Some(1), Some(1), Some(3)]);
        assert_eq!(name(standings.winner(Contender::total)), None);
    }

    #[test]
    fn nobody_wins_without_a_right_rival() {
        let standings = of(vec![steady("a", &[1.0]), wrong()]);
        assert_eq!(ranks(&standings), [Some(1), None]);
        assert_eq!(name(standings.winner(Contender::total)), None);
    }
}
