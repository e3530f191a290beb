//! Supplies a gradebook's marks to an export.

use super::{Gradebook, GradebookRow};
use crate::grader::lms::marks_export::{
    ClassMarks, ExportBlocker, MarksExport, MarksExportError, MarksExportFile, StudentMark,
};
use crate::grader::marking::MarkStatus;
use crate::grader::report::Feedback;
use crate::plan::Plan;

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
        let too_high = too_high.map(GradebookRow::label).collect();
        let (out_of, most_points) = (self.scheme.out_of, self.scheme.most_points());
        request.plan(&ClassMarks { marks: marks.collect(), out_of, most_points, too_high })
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
