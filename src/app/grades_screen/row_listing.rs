//! Filters and sorts the rows of the table.

use crate::grader::{CaseOutcome, Gradebook, GradebookRow, Group, GroupKind};

#[derive(Default)]
pub struct RowListing {
    pub search: String,
    pub filter: RowFilter,
    pub order: Column,
    pub descending: bool,
    /// The indices in the gradebook of the rows that are shown, in order.
    pub shown: Vec<usize>,
}

#[derive(Clone, Default, PartialEq)]
pub enum RowFilter {
    #[default]
    Everyone,
    ToReview,
    Group(GroupKind),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Column {
    #[default]
    Student,
    Points,
    Passed,
    Case(usize),
}

impl RowListing {
    /// Sorts by a column. Choosing the same column again reverses the order.
    pub fn sort_by(&mut self, column: Column) {
        self.descending = self.order == column && !self.descending;
        self.order = column;
    }

    pub fn refresh(&mut self, gradebook: &Gradebook, groups: &[Group]) {
        let group = groups.iter().find(|group| matches!(&self.filter, RowFilter::Group(kind) if *kind == group.kind));
        if matches!(self.filter, RowFilter::Group(_)) && group.is_none() {
            self.filter = RowFilter::Everyone;
        }
        let members: Option<std::collections::HashSet<_>> = group.map(|group| group.rows.iter().collect());
        // Canvas joins a name into one word with the family name first, so each word is searched for separately.
        let search = self.search.to_lowercase();
        let words: Vec<&str> = search.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let is_shown = |row: &GradebookRow| {
            (self.filter != RowFilter::ToReview || row.is_to_review())
                && members.as_ref().is_none_or(|members| members.contains(&row.id))
                && words.iter().all(|word| names(row).contains(word))
        };
        let rows = &gradebook.rows;
        self.shown = (0..rows.len()).filter(|&index| is_shown(&rows[index])).collect();
        self.shown.sort_by_cached_key(|&index| rows[index].submission.owner.to_lowercase());
        let figure = |row: &GradebookRow| match self.order {
            Column::Student => None,
            Column::Points => row.points(),
            Column::Passed => Some(row.counted_passes() as f64),
            Column::Case(case) => {
                row.counted_outcomes().get(case).map(|&outcome| (outcome == CaseOutcome::Pass).into())
            }
        };
        let figures: Vec<f64> = rows.iter().map(|row| figure(row).unwrap_or(-1.0)).collect();
        self.shown.sort_by(|&a, &b| figures[a].total_cmp(&figures[b]));
        if self.descending {
            self.shown.reverse();
        }
    }
}

fn names(row: &GradebookRow) -> String {
    let id = row.submission.id.as_deref().unwrap_or_default();
    format!("{} {id} {}", row.submission.owner, row.students_text()).to_lowercase()
}
