//! From what a person asks for to the file.

use super::assignment::Assignment;
use super::class_list::{ClassList, Table};
use super::error::MarksExportError;
use super::files::has_comments;
use super::matching::{by_download, is_coursys_group};
use super::recipients::{Recipient, recipients};
use super::system::{FileKind, Need, System};
use super::warnings::unsettled;
use super::{blackboard, canvas, coursys, d2l, moodle};
use crate::grader::gradebook::{Gradebook, GradebookRow};
use crate::words::naming;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarksExport {
    pub system: System,
    pub kind: FileKind,
    /// The title or whole heading of its column in the system's gradebook.
    pub assignment: Option<String>,
    pub class_list: Option<ClassList>,
}

#[derive(Clone, Debug)]
pub struct MarksExportFile {
    pub bytes: Vec<u8>,
    /// How many it is for. A group that the system takes as one counts once.
    pub students: usize,
    pub warnings: Vec<String>,
}

impl MarksExport {
    pub fn class_list_need(&self, gradebook: &Gradebook) -> Need {
        if self.is_canvas_feedback() {
            Need::Unused
        } else if gradebook.rows.iter().any(|row| by_download(&row.submission, self.system).is_ok()) {
            Need::Helpful
        } else {
            Need::Required
        }
    }

    /// Makes the file in memory. Only feedback pages take any time.
    pub fn write(&self, gradebook: &Gradebook) -> Result<MarksExportFile, MarksExportError> {
        if !self.system.kinds().contains(&self.kind) {
            return Err(MarksExportError::WrongKind(self.system));
        }
        if gradebook.rows.is_empty() {
            return Err(MarksExportError::Nobody(vec![
                "The gradebook has no submissions. Grade a class into it.".to_owned(),
            ]));
        }
        let table = match (&self.class_list, self.class_list_need(gradebook)) {
            (None, Need::Required) => return Err(MarksExportError::NeedsClassList(self.system)),
            (None, _) | (_, Need::Unused) => None,
            (Some(class_list), _) => Some(class_list.table(self.system)?),
        };
        let mut warnings = Vec::new();
        let rows = self.rows_that_fit(gradebook, &mut warnings);
        let recipients = recipients(&rows, self.system, table.as_ref(), &mut warnings);
        if recipients.is_empty() {
            return Err(MarksExportError::Nobody(warnings));
        }
        warnings.extend(unsettled(gradebook));
        let bytes = self.bytes(gradebook, &recipients, table.as_ref(), &mut warnings)?;
        warnings.extend(self.comments_left_behind(&recipients));
        if self.system == System::Moodle && table.is_none() {
            warnings.push(moodle::MAY_BE_GROUPS.to_owned());
        }
        Ok(MarksExportFile { bytes, students: recipients.len(), warnings })
    }

    fn bytes(
        &self,
        gradebook: &Gradebook,
        recipients: &[Recipient<'_>],
        table: Option<&Table>,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<u8>, MarksExportError> {
        let mut assignment = || {
            let chosen = Assignment::choose(self.system, self.assignment.as_deref(), table, warnings)?;
            warnings.extend(chosen.other_maximum(table, gradebook.scheme.out_of));
            Ok::<_, MarksExportError>(chosen)
        };
        Ok(match (self.system, self.kind) {
            (System::Canvas, FileKind::Marks) => canvas::marks(recipients, &assignment()?),
            (System::Canvas, _) => canvas::feedback(gradebook, recipients),
            (System::CourSys, FileKind::Marks) => coursys::marks(recipients),
            (System::CourSys, _) => coursys::marks_and_feedback(gradebook, recipients),
            (System::Moodle, FileKind::Marks) => {
                warnings.extend(moodle::marks_too_large(recipients, gradebook.scheme.out_of));
                moodle::marks(recipients)
            }
            (System::Moodle, _) => moodle::feedback(gradebook, recipients),
            (System::D2l, _) => d2l::marks(recipients, table.map(|table| table.key_heading), &assignment()?),
            (System::Blackboard, _) => blackboard::marks(recipients, &assignment()?),
        })
    }

    /// Two kinds of file have no place for some submissions, whoever they belong to.
    fn rows_that_fit<'a>(&self, gradebook: &'a Gradebook, warnings: &mut Vec<String>) -> Vec<&'a GradebookRow> {
        let (fits, what, remedy): (fn(&GradebookRow) -> bool, _, _) = match (self.system, self.kind) {
            (System::Canvas, FileKind::Feedback) => (
                canvas::can_take_feedback,
                "Left out, as Canvas takes feedback only for a named student's file from its own download",
                "Send their feedback pages another way.",
            ),
            (System::CourSys, FileKind::Marks) => (
                |row| !is_coursys_group(&row.submission),
                "Left out, as CourSys takes no groups in a CSV",
                "Hand back a .json file.",
            ),
            _ => return gradebook.rows.iter().collect(),
        };
        warnings.extend(naming(what, gradebook.rows.iter().filter(|row| !fits(row)).map(GradebookRow::label), remedy));
        gradebook.rows.iter().filter(|row| fits(row)).collect()
    }

    fn comments_left_behind(&self, recipients: &[Recipient<'_>]) -> Option<String> {
        let remedy = match (self.system, self.kind) {
            (System::Canvas, FileKind::Marks) => "Hand back a .zip of feedback pages too.",
            (System::CourSys, FileKind::Marks) => "Hand back a .json file in its place.",
            (System::D2l, _) => "They are on the feedback pages.",
            _ => return None,
        };
        has_comments(recipients).then(|| format!("This file has no place for your comments. {remedy}"))
    }

    /// It goes by the ids of files, which no class list has.
    fn is_canvas_feedback(&self) -> bool {
        self.system == System::Canvas && self.kind == FileKind::Feedback
    }
}
