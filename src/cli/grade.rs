//! The `grade` command.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use super::progress_bar::with_bar;
use super::reports::ReportFlags;
use super::suite::{LoadedSuite, SuiteFlags};
use super::{Failure, Status, parse_seconds, report, tell, wildcards};
use crate::grader::{
    Download, DownloadLayout, GradingBlocker, GradingOptions, GradingRequest, GradingSession, GradingStart,
    Interpreter, plan_grading,
};
use crate::plan::Plan;
use crate::progress::Progress;
use crate::suite::{SuiteInfo, Technicality};
use crate::words::count;

/// Run students' programs on a suite and mark them. It stops if they cannot be contained
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazewright grade suite.ron solver.py --shrink
  mazewright grade suite.ron submissions.zip --csv marks.csv --html staff.html --feedback feedback
  mazewright grade suite.ron programs --run 'node {}' --timeout 5 --json")]
pub struct Grade {
    #[command(flatten)]
    suite: SuiteFlags,
    /// Source files, or downloads: folders or zips with a submission for each student
    #[arg(value_name = "PROGRAM", required = true)]
    programs: Vec<PathBuf>,
    /// The command, with {} for the program. It is split into arguments and never given to a shell
    /// [default: the gradebook's, or else Python 3]
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    /// The limit for each case [default: the gradebook's, or else 10, and more for a large maze]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Find a small fair maze on which each failing program is wrong in the same way
    #[arg(long)]
    shrink: bool,
    /// Accept this technicality, as well as those that the suite accepts. A gradebook keeps this as a decision
    #[arg(long, value_name = "CODE")]
    accept: Vec<Technicality>,
    /// Run the programs with all your rights: they can use the network, and read and change your files
    #[arg(long)]
    uncontained: bool,
    /// Let a tier be earned in part, even if the suite does not
    #[arg(long)]
    partial_credit: bool,
    /// How the downloads are arranged [default: detected from the file names]
    #[arg(long, value_name = "NAME")]
    layout: Option<DownloadLayout>,
    /// Store everything in this gradebook. Grading into it again runs only what is new or changed, and keeps your
    /// decisions and changes to the rubric
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// Mark by the suite's rubric alone, and drop the changes that were made to it in the gradebook
    #[arg(long, requires = "book")]
    replace_rubric: bool,
    /// Repeat the runs that crashed or timed out, for example after you install a missing module
    #[arg(long, requires = "book")]
    rerun: bool,
    #[command(flatten)]
    reports: ReportFlags,
}

impl Grade {
    pub fn run(mut self, out: &mut dyn Write) -> Result<Status, Failure> {
        self.programs = wildcards::expanded(&self.programs);
        let Some(LoadedSuite { suite, files: mut inputs }) = self.suite.load()? else { return Ok(Status::Found) };
        let secrets = [self.reports.paths(), vec![self.suite.suite.clone()]].concat();
        inputs.extend(self.programs.iter().chain(&self.book).cloned());
        self.reports.check(&inputs)?;

        let options = self.options()?;
        let (downloads, status) = self.read_downloads(&options.command)?;
        if downloads.is_empty() {
            return Ok(status);
        }
        let named_rules = suite.info.clone();
        let request = GradingRequest { suite, downloads, options, replaces_rubric: self.replace_rubric };
        let own_command = self.run.as_deref().unwrap_or_default();
        let plan = plan_grading(self.book.as_deref(), request, own_command, &secrets)?;
        let (mut gradebook, given) = self.answer_blockers(plan)?.apply(&Progress::default())?;
        if self.partial_credit {
            gradebook.set_rules(SuiteInfo { partial_credit: true, ..gradebook.suite.info.clone() })?;
        }
        if gradebook.suite.info
            != (SuiteInfo { partial_credit: named_rules.partial_credit || self.partial_credit, ..named_rules })
        {
            tell("The gradebook keeps the changes that were made to its rubric. To drop them, add --replace-rubric.");
        }
        gradebook.accept(&self.accept)?;
        if self.rerun {
            gradebook.forget_failed_runs()?;
        }
        let session = GradingSession::new(&gradebook, own_command, secrets);
        let shared = Mutex::new(&mut gradebook);
        let take = |row, findings| shared.lock().expect("nothing panics with the lock").add_findings(row, findings);
        let warnings = with_bar("Grading", |progress| session.run(progress, take))?;
        gradebook.add_warnings(warnings)?;
        gradebook.reload()?;
        if gradebook.rows.len() > given {
            let others = count(gradebook.rows.len() - given, "submission");
            tell(format_args!("The reports also cover the gradebook's {others} from other downloads."));
        }
        Ok(status.max(self.reports.write(&gradebook, &inputs, out)?))
    }

    /// Returns the options that the flags give, with the gradebook's for any flag that is left out.
    fn options(&self) -> Result<GradingOptions, Failure> {
        let defaults = self.book.as_deref().map(GradingOptions::defaults_for).transpose()?.unwrap_or_default();
        if self.run.is_none() && defaults.command != GradingOptions::default().command {
            tell(format_args!("Using the gradebook's command: {}", defaults.command));
        }
        Ok(GradingOptions {
            command: self.run.clone().unwrap_or(defaults.command),
            timeout: self.timeout.or(defaults.timeout),
            shrink: self.shrink || defaults.shrink,
            contained: defaults.contained && !self.uncontained,
        })
    }

    /// Stops at a blocker that needs a flag. The user has answered the others by naming the suite or the option.
    fn answer_blockers(&self, plan: Plan<GradingStart, GradingBlocker>) -> Result<GradingStart, Failure> {
        for blocker in plan.blockers() {
            let remedy = match blocker {
                GradingBlocker::UnagreedCommand(command) => {
                    let remedy = "If you trust it, give it with --run. If not, give your own command.";
                    return Err(format!("{blocker}\n  {command}\n{remedy}").into());
                }
                GradingBlocker::NotContained(_) => {
                    return Err(format!("{blocker} Nothing was run. If you trust them, add --uncontained.").into());
                }
                GradingBlocker::OtherSuite(change) if change.is_mostly_different() => {
                    "Name another gradebook, or add --force to replace its suite for everyone."
                }
                GradingBlocker::OtherPeople(_) => {
                    "If it is another class, name another gradebook. To replace them, add --force."
                }
                GradingBlocker::OtherSystem { .. } => {
                    "If it is another class, name another gradebook. To add these students, add --force."
                }
                GradingBlocker::MostSubmissions { .. } => {
                    "If it is another assignment, name another gradebook. To replace them, add --force."
                }
                GradingBlocker::WasUncontained => "Add --uncontained, or add --force to run them all again contained.",
                GradingBlocker::OtherSuite(_) | GradingBlocker::OtherCommand | GradingBlocker::OtherTimeLimit => {
                    continue;
                }
            };
            if !self.reports.force.is_given() {
                return Err(format!("{blocker} {remedy}").into());
            }
        }
        for blocker in plan.blockers() {
            let effect = match blocker {
                GradingBlocker::OtherSystem { .. } => "adds them; `mazewright marks --undo` takes them out",
                _ => "replaces that; `mazewright marks --undo` brings it back",
            };
            tell(format_args!("warning: {blocker} This command {effect}."));
        }
        Ok(plan.accept_all())
    }

    /// Reads the downloads. One that cannot be read is reported, and the rest are still graded.
    fn read_downloads(&self, command: &str) -> Result<(Vec<Download>, Status), Failure> {
        let interpreter = Interpreter::parse(command)?;
        interpreter.check_installed()?;
        let is_program = |name: &str| interpreter.is_program(name);
        let mut downloads = Vec::new();
        let mut status = Status::Done;
        for path in &self.programs {
            match with_bar("Reading", |progress| Download::read(path, self.layout, &is_program, progress)) {
                Ok(download) => downloads.push(download),
                Err(error) => status = report(&error),
            }
        }
        for Download { path, layout, submissions, .. } in
            downloads.iter().filter(|download| !download.is_lone_program())
        {
            let found = count(submissions.len(), "submission");
            tell(format_args!("{}: {found}, in the layout `{}` ({})", path.display(), layout.code(), layout.title()));
        }
        Ok((downloads, status))
    }
}
