use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::export::Export;
use super::like;
use super::outputs::{Force, OutputKind};
use super::progress_bar::with_bar;
use super::verify::Verify;
use super::{Failure, Status, print_json, seed_or_fresh, tell};
use crate::formats::{CourseFormat, Loss};
use crate::fs::{FileError, disk};
use crate::generate::Dice;
use crate::grader::Scheme;
use crate::suite::Suite;
use crate::suite::course_suite;
use crate::suite::exported::{DOCUMENT, MANIFEST};
use crate::suite::files::{read_for_students, read_with_files};
use crate::suite::{Allowed, Blocker, PreparedSuite, Problem, Score, SuiteError, SuitePlan, new_suite};
use crate::words::{count, printable};

/// Make, score and export suites of test mazes
#[derive(clap::Subcommand)]
#[command(after_help = "\
SUITE is a .ron suite, an exported folder, or a folder of maze files.

Examples:
  mazewright suite new -o suite.ron --seed 1
  mazewright suite new --course -o course.ron
  mazewright suite verify mazes
  mazewright suite score suite.ron
  mazewright suite export suite.ron -o export
  mazewright suite export suite.ron --flat --like sample.txt -o mazes
  mazewright suite export suite.ron --students -o practice.zip
  mazewright suite export suite.ron --worksheet --title 'Quiz 2' -o quiz.pdf
  mazewright suite export suite.ron --gradescope -o autograder.zip")]
pub enum SuiteSubcommand {
    /// Make a fair suite that catches every known mistake twice
    New {
        /// The file to write
        #[arg(short, long, value_name = "SUITE.ron")]
        output: PathBuf,
        /// [default: a new one, shown on standard error]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Make the course's six sizes with each verdict instead
        #[arg(long)]
        course: bool,
        #[command(flatten)]
        force: Force,
    },
    /// Show which known mistakes a suite catches (status 1 if it falls short or is unfair)
    Score {
        /// A .ron suite, an exported folder, or a folder of maze files
        suite: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Compare each maze with what its name or answer file says it is (status 1 if any disagrees)
    Verify(Verify),
    /// Write a suite for a grader, with its answers and hidden cases; or for students, Gradescope or a printer
    Export(Export),
}

#[derive(clap::Args)]
pub struct SuiteFlags {
    /// A .ron suite, an exported folder, or a folder of maze files
    pub suite: PathBuf,
    /// Go on even if some cases are unfair to students who follow the handout
    #[arg(long)]
    allow_unfair: bool,
    /// Go on even if some cases do not match their intended verdict. The computed verdict is their answer
    #[arg(long)]
    allow_mismatch: bool,
}

pub struct LoadedSuite {
    pub suite: PreparedSuite,
    /// All that was read for it.
    pub files: Vec<PathBuf>,
}

impl SuiteFlags {
    /// Reads and checks a suite to grade on. Returns `None`, after naming the cases, if a flag is needed to go on.
    pub fn load(&self) -> Result<Option<LoadedSuite>, Failure> {
        let (suite, files) = self.read(None)?;
        suite.info.check_is_for_handout()?;
        self.check(&suite, files)
    }

    /// Reads the suite, and returns it with the paths of all that was read for it. Files that cannot be read alone are
    /// read in the format of `sample`.
    pub fn read(&self, sample: Option<&CourseFormat>) -> Result<(Suite, Vec<PathBuf>), FileError> {
        let read = read_for_students(std::slice::from_ref(&self.suite), sample, &mut tell)?;
        let mut files = vec![self.suite.join(MANIFEST), self.suite.join(DOCUMENT)];
        files.extend(read.files.into_iter().flat_map(|file| file.answer.into_iter().chain([file.path])));
        Ok((read.suite, files))
    }

    /// Checks a suite that was read from `files`, as [`Self::load`] does.
    pub fn check(&self, suite: &Suite, files: Vec<PathBuf>) -> Result<Option<LoadedSuite>, Failure> {
        let plan = with_bar("Checking the cases", |_| SuitePlan::of(suite));
        let blockers = plan.blockers().to_vec();
        match plan.apply(Allowed { unfair: self.allow_unfair, mismatch: self.allow_mismatch }) {
            Ok(suite) => {
                for blocker in &blockers {
                    tell(format_args!("warning: {}", blocker_line(blocker)));
                }
                Ok(Some(LoadedSuite { suite, files }))
            }
            Err(SuiteError(unanswered)) => {
                let message = refusal(&unanswered, suite.info.format.as_deref());
                if unanswered.iter().any(|blocker| matches!(blocker.problem, Problem::Unwritable(_))) {
                    return Err(message.into());
                }
                tell(format_args!("mazewright: {message}"));
                Ok(None)
            }
        }
    }
}

fn blocker_line(blocker: &Blocker) -> String {
    let name = &blocker.name;
    match &blocker.problem {
        Problem::Unfair(findings) => {
            let codes: Vec<&str> = findings.iter().map(|finding| finding.code()).collect();
            format!("unfair case {name}: {}", codes.join(", "))
        }
        Problem::Mismatch { intended, computed } => {
            format!("{name} is {computed}, but its intended verdict is {intended}")
        }
        Problem::Unwritable(loss) => format!("{name} cannot be written: {loss}"),
    }
}

/// Lists the blockers, and then the remedy for each kind of them.
fn refusal(blockers: &[Blocker], format: Option<&CourseFormat>) -> String {
    let mut lines = vec!["some cases could give students a wrong mark:".to_owned()];
    lines.extend(blockers.iter().map(|blocker| format!("  {}", blocker_line(blocker))));
    for blocker in blockers {
        let remedy = match blocker.problem {
            Problem::Unfair(_) => "Make the unfair cases fair in the editor, or add --allow-unfair.",
            Problem::Mismatch { .. } => {
                "Fix each maze or its intended verdict, or add --allow-mismatch to use the computed verdicts."
            }
            Problem::Unwritable(loss @ Loss::UnsettledHeader) => &like::remedy(loss, format),
            Problem::Unwritable(Loss::ForeignSymbols | Loss::OtherSymbols) => {
                "To export a case without its further symbols, drop them in the editor, in File > Format."
            }
            Problem::Unwritable(_) => "Fix the cases that cannot be written in the editor, or remove them.",
        };
        if !lines.iter().any(|line| line == remedy) {
            lines.push(remedy.to_owned());
        }
    }
    lines.join("\n")
}

impl SuiteSubcommand {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        match self {
            Self::New { output, seed, course, force } => {
                force.check(&output, OutputKind::Suite, &[])?;
                let seed = seed_or_fresh(seed, Dice::secret_seed);
                let suite = if course {
                    with_bar("Generating", |progress| course_suite(seed, progress))?
                } else {
                    new_suite(seed)
                };
                disk::write(&output, &crate::suite::to_ron(&suite))?;
                writeln!(out, "{}: {}", output.display(), count(suite.cases.len(), "case"))?;
                Ok(Status::Done)
            }
            Self::Score { suite, json } => score(&read_with_files(&[suite], &mut tell)?.suite, json, out),
            Self::Verify(verify) => verify.run(out),
            Self::Export(export) => export.run(out),
        }
    }
}

fn score(suite: &Suite, json: bool, out: &mut dyn Write) -> Result<Status, Failure> {
    suite.info.check_is_for_handout()?;
    let score = with_bar("Scoring", |progress| Score::of(suite, progress))?;
    let name = |case: usize| suite.cases[case].details.name.as_str();
    let by = |answers| score.catching(answers).into_iter().map(name).collect::<Vec<_>>();
    let caught: Vec<_> = score
        .answers
        .iter()
        .map(|(mistake, answers)| (mistake.id, by(answers)))
        .filter(|(_, by)| !by.is_empty())
        .collect();
    let missed = score.missed();
    let unfair: Vec<usize> = (0..score.cases.len()).filter(|&case| !score.cases[case].is_fair()).collect();
    let prepared = with_bar("Checking the cases", |_| SuitePlan::of(suite).apply(Allowed::EVERYTHING));
    for warning in prepared.iter().flat_map(|suite| Scheme::of(suite).untested_tiers()) {
        tell(format_args!("warning: {warning}"));
    }
    if json {
        let report = json!({
            "caught": caught.iter().map(|(mistake, by)| json!({"mistake": mistake, "by": by})).collect::<Vec<_>>(),
            "missed": missed.iter().map(|mistake| mistake.id).collect::<Vec<_>>(),
            "weak": (score.weak.iter())
                .map(|(mistake, why)| json!({"mistake": mistake.id, "code": <&str>::from(why), "message": why.to_string()}))
                .collect::<Vec<_>>(),
            "unfair": unfair.iter().map(|&case| name(case)).collect::<Vec<_>>(),
        });
        print_json(out, &report)?;
    } else {
        for (mistake, by) in &caught {
            writeln!(out, "caught  {mistake:30} by {}", count(by.len(), "case"))?;
        }
        for mistake in &missed {
            writeln!(out, "MISSED  {:30} {}", mistake.id, mistake.title())?;
        }
        for (mistake, why) in &score.weak {
            writeln!(out, "WEAK    {:30} {}. {why}", mistake.id, mistake.title())?;
        }
        let weakly =
            if score.weak.is_empty() { String::new() } else { format!(", {} of them weakly", score.weak.len()) };
        for &case in &unfair {
            writeln!(out, "UNFAIR  {:30} {}", printable(name(case)), score.cases[case].codes())?;
        }
        writeln!(
            out,
            "{} of {} mistakes caught{weakly}; {} unfair",
            caught.len(),
            score.answers.len(),
            count(unfair.len(), "case")
        )?;
    }
    Ok(if missed.is_empty() && score.weak.is_empty() && unfair.is_empty() { Status::Done } else { Status::Found })
}
