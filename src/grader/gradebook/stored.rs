//! The forms in which submissions, runs and evidence are stored. They hold what happened and no judgement of it, so a
//! corrected rule applies to a gradebook as soon as it is loaded. A change to them needs a new version of the format.

use serde::{Deserialize, Serialize};

use super::database::StoreError;
use crate::grader::lms::{DownloadLayout, StoredFiles, Student, Submission, SubmissionDoubt};
use crate::grader::marking::{
    Attempt, CaseOutcome, Counterexample, CounterexampleSource, Diagnosis, Evidence, Retry, Trial,
};
use crate::grader::runner::{Ending, Python, Run};
use crate::grader::trace::Trace;
use crate::maze::Verdict;
use crate::suite::{PreparedSuite, Technicalities};

#[derive(PartialEq, Serialize, Deserialize)]
pub struct StoredSubmission {
    program: String,
    layout: DownloadLayout,
    owner: String,
    id: Option<String>,
    attachment: Option<String>,
    late: bool,
    students: Vec<StoredStudent>,
    programs: Vec<String>,
    unmarked: Option<String>,
    remarks: Vec<String>,
    #[serde(default)]
    doubts: Vec<StoredDoubt>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct StoredStudent {
    name: String,
    id: Option<String>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredDoubt {
    DataLeftOut(String),
    ProgramLeftOut(String),
    SeveralStudents(String),
    UncertainOwner(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredRun {
    ending: StoredEnding,
    seconds: f64,
    answer: String,
    other_files: Vec<String>,
    stdout: String,
    stderr: String,
    findings: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredEnding {
    Success,
    Error(String),
    Killed,
    OutOfTime { limit: f64 },
}

/// Which runs were made for one submission. `A` stands for one attempt. It is the id of a stored run, or `None` if
/// the case was skipped after smaller ones timed out. Version 1 has the whole run there, and the aliases are its names.
#[derive(Serialize, Deserialize)]
pub struct StoredEvidence<A> {
    pub trials: Vec<StoredTrial<A>>,
    pub imported: Vec<String>,
    need_python2: Vec<String>,
    may_need_python2: Vec<String>,
    trouble: Option<String>,
    pub diagnosis: StoredDiagnosis<A>,
    #[serde(default)]
    runner_version: u32,
}

#[derive(Serialize, Deserialize)]
pub struct StoredTrial<A> {
    pub file: String,
    python: StoredPython,
    pub attempts: Vec<A>,
    #[serde(alias = "rescues")]
    pub retries: Vec<StoredRetry<A>>,
    #[serde(default)]
    reads_input: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredPython {
    Given,
    Two,
}

#[derive(Serialize, Deserialize)]
pub struct StoredRetry<A> {
    pub case: usize,
    #[serde(alias = "slips")]
    pub technicalities: Technicalities,
    pub attempt: A,
}

#[derive(Serialize, Deserialize)]
pub struct StoredDiagnosis<A> {
    trial: usize,
    likely: Vec<String>,
    pub counterexample: Option<StoredCounterexample<A>>,
    trace: Option<Trace>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredCounterexample<A> {
    maze: String,
    /// The maze's own verdict. Version 1 has it in the attempt.
    pub verdict: Option<Verdict>,
    pub attempt: A,
    /// Version 1 does not have this.
    #[serde(default)]
    source: CounterexampleSource,
}

impl From<&Submission> for StoredSubmission {
    fn from(submission: &Submission) -> Self {
        let Submission {
            program,
            layout,
            owner,
            id,
            attachment,
            late,
            students,
            files: _,
            programs,
            unmarked,
            remarks,
            doubts,
        } = submission.clone();
        let students = students.into_iter().map(|Student { name, id }| StoredStudent { name, id }).collect();
        let doubts = doubts.into_iter().map(|doubt| match doubt {
            SubmissionDoubt::DataLeftOut(reason) => StoredDoubt::DataLeftOut(reason),
            SubmissionDoubt::ProgramLeftOut(reason) => StoredDoubt::ProgramLeftOut(reason),
            SubmissionDoubt::SeveralStudents(reason) => StoredDoubt::SeveralStudents(reason),
            SubmissionDoubt::UncertainOwner(reason) => StoredDoubt::UncertainOwner(reason),
        });
        let doubts = doubts.collect();
        Self { program, layout, owner, id, attachment, late, students, programs, unmarked, remarks, doubts }
    }
}

impl From<StoredSubmission> for Submission {
    fn from(stored: StoredSubmission) -> Self {
        let StoredSubmission {
            program,
            layout,
            owner,
            id,
            attachment,
            late,
            students,
            programs,
            unmarked,
            remarks,
            doubts,
        } = stored;
        let students = students.into_iter().map(|StoredStudent { name, id }| Student { name, id }).collect();
        let doubts = doubts.into_iter().map(|doubt| match doubt {
            StoredDoubt::DataLeftOut(reason) => SubmissionDoubt::DataLeftOut(reason),
            StoredDoubt::ProgramLeftOut(reason) => SubmissionDoubt::ProgramLeftOut(reason),
            StoredDoubt::SeveralStudents(reason) => SubmissionDoubt::SeveralStudents(reason),
            StoredDoubt::UncertainOwner(reason) => SubmissionDoubt::UncertainOwner(reason),
        });
        let (doubts, files) = (doubts.collect(), StoredFiles::default());
        Self { program, layout, owner, id, attachment, late, students, files, programs, unmarked, remarks, doubts }
    }
}

impl From<&Run> for StoredRun {
    fn from(run: &Run) -> Self {
        // With few digits, a time is read back exactly, so that a run is recognised when it is stored again.
        let rounded = |seconds: f64| (seconds * 1e9).round() / 1e9;
        let Run { ending, seconds, answer, other_files, stdout, stderr, findings } = run.clone();
        let ending = match ending {
            Ending::Success => StoredEnding::Success,
            Ending::Error(status) => StoredEnding::Error(status),
            Ending::Killed => StoredEnding::Killed,
            Ending::OutOfTime { limit } => StoredEnding::OutOfTime { limit: rounded(limit) },
        };
        Self { ending, seconds: rounded(seconds), answer, other_files, stdout, stderr, findings }
    }
}

impl From<StoredRun> for Run {
    fn from(stored: StoredRun) -> Self {
        let StoredRun { ending, seconds, answer, other_files, stdout, stderr, findings } = stored;
        let ending = match ending {
            StoredEnding::Success => Ending::Success,
            StoredEnding::Error(status) => Ending::Error(status),
            StoredEnding::Killed => Ending::Killed,
            StoredEnding::OutOfTime { limit } => Ending::OutOfTime { limit },
        };
        Self { ending, seconds, answer, other_files, stdout, stderr, findings }
    }
}

impl StoredEvidence<Option<i64>> {
    /// Returns the stored form. `store` is called with each run and its program's name, and returns the run's id.
    pub fn of(evidence: &Evidence, store: impl Fn(&Run, &str) -> Result<i64, StoreError>) -> Result<Self, StoreError> {
        let id = |attempt: &Attempt, file: &str| attempt.run.as_ref().map(|run| store(run, file)).transpose();
        let Evidence { trials, imported, need_python2, may_need_python2, trouble, diagnosis, runner_version } =
            evidence.clone();
        let Diagnosis { trial, likely, counterexample, trace } = diagnosis;
        let counterexample = match counterexample.zip(trials.get(trial)) {
            Some((Counterexample { maze, attempt, source }, trial)) => Some(StoredCounterexample {
                maze,
                source,
                verdict: Some(attempt.expected),
                attempt: id(&attempt, &trial.file)?,
            }),
            None => None,
        };
        let stored_trial = |Trial { file, python, attempts, retries, reads_input }| {
            let retry = |Retry { case, technicalities, attempt }| {
                Ok(StoredRetry { case, technicalities, attempt: id(&attempt, &file)? })
            };
            Ok(StoredTrial {
                attempts: attempts.iter().map(|attempt| id(attempt, &file)).collect::<Result<_, _>>()?,
                retries: retries.into_iter().map(retry).collect::<Result<_, StoreError>>()?,
                python: if python == Python::Two { StoredPython::Two } else { StoredPython::Given },
                file,
                reads_input,
            })
        };
        let trials = trials.into_iter().map(stored_trial).collect::<Result<_, StoreError>>()?;
        let diagnosis = StoredDiagnosis { trial, likely, counterexample, trace };
        Ok(Self { trials, imported, need_python2, may_need_python2, trouble, diagnosis, runner_version })
    }
}

impl<A> StoredEvidence<A> {
    /// Judges every run against the suite. `run_of` is called with each attempt and its program's name.
    pub fn judged(
        &self,
        suite: &PreparedSuite,
        mut run_of: impl FnMut(&A, &str) -> Result<Option<Run>, StoreError>,
    ) -> Result<Evidence, StoreError> {
        let misfit = || StoreError::damaged("its runs do not fit its suite");
        let mut judge = |attempt: &A, file: &str, expected: Option<Verdict>| {
            let expected = expected.ok_or_else(misfit)?;
            Ok::<_, StoreError>(match run_of(attempt, file)? {
                Some(run) => Attempt::judge(run, expected),
                None => Attempt::not_run(CaseOutcome::Timeout, expected),
            })
        };
        let expected = |case: usize| suite.cases.get(case).map(|case| case.expected());
        let mut trials = Vec::new();
        for StoredTrial { file, python, attempts, retries, reads_input } in &self.trials {
            if attempts.len() != suite.cases.len() {
                return Err(misfit());
            }
            let attempts = attempts.iter().enumerate().map(|(case, attempt)| judge(attempt, file, expected(case)));
            let attempts = attempts.collect::<Result<_, _>>()?;
            let retries = retries.iter().map(|StoredRetry { case, technicalities, attempt }| {
                let attempt = judge(attempt, file, expected(*case))?;
                Ok(Retry { case: *case, technicalities: technicalities.clone(), attempt })
            });
            let retries = retries.collect::<Result<_, StoreError>>()?;
            let python = if matches!(python, StoredPython::Two) { Python::Two } else { Python::Given };
            trials.push(Trial { file: file.clone(), python, attempts, retries, reads_input: *reads_input });
        }
        let StoredDiagnosis { trial, likely, counterexample, trace } = &self.diagnosis;
        let counterexample = match counterexample.as_ref().zip(trials.get(*trial)) {
            Some((StoredCounterexample { maze, verdict, attempt, source }, trial)) => Some(Counterexample {
                maze: maze.clone(),
                attempt: judge(attempt, &trial.file, *verdict)?,
                source: *source,
            }),
            None => None,
        };
        Ok(Evidence {
            trials,
            imported: self.imported.clone(),
            need_python2: self.need_python2.clone(),
            may_need_python2: self.may_need_python2.clone(),
            trouble: self.trouble.clone(),
            diagnosis: Diagnosis { trial: *trial, likely: likely.clone(), counterexample, trace: trace.clone() },
            runner_version: self.runner_version,
        })
    }
}
