//! Computes a submission's points from its trials.

use super::scheme::{Criterion, total};
use super::{Attempt, CaseOutcome, Evidence, Scheme, Tier, Trial};
use crate::grader::lms::is_variation;
use crate::suite::{Technicalities, Technicality};

/// The points that a submission earned, and the trials that earned them.
#[derive(Clone, Debug, PartialEq)]
pub struct ComputedMark {
    pub points: f64,
    /// The points for each of the scheme's criteria.
    pub earned: Vec<f64>,
    /// The index of the trial that counts as the main program.
    pub main: usize,
    /// The index of the trial that earned the advanced tier, which the handout calls the variation.
    pub variation: Option<usize>,
}

/// Computes one submission's mark for any set of overlooked technicalities.
#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub scheme: &'a Scheme,
    pub evidence: &'a Evidence,
    /// The main file, if a person has chosen one.
    pub chosen: Option<&'a str>,
}

/// How well a trial did once some technicalities are overlooked.
struct Standing {
    passes: Vec<bool>,
    /// True unless the program crashed on every case.
    starts: bool,
    has_right_lengths: bool,
}

impl Marker<'_> {
    /// Returns the best mark that any likely main program earns, or `None` if there is no such program.
    pub fn marks(&self, technicalities: &Technicalities) -> Option<ComputedMark> {
        let trials = &self.evidence.trials;
        let standings: Vec<Standing> = trials.iter().map(|trial| self.standing(trial, technicalities)).collect();
        // If the points are equal, prefer the trial that is closest to being right.
        let merit = |marks: &ComputedMark| {
            (marks.points, trials[marks.main].passed(), count_right_verdicts(&trials[marks.main]))
        };
        let all = self.likely_mains(&standings).into_iter().map(|main| self.marks_of(main, &standings));
        all.reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
    }

    /// Returns the trials that could be the main program. A file that is named like the variation is included only if
    /// no other file answers.
    fn likely_mains(&self, standings: &[Standing]) -> Vec<usize> {
        let trials = &self.evidence.trials;
        let trials_where = |test: &dyn Fn(usize, &Trial) -> bool| -> Vec<usize> {
            (0..trials.len()).filter(|&index| test(index, &trials[index])).collect()
        };
        if let Some(chosen) = self.chosen {
            return trials_where(&|_, trial| trial.file == chosen);
        }
        let file_answers = |file: &str| trials.iter().any(|trial| trial.file == file && trial.has_answered());
        let choices = [
            trials_where(&|_, trial| file_answers(&trial.file) && !is_variation(&trial.file)),
            trials_where(&|_, trial| file_answers(&trial.file)),
            trials_where(&|index, trial| trial.file == trials[0].file || standings[index].passes.contains(&true)),
        ];
        choices.into_iter().find(|mains| !mains.is_empty()).unwrap_or_default()
    }

    fn marks_of(&self, main: usize, standings: &[Standing]) -> ComputedMark {
        let trials = &self.evidence.trials;
        // File names do not always show which of two right programs is the variation, so either may give the lengths.
        let is_variation = |&other: &usize| {
            trials[other].file != trials[main].file
                && !self.evidence.imported.contains(&trials[other].file)
                && !standings[other].passes.contains(&false)
                && (standings[other].has_right_lengths || standings[main].has_right_lengths)
        };
        let variation = (0..trials.len()).find(is_variation).filter(|_| self.scheme.worth(Tier::Advanced) > 0.0);
        let earned = self.scheme.criteria.iter().map(|criterion| match criterion.tier {
            _ if !standings[main].starts => 0.0,
            Some(Tier::Advanced) if variation.is_none() => 0.0,
            _ => self.points_for(criterion, &standings[main].passes),
        });
        let earned: Vec<f64> = earned.collect();
        ComputedMark { points: total(earned.iter().copied()), earned, main, variation }
    }

    /// Returns the points earned for one criterion. Partial credit is the share passed on one side minus the share
    /// failed on the other, so always giving the same answer earns nothing.
    fn points_for(&self, criterion: &Criterion, passes: &[bool]) -> f64 {
        if criterion.sides.iter().flatten().all(|&case| passes[case]) {
            return criterion.points;
        }
        let share = |side: &[usize]| side.iter().filter(|&&case| passes[case]).count() as f64 / side.len() as f64;
        match &criterion.sides[..] {
            [one, other] if self.scheme.partial_credit && !one.is_empty() && !other.is_empty() => {
                let points = criterion.points * (share(one) + share(other) - 1.0).max(0.0);
                (points * 100.0 + 0.5).floor() / 100.0
            }
            _ => 0.0,
        }
    }

    fn standing(&self, trial: &Trial, technicalities: &Technicalities) -> Standing {
        let attempts = trial.attempts_with(technicalities);
        let mut passes: Vec<bool> = attempts.iter().map(|attempt| attempt.passes_with(technicalities)).collect();
        // A program that always crashes still counts as starting if it gives two different right answers, or passes
        // every case. One right answer alone could be a banner.
        let passed =
            || attempts.iter().zip(&passes).filter(|(_, passed)| **passed).map(|(attempt, _)| attempt.expected);
        let starts = attempts.iter().any(|attempt| attempt.outcome != CaseOutcome::Crash)
            || passed().zip(passed().skip(1)).any(|(one, next)| one != next)
            || !passes.contains(&false);
        let excused =
            if technicalities.contains(&Technicality::BeyondHandout) { &self.scheme.beyond_handout[..] } else { &[] };
        let counted = || (0..attempts.len()).filter(|case| !excused.contains(case));
        let is_right = counted().all(|case| passes[case]);
        if is_right {
            passes.fill(true);
        }
        let follows = |lengths: &Vec<Option<usize>>| {
            counted().all(|case| lengths[case].is_none() || lengths[case] == attempts[case].length)
        };
        let has_right_lengths = is_right
            && attempts.iter().any(|attempt| attempt.length.is_some())
            && self.scheme.lengths.iter().any(follows);
        Standing { passes, starts, has_right_lengths }
    }
}

/// Returns how many of the trial's attempts and retries gave the right verdict, in any form.
fn count_right_verdicts(trial: &Trial) -> usize {
    let retried = trial.retries.iter().map(|retry| &retry.attempt);
    trial.attempts.iter().chain(retried).filter(|attempt| Attempt::is_right_in_substance(attempt)).count()
}
