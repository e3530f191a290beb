//! The reports that `grade` and `marks` share.

use std::io::Write;
use std::path::PathBuf;

use super::outputs::{Force, OutputKind};
use super::{Failure, Status, print_json, report as report_failure, tell};
use crate::fs::{FileError, disk};
use crate::grader::{Gradebook, MarkStatus};
use crate::grader::{csv_report, feedback_pages, json_report, staff_page, table_report};
use crate::progress::Progress;
use crate::words::count;

#[derive(clap::Args)]
pub struct ReportFlags {
    /// Print one JSON object for each program
    #[arg(long)]
    json: bool,
    /// Write the marks for a spreadsheet, with a column for each tier
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write one page for staff, with each program's source
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write a page for each student into this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    #[command(flatten)]
    pub force: Force,
}

impl ReportFlags {
    /// Checks that the reports may be written. Call it before any long work.
    pub fn check(&self, inputs: &[PathBuf]) -> Result<(), Failure> {
        for (output, kind) in [(&self.csv, OutputKind::CsvReport), (&self.html, OutputKind::StaffPage)] {
            if let Some(path) = output {
                self.force.check(path, kind, inputs)?;
            }
        }
        Ok(())
    }

    /// Returns the reports' paths. Programs must not read them, because an earlier report would reveal the answers.
    pub fn paths(&self) -> Vec<PathBuf> {
        [&self.csv, &self.html, &self.feedback].into_iter().flatten().cloned().collect()
    }

    pub fn write(&self, gradebook: &Gradebook, inputs: &[PathBuf], out: &mut dyn Write) -> Result<Status, Failure> {
        for warning in gradebook.warnings.iter().chain(&gradebook.scheme.untested_tiers()) {
            tell(format_args!("warning: {warning}"));
        }
        // Grading can take a long time, so the other reports are still written if one of them fails.
        let written = [
            self.csv.as_ref().map(|path| disk::write(path, &csv_report(gradebook))),
            self.html.as_ref().map(|path| disk::write(path, staff_page(gradebook).as_bytes())),
            self.feedback.as_ref().map(|folder| {
                let pages = feedback_pages(gradebook);
                for clash in pages.clashes(folder) {
                    self.force
                        .check(&clash, OutputKind::FeedbackPage, inputs)
                        .map_err(|refusal| FileError::new(folder, refusal))?;
                }
                pages.write(folder, &Progress::default())
            }),
        ];
        let status = written.into_iter().flatten().filter_map(Result::err).map(|error| report_failure(&error)).max();
        if self.json {
            gradebook.rows.iter().try_for_each(|row| print_json(out, &json_report(gradebook, row)))?;
        } else {
            write!(out, "{}", table_report(gradebook))?;
        }
        let waiting = gradebook.rows.iter().filter(|row| row.status() != MarkStatus::Final).count();
        if waiting > 0 {
            tell(format_args!("warning: {} to review before you give these marks", count(waiting, "submission")));
        }
        Ok(status.unwrap_or(Status::Done))
    }
}
