//! Finds the doubts about a computed mark. A doubt counts only if settling it could change the mark.

use super::failure_cause::unexplained_failures;
use super::{Assessment, ComputedMark, Doubt, DoubtKind, Marker, Tier};
use crate::grader::lms::{Submission, SubmissionDoubt};
use crate::suite::{Technicalities, Technicality};

impl Marker<'_> {
    /// Returns the doubts about `mark`. `possible` holds the technicalities that are accepted or still undecided.
    pub(super) fn doubts(
        &self,
        submission: &Submission,
        assessment: &Assessment,
        mark: &ComputedMark,
        possible: &Technicalities,
    ) -> Vec<Doubt> {
        let mut doubts = Vec::new();
        for item in &assessment.review {
            if possible.contains(&item.code) && item.together_with.iter().all(|other| possible.contains(other)) {
                doubts.push(DoubtKind::Technicality(item.code).because(item.message()));
            }
        }
        doubts.extend(self.doubts_about_download(submission, mark, possible));
        doubts.extend(self.doubts_about_failures(mark.main, possible));
        doubts.extend(self.doubts_about_suite(mark, possible));
        if mark.points < self.scheme.most_points() {
            doubts.extend(self.doubts_about_other_files(submission, &assessment.for_review, mark));
        }
        if assessment.overlooked.contains(&Technicality::MazePath)
            && self.evidence.trials[mark.main].lacks_maze_path_retries()
        {
            doubts.push(DoubtKind::NotRun.because(
                "An earlier Mazewright may have passed it on its own maze in some cases. Run the failures again.",
            ));
        }
        doubts
    }

    /// Returns the doubts from reading the download. A file that was left out counts only if it could add points.
    fn doubts_about_download(
        &self,
        submission: &Submission,
        mark: &ComputedMark,
        possible: &Technicalities,
    ) -> Vec<Doubt> {
        let main = &self.evidence.trials[mark.main];
        let every_case: Vec<usize> = (0..main.attempts.len()).collect();
        let could_gain = mark.points < self.scheme.most_points();
        let fails = self.points_if_passed(main, possible, &every_case) > self.points_if_passed(main, possible, &[]);
        let mut doubts = Vec::new();
        for doubt in &submission.doubts {
            let kind = match doubt {
                SubmissionDoubt::SeveralStudents(_) => DoubtKind::SeveralStudents,
                SubmissionDoubt::UncertainOwner(_) => DoubtKind::UncertainOwner,
                SubmissionDoubt::ProgramLeftOut(_) if could_gain => DoubtKind::LeftOut,
                SubmissionDoubt::DataLeftOut(_) if fails => DoubtKind::LeftOut,
                SubmissionDoubt::ProgramLeftOut(_) | SubmissionDoubt::DataLeftOut(_) => continue,
            };
            doubts.push(kind.because(doubt.reason()));
        }
        doubts
    }

    /// Returns one doubt for each kind of unexplained failure, if passing those cases would raise the mark.
    fn doubts_about_failures(&self, main: usize, possible: &Technicalities) -> Vec<Doubt> {
        let trials = &self.evidence.trials;
        let points = self.points_if_passed(&trials[main], possible, &[]);
        let excused = self.scheme.excused(possible);
        let mut doubts: Vec<Doubt> = Vec::new();
        for (index, trial) in trials.iter().enumerate().filter(|(_, trial)| trial.file == trials[main].file) {
            let mut failures = unexplained_failures(trial);
            // Errors are to be expected under the Python that the program was not written for.
            failures
                .retain(|(case, doubt)| !excused.contains(case) && (index == main || doubt.kind == DoubtKind::Timeout));
            let cases: Vec<usize> = failures.iter().map(|(case, _)| *case).collect();
            if self.points_if_passed(trial, possible, &cases) > points {
                doubts.extend(failures.into_iter().map(|(_, doubt)| doubt));
            }
        }
        doubts.sort_by_key(|doubt| doubt.kind);
        doubts.dedup_by_key(|doubt| doubt.kind);

        let every_case: Vec<usize> = (0..trials[main].attempts.len()).collect();
        if self.evidence.may_need_python2.contains(&trials[main].file)
            && self.points_if_passed(&trials[main], possible, &every_case) > points
        {
            doubts.push(DoubtKind::MayBePython2.because("It may be Python 2, which is not installed here."));
        }
        doubts
    }

    /// Returns the doubts that come from cases that the suite lacks.
    fn doubts_about_suite(&self, mark: &ComputedMark, possible: &Technicalities) -> Vec<Doubt> {
        let main = &self.evidence.trials[mark.main];
        // A minotaur is not the cause of a failure that has a doubt of its own, or of a syntax error.
        let unexplained = unexplained_failures(main);
        let gives_a_verdict = main.attempts_with(possible).iter().any(|attempt| attempt.verdict().is_some());
        let may_be_minotaur = |case: &usize| gives_a_verdict && unexplained.iter().all(|(other, _)| other != case);
        let mut doubts = Vec::new();
        for (criterion, &earned) in self.scheme.criteria.iter().zip(&mark.earned) {
            let untested = criterion.tier.and_then(|tier| self.scheme.why_untested(tier));
            doubts.extend(untested.filter(|_| earned > 0.0).map(|why| DoubtKind::UntestedTier.because(why)));
            let fallback: Vec<usize> = criterion.fallback.iter().copied().filter(may_be_minotaur).collect();
            let earned_with = |cases: &[usize]| self.earned_if_passed(criterion, main, possible, cases);
            if !fallback.is_empty() && earned_with(&fallback) > earned_with(&[]) {
                doubts.push(DoubtKind::MinotaurMazes.because(format!(
                    "It loses points for \"{}\" on mazes with a minotaur, which count only because the suite lacks \
                     ALIVE or STUCK mazes without one.",
                    Tier::AliveOrStuck.title()
                )));
            }
        }
        doubts
    }

    /// Returns a doubt for each other program that could be the variation, or the real main program.
    fn doubts_about_other_files(&self, submission: &Submission, seconds: &[String], mark: &ComputedMark) -> Vec<Doubt> {
        let evidence = self.evidence;
        let main = &evidence.trials[mark.main];
        let mut doubts = Vec::new();
        for file in &submission.programs {
            let trials: Vec<_> = evidence.trials.iter().filter(|trial| trial.file == *file).collect();
            let is_second = seconds.contains(file);
            if trials.is_empty() && (is_second || !main.passed_all()) {
                doubts.push(if evidence.need_python2.contains(file) {
                    DoubtKind::MayBePython2.because(format!(
                        "{file} is Python 2, which is not installed here. It may be worth more points."
                    ))
                } else {
                    DoubtKind::NotRun.because(format!(
                        "{file} was not run, because the submission has too many programs. It may be worth more points."
                    ))
                });
            } else if is_second {
                let mut attempts = trials.iter().flat_map(|trial| &trial.attempts);
                let what = if trials.iter().any(|trial| trial.passed() > main.passed()) {
                    "passes more cases, and may be the main program"
                } else if attempts.any(|attempt| attempt.length.is_some()) && mark.variation.is_none() {
                    "writes numbers, but they are not the shortest lengths with the right verdicts"
                } else {
                    "is a second program, which may be worth more points"
                };
                doubts.push(DoubtKind::SecondFile.because(format!("{file} {what}.")));
            }
        }
        doubts
    }
}
