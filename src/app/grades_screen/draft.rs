use crate::grader::{Change, Gradebook, GradebookRow, RowId};

/// The mark and the comment that the user is typing. They become a decision when the field loses the focus.
pub struct Draft {
    pub row: RowId,
    pub points: String,
    pub comment: String,
}

impl Draft {
    pub fn of(row: &GradebookRow) -> Self {
        let points = row.decision.points.map(|points| points.to_string()).unwrap_or_default();
        Self { row: row.id, points, comment: row.decision.comment.clone() }
    }

    /// Returns the typed mark, or `None` if the field is empty. The error gives the cause and the remedy.
    pub fn mark(&self, gradebook: &Gradebook) -> Result<Option<f64>, String> {
        let typed = self.points.trim().replace(',', ".");
        (!typed.is_empty()).then(|| gradebook.parse_points(&typed)).transpose()
    }

    /// Returns the changes that would make the stored decision match the draft.
    pub fn changes(&self, gradebook: &Gradebook) -> Vec<Change> {
        let Some(row) = gradebook.row(self.row) else { return Vec::new() };
        let mut changes = Vec::new();
        if let Ok(points) = self.mark(gradebook)
            && points != row.decision.points
        {
            changes.push(row.set_mark(points));
        }
        if self.comment != row.decision.comment {
            changes.push(row.set_comment(self.comment.clone()));
        }
        changes
    }
}
