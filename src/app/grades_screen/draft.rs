use crate::grader::{Change, Gradebook, GradebookRow, RowId};

/// The mark and the comment that the user is typing. The comment is stored as it is typed. The mark is stored when its
/// field loses the focus, because half of a number is another number.
pub struct Draft {
    pub row: RowId,
    pub points: String,
    pub comment: String,
    /// The mark and the comment that were stored when the fields were last compared with them.
    stored: (Option<f64>, String),
}

impl Draft {
    pub fn of(row: &GradebookRow) -> Self {
        let (points, comment) = (row.decision.points, row.decision.comment.clone());
        let text = points.map(|points| points.to_string()).unwrap_or_default();
        Self { row: row.id, points: text, comment: comment.clone(), stored: (points, comment) }
    }

    /// Shows the row's stored decision in each field that the user has not changed.
    pub fn follow(&mut self, row: &GradebookRow, gradebook: &Gradebook) {
        let fresh = Self::of(row);
        if self.mark(gradebook) == Ok(self.stored.0) && fresh.stored.0 != self.stored.0 {
            self.points = fresh.points;
        }
        if self.comment == self.stored.1 {
            self.comment = fresh.comment;
        }
        self.stored = fresh.stored;
    }

    /// Returns the typed mark, or `None` if the field is empty. The error gives the cause and the remedy.
    pub fn mark(&self, gradebook: &Gradebook) -> Result<Option<f64>, String> {
        let typed = self.points.trim().replace(',', ".");
        (!typed.is_empty()).then(|| gradebook.parse_points(&typed)).transpose()
    }

    /// Returns the change that stores the typed mark, if it is valid and new.
    pub fn new_mark(&self, gradebook: &Gradebook) -> Option<Change> {
        let points = self.mark(gradebook).ok().filter(|points| *points != self.stored.0)?;
        Some(gradebook.row(self.row)?.set_mark(points))
    }

    /// Returns the change that stores the typed comment, if it is new.
    pub fn new_comment(&self, gradebook: &Gradebook) -> Option<Change> {
        let row = gradebook.row(self.row).filter(|_| self.comment != self.stored.1)?;
        Some(row.set_comment(self.comment.clone()))
    }
}
