use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::outputs::{Force, OutputKind};
use super::progress_bar::with_bar;
use super::suite::{ExamFlags, LoadedSuite};
use super::{Failure, Status, parse_seconds, print_json, report, tell};
use crate::formats::{FileError, disk};
use crate::grading::{self, GradingOptions, report as reports};
use crate::maze::ReviewCode;
use crate::words::count;

/// Run students' programs on a suite and mark them. On Linux they are contained
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazewright grade suite.ron solver.py --shrink
  mazewright grade suite.ron submissions.zip --csv marks.csv --html staff.html --feedback feedback
  mazewright grade suite.ron programs --run 'node {}' --timeout 5 --json")]
pub struct Grade {
    #[command(flatten)]
    exam: ExamFlags,
    /// Source files, or folders or zips with a file or a folder for each student
    #[arg(value_name = "PROGRAM", required = true)]
    programs: Vec<PathBuf>,
    /// The command, with {} for the program. It is split into arguments and never given to a shell
    #[arg(long, value_name = "COMMAND", default_value_t = GradingOptions::default().command)]
    run: String,
    /// The limit for each case [default: 10, and more for a large maze]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Find a small fair maze on which each failing program is wrong in the same way
    #[arg(long)]
    shrink: bool,
    /// Take no points for this slip, besides those that the suite accepts
    #[arg(long, value_name = "CODE", value_parser = review_codes())]
    accept: Vec<ReviewCode>,
    /// Let programs read and write all that you can, and use the network
    #[arg(long)]
    uncontained: bool,
    /// Print one JSON object for each program
    #[arg(long)]
    json: bool,
    /// Write a gradebook, with a column for each tier
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write one page for staff, with each program's source
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write a page for each student into this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Grade {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        let Some(LoadedSuite { mut exam, files: mut inputs }) = self.exam.load()? else { return Ok(Status::Found) };
        exam.suite.info.accepted.extend(self.accept);
        inputs.extend(self.programs.iter().cloned());
        for (output, kind) in [(&self.csv, OutputKind::Marks), (&self.html, OutputKind::Page)] {
            if let Some(path) = output {
                self.force.check(path, kind, &inputs)?;
            }
        }
        let plan = GradingOptions {
            programs: self.programs,
            command: self.run,
            timeout: self.timeout,
            shrink: self.shrink,
            contained: !self.uncontained,
            suite_paths: vec![self.exam.suite],
        };
        let grading = with_bar("Grading", |progress| grading::grade(exam, &plan, progress))?;
        grading.warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));

        // A report that cannot be written must not cost the others, after so long a run.
        let written = [
            self.csv.map(|path| disk::write(&path, &reports::csv(&grading))),
            self.html.map(|path| disk::write(&path, reports::staff_page(&grading).as_bytes())),
            self.feedback.map(|folder| {
                let pages = reports::feedback_pages(&grading);
                for clash in pages.clashes(&folder) {
                    self.force
                        .check(&clash, OutputKind::Page, &inputs)
                        .map_err(|refusal| FileError::new(&folder, refusal))?;
                }
                pages.write(&folder)
            }),
        ];
        let failures = written.into_iter().flatten().filter_map(Result::err).map(|error| error.to_string());
        let status = grading.unreadable.iter().cloned().chain(failures).map(|failure| report(&failure)).max();
        if self.json {
            grading.reports.iter().try_for_each(|report| print_json(out, &reports::json(&grading.exam, report)))?;
        } else {
            write!(out, "{}", reports::table(&grading))?;
        }
        let waiting = grading.count_to_review();
        if waiting > 0 {
            tell(format_args!("warning: {} to review before you give these marks", count(waiting, "hand-in")));
        }
        Ok(status.unwrap_or(Status::Done))
    }
}

fn review_codes() -> impl TypedValueParser<Value = ReviewCode> {
    let codes = ReviewCode::ALL.map(|code| PossibleValue::new(code.code()).help(code.meaning()));
    PossibleValuesParser::new(codes).try_map(|code| ReviewCode::from_code(&code).ok_or("unknown code"))
}
