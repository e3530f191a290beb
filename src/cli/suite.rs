use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

use super::progress_bar::with_bar;
use super::{Failure, Status, parse_seconds, print_json, refuse_to_replace, seed_or_fresh, tell};
use crate::formats::{self, disk, ron};
use crate::grading::gradescope::{self, Python};
use crate::grading::{Error, Exam, Score, export, new_suite};
use crate::maze::Suite;
use crate::words::{count, printable};

/// Make, score and export suites of test mazes
#[derive(clap::Subcommand)]
#[command(after_help = "\
SUITE is a .ron suite, an exported folder, or a folder of maze files.

Examples:
  mazewright suite new -o suite.ron --seed 1
  mazewright suite score suite.ron
  mazewright suite export suite.ron -o export
  mazewright suite export suite.ron --gradescope -o autograder.zip")]
pub enum SuiteCommand {
    /// Make a fair suite that catches every known mistake twice
    New {
        /// The file to write
        #[arg(short, long, value_name = "SUITE.ron")]
        output: PathBuf,
        /// [default: a new one, shown on standard error]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Replace the file if it exists
        #[arg(long)]
        force: bool,
    },
    /// Show which known mistakes a suite catches (status 1 if it misses one or is unfair)
    Score {
        /// A .ron suite, an exported folder, or a folder of maze files
        suite: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Write the mazes and, apart from them, the expected answers with pictures
    Export(Export),
}

#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    exam: ExamFlags,
    /// The folder or, with --gradescope, the zip to write
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Replace an earlier export
    #[arg(long)]
    force: bool,
    /// Write an autograder for Gradescope
    #[arg(long)]
    gradescope: bool,
    /// The one Python that the autograder installs [default: both]
    #[arg(long, value_name = "2|3", value_parser = clap::value_parser!(u8).range(2..=3), requires = "gradescope")]
    python: Option<u8>,
    /// The autograder's limit for each case [default: 10, and more for a large maze]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, requires = "gradescope")]
    timeout: Option<Duration>,
}

#[derive(clap::Args)]
pub struct ExamFlags {
    /// A .ron suite, an exported folder, or a folder of maze files
    suite: PathBuf,
    /// Go on even if some cases are unfair to students who follow the handout
    #[arg(long)]
    allow_unfair: bool,
}

impl ExamFlags {
    /// Unfair cases are named either way. `None` if they stop the command.
    pub fn load(&self) -> Result<Option<Exam>, Failure> {
        match Exam::new(&load(&self.suite)?, self.allow_unfair) {
            Ok(exam) => {
                exam.unfair.iter().for_each(|line| tell(format_args!("warning: unfair case{line}")));
                Ok(Some(exam))
            }
            Err(unfair @ Error::Unfair(_)) => {
                tell(format_args!("mazewright: {unfair}\nMake them fair in the editor, or add --allow-unfair."));
                Ok(None)
            }
            Err(error) => Err(error.into()),
        }
    }
}

impl SuiteCommand {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        match self {
            Self::New { output, seed, force } => {
                refuse_to_replace(output.exists().then_some(&output), force)?;
                let suite = new_suite(seed_or_fresh(seed));
                disk::write(&output, &ron::write_suite(&suite))?;
                writeln!(out, "{}: {}", output.display(), count(suite.cases.len(), "case"))?;
                Ok(Status::Done)
            }
            Self::Score { suite, json } => score(&load(&suite)?, json, out),
            Self::Export(export) => export.run(out),
        }
    }
}

impl Export {
    fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        let Some(exam) = self.exam.load()? else { return Ok(Status::Found) };
        if self.gradescope {
            refuse_to_replace(self.output.exists().then_some(&self.output), self.force)?;
            let python =
                self.python.map_or(Python::Either, |version| if version == 2 { Python::Two } else { Python::Three });
            disk::write(&self.output, &gradescope::zip(&exam, python, self.timeout))?;
        } else {
            let tree = with_bar("Exporting", |progress| export::tree(&exam, progress))?;
            refuse_to_replace(&tree.clashes(&self.output), self.force)?;
            tree.write(&self.output)?;
        }
        writeln!(out, "{}: {}", self.output.display(), count(exam.questions.len(), "case"))?;
        Ok(Status::Done)
    }
}

fn load(path: &Path) -> Result<Suite, Failure> {
    Ok(formats::suite::read(path, &mut tell)?)
}

fn score(suite: &Suite, json: bool, out: &mut dyn Write) -> Result<Status, Failure> {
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
    if json {
        let report = json!({
            "caught": caught.iter().map(|(mistake, by)| json!({"mistake": mistake, "by": by})).collect::<Vec<_>>(),
            "missed": missed.iter().map(|mistake| mistake.id).collect::<Vec<_>>(),
            "unfair": unfair.iter().map(|&case| name(case)).collect::<Vec<_>>(),
        });
        print_json(out, &report)?;
    } else {
        for (mistake, by) in &caught {
            writeln!(out, "caught  {mistake:30} by {}", count(by.len(), "case"))?;
        }
        for mistake in &missed {
            writeln!(out, "MISSED  {:30} {}", mistake.id, mistake.hint)?;
        }
        for &case in &unfair {
            writeln!(out, "UNFAIR  {:30} {}", printable(name(case)), score.cases[case].codes())?;
        }
        writeln!(
            out,
            "{} of {} mistakes caught; {} unfair",
            caught.len(),
            score.answers.len(),
            count(unfair.len(), "case")
        )?;
    }
    Ok(if missed.is_empty() && unfair.is_empty() { Status::Done } else { Status::Found })
}
