//! Computes a submission's points from its trials.

use super::scheme::{Criterion, total};
use super::{Attempt, CaseOutcome, Evidence, Scheme, TECHNICALITIES_SHOWN_BY_RUNNING, Tier, Trial};
use crate::maze::Verdict;
use crate::suite::Technicalities;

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
struct Standing<'a> {
    passes: Vec<bool>,
    expected: Vec<Verdict>,
    /// The cases that count in no tier.
    excused: &'a [usize],
    /// True unless the program crashed on every case.
    starts: bool,
    /// True if it passes every case that is not excused.
    is_right: bool,
    has_right_lengths: bool,
}

impl Marker<'_> {
    /// Returns the best mark that any likely main program earns, or `None` if there is no such program.
    pub fn marks(&self, technicalities: &Technicalities) -> Option<ComputedMark> {
        let trials = &self.evidence.trials;
        let standings: Vec<Standing> = trials.iter().map(|trial| self.standing(trial, technicalities, &[])).collect();
        // If the points are equal, prefer the trial that is closest to being right.
        let merit = |marks: &ComputedMark| {
            (marks.points, trials[marks.main].passed(), count_right_verdicts(&trials[marks.main]))
        };
        let all = self.likely_mains(&standings).into_iter().map(|main| self.marks_of(main, &standings));
        all.reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
    }

    /// Returns what a trial would earn if it also passed these cases, leaving out the advanced tier.
    pub(super) fn points_if_passed(&self, trial: &Trial, technicalities: &Technicalities, cases: &[usize]) -> f64 {
        let standing = self.standing(trial, technicalities, cases);
        let criteria = self.scheme.criteria.iter().filter(|criterion| criterion.tier != Some(Tier::Advanced));
        total(criteria.map(|criterion| self.points_for(criterion, &standing)))
    }

    /// Returns what a trial would earn for one criterion if it also passed these cases.
    pub(super) fn earned_if_passed(
        &self,
        criterion: &Criterion,
        trial: &Trial,
        technicalities: &Technicalities,
        cases: &[usize],
    ) -> f64 {
        self.points_for(criterion, &self.standing(trial, technicalities, cases))
    }

    /// Returns the trials that could be the main program: those of the chosen file, or else those of the first file and
    /// any that answer. A module that does nothing must not earn the points for starting.
    fn likely_mains(&self, standings: &[Standing]) -> Vec<usize> {
        let trials = &self.evidence.trials;
        let is_likely = |&index: &usize| match self.chosen {
            Some(chosen) => trials[index].file == chosen,
            None => {
                trials[index].file == trials[0].file
                    || trials[index].has_answered()
                    || standings[index].passes.contains(&true)
            }
        };
        (0..trials.len()).filter(is_likely).collect()
    }

    fn marks_of(&self, main: usize, standings: &[Standing]) -> ComputedMark {
        let trials = &self.evidence.trials;
        // File names do not always show which of two right programs is the variation, so either may give the lengths.
        let is_variation = |&other: &usize| {
            trials[other].file != trials[main].file
                && !self.evidence.imported.contains(&trials[other].file)
                && standings[other].is_right
                && (standings[other].has_right_lengths || standings[main].has_right_lengths)
        };
        let variation = (0..trials.len()).find(is_variation).filter(|_| self.scheme.worth(Tier::Advanced) > 0.0);
        let earned = self.scheme.criteria.iter().map(|criterion| match criterion.tier {
            Some(Tier::Advanced) if variation.is_none() => 0.0,
            _ => self.points_for(criterion, &standings[main]),
        });
        let earned: Vec<f64> = earned.collect();
        ComputedMark { points: total(earned.iter().copied()), earned, main, variation }
    }

    /// Returns the points earned for one criterion. Partial credit is the share passed on one side minus the share
    /// failed on the other, so always giving the same answer earns nothing.
    fn points_for(&self, criterion: &Criterion, standing: &Standing) -> f64 {
        let Standing { passes, expected, excused, .. } = standing;
        // An excused case that has points of its own earns them if the other cases with its verdict are passed.
        let is_like_passed = |case: usize| {
            (0..passes.len())
                .all(|other| passes[other] || excused.contains(&other) || expected[other] != expected[case])
        };
        let is_excused = |case: usize| excused.contains(&case) && (criterion.tier.is_some() || is_like_passed(case));
        if !standing.starts {
            return 0.0;
        }
        if criterion.sides.iter().flatten().all(|&case| passes[case] || is_excused(case)) {
            return criterion.points;
        }
        // A case beyond the handout never adds to a share, so that excusing it cannot lower the mark.
        let counts =
            |&&case: &&usize| !(self.scheme.beyond_handout.contains(&case) && (passes[case] || is_excused(case)));
        let share = |side: &[usize]| {
            let counted = side.iter().filter(counts);
            counted.clone().filter(|&&case| passes[case]).count() as f64 / counted.count() as f64
        };
        match &criterion.sides[..] {
            [one, other] if self.scheme.partial_credit && !one.is_empty() && !other.is_empty() => {
                let points = criterion.points * (share(one) + share(other) - 1.0).max(0.0);
                (points * 100.0 + 0.5).floor() / 100.0
            }
            _ => 0.0,
        }
    }

    /// Judges a trial with these technicalities overlooked, and with the `granted` cases counted as passed.
    fn standing(&self, trial: &Trial, technicalities: &Technicalities, granted: &[usize]) -> Standing<'_> {
        let attempts = trial.attempts_with(technicalities);
        let expected: Vec<Verdict> = attempts.iter().map(|attempt| attempt.expected).collect();
        // A right answer was luck if the program is wrong once it reads this case's maze in place of its own.
        let last_attempts = trial.attempts_with(&TECHNICALITIES_SHOWN_BY_RUNNING.into());
        let is_passed = |case: usize| {
            attempts[case].passes_with(technicalities)
                && (std::ptr::eq(attempts[case], last_attempts[case]) || last_attempts[case].is_right_in_substance())
        };
        let passes: Vec<bool> = (0..attempts.len()).map(|case| is_passed(case) || granted.contains(&case)).collect();
        // A program that always crashes still counts as starting if it gives two different right answers, or passes
        // every case. One right answer alone could be a banner.
        let passed = || expected.iter().zip(&passes).filter(|(_, passed)| **passed).map(|(verdict, _)| verdict);
        let starts = attempts.iter().any(|attempt| attempt.outcome != CaseOutcome::Crash)
            || passed().zip(passed().skip(1)).any(|(one, next)| one != next)
            || !passes.contains(&false);
        let excused = self.scheme.excused(technicalities);
        let counted = || (0..attempts.len()).filter(|case| !excused.contains(case));
        let is_right = counted().all(|case| passes[case]);
        let follows = |lengths: &Vec<Option<usize>>| {
            counted().all(|case| lengths[case].is_none() || lengths[case] == attempts[case].length)
        };
        let has_right_lengths = is_right
            && attempts.iter().any(|attempt| attempt.length.is_some())
            && self.scheme.lengths.iter().any(follows);
        Standing { passes, expected, excused, starts, is_right, has_right_lengths }
    }
}

/// Returns how many of the trial's attempts and retries gave the right verdict, in any form.
fn count_right_verdicts(trial: &Trial) -> usize {
    let retried = trial.retries.iter().map(|retry| &retry.attempt);
    trial.attempts.iter().chain(retried).filter(|attempt| Attempt::is_right_in_substance(attempt)).count()
}
