//! Tries every known mistake on every case of a suite.

use super::mistakes::{self, Answer, Mistake};
use super::{Marking, Suite, Technicality, has_solid_border};
use crate::progress::{Cancelled, Progress};
use crate::solve::Fairness;

/// What every known mistake answers on every case of a suite.
#[derive(Clone, Debug)]
pub struct Score {
    pub cases: Vec<Fairness>,
    /// For each mistake, its answer to each case.
    pub answers: Vec<(&'static Mistake, Vec<Answer>)>,
    /// The mistakes that are caught, but only by cases that leave the program points that it should lose.
    pub weak: Vec<(&'static Mistake, Weakness)>,
}

/// The reason why a caught mistake would cost too few points. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Weakness {
    #[error("It fails only mazes with gaps in the border, which this suite excuses.")]
    OnlyWithGaps,
    #[error("It fails no maze that counts for ALIVE and STUCK, a tier that is judged without the minotaur.")]
    OnlyWithMinotaur,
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
        let mut score = Self { cases, answers: answers.collect::<Result<_, _>>()?, weak: Vec::new() };
        for (mistake, answers) in &score.answers {
            let weakness = weakness(suite, mistake, score.catching(answers));
            score.weak.extend(weakness.map(|weakness| (*mistake, weakness)));
        }
        Ok(score)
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

fn weakness(suite: &Suite, mistake: &Mistake, mut catching: Vec<usize>) -> Option<Weakness> {
    if catching.is_empty() {
        return None;
    }
    if suite.info.accepted.contains(&Technicality::BeyondHandout) && !mistake.needs_gaps {
        catching.retain(|&case| has_solid_border(&suite.cases[case].maze));
    }
    let has_tier = suite.info.marking == Marking::Rubric && suite.info.rubric.alive_or_stuck > 0.0;
    let has_minotaur = |&case: &usize| suite.cases[case].maze.has_minotaur();
    if catching.is_empty() {
        Some(Weakness::OnlyWithGaps)
    } else if has_tier && !mistake.needs_minotaur && catching.iter().all(has_minotaur) {
        Some(Weakness::OnlyWithMinotaur)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::{cases_catching, new_suite};

    fn weak(suite: &Suite) -> Vec<(&'static Mistake, Weakness)> {
        Score::of(suite, &Progress::default()).unwrap().weak
    }

    #[test]
    fn a_catch_that_would_cost_too_few_points_is_weak_until_a_case_is_added() {
        let mut suite = new_suite(1);
        assert!(weak(&suite).is_empty());
        suite.cases.retain(|case| case.maze.has_minotaur() || !has_solid_border(&case.maze));
        suite.cases.retain(|case| case.details.name != "dead-one-corridor");
        let found = weak(&suite);
        let of = |id: &str| found.iter().find(|(mistake, _)| mistake.id == id).map(|(_, weakness)| *weakness);
        assert_eq!(of("sweeps-by-width"), Some(Weakness::OnlyWithMinotaur));
        assert_eq!(of("index-minus-one"), Some(Weakness::OnlyWithGaps));
        assert_eq!([of("minotaur-as-wall"), of("row-minus-one")], [None, None]);

        let mistakes: Vec<&Mistake> = found.iter().map(|(mistake, _)| *mistake).collect();
        suite.cases.extend(cases_catching(&mistakes, 2));
        assert!(weak(&suite).is_empty());
    }
}
