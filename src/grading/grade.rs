//! Grades a class.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rayon::prelude::*;

use super::marks::Marks;
use super::mistakes::Mistake;
use super::review::{Leniencies, Review, ReviewItem};
use super::runner::{DEFAULT_COMMAND, Program, Runner};
use super::shrink::{Counterexample, shrink};
use super::{Attempt, Error, Exam, Outcome, PreparedCase, Score, Source, Submission, python};
use crate::maze::{Marking, Verdict};
use crate::progress::Progress;

/// How many of a student's files are tried as the main program, and how many as the variation.
const MAX_MAINS: usize = 4;
const MAX_VARIATIONS: usize = 2;

const NOT_CONTAINED: &str = "The programs were not contained, since this system or this command does not allow it. \
    Unless the command contains them itself, they could read the answers and change your files.";
const NOBODY_PASSED: &str = "No program passed a case. If the command needs the network, or writes outside its folder, grade again uncontained.";

/// Whom to grade, and how to run them.
#[derive(Clone, Debug)]
pub struct GradingOptions {
    pub programs: Vec<PathBuf>,
    /// `{}` stands for the program's file.
    pub command: String,
    /// For every case, in place of its own limit.
    pub timeout: Option<Duration>,
    pub shrink: bool,
    pub contained: bool,
    /// Where the suite is on disk, so that contained programs can be kept from it.
    pub suite_paths: Vec<PathBuf>,
}

#[derive(Debug)]
pub struct Grading {
    pub exam: Exam,
    pub reports: Vec<Report>,
    /// Files that were passed over, and paths that could not be read.
    pub warnings: Vec<String>,
    pub unreadable: Vec<String>,
}

#[derive(Debug)]
pub struct Report {
    pub submission: Submission,
    /// One for each case.
    pub attempts: Vec<Attempt>,
    /// With the slips that the suite accepts overlooked. `None` if it could not be run here.
    pub marks: Option<Marks>,
    pub review: Vec<ReviewItem>,
    pub likely: Vec<&'static Mistake>,
    pub counterexample: Option<Counterexample>,
    /// Second files that a person must mark.
    pub for_review: Vec<String>,
    pub notes: Vec<String>,
}

/// A file's attempt at each case. There is no program if the Python that it needs is missing.
type Sitting<'a> = (Vec<Attempt>, Option<Program<'a>>);

struct Grader<'a> {
    exam: &'a Exam,
    runner: Runner,
    score: Score,
    shrink: bool,
    progress: &'a Progress,
    done: AtomicUsize,
    total: usize,
}

impl Default for GradingOptions {
    fn default() -> Self {
        Self {
            programs: Vec::new(),
            command: DEFAULT_COMMAND.to_owned(),
            timeout: None,
            shrink: false,
            contained: true,
            suite_paths: Vec::new(),
        }
    }
}

impl Grading {
    pub fn count_to_review(&self) -> usize {
        self.reports.iter().filter(|report| report.needs_a_person()).count()
    }
}

impl Report {
    pub fn passed(&self) -> usize {
        passes(&self.attempts)
    }

    /// Whether it has no mark, or one that a decision could raise.
    pub fn needs_a_person(&self) -> bool {
        self.marks.is_none() || !self.review.is_empty()
    }
}

pub fn grade(exam: Exam, plan: &GradingOptions, progress: &Progress) -> Result<Grading, Error> {
    let mut runner = Runner::new(&plan.command, plan.timeout)?;
    let (mut submissions, mut warnings, mut unreadable) = (Vec::new(), Vec::new(), Vec::new());
    for path in &plan.programs {
        match Submission::find(path, &|name| runner.is_source(name), &mut warnings) {
            Ok(found) => submissions.extend(found),
            Err(error) => unreadable.push(error.to_string()),
        }
    }
    if submissions.is_empty() {
        return Err(Error::Setup(unreadable.join("\n")));
    }
    let contained = plan.contained && runner.contain(&[&plan.suite_paths[..], &plan.programs].concat());
    if plan.contained && !contained {
        warnings.push(NOT_CONTAINED.to_owned());
    }
    let total = submissions.iter().map(|submission| 1 + submission.besides(0).len().min(1)).sum::<usize>()
        * exam.questions.len();
    let score = Score::of(&exam.suite, &Progress::default())?;
    let grader = Grader { exam: &exam, runner, score, shrink: plan.shrink, progress, done: AtomicUsize::new(0), total };
    let reports: Vec<Report> = submissions
        .into_par_iter()
        .with_max_len(1)
        .map(|submission| grader.report(submission))
        .collect::<Result<_, _>>()?;
    if contained && !grader.runner.runs_python3() && reports.iter().all(|report| report.passed() == 0) {
        warnings.push(NOBODY_PASSED.to_owned());
    }
    Ok(Grading { exam, reports, warnings, unreadable })
}

impl Grader<'_> {
    fn report(&self, submission: Submission) -> Result<Report, Error> {
        if submission.sources.is_empty() {
            let attempts = vec![Attempt::not_run(Outcome::NoAnswer); self.exam.questions.len()];
            let notes = vec!["Nothing that was handed in is a program, so it is not marked.".to_owned()];
            return Ok(Report {
                attempts,
                marks: None,
                review: Vec::new(),
                likely: Vec::new(),
                counterexample: None,
                for_review: Vec::new(),
                notes,
                submission,
            });
        }
        let (main, (attempts, program)) = self.sit_main(&submission)?;
        let mut notes = Vec::new();
        if main > 0 {
            let [first, main] = [0, main].map(|index| &submission.sources[index].name);
            notes.push(format!("{first} wrote no verdict, so {main} was graded."));
        }
        notes.extend(self.python_note(program, &attempts).map(str::to_owned));
        notes.extend(submission.canvas.as_ref().filter(|canvas| canvas.late).map(|_| "Handed in late.".to_owned()));

        let others = submission.besides(main);
        let mut for_review: Vec<String> = others.iter().map(|source| source.name.clone()).collect();
        let wanted = self.exam.suite.info.marking == Marking::Rubric
            && self.exam.suite.info.rubric.advanced > 0.0
            && program.is_some();
        let mut advanced = false;
        for (index, source) in others.into_iter().enumerate().take(if wanted { MAX_VARIATIONS } else { 0 }) {
            let (second, ran) = self.sit(source, &submission.modules)?;
            if ran.is_none() {
                notes.push(format!(
                    "{} is Python 2, which is not installed here. It may be worth the advanced points.",
                    source.name
                ));
            }
            // Names cannot always tell which of two right files is the variation.
            advanced = self.exam.lengths_are_right(&second)
                || (passes(&second) == second.len() && self.exam.lengths_are_right(&attempts));
            if advanced {
                for_review.remove(index);
                break;
            } else if second.iter().any(|attempt| attempt.length.is_some()) {
                notes.push(format!(
                    "{} writes numbers, but they are not the shortest lengths with the right verdicts.",
                    source.name
                ));
            }
        }

        // An answer in the wrong letter case has its own note, and says nothing about the search.
        let observed: Vec<_> = attempts.iter().map(Attempt::verdict).collect();
        let likely = self.score.likely(&observed);
        let failures =
            self.exam.questions.iter().zip(&attempts).filter(|(_, attempt)| attempt.outcome != Outcome::Pass);
        let smallest = failures.min_by_key(|(question, attempt)| {
            (!question.fairness.is_fair(), attempt.outcome != Outcome::Wrong, question.bytes.len())
        });
        let counterexample = match (program.filter(|_| self.shrink), smallest) {
            (Some(program), Some((question, attempt))) => {
                shrink(question, attempt, likely.first().copied(), |question| self.attempt(program, question))?
            }
            _ => None,
        };
        let (mut marks, mut items) = (None, Vec::new());
        if let Some(program) = program {
            let prompts = program.source.text().contains("input");
            let mut review = Review::new(self.exam, &attempts, advanced, prompts, |question, leniencies| {
                self.runner.attempt(program, question, leniencies, self.progress)
            })?;
            (marks, items) = (Some(review.marks(&self.exam.suite.info.accepted)?), review.items()?);
        }
        Ok(Report { attempts, marks, review: items, likely, counterexample, for_review, notes, submission })
    }

    fn attempt(&self, program: Program<'_>, question: &PreparedCase) -> Result<Attempt, Error> {
        self.runner.attempt(program, question, &Leniencies::new(), self.progress)
    }

    /// The smallest case of each verdict goes first. If they all time out, the rest would only cost time.
    fn attempt_all(&self, program: Program<'_>) -> Result<Vec<Attempt>, Error> {
        let questions = &self.exam.questions;
        let smallest = |verdict| {
            let alike = (0..questions.len()).filter(|&index| questions[index].expected() == verdict);
            alike.min_by_key(|&index| questions[index].bytes.len())
        };
        let first: Vec<usize> = Verdict::ALL.into_iter().filter_map(smallest).collect();
        let rest: Vec<usize> = (0..questions.len()).filter(|index| !first.contains(index)).collect();
        let mut skipped = Attempt::not_run(Outcome::Timeout);
        skipped.note = Some("It was not run, since the smallest cases timed out.".to_owned());
        let mut attempts = vec![skipped; questions.len()];
        for indices in [&first, &rest] {
            let made = indices.par_iter().with_max_len(1).map(|&index| {
                self.progress.report(self.done.fetch_add(1, Ordering::Relaxed), self.total)?;
                Ok((index, self.attempt(program, &questions[index])?))
            });
            for (index, attempt) in made.collect::<Result<Vec<_>, Error>>()? {
                attempts[index] = attempt;
            }
            if first.iter().all(|&index| attempts[index].outcome == Outcome::Timeout) {
                break;
            }
        }
        Ok(attempts)
    }

    /// What staff should know about which Python the main program ran under.
    fn python_note(&self, program: Option<Program<'_>>, attempts: &[Attempt]) -> Option<&'static str> {
        let Some(program) = program else {
            return Some(
                "This is Python 2, which is not installed here, so it is not marked. Install python2 and grade it again.",
            );
        };
        if program.command != self.runner.command() {
            return Some("Run under Python 2.");
        }
        let suspect = attempts.iter().any(|attempt| attempt.errors.contains("TypeError"))
            || (passes(attempts) < attempts.len() && python::may_differ(&program.source.text()));
        (self.runner.runs_python3() && suspect && self.runner.python2().is_none())
            .then_some("It may be Python 2, which is not installed here. Check before you give this mark.")
    }

    /// The main program is the first of the sources that gives any verdict, or else the very first.
    fn sit_main<'a>(&'a self, submission: &'a Submission) -> Result<(usize, Sitting<'a>), Error> {
        let mut first = None;
        for (index, source) in submission.sources.iter().enumerate().take(MAX_MAINS) {
            let sitting = self.sit(source, &submission.modules)?;
            if sitting.1.is_none() || sitting.0.iter().any(|attempt| attempt.verdict().is_some()) {
                return Ok((index, sitting));
            }
            first.get_or_insert(sitting);
        }
        Ok((0, first.unwrap_or_default()))
    }

    /// Runs one file on every case, under the Python that suits it.
    fn sit<'a>(&'a self, source: &'a Source, modules: &'a [Source]) -> Result<Sitting<'a>, Error> {
        let run = |command| -> Result<(Vec<Attempt>, _), Error> {
            let program = Program { source, modules, command };
            Ok((self.attempt_all(program)?, Some(program)))
        };
        let unmarked = || Ok((vec![Attempt::not_run(Outcome::NeedsPython2); self.exam.questions.len()], None));
        if !self.runner.runs_python3() {
            return run(self.runner.command());
        }
        if modules.iter().chain([source]).any(|source| python::is_python2(&source.text())) {
            return self.runner.python2().map_or_else(unmarked, run);
        }

        // Python 2 code can be valid Python 3 and still break there: `/` divides differently, and lists became iterators.
        let first = run(self.runner.command())?;
        let failures = self.exam.questions.iter().zip(&first.0).filter(|(_, attempt)| attempt.outcome != Outcome::Pass);
        let Some((question, failed)) = failures.min_by_key(|(question, _)| question.bytes.len()) else {
            return Ok(first);
        };
        let Some(command) = self.runner.python2() else {
            return if first.0.iter().all(|attempt| attempt.errors.contains("TabError")) {
                unmarked()
            } else {
                Ok(first)
            };
        };
        let has_crashed = first.0.iter().any(|attempt| attempt.outcome == Outcome::Crash);
        if !has_crashed && !python::may_differ(&source.text()) {
            // One case spares most wrong programs a second sitting: they are wrong in the same way under both.
            let again = self.attempt(Program { source, modules, command }, question)?;
            if (again.outcome, &again.got) == (failed.outcome, &failed.got) {
                return Ok(first);
            }
        }
        let second = run(command)?;
        Ok(if passes(&second.0) > passes(&first.0) { second } else { first })
    }
}

fn passes(attempts: &[Attempt]) -> usize {
    attempts.iter().filter(|attempt| attempt.outcome == Outcome::Pass).count()
}
