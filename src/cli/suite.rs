use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;

use super::outputs::{Force, OutputKind};
use super::progress_bar::with_bar;
use super::verify::Verify;
use super::{Failure, Status, parse_seconds, print_json, seed_or_fresh, tell};
use crate::formats::suite::{DOCUMENT, MANIFEST, read_with_files};
use crate::formats::{disk, ron};
use crate::generate::course_suite;
use crate::gradebook::gradescope::{Autograder, DEFAULT_BUDGET, Pythons};
use crate::grading::Scheme;
use crate::maze::Suite;
use crate::suite::{PreparedSuite, Score, SuiteError, export, new_suite};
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
        /// Make the course's six sizes with each verdict instead
        #[arg(long)]
        course: bool,
        #[command(flatten)]
        force: Force,
    },
    /// Show which known mistakes a suite catches (status 1 if it misses one or is unfair)
    Score {
        /// A .ron suite, an exported folder, or a folder of maze files
        suite: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Compare each maze with what its name or answer file says it is (status 1 if any disagrees)
    Verify(Verify),
    /// Write the mazes and, apart from them, the expected answers with pictures
    Export(Export),
}

#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    suite: SuiteFlags,
    /// The folder or, with --gradescope, the zip to write
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
    /// Write NAME.txt for each case, and answers.csv
    #[arg(long, conflicts_with = "gradescope")]
    flat: bool,
    /// Write an autograder for Gradescope
    #[arg(long)]
    gradescope: bool,
    /// The one Python that the autograder installs [default: both]
    #[arg(long, value_name = "2|3", value_parser = clap::value_parser!(u8).range(2..=3), requires = "gradescope")]
    python: Option<u8>,
    /// The autograder's limit for each case [default: 10, and more for a large maze]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, requires = "gradescope")]
    timeout: Option<Duration>,
    /// The autograder's time for one submission. Keep it below the assignment's limit [default: 520]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, requires = "gradescope")]
    budget: Option<Duration>,
}

#[derive(clap::Args)]
pub struct SuiteFlags {
    /// A .ron suite, an exported folder, or a folder of maze files
    pub suite: PathBuf,
    /// Go on even if some cases are unfair to students who follow the handout
    #[arg(long)]
    allow_unfair: bool,
}

pub struct LoadedSuite {
    pub suite: PreparedSuite,
    /// All that was read for it.
    pub files: Vec<PathBuf>,
}

impl SuiteFlags {
    /// Cases that are unfair or not as intended are named either way. `None` if unfair ones stop the command.
    pub fn load(&self) -> Result<Option<LoadedSuite>, Failure> {
        let read = read_with_files(std::slice::from_ref(&self.suite), &mut tell)?;
        let mut files = vec![self.suite.join(MANIFEST), self.suite.join(DOCUMENT)];
        files.extend(read.files.into_iter().flat_map(|file| file.answer.into_iter().chain([file.path])));
        match with_bar("Checking the cases", |_| PreparedSuite::new(&read.suite, self.allow_unfair)) {
            Ok(suite) => {
                for line in &suite.unfair {
                    tell(format_args!("warning: unfair case{line}"));
                }
                for case in &suite.cases {
                    let verdict = case.expected();
                    if let Some(intended) = case.details.mismatch(verdict) {
                        tell(format_args!(
                            "warning: {} is meant to be {intended}, but is {verdict}; its answer is {verdict}",
                            case.name()
                        ));
                    }
                }
                Ok(Some(LoadedSuite { suite, files }))
            }
            Err(unfair @ SuiteError::Unfair(_)) => {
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
            Self::New { output, seed, course, force } => {
                force.check(&output, OutputKind::Suite, &[])?;
                let seed = seed_or_fresh(seed);
                let suite = if course {
                    with_bar("Generating", |progress| course_suite(seed, progress))?
                } else {
                    new_suite(seed)
                };
                disk::write(&output, &ron::write_suite(&suite))?;
                writeln!(out, "{}: {}", output.display(), count(suite.cases.len(), "case"))?;
                Ok(Status::Done)
            }
            Self::Score { suite, json } => score(&read_with_files(&[suite], &mut tell)?.suite, json, out),
            Self::Verify(verify) => verify.run(out),
            Self::Export(export) => export.run(out),
        }
    }
}

impl Export {
    fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        let Some(LoadedSuite { suite, files }) = self.suite.load()? else { return Ok(Status::Found) };
        if self.gradescope {
            self.force.check(&self.output, OutputKind::Suite, &files)?;
            for warning in Scheme::of(&suite).untested_tiers() {
                tell(format_args!("warning: {warning}"));
            }
            let pythons = match self.python {
                None => Pythons::Either,
                Some(2) => Pythons::Two,
                Some(_) => Pythons::Three,
            };
            let autograder =
                Autograder { pythons, timeout: self.timeout, budget: self.budget.unwrap_or(DEFAULT_BUDGET) };
            disk::write(&self.output, &autograder.zip(&suite))?;
        } else {
            let tree = if self.flat {
                export::flat_tree(&suite)
            } else {
                with_bar("Exporting", |progress| export::tree(&suite, progress))?
            };
            for clash in tree.clashes(&self.output) {
                self.force.check(&clash, OutputKind::Suite, &files)?;
            }
            with_bar("Writing", |progress| tree.write(&self.output, progress))?;
        }
        writeln!(out, "{}: {}", self.output.display(), count(suite.cases.len(), "case"))?;
        Ok(Status::Done)
    }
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
    let prepared = with_bar("Checking the cases", |_| PreparedSuite::new(suite, true));
    for warning in prepared.iter().flat_map(|suite| Scheme::of(suite).untested_tiers()) {
        tell(format_args!("warning: {warning}"));
    }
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
