//! `suite export`, which writes a suite for a grader, for students, for Gradescope or for a printer.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::like::LikeFlags;
use super::outputs::{Force, OutputKind};
use super::progress_bar::with_bar;
use super::suite::{LoadedSuite, SuiteFlags};
use super::{Failure, Status, parse_seconds, tell};
use crate::fs::{FileError, disk};
use crate::grader::{Autograder, DEFAULT_BUDGET, Pythons};
use crate::plan::Plan;
use crate::render::worksheet::{Paper, Sheet, WorksheetOptions};
use crate::suite::students::{self, Printout, WholeSuite};
use crate::suite::{ExportPlan, PreparedSuite, Suite, export, text_needing_choices};
use crate::words::count;

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("kind").args(["flat", "gradescope", "students", "worksheet"]),
    group = clap::ArgGroup::new("visible").args(["students", "worksheet"]),
)]
pub struct Export {
    #[command(flatten)]
    suite: SuiteFlags,
    /// The folder to write. It is a zip for --gradescope, a folder or a zip for --students, and a PDF for --worksheet
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
    /// Write NAME.txt for each case, and answers.csv
    #[arg(long)]
    flat: bool,
    /// Write only the visible cases, as maze-01.txt and so on. If that is every case, it takes --force
    #[arg(long)]
    students: bool,
    /// Write the visible cases for printing. If that is every case, it takes --force
    #[arg(long, conflicts_with_all = ["like", "header", "footer"])]
    worksheet: bool,
    /// With --students, add answers.csv. With --worksheet, write the key instead
    #[arg(long, requires = "visible")]
    answers: bool,
    /// The worksheet's title [default: Mazes]
    #[arg(long, value_name = "TEXT", requires = "worksheet")]
    title: Option<String>,
    /// The worksheet's paper [default: a4]
    #[arg(long, value_name = "a4|letter", ignore_case = true, hide_possible_values = true, requires = "worksheet")]
    paper: Option<Paper>,
    /// The most mazes on a page of the worksheet, from 1 to 6 [default: 4]
    #[arg(long, value_name = "N", requires = "worksheet")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=WorksheetOptions::MOST_PER_PAGE as i64))]
    per_page: Option<u8>,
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
    #[command(flatten)]
    like: LikeFlags,
}

impl Export {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        let sample = match self.like.like {
            Some(_) => self.like.format(None, None)?,
            None => None,
        };
        let (mut suite, files) = self.suite.read(sample.as_ref()).map_err(|error| -> Failure {
            if self.like.like.is_some() || self.worksheet || text_needing_choices(error.path()).is_none() {
                return error.into();
            }
            let remedy = "An export takes no reading flags. Give them to `mazewright convert FILE sample.ron`, \
                          and then export with --like sample.ron.";
            format!("{error}\n{remedy}").into()
        })?;
        if self.worksheet {
            return self.write_worksheet(&suite, &files, out);
        }
        if self.like.like.is_some() {
            suite.info.format = sample.map(Arc::new);
        } else if self.like.is_given() {
            suite.info.format = self.like.format(suite.info.format.as_deref(), None)?.map(Arc::new);
        }
        if self.students {
            suite = suite.only(&self.answered(students::plan(&suite, &suite.indices())?)?);
        }
        let Some(LoadedSuite { suite, files }) = self.suite.check(&suite, files)? else { return Ok(Status::Found) };
        if self.gradescope {
            self.write_autograder(&suite, &files)?;
        } else if self.students && disk::extension(&self.output) == "zip" {
            self.force.check(&self.output, OutputKind::Suite, &files)?;
            disk::write(&self.output, &students::zip(&suite, self.answers))?;
        } else {
            self.write_folder(&suite)?;
        }
        writeln!(out, "{}: {}", self.output.display(), count(suite.cases.len(), "case"))?;
        Ok(Status::Done)
    }

    /// Returns what a plan gives to students, unless that is the whole suite and `--force` is missing.
    fn answered<T>(&self, plan: Plan<T, WholeSuite>) -> Result<T, Failure> {
        match plan.blockers().first() {
            Some(blocker) if !self.force.is_given() => {
                Err(format!("{blocker}. Hide some cases in the editor, or add --force.").into())
            }
            // The same flag replaces an earlier export, so it may have been given for that alone.
            Some(_) => {
                tell(format_args!("warning: every case is visible, so students get the whole suite"));
                Ok(plan.accept_all())
            }
            None => Ok(plan.accept_all()),
        }
    }

    fn write_worksheet(&self, suite: &Suite, files: &[PathBuf], out: &mut dyn Write) -> Result<Status, Failure> {
        if disk::extension(&self.output) != "pdf" {
            return Err(FileError::new(&self.output, "not written: a worksheet is a PDF. End the name in .pdf.").into());
        }
        let usual = WorksheetOptions::default();
        let options = WorksheetOptions {
            title: self.title.clone().unwrap_or(usual.title),
            paper: self.paper.unwrap_or(usual.paper),
            per_page: self.per_page.map_or(usual.per_page, usize::from),
        };
        let Printout { worksheet, left_out } =
            self.answered(students::plan_worksheet(suite, &suite.indices(), &options)?)?;
        self.force.check(&self.output, OutputKind::Suite, files)?;
        let sheet = if self.answers { Sheet::Key } else { Sheet::Questions };
        disk::write(&self.output, &with_bar("Drawing", |progress| worksheet.pdf(sheet, progress))?)?;
        for maze in left_out {
            tell(format_args!("warning: {maze} is left out, because its corridors would be too narrow for a pencil"));
        }
        let (mazes, pages) = (count(worksheet.maze_count(), "maze"), count(worksheet.page_count(), "page"));
        writeln!(out, "{}: {mazes} on {pages}", self.output.display())?;
        Ok(Status::Done)
    }

    fn write_autograder(&self, suite: &PreparedSuite, files: &[PathBuf]) -> Result<(), Failure> {
        suite.info.check_is_for_handout()?;
        self.force.check(&self.output, OutputKind::Suite, files)?;
        let pythons = match self.python {
            None => Pythons::Either,
            Some(2) => Pythons::Two,
            Some(_) => Pythons::Three,
        };
        let autograder = Autograder { pythons, timeout: self.timeout, budget: self.budget.unwrap_or(DEFAULT_BUDGET) };
        let plan = autograder.plan(suite);
        if !plan.blockers().is_empty() && !self.force.is_given() {
            let untested = plan.blockers().join("\n  ");
            return Err(format!("nothing was exported.\n  {untested}\nTo export it anyway, add --force.").into());
        }
        Ok(disk::write(&self.output, &plan.accept_all())?)
    }

    fn write_folder(&self, suite: &PreparedSuite) -> Result<(), Failure> {
        if matches!(disk::extension(&self.output).as_str(), "zip" | "pdf") && !self.output.is_dir() {
            let message = "not written: this export is a folder, so choose a name with no extension. \
                           For a zip, use --students or --gradescope. For a PDF, use --worksheet.";
            return Err(FileError::new(&self.output, message).into());
        }
        let source = Some(self.suite.suite.as_path());
        let plan = if self.students {
            ExportPlan::for_students(Arc::new(students::tree(suite, self.answers)), &self.output, source)?
        } else if self.flat {
            ExportPlan::new(Arc::new(export::flat_tree(suite)), &self.output, source)?
        } else {
            let tree = with_bar("Exporting", |progress| export::tree(suite, progress))?;
            ExportPlan::new(Arc::new(tree), &self.output, source)?
        };
        let export = match plan {
            ExportPlan::Ready(export) => export,
            ExportPlan::Replaces(replacement) if self.force.is_given() => replacement.confirm(),
            ExportPlan::Replaces(replacement) => {
                let loss = replacement.in_words();
                return Err(format!("this would {loss}. Choose another place, or add --force.").into());
            }
        };
        Ok(with_bar("Writing", |progress| export.write(progress))?)
    }
}
