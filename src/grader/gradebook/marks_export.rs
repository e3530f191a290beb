//! Supplies a gradebook's marks to an export, and remembers the last export so that the next goes into the same column.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Gradebook, GradebookRow};
use crate::fs::{FileError, disk};
use crate::grader::lms::marks_export::{
    ClassList, ClassMarks, ExportTarget, MarksExport, MarksExportError, MarksExportFile, StudentMark,
};
use crate::grader::report::Feedback;
use crate::words::{count, naming};

/// The key under which released gradebooks store [`RememberedExport`].
const SETTING: &str = "hand_back";

/// The choices of the last export. Gradebooks store this, so its fields must keep their names.
#[derive(Default, Serialize, Deserialize)]
struct RememberedExport {
    system: String,
    assignment: Option<String>,
    class_list: Option<PathBuf>,
}

impl Gradebook {
    /// Makes the file that a course system imports. Every exported mark comes from the list that is built here.
    pub fn export_marks(&self, request: &MarksExport) -> Result<MarksExportFile, MarksExportError> {
        let feedback = &Feedback::new(self);
        let marks = self.rows.iter().map(|row| StudentMark {
            submission: &row.submission,
            points: row.points(),
            comment: row.comment(),
            has_personal_comment: !row.decision.comment.is_empty(),
            feedback_page: Box::new(move || feedback.page(row)),
        });
        let warnings = self.warnings_about_unchecked_marks();
        request.write(&ClassMarks { marks: marks.collect(), out_of: self.scheme.out_of, warnings })
    }

    /// Names the marks that are exported although a person has not checked them yet.
    fn warnings_about_unchecked_marks(&self) -> Vec<String> {
        let undecided = self.undecided_technicalities().into_iter().map(|(technicality, rows)| {
            format!("{} ({})", technicality.title().to_lowercase(), count(rows, "submission"))
        });
        let marked = || self.rows.iter().filter(|row| row.points().is_some());
        let in_review = marked().filter(|row| row.is_to_review()).map(GradebookRow::label);
        let too_high = marked().filter(|row| row.points().is_some_and(|points| self.is_above_the_most(points)));
        let warnings = [
            naming("These technicalities are undecided, and lose marks", undecided, "Accept, deduct or leave each."),
            naming("The mark is in review", in_review, "Confirm it, or give another."),
            naming("The mark is above the most that the suite gives", too_high.map(GradebookRow::label), "Check it."),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// Returns the choices of the last export. The first export goes to the system that the download came from.
    pub fn usual_marks_export(&self) -> MarksExport {
        // A choice that can no longer be read is dropped, so that the user is asked for it again.
        let last: RememberedExport = self.database.setting(SETTING).ok().flatten().unwrap_or_default();
        let class_list = last.class_list.and_then(|path| ClassList::read(&path).ok());
        let remembered = ExportTarget::all().iter().copied().find(|system| system.code() == last.system);
        let of_download = || self.rows.iter().find_map(|row| ExportTarget::of(row.submission.layout));
        let system = remembered.or_else(of_download).unwrap_or(ExportTarget::all()[0]);
        MarksExport { system, kind: system.kinds()[0], assignment: last.assignment, class_list }
    }

    pub fn remember_marks_export(&self, request: &MarksExport) -> Result<(), FileError> {
        let class_list = request.class_list.as_ref().filter(|_| request.system.class_list_can_be_reused());
        let class_list = class_list.map(|list| disk::real_path(list.path()));
        let remembered = RememberedExport {
            system: request.system.code().to_owned(),
            assignment: request.assignment.clone(),
            class_list: class_list.filter(|path| path.to_str().is_some()),
        };
        self.database.store_setting(SETTING, &remembered)
    }
}
