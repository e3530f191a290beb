//! From a program's attempts to its points.

use super::{Attempt, Exam, Outcome};
use crate::maze::{Marking, Verdict};

pub const TIERS: [&str; 4] = ["runs", "alive_or_stuck", "dead", "advanced"];

#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    pub points: f64,
    /// The points for each of [`TIERS`]. There are none when the suite is marked by case.
    pub tiers: Vec<f64>,
}

impl Marks {
    /// `outcomes` has one for each case.
    pub fn of(exam: &Exam, outcomes: &[Outcome], advanced: bool) -> Self {
        let results =
            || exam.questions.iter().zip(outcomes).map(|(question, &outcome)| (question, outcome == Outcome::Pass));
        let (points, tiers) = if exam.suite.info.marking == Marking::PerCase {
            (
                results().filter(|result| result.1).map(|(question, _)| question.case.details.points).collect(),
                Vec::new(),
            )
        } else {
            let runs = outcomes.iter().any(|&outcome| outcome != Outcome::Crash);
            let without_dead = results().all(|(question, passed)| passed || question.expected() == Verdict::Dead);
            let earned = [true, without_dead, results().all(|result| result.1), advanced];
            let tiers: Vec<f64> = exam
                .tier_points()
                .into_iter()
                .zip(earned)
                .map(|(worth, earned)| if runs && earned { worth } else { 0.0 })
                .collect();
            (tiers.clone(), tiers)
        };
        Self { points: total(points), tiers }
    }
}

impl Exam {
    /// What each of [`TIERS`] is worth.
    pub fn tier_points(&self) -> [f64; 4] {
        let rubric = self.suite.info.rubric;
        [rubric.runs, rubric.alive_or_stuck, rubric.dead, rubric.advanced]
    }

    pub fn most_points(&self) -> f64 {
        match self.suite.info.marking {
            Marking::Rubric => total(self.tier_points().into()),
            Marking::PerCase => total(self.questions.iter().map(|question| question.case.details.points).collect()),
        }
    }

    /// Whether every verdict is right, with lengths that all follow one accepted way of measuring.
    pub fn lengths_are_right(&self, attempts: &[Attempt]) -> bool {
        let lengths: Vec<_> = self.questions.iter().map(super::PreparedCase::lengths).collect();
        let follows = |way: usize| {
            lengths.iter().zip(attempts).all(|(right, attempt)| right[way].is_none() || right[way] == attempt.length)
        };
        attempts.iter().all(|attempt| attempt.outcome == Outcome::Pass)
            && attempts.iter().any(|attempt| attempt.length.is_some())
            && (0..lengths[0].len()).any(follows)
    }
}

/// Rounded, so that tenths add up as they do on paper.
fn total(points: Vec<f64>) -> f64 {
    (points.into_iter().fold(0.0, |sum, points| sum + points) * 1e6).round() / 1e6
}
