//! Chooses the column of a course system's gradebook that the marks go into.

use regex_lite::Regex;

#[cfg(feature = "gui")]
use super::class_list::ClassList;
use super::class_list::ClassTable;
use super::export::{MarksExport, MarksExportError};
use super::export_blocker::{ExportBlocker, ExportRemarks};
#[cfg(feature = "gui")]
use super::export_target::ExportTarget;
use super::points::parse_number;
use crate::grader::lms::course_system::{AssignmentColumns, Maximum};

const DEFAULT_TITLE: &str = "Maze";

/// A column in a course system's gradebook.
#[derive(Clone, Default)]
pub struct Assignment {
    pub title: String,
    /// The whole heading, which includes the system's ID for the column if that is known.
    pub heading: String,
}

impl Assignment {
    /// Finds the requested assignment in the class list. If it is not there, the result is a new column.
    pub(super) fn choose(
        request: &MarksExport,
        columns: &AssignmentColumns,
        table: Option<&ClassTable>,
        remarks: &mut ExportRemarks,
    ) -> Result<Self, MarksExportError> {
        let listed = table.map(|table| Self::among(&table.csv.headings, columns)).unwrap_or_default();
        let wanted = request.assignment.as_deref().map(str::trim).filter(|wanted| !wanted.is_empty());
        let mut candidates = listed.clone();
        if let Some(wanted) = wanted {
            candidates.retain(|one| wanted.eq_ignore_ascii_case(&one.title) || wanted == one.heading);
        }
        if candidates.len() > 1 {
            let headings = candidates.iter().map(|one| format!("\"{}\"", one.heading));
            return Err(MarksExportError::WhichAssignment(headings.collect()));
        }
        let is_listed = !candidates.is_empty();
        let typed = wanted.unwrap_or(DEFAULT_TITLE).to_owned();
        let with_id = candidates.pop().or_else(|| Self::among(std::slice::from_ref(&typed), columns).pop());
        let has_id = with_id.is_some();
        let chosen = with_id.unwrap_or(Self { title: typed.clone(), heading: typed.clone() });

        let has_marks = |table: &ClassTable| table.students.iter().any(|one| !one.cell(&chosen.heading).is_empty());
        if table.is_some() && !is_listed {
            let listed = listed.into_iter().map(|one| one.title).collect();
            remarks.blockers.push(ExportBlocker::UnlistedAssignment { title: typed, listed });
        } else if wanted.is_none() && table.is_some_and(has_marks) {
            remarks.blockers.push(ExportBlocker::ColumnHasMarks(chosen.title.clone()));
        } else if wanted.is_none() {
            remarks.warnings.push(format!("No assignment was named, so the marks go under \"{}\".", chosen.title));
        }
        remarks.blockers.extend((columns.why_unusable)(&chosen.title, has_id).map(ExportBlocker::UnusableColumn));
        Ok(chosen)
    }

    /// Returns the points that this assignment is out of, if its heading or the class list gives them.
    pub(super) fn maximum(&self, place: &Maximum, table: Option<&ClassTable>) -> Option<f64> {
        parse_number(match *place {
            Maximum::Heading(pattern) => compile(pattern).captures(&self.heading)?.get(1)?.as_str(),
            Maximum::Row(label) => {
                table?.csv.rows.iter().rfind(|row| row.cells[0].trim() == label)?.cell(&self.heading)
            }
            Maximum::Column(heading) => table?.students.first()?.cell(heading),
        })
    }

    /// Returns an assignment for each of the headings that names one.
    fn among(headings: &[String], columns: &AssignmentColumns) -> Vec<Self> {
        let pattern = compile(columns.heading_pattern);
        let mut assignments = Vec::new();
        for heading in headings {
            if let Some(fields) = pattern.captures(heading) {
                assignments.push(Self { title: fields[1].to_owned(), heading: heading.clone() });
            }
        }
        assignments
    }
}

#[cfg(feature = "gui")]
impl ClassList {
    /// Returns the titles of the assignments in this list. Two with the same title are given by their whole headings.
    pub fn assignments(&self, system: ExportTarget) -> Vec<String> {
        let columns = system.rules.files.iter().find_map(|file| file.assignment_columns.as_ref());
        let (Some(columns), Ok(table)) = (columns, self.parse(system)) else { return Vec::new() };
        let all = Assignment::among(&table.csv.headings, columns);
        let is_shared = |title: &str| all.iter().filter(|one| one.title.eq_ignore_ascii_case(title)).count() > 1;
        all.iter().map(|one| if is_shared(&one.title) { &one.heading } else { &one.title }).cloned().collect()
    }
}

pub(super) fn compile(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a course system's patterns are valid")
}
