//! Supplies a gradebook's marks to an export, and remembers the last export so that the next goes into the same column.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Gradebook, GradebookRow};
use crate::fs::{FileError, disk};
use crate::grader::lms::marks_export::{
    ClassList, ClassMarks, ExportBlocker, ExportTarget, MarksExport, MarksExportError, MarksExportFile, StudentMark,
};
use crate::grader::marking::MarkStatus;
use crate::grader::report::Feedback;
use crate::plan::Plan;
use crate::words::naming;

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
    /// Plans the file that a course system imports. Every exported mark comes from the list that is built here.
    pub fn export_marks(
        &self,
        request: &MarksExport,
    ) -> Result<Plan<MarksExportFile, ExportBlocker>, MarksExportError> {
        let feedback = &Feedback::new(self);
        let marks = self.rows.iter().map(|row| StudentMark {
            submission: &row.submission,
            points: final_mark(row),
            comment: row.comment(),
            has_personal_comment: !row.decision.comment.is_empty(),
            feedback_page: Box::new(move || feedback.page(row)),
        });
        let too_high =
            self.rows.iter().filter(|row| final_mark(row).is_ok_and(|points| self.is_above_the_most(points)));
        let problem = "You gave these a mark above the most that the suite gives";
        let warnings = naming(problem, too_high.map(GradebookRow::label), "Check them.").into_iter().collect();
        let (out_of, most_points) = (self.scheme.out_of, self.scheme.most_points());
        request.plan(&ClassMarks { marks: marks.collect(), out_of, most_points, warnings })
    }

    /// Returns the choices of the last export. The first export goes to the system that the download came from.
    pub fn usual_marks_export(&self) -> MarksExport {
        // A choice that can no longer be read is dropped, so that the user is asked for it again.
        let last: RememberedExport = self.database.setting(SETTING).ok().flatten().unwrap_or_default();
        let class_list = last.class_list.and_then(|path| ClassList::read(&path).ok());
        let remembered = ExportTarget::all().iter().copied().find(|system| system.code() == last.system);
        let of_download = || self.rows.iter().find_map(|row| ExportTarget::of(row.submission.layout));
        let system = remembered.or_else(of_download).unwrap_or(ExportTarget::all()[0]);
        MarksExport {
            system,
            kind: system.kinds()[0],
            assignment: last.assignment,
            class_list,
            scale: false,
            cap: false,
        }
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

/// Returns the row's mark if it is final, and otherwise the reason why it is not.
fn final_mark(row: &GradebookRow) -> Result<f64, String> {
    match (row.status(), row.points()) {
        (MarkStatus::Final, Some(points)) => Ok(points),
        (MarkStatus::Review, _) => {
            let mut titles: Vec<&str> = row.doubts().iter().map(|doubt| doubt.kind.title()).collect();
            titles.dedup();
            Err(format!("the mark is in review ({})", titles.join("; ")))
        }
        _ => Err("it is not marked".to_owned()),
    }
}
