use super::mistakes::{self, Answer, Mistake};
use crate::progress::{Cancelled, Progress};
use crate::solve::Fairness;
use crate::suite::Suite;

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
}
