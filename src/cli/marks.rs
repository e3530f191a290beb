//! The `marks` command.

use std::io::Write;
use std::path::PathBuf;

use super::decisions::DecisionFlags;
use super::outputs::OutputKind;
use super::reports::ReportFlags;
use super::{Failure, Status, report, tell};
use crate::fs::disk;
use crate::grader::{
    ClassList, Direction, ExportBlocker, ExportTarget, FileKind, Gradebook, MarksExport, MarksExportError,
    MarksExportFile,
};
use crate::words::count;

/// Show a gradebook's marks, record decisions, and write the file that a course system imports
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazewright marks class.gradebook --csv marks.csv
  mazewright marks class.gradebook --accept answer-form --set s001=9 --comment 's001=See line 12.'
  mazewright marks class.gradebook --for canvas --assignment 'Maze Lab' -o canvas.csv
  mazewright marks class.gradebook --for d2l --class-list export.csv --assignment 'Maze Lab' -o d2l.csv")]
pub struct MarksCommand {
    /// A gradebook, as `grade --book` makes it
    book: PathBuf,
    #[command(flatten)]
    decisions: DecisionFlags,
    /// Undo the last step: decisions that were recorded together, a change of rubric, or a grading
    #[arg(long, conflicts_with = "DecisionFlags")]
    undo: bool,
    /// Redo the step that was last undone
    #[arg(long, conflicts_with_all = ["DecisionFlags", "undo"])]
    redo: bool,
    /// The course system to export marks to
    #[arg(long = "for", value_name = "SYSTEM", requires = "output")]
    system: Option<ExportTarget>,
    /// The file to write: .csv for marks, .zip for feedback pages, or .json for both in CourSys
    #[arg(short, long, value_name = "FILE", requires = "system")]
    output: Option<PathBuf>,
    /// The assignment's title in the system's gradebook
    #[arg(long, value_name = "TITLE", requires = "system")]
    assignment: Option<String>,
    /// The system's gradebook export or grading worksheet, for its students, assignments and points
    #[arg(long, value_name = "FILE", requires = "system")]
    class_list: Option<PathBuf>,
    /// Multiply the exported marks so that full marks equal the assignment's points on the class list
    #[arg(long, requires = "system")]
    scale: bool,
    /// Limit each exported mark to the assignment's points
    #[arg(long, requires = "system")]
    cap: bool,
    #[command(flatten)]
    reports: ReportFlags,
}

impl MarksCommand {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        let inputs: Vec<PathBuf> = [&self.book].into_iter().chain(&self.class_list).cloned().collect();
        self.reports.check(&inputs)?;
        let marks_export = self.marks_export(&inputs)?;
        let mut gradebook = Gradebook::open(&self.book)?;
        let changes = self.decisions.changes(&gradebook)?;
        let direction = self.undo.then_some(Direction::Undo).or(self.redo.then_some(Direction::Redo));
        // The export is prepared before the decisions are recorded, so that a refused command records nothing.
        let mut file = None;
        if let Some(marks_export) = marks_export {
            let decided = match direction {
                Some(direction) => gradebook.preview_step(direction)?,
                None => gradebook.preview(changes.clone()),
            };
            let plan = decided.export_marks(&marks_export).map_err(with_flag)?;
            if !plan.blockers().is_empty() && !self.reports.force.is_given() {
                return Err(refusal(plan.blockers()));
            }
            for blocker in plan.blockers() {
                tell(format_args!("warning: {blocker}"));
            }
            file = Some(plan.accept_all());
        }

        if let Some(direction) = direction {
            let step = gradebook.take_step(direction)?;
            tell(step.news(direction, &gradebook));
        } else if !changes.is_empty() {
            let recorded = count(changes.len(), "decision");
            gradebook.decide(changes)?;
            tell(format_args!("Recorded {recorded}."));
        }
        let status = file.map_or(Status::Done, |file| self.save(&file, &gradebook));
        let waiting = gradebook.rows.iter().filter(|row| row.is_waiting_to_run()).count();
        if waiting > 0 {
            tell(format_args!(
                "warning: {} not run yet. Grade into this gradebook again.",
                count(waiting, "submission")
            ));
        }
        Ok(status.max(self.reports.write(&gradebook, &inputs, out)?))
    }

    fn marks_export(&self, inputs: &[PathBuf]) -> Result<Option<MarksExport>, Failure> {
        let (Some(system), Some(output)) = (self.system, &self.output) else { return Ok(None) };
        let kind = FileKind::of_path(output).filter(|kind| system.kinds().contains(kind));
        let kind = kind.ok_or_else(|| format!("{}: {}", output.display(), MarksExportError::WrongKind(system)))?;
        let full = |path: &PathBuf| std::path::absolute(path).ok();
        if self.reports.paths().iter().any(|path| full(path) == full(output)) {
            return Err(format!("{} is named for two outputs. Give each its own file.", output.display()).into());
        }
        let replaces = match kind {
            FileKind::Marks => OutputKind::ExportedCsv,
            FileKind::Feedback => OutputKind::FeedbackZip,
            FileKind::MarksAndFeedback => OutputKind::MarksJson,
        };
        self.reports.force.check(output, replaces, inputs)?;
        let class_list = self.class_list.as_deref().map(ClassList::read).transpose()?;
        Ok(Some(MarksExport {
            system,
            kind,
            assignment: self.assignment.clone(),
            class_list,
            scale: self.scale,
            cap: self.cap,
        }))
    }

    fn save(&self, file: &MarksExportFile, gradebook: &Gradebook) -> Status {
        let Some(output) = &self.output else { return Status::Done };
        if let Err(error) = disk::write(output, &file.bytes) {
            return report(&error);
        }
        tell(format_args!("Wrote {} for {}.", output.display(), count(file.students, "student")));
        for warning in &file.warnings {
            tell(format_args!("warning: {warning}"));
        }
        for sentence in &file.left_out {
            tell(sentence);
        }
        if gradebook.count_to_review() > 0 {
            tell("To make a mark final, use --set PROGRAM=POINTS, --confirm PROGRAM or --confirm-all.");
        }
        for technicality in gradebook.undecided_technicalities().keys() {
            tell(format_args!("{} is undecided: use --accept, --deduct or --leave.", technicality.code()));
        }
        if file.left_out.is_empty() { Status::Done } else { Status::Found }
    }
}

/// Lists every blocker with its flag, so that the user has seen them all before adding `--force`.
fn refusal(blockers: &[ExportBlocker]) -> Failure {
    let mut message = "nothing was exported.\n".to_owned();
    for blocker in blockers {
        let flag = match blocker {
            ExportBlocker::UnlistedAssignment { .. } | ExportBlocker::ColumnHasMarks(_) => " Use --assignment TITLE.",
            ExportBlocker::OtherPoints { .. } => " Use --scale.",
            ExportBlocker::AboveMaximum { .. } => " Use --cap.",
            ExportBlocker::MayEraseComments(_) => " Use --class-list FILE.",
            ExportBlocker::AboveTheMost(_) => " Use --set PROGRAM=POINTS.",
            ExportBlocker::UnusableColumn(_) | ExportBlocker::Locked(_) | ExportBlocker::MatchedByHeader(_) => "",
        };
        message += &format!("  {blocker}{flag}\n");
    }
    (message + "To write the marks as they are, add --force.").into()
}

fn with_flag(error: MarksExportError) -> Failure {
    match error {
        MarksExportError::NeedsClassList(_) | MarksExportError::NothingToScaleTo => {
            format!("{error} Use --class-list FILE.").into()
        }
        MarksExportError::WhichAssignment(_) => format!("{error} Use --assignment TITLE.").into(),
        _ => error.into(),
    }
}
