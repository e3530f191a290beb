//! The steps from a request for an export to the finished file.

use super::assignment::Assignment;
use super::class_list::ClassList;
use super::export_target::{ExportTarget, FileKind};
use super::marks::{ClassMarks, PreparedMarks, StudentMark};
use super::matching::match_without_class_list;
use super::recipients::recipients;
use crate::fs::FileError;
use crate::grader::lms::Submission;
use crate::grader::lms::course_system::{Groups, ImportFile};
use crate::words::{list, naming};

/// A request to export marks.
#[derive(Clone, Debug, PartialEq)]
pub struct MarksExport {
    pub system: ExportTarget,
    pub kind: FileKind,
    /// The title or the whole heading of the assignment's column in the course system.
    pub assignment: Option<String>,
    pub class_list: Option<ClassList>,
}

/// A finished export, which has not been saved yet.
#[derive(Clone, Debug)]
pub struct MarksExportFile {
    pub bytes: Vec<u8>,
    /// The number of students in the file. A group that the system marks as one counts once.
    pub students: usize,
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
        "these submissions do not have the IDs that {} needs. Give its {} as the class list.",
        .0.title(), .0.class_list_title()
    )]
    NeedsClassList(ExportTarget),
    #[error("the class list has {}. Name one as the assignment.", list(.0))]
    WhichAssignment(Vec<String>),
    #[error(transparent)]
    ClassList(#[from] FileError),
    /// It holds the warnings that say why each submission was left out.
    #[error("there are no marks to export. {}", .0.join(" "))]
    NoMarks(Vec<String>),
}

impl MarksExport {
    pub fn class_list_need<'a>(&self, mut submissions: impl Iterator<Item = &'a Submission>) -> ClassListNeed {
        if self.system.file(self.kind).is_some_and(|file| !file.uses_class_list) {
            ClassListNeed::Unused
        } else if submissions.any(|submission| match_without_class_list(submission, self.system).is_ok()) {
            ClassListNeed::Helpful
        } else {
            ClassListNeed::Required
        }
    }

    /// Makes the file in memory. This is quick unless the file holds feedback pages.
    pub fn write(&self, class: &ClassMarks<'_>) -> Result<MarksExportFile, MarksExportError> {
        let file = self.system.file(self.kind).ok_or(MarksExportError::WrongKind(self.system))?;
        if class.marks.is_empty() {
            let reason = "The gradebook has no submissions. Grade a class into it.";
            return Err(MarksExportError::NoMarks(vec![reason.to_owned()]));
        }
        let need = self.class_list_need(class.marks.iter().map(|mark| mark.submission));
        let table = match (&self.class_list, need) {
            (None, ClassListNeed::Required) => return Err(MarksExportError::NeedsClassList(self.system)),
            (None, _) | (_, ClassListNeed::Unused) => None,
            (Some(class_list), _) => Some(class_list.parse(self.system)?),
        };
        let table = table.as_ref();

        let mut warnings = Vec::new();
        let allowed = marks_allowed_in(file, &class.marks, &mut warnings);
        let recipients = recipients(&allowed, self.system, table, &mut warnings);
        if recipients.is_empty() {
            return Err(MarksExportError::NoMarks(warnings));
        }
        warnings.extend_from_slice(&class.warnings);

        let mut assignment = Assignment::default();
        if let Some(columns) = &file.assignment_columns {
            assignment = Assignment::choose(self, columns, table, &mut warnings)?;
            warnings.extend(assignment.warning_about_maximum(columns, table, class.out_of));
        }
        let key_heading = table.map_or(self.system.rules.key_headings[0], |table| table.key_heading);
        let prepared = PreparedMarks { recipients, out_of: class.out_of, key_heading, assignment };
        let bytes = (file.write)(&prepared, &mut warnings);

        if let Some(advice) = file.advice_for_comments
            && prepared.has_comments()
        {
            warnings.push(format!("This file has no place for your comments. {advice}"));
        }
        if let Groups::InColumn { warning_without_class_list, .. } = self.system.rules.groups
            && table.is_none()
        {
            warnings.push(warning_without_class_list.to_owned());
        }
        Ok(MarksExportFile { bytes, students: prepared.recipients.len(), warnings })
    }
}

/// Returns the marks that this kind of file can hold, and warns about the others.
fn marks_allowed_in<'a>(
    file: &ImportFile,
    marks: &'a [StudentMark<'a>],
    warnings: &mut Vec<String>,
) -> Vec<&'a StudentMark<'a>> {
    let Some(restriction) = &file.restriction else { return marks.iter().collect() };
    let (allowed, refused): (Vec<_>, Vec<_>) = marks.iter().partition(|mark| (restriction.allows)(mark.submission));
    let names = refused.iter().map(|mark| mark.submission.label());
    warnings.extend(naming(&format!("Not exported, because {}", restriction.reason), names, restriction.remedy));
    allowed
}

fn describe_kinds(system: ExportTarget) -> String {
    let describe = |kind: FileKind| format!(".{} for {}", kind.extension(), kind.title().to_lowercase());
    system.kinds().into_iter().map(describe).collect::<Vec<_>>().join(", or ")
}
