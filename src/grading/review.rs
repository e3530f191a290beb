//! Marks that need a person: what a program would earn if a slip of form were overlooked.

use std::collections::{BTreeMap, BTreeSet};

use super::marks::Marks;
use super::{Attempt, Error, Exam, Outcome, PreparedCase};
use crate::maze::{ReviewCode, Verdict};

pub type Leniencies = BTreeSet<ReviewCode>;

/// Those that only another run can show.
const BY_RUNNING: [ReviewCode; 3] = [ReviewCode::MazePath, ReviewCode::NeverCalled, ReviewCode::RecursionLimit];

/// A slip that costs a program points, and that the suite does not accept.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewItem {
    pub code: ReviewCode,
    pub points_if_accepted: f64,
    /// The others that must be accepted too, where this one alone gains nothing.
    pub together_with: Vec<ReviewCode>,
}

/// One program's attempts, and the means to repeat them.
pub struct Review<'a, Run> {
    exam: &'a Exam,
    attempts: &'a [Attempt],
    advanced: bool,
    run_again: Run,
    /// Whether running again is worth its time.
    may_gain: bool,
    sittings: BTreeMap<Leniencies, Vec<Attempt>>,
}

impl<'a, Run: Fn(&PreparedCase, &Leniencies) -> Result<Attempt, Error>> Review<'a, Run> {
    /// A program that `prompts` may have timed out asking for the maze's name over and over.
    pub fn new(
        exam: &'a Exam,
        attempts: &'a [Attempt],
        advanced: bool,
        prompts: bool,
        run_again: Run,
    ) -> Result<Self, Error> {
        let silent = exam.questions.iter().zip(attempts).filter(|(_, attempt)| attempt.is_silent());
        let silent = silent.filter(|(_, attempt)| prompts || attempt.outcome != Outcome::Timeout);
        let may_gain = match silent.min_by_key(|(question, _)| question.bytes.len()) {
            Some((smallest, _)) => !run_again(smallest, &BY_RUNNING.into())?.is_silent(),
            None => false,
        };
        Ok(Self { exam, attempts, advanced, run_again, may_gain, sittings: BTreeMap::new() })
    }

    /// The marks if these slips are overlooked.
    pub fn marks(&mut self, leniencies: &Leniencies) -> Result<Marks, Error> {
        let questions = &self.exam.questions;
        let attempts = self.sitting(leniencies)?;
        let results = questions.iter().zip(attempts);
        let mut outcomes: Vec<Outcome> =
            results.map(|(question, attempt)| attempt.outcome_with(leniencies, question.expected())).collect();
        if leniencies.contains(&ReviewCode::BeyondHandout) && fails_only_beyond_handout(questions, &outcomes) {
            outcomes.fill(Outcome::Pass);
        }
        Ok(Marks::of(self.exam, &outcomes, self.advanced))
    }

    /// The slips that stand between the program's marks and the best that it could have.
    pub fn items(&mut self) -> Result<Vec<ReviewItem>, Error> {
        let accepted = &self.exam.suite.info.accepted;
        let mut needed = Leniencies::from(ReviewCode::ALL);
        let (now, best) = (self.marks(accepted)?.points, self.marks(&needed)?.points);
        if best <= now {
            return Ok(Vec::new());
        }
        for code in &needed - accepted {
            if self.marks(&(&needed - &[code].into()))?.points >= best {
                needed.remove(&code);
            }
        }
        let wanted = &needed - accepted;
        let item = |&code: &ReviewCode| {
            let alone = self.marks(&(accepted | &[code].into()))?.points;
            Ok(if alone > now {
                ReviewItem { code, points_if_accepted: alone, together_with: Vec::new() }
            } else {
                let together_with = wanted.iter().copied().filter(|&other| other != code).collect();
                ReviewItem { code, points_if_accepted: best, together_with }
            })
        };
        wanted.iter().map(item).collect()
    }

    /// The attempts, with those that gave no verdict anywhere made again.
    fn sitting(&mut self, leniencies: &Leniencies) -> Result<&[Attempt], Error> {
        let leniencies = leniencies & &BY_RUNNING.into();
        if !self.may_gain || leniencies.is_empty() {
            return Ok(self.attempts);
        }
        if !self.sittings.contains_key(&leniencies) {
            let mut attempts = self.attempts.to_vec();
            let silent = self.exam.questions.iter().zip(&mut attempts).filter(|(_, attempt)| attempt.is_silent());
            for (question, attempt) in silent {
                let again = (self.run_again)(question, &leniencies)?;
                if again.outcome == Outcome::Timeout {
                    break;
                } else if !again.is_silent() {
                    *attempt = again;
                }
            }
            self.sittings.insert(leniencies.clone(), attempts);
        }
        Ok(&self.sittings[&leniencies])
    }
}

/// Each failure must be on a maze with extra gaps, and have a verdict that the program gave rightly on one without.
fn fails_only_beyond_handout(questions: &[PreparedCase], outcomes: &[Outcome]) -> bool {
    let has_extra_gaps = |question: &PreparedCase| {
        let ends = question.case.maze.ends();
        question.case.maze.gaps().iter().any(|gap| ![ends.entrance, ends.exit].contains(gap))
    };
    let plain = questions.iter().filter(|question| !has_extra_gaps(question));
    let tested: Vec<Verdict> = plain.map(PreparedCase::expected).collect();
    let mut failures = questions.iter().zip(outcomes).filter(|&(_, &outcome)| outcome != Outcome::Pass);
    failures.all(|(question, _)| has_extra_gaps(question) && tested.contains(&question.expected()))
}

impl ReviewItem {
    pub fn message(&self) -> String {
        let slip = format!("The program {}.", self.code.meaning());
        if self.together_with.is_empty() {
            return slip;
        }
        let others = crate::words::list(self.together_with.iter().map(|other| other.code()));
        format!("{slip} It also needs {others}.")
    }
}
