//! The steps from a request for an export to the finished file.

use super::assignment::Assignment;
use super::class_list::{ClassList, ClassTable};
use super::export_blocker::{ExportBlocker, ExportRemarks};
use super::export_target::{ExportTarget, FileKind};
use super::marks::{ClassMarks, PreparedMarks, StudentMark};
use super::matching::match_without_class_list;
use super::points::{fit_points, parse_number};
use super::recipients::recipients;
use crate::fs::FileError;
use crate::grader::lms::Submission;
use crate::grader::lms::course_system::{Groups, ImportFile};
use crate::plan::Plan;
use crate::words::{list, naming};

/// A request to export marks.
#[derive(Clone, Debug, PartialEq)]
pub struct MarksExport {
    pub system: ExportTarget,
    pub kind: FileKind,
    /// The title or the whole heading of the assignment's column in the course system.
    pub assignment: Option<String>,
    pub class_list: Option<ClassList>,
    /// Whether to multiply the marks so that full marks equal the assignment's points.
    pub scale: bool,
    /// Whether to limit each mark to the assignment's points.
    pub cap: bool,
}

/// A finished export, which has not been saved yet.
#[derive(Clone, Debug)]
pub struct MarksExportFile {
    pub bytes: Vec<u8>,
    /// The number of students in the file. A group that the system marks as one counts once.
    pub students: usize,
    /// Sentences that name every submission that is not in the file.
    pub left_out: Vec<String>,
    pub warnings: Vec<String>,
}

/// How much an export needs a class list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassListNeed {
    Unused,
    Helpful,
    Required,
}

/// The reason that no file could be made. The message gives the cause and the remedy, and names no flag.
#[derive(Clone, Debug, thiserror::Error)]
pub enum MarksExportError {
    #[error("{} does not import this kind of file. Use {}.", .0.title(), describe_kinds(*.0))]
    WrongKind(ExportTarget),
    #[error(
        "the download alone does not have what {} needs. Give its {} as the class list.",
        .0.title(), .0.class_list_title()
    )]
    NeedsClassList(ExportTarget),
    #[error("the class list has {}. Name one as the assignment.", list(.0))]
    WhichAssignment(Vec<String>),
    #[error(
        "{} files feedback on group work under IDs that only its own download has. Grade that download.", .0.title()
    )]
    NeedsOwnDownload(ExportTarget),
    #[error("the marks cannot be scaled unless both the suite and the assignment on the class list have points.")]
    NothingToScaleTo,
    #[error(transparent)]
    ClassList(#[from] FileError),
    /// It holds the sentences that say why each submission was left out.
    #[error("there are no marks to export. {}", .0.join(" "))]
    NoMarks(Vec<String>),
}

impl MarksExport {
    pub fn class_list_need<'a>(&self, mut submissions: impl Iterator<Item = &'a Submission>) -> ClassListNeed {
        let need = self.system.file(self.kind).map_or(ClassListNeed::Helpful, |file| file.class_list);
        if need != ClassListNeed::Helpful {
            need
        } else if submissions.any(|submission| match_without_class_list(submission, self.system).is_ok()) {
            ClassListNeed::Helpful
        } else {
            ClassListNeed::Required
        }
    }

    /// Makes the file in memory, with the reasons not to use it. This is quick unless the file holds feedback pages.
    pub fn plan(&self, class: &ClassMarks<'_>) -> Result<Plan<MarksExportFile, ExportBlocker>, MarksExportError> {
        let file = self.system.file(self.kind).ok_or(MarksExportError::WrongKind(self.system))?;
        if class.marks.is_empty() {
            let reason = "The gradebook has no submissions. Grade a class into it.";
            return Err(MarksExportError::NoMarks(vec![reason.to_owned()]));
        }
        let table = self.class_table(file, class)?;
        let table = table.as_ref();

        let mut remarks = ExportRemarks::default();
        let allowed = marks_allowed_in(file, &class.marks, &mut remarks.left_out);
        let Some(recipients) = recipients(&allowed, self.system, table, &mut remarks) else {
            return Err(MarksExportError::NoMarks(remarks.left_out));
        };
        if !class.too_high.is_empty() {
            remarks.blockers.push(ExportBlocker::AboveTheMost(class.too_high.clone()));
        }

        let assignment = match &file.assignment_columns {
            Some(columns) => Assignment::choose(self, columns, table, &mut remarks)?,
            None => Assignment { title: String::new(), heading: file.marks_heading.to_owned() },
        };
        let maximum = file.maximum.as_ref().and_then(|place| assignment.maximum(place, table));
        let key_heading = table.map_or(self.system.rules.key_headings[0], |table| table.key_heading);
        let mut prepared = PreparedMarks { recipients, key_heading, assignment };
        if self.kind != FileKind::Feedback {
            fit_points(&mut prepared, self, file, class, maximum, &mut remarks)?;
            check_what_is_replaced(&prepared, file, table, &mut remarks);
        }
        let bytes = (file.write)(&prepared, &mut remarks);

        let ExportRemarks { blockers, left_out, warnings } = remarks;
        Ok(Plan::new(MarksExportFile { bytes, students: prepared.recipients.len(), left_out, warnings }, blockers))
    }

    /// Returns the class list that students are matched to, or `None` if the IDs in the download are used.
    fn class_table(&self, file: &ImportFile, class: &ClassMarks<'_>) -> Result<Option<ClassTable>, MarksExportError> {
        let mut submissions = class.marks.iter().map(|mark| mark.submission);
        let table = match (&self.class_list, self.class_list_need(submissions.clone())) {
            (None, ClassListNeed::Required) => return Err(MarksExportError::NeedsClassList(self.system)),
            (None, _) | (_, ClassListNeed::Unused) => return Ok(None),
            (Some(class_list), _) => class_list.parse(self.system)?,
        };
        // Feedback on group work is looked up by the group's ID, so a member's ID could send it to another group.
        if let Groups::InColumn(heading) = self.system.rules.groups
            && file.kind == FileKind::Feedback
            && table.students.iter().any(|student| !student.cell(heading).is_empty())
        {
            let is_own_download = submissions.all(|one| one.layout.system() == Some(self.system.system));
            return if is_own_download { Ok(None) } else { Err(MarksExportError::NeedsOwnDownload(self.system)) };
        }
        Ok(Some(table))
    }
}

/// Names the marks on the class list that the import replaces, and checks that no comment is lost.
fn check_what_is_replaced(
    marks: &PreparedMarks<'_>,
    file: &ImportFile,
    table: Option<&ClassTable>,
    remarks: &mut ExportRemarks,
) {
    let (mut marked, mut changed) = (Vec::new(), Vec::new());
    for recipient in &marks.recipients {
        let (name, old) = (recipient.student.label(), recipient.student.cell(&marks.assignment.heading));
        if !old.is_empty() && !marks.assignment.heading.is_empty() {
            marked.push(name.to_owned());
            if parse_number(old) != Some(recipient.points) {
                changed.push(format!("{name}, from {old} to {}", recipient.points));
            }
        }
    }
    remarks.warnings.extend(naming("The import changes these marks", changed, "The class list keeps the old ones."));
    if !marks.has_comments() {
        return;
    }
    if let Some(advice) = file.advice_for_comments {
        remarks.warnings.push(format!("This file has no place for your comments. {advice}"));
    }
    let lacks_comments = file.comments_heading.zip(table).is_some_and(|(heading, table)| !table.has_column(heading));
    if lacks_comments && !marked.is_empty() {
        remarks.blockers.push(ExportBlocker::MayEraseComments(marked));
    }
}

/// Returns the marks that this kind of file can hold, and names the others.
fn marks_allowed_in<'a>(
    file: &ImportFile,
    marks: &'a [StudentMark<'a>],
    left_out: &mut Vec<String>,
) -> Vec<&'a StudentMark<'a>> {
    let Some(restriction) = &file.restriction else { return marks.iter().collect() };
    let (allowed, refused): (Vec<_>, Vec<_>) = marks.iter().partition(|mark| (restriction.allows)(mark.submission));
    let names = refused.iter().map(|mark| mark.submission.label());
    left_out.extend(naming(&format!("Not exported, because {}", restriction.reason), names, restriction.remedy));
    allowed
}

fn describe_kinds(system: ExportTarget) -> String {
    let describe = |kind: FileKind| format!(".{} for {}", kind.extension(), kind.title().to_lowercase());
    system.kinds().into_iter().map(describe).collect::<Vec<_>>().join(", or ")
}
