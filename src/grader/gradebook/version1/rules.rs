//! The marking rules of the release that wrote version 1, with their faults. That version stored no marks, so these
//! rules are the only way to learn what it showed. They must never be corrected.

use serde::Deserialize;

use crate::grader::gradebook::decisions::Decisions;
use crate::grader::gradebook::stored::{StoredEvidence, StoredRun, StoredTrial};
use crate::grader::marking::{Criterion, Scheme, Tier, total};
use crate::maze::Verdict;
use crate::suite::{Technicalities, Technicality};

/// A file with one of these in its name was the main program only if no other file answered.
const VARIATION_WORDS: [&str; 8] = ["adv", "bonus", "extra", "varia", "length", "short", "second", "part2"];

/// A run with the judgement that version 1 stored beside it.
#[derive(Deserialize)]
pub struct JudgedAttempt {
    pub expected: Verdict,
    outcome: String,
    length: Option<usize>,
    pub run: Option<StoredRun>,
    in_answer: Option<Verdict>,
    elsewhere: Option<Verdict>,
}

pub struct Rules<'a> {
    pub scheme: &'a Scheme,
    pub evidence: &'a StoredEvidence<JudgedAttempt>,
    /// The main file, if a person chose one.
    pub chosen: Option<&'a str>,
}

/// How one trial did.
struct TrialResult {
    expected: Vec<Verdict>,
    passes: Vec<bool>,
    starts: bool,
    has_right_lengths: bool,
}

impl JudgedAttempt {
    fn passes_with(&self, accepted: &Technicalities) -> bool {
        let technicality =
            if self.in_answer.is_some() { Technicality::AnswerForm } else { Technicality::AnswerElsewhere };
        self.outcome == "pass"
            || (self.in_answer.or(self.elsewhere) == Some(self.expected) && accepted.contains(&technicality))
    }
}

impl Rules<'_> {
    /// Returns the computed mark, after any deductions.
    pub fn mark(&self, accepted: &Technicalities, decisions: &Decisions) -> Option<f64> {
        let points = self.points(accepted)?;
        let points_with = |these: &Technicalities| self.points(these).unwrap_or(0.0);
        let mut needed = accepted.clone();
        for &technicality in accepted {
            if points_with(&(&needed - &[technicality].into())) >= points {
                needed.remove(&technicality);
            }
        }
        needed.retain(|&technicality| decisions.deduction(technicality).is_some());
        let asked = total(needed.iter().filter_map(|&technicality| decisions.deduction(technicality)));
        Some(total([points, -asked.min(points - points_with(&(accepted - &needed)))]))
    }

    fn points(&self, accepted: &Technicalities) -> Option<f64> {
        let trials = &self.evidence.trials;
        let results: Vec<TrialResult> = trials.iter().map(|trial| self.result(trial, accepted)).collect();
        let file = |index: usize| trials[index].file.as_str();
        let answers = |index: usize| {
            let mut attempts =
                trials.iter().filter(|trial| trial.file == file(index)).flat_map(|trial| &trial.attempts);
            attempts.any(|attempt| attempt.outcome == "pass" || attempt.in_answer.is_some())
        };
        let is_plain = |index: usize| !VARIATION_WORDS.iter().any(|word| file(index).to_lowercase().contains(word));
        let those = |test: &dyn Fn(usize) -> bool| Vec::from_iter((0..trials.len()).filter(|&index| test(index)));
        let choices = match self.chosen {
            Some(chosen) => vec![those(&|index| file(index) == chosen)],
            None => vec![
                those(&|index| answers(index) && is_plain(index)),
                those(&answers),
                those(&|index| file(index) == file(0) || results[index].passes.contains(&true)),
            ],
        };
        let points_of = |main: usize| {
            let has_variation = (0..trials.len()).any(|other| {
                file(other) != file(main)
                    && !self.evidence.imported.contains(&trials[other].file)
                    && !results[other].passes.contains(&false)
                    && (results[other].has_right_lengths || results[main].has_right_lengths)
            });
            let criteria = self.scheme.criteria.iter();
            let open = criteria.filter(|criterion| criterion.tier != Some(Tier::Advanced) || has_variation);
            total(open.filter(|_| results[main].starts).map(|criterion| self.earned(criterion, &results[main])))
        };
        choices.into_iter().find(|mains| !mains.is_empty())?.into_iter().map(points_of).reduce(f64::max)
    }

    fn earned(&self, criterion: &Criterion, result: &TrialResult) -> f64 {
        let with = |verdicts: &[Verdict]| -> Vec<bool> {
            let cases = result.expected.iter().zip(&result.passes);
            cases.filter(|(expected, _)| verdicts.contains(expected)).map(|(_, passed)| *passed).collect()
        };
        let sides = match criterion.tier {
            Some(Tier::AliveOrStuck) => [with(&[Verdict::Alive]), with(&[Verdict::Stuck])],
            Some(Tier::Dead) => [with(&[Verdict::Dead]), with(&[Verdict::Alive, Verdict::Stuck])],
            _ => [criterion.sides.iter().flatten().map(|&case| result.passes[case]).collect(), Vec::new()],
        };
        if sides.iter().all(|side| !side.contains(&false)) {
            return criterion.points;
        }
        if !self.scheme.partial_credit || sides.iter().any(Vec::is_empty) {
            return 0.0;
        }
        let [one, other] = sides.map(|side| side.iter().filter(|passed| **passed).count() as f64 / side.len() as f64);
        (criterion.points * (one + other - 1.0).max(0.0) * 100.0 + 0.5).floor() / 100.0
    }

    fn result(&self, trial: &StoredTrial<JudgedAttempt>, accepted: &Technicalities) -> TrialResult {
        let mut attempts = Vec::from_iter(&trial.attempts);
        for retry in trial.retries.iter().filter(|retry| retry.technicalities.is_subset(accepted)) {
            if !attempts[retry.case].passes_with(accepted) {
                attempts[retry.case] = &retry.attempt;
            }
        }
        let mut passes: Vec<bool> = attempts.iter().map(|attempt| attempt.passes_with(accepted)).collect();
        let passed = Vec::from_iter(attempts.iter().filter(|attempt| attempt.passes_with(accepted)));
        let starts = attempts.iter().any(|attempt| attempt.outcome != "crash")
            || passed.iter().any(|attempt| attempt.expected != passed[0].expected)
            || !passes.contains(&false);
        let counted = || (0..attempts.len()).filter(|case| !self.scheme.excused(accepted).contains(case));
        let is_right = counted().all(|case| passes[case]);
        if is_right {
            passes.fill(true);
        }
        let mut ways = self.scheme.lengths.iter();
        let has_right_lengths = is_right
            && attempts.iter().any(|attempt| attempt.length.is_some())
            && ways.any(|way| counted().all(|case| way[case].is_none() || way[case] == attempts[case].length));
        TrialResult {
            expected: attempts.iter().map(|attempt| attempt.expected).collect(),
            passes,
            starts,
            has_right_lengths,
        }
    }
}
