//! Runs a submission's programs on every case, and collects the evidence that any rubric could need.

use std::path::Path;

use rayon::prelude::*;

use super::GradingError;
use super::retrying::retries;
use super::runs::{ProgramUnderTest, Runs};
use crate::grader::lms::{File, Submission};
use crate::grader::marking::{Attempt, CaseOutcome, Evidence, Trial, shows_python2};
use crate::grader::runner::{InspectedSource, Program, Python, RunError};
use crate::suite::PreparedSuite;

/// The most programs of one submission that are run, apart from one that a person chose.
pub const MAX_PROGRAMS: usize = 4;

pub struct Collector<'a> {
    pub runs: &'a Runs<'a>,
    pub suite: &'a PreparedSuite,
    pub submission: &'a Submission,
    pub files: &'a [File],
    /// Reports progress. It is called for each case of the first trial.
    pub on_case: &'a (dyn Fn() + Sync),
}

/// Returns the programs that are most likely to be the main one, and any that a person has `chosen`.
pub fn programs_to_run<'a>(submission: &'a Submission, chosen: Option<&str>) -> Vec<&'a str> {
    let ranked = submission.programs.iter().map(String::as_str).enumerate();
    ranked.filter(|&(rank, name)| rank < MAX_PROGRAMS || Some(name) == chosen).map(|(_, name)| name).collect()
}

impl Collector<'_> {
    pub fn collect(&self, chosen: Option<&str>) -> Result<Evidence, GradingError> {
        match self.try_programs(chosen) {
            Err(GradingError::Run(trouble @ RunError::FileName(_))) => {
                Ok(Evidence { trouble: Some(trouble.to_string()), ..Evidence::default() })
            }
            evidence => evidence,
        }
    }

    fn try_programs(&self, chosen: Option<&str>) -> Result<Evidence, GradingError> {
        let names = &self.submission.programs;
        let sources = self.inspect()?;
        let mut evidence = Evidence { imported: imported(names, &sources), ..Evidence::default() };
        let wanted = programs_to_run(self.submission, chosen);
        for (name, source) in names.iter().zip(&sources).filter(|(name, _)| wanted.contains(&name.as_str())) {
            self.try_program(name, source, &mut evidence)?;
        }
        Ok(evidence)
    }

    fn inspect(&self) -> Result<Vec<InspectedSource>, GradingError> {
        let named = |name: &String| self.files.iter().find(|file| file.name == *name);
        let files: Vec<&File> = self.submission.programs.iter().filter_map(named).collect();
        InspectedSource::of_all(&self.runs.runner, &files, |python, request| self.runs.run(python, request))
    }

    /// Adds the trials of one program. Python 2 code can compile under Python 3 and still fail there, so a program that
    /// fails is run under both.
    fn try_program(&self, name: &str, source: &InspectedSource, evidence: &mut Evidence) -> Result<(), GradingError> {
        let program = Program::new(self.files, name);
        let pythons = source.pythons_to_try();
        let lacks_python2 = self.runs.runner.lacks_python2()?;
        if lacks_python2 && source.given.error.as_deref().is_some_and(shows_python2) {
            evidence.need_python2.push(name.to_owned());
            return Ok(());
        }
        if pythons.contains(&Python::Given) {
            let trial = self.trial(name, &program, Python::Given, evidence.trials.is_empty())?;
            if trial.passed_all() {
                evidence.trials.push(trial);
                return Ok(());
            }
            let retried = trial.retries.iter().map(|retry| &retry.attempt);
            let mut failures = trial.attempts.iter().chain(retried).filter(|attempt| attempt.verdict().is_none());
            if lacks_python2 && failures.any(|attempt| shows_python2(attempt.stderr())) {
                evidence.need_python2.push(name.to_owned());
                return Ok(());
            }
            if lacks_python2 && (source.given.is_ambiguous || has_type_error(&trial)) {
                evidence.may_need_python2.push(name.to_owned());
            }
            evidence.trials.push(trial);
        }
        if pythons.contains(&Python::Two) {
            let trial = self.trial(name, &program, Python::Two, evidence.trials.is_empty())?;
            evidence.trials.push(trial);
        }
        Ok(())
    }

    /// Runs one program on every case. The smallest case of each verdict is run first, and if all of those time out,
    /// the rest are skipped.
    fn trial(&self, name: &str, program: &Program, python: Python, is_first: bool) -> Result<Trial, GradingError> {
        let tested = ProgramUnderTest { runs: self.runs, program, python };
        let cases = &self.suite.cases;
        let first = self.suite.smallest_of_each_verdict();
        let rest: Vec<usize> = (0..cases.len()).filter(|index| !first.contains(index)).collect();
        let mut attempts: Vec<Attempt> =
            cases.iter().map(|case| Attempt::not_run(CaseOutcome::Timeout, case.expected())).collect();
        for indices in [&first, &rest] {
            let attempt = |&index: &usize| {
                let attempt = tested.attempt(&cases[index])?;
                if is_first {
                    (self.on_case)();
                }
                Ok(attempt)
            };
            let made: Result<Vec<Attempt>, GradingError> =
                self.runs.pool.install(|| indices.par_iter().with_max_len(1).map(attempt).collect());
            for (&index, attempt) in indices.iter().zip(made?) {
                attempts[index] = attempt;
            }
            if first.iter().all(|&index| attempts[index].outcome == CaseOutcome::Timeout) {
                break;
            }
        }
        let is_python = self.runs.runner.options().interpreter.is_python();
        let retries = if is_python { retries(tested, cases, &attempts)? } else { Vec::new() };
        let reads_input = program.mentions("input(") || program.mentions("sys.stdin");
        Ok(Trial { file: name.to_owned(), python, attempts, retries, reads_input })
    }
}

/// Returns true if a case failed with a `TypeError`. Python 2 code often does under Python 3, where a list became an
/// iterator or a division gives a fraction.
fn has_type_error(trial: &Trial) -> bool {
    trial.attempts.iter().any(|attempt| !attempt.passed() && attempt.stderr().contains("TypeError"))
}

/// Returns the programs that another program imports, and any `__init__` file.
fn imported(names: &[String], sources: &[InspectedSource]) -> Vec<String> {
    let is_imported = |&(index, name): &(usize, &String)| {
        let module = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let others = sources.iter().enumerate().filter(|&(other, _)| other != index);
        let mut imports = others
            .flat_map(|(_, source)| source.python2.iter().chain([&source.given]))
            .flat_map(|inspection| &inspection.imports);
        module == "__init__" || imports.any(|import| *import == module)
    };
    names.iter().enumerate().filter(is_imported).map(|(_, name)| name.clone()).collect()
}
