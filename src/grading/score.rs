use super::mistakes::{self, Answer, Mistake};
use crate::maze::Suite;
use crate::progress::{Cancelled, Progress};
use crate::solve::Fairness;

/// What every known mistake answers on every case of a suite.
#[derive(Clone, Debug)]
pub struct Score {
    pub cases: Vec<Fairness>,
    /// For each mistake, its answer to each case.
    pub answers: Vec<(&'static Mistake, Vec<Answer>)>,
}

impl Score {
    pub fn of(suite: &Suite, progress: &Progress) -> Result<Self, Cancelled> {
        let answers = mistakes::ALL.iter().enumerate().map(|(done, mistake)| {
            let answers = suite
                .cases
                .iter()
                .map(|case| progress.report(done, mistakes::ALL.len()).map(|()| mistake.answer(&case.maze)));
            Ok((mistake, answers.collect::<Result<_, _>>()?))
        });
        let cases = suite.cases.iter().map(|case| Fairness::of(&case.maze)).collect();
        Ok(Self { cases, answers: answers.collect::<Result<_, _>>()? })
    }

    /// The cases on which a program that gives these answers is wrong.
    pub fn catching(&self, answers: &[Answer]) -> Vec<usize> {
        (0..answers.len()).filter(|&case| answers[case] != Some(self.cases[case].verdict)).collect()
    }

    pub fn missed(&self) -> Vec<&'static Mistake> {
        self.answers
            .iter()
            .filter(|(_, answers)| self.catching(answers).is_empty())
            .map(|&(mistake, _)| mistake)
            .collect()
    }

    /// The mistakes that best explain a program's answers: all that differ from them least, if that is little.
    pub fn likely(&self, observed: &[Answer]) -> Vec<&'static Mistake> {
        const MOST: usize = 3;
        let failures = self.catching(observed).len();
        if failures == 0 || observed.iter().all(Option::is_none) {
            return Vec::new();
        }
        // The same slip crashes one program and misleads another, so being wrong in another way counts for less.
        let distance = |answers: &[Answer]| -> usize {
            let cases = answers.iter().zip(observed).zip(&self.cases).filter(|((modelled, seen), _)| modelled != seen);
            cases
                .map(|((&modelled, &seen), case)| if [modelled, seen].contains(&Some(case.verdict)) { 3 } else { 1 })
                .sum()
        };
        let best = self.answers.iter().map(|(_, answers)| distance(answers)).min().filter(|&best| best <= failures);
        self.answers
            .iter()
            .filter(|(_, answers)| Some(distance(answers)) == best)
            .map(|&(mistake, _)| mistake)
            .take(MOST)
            .collect()
    }
}
