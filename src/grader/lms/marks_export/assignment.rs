//! Chooses the column of a course system's gradebook that the marks go into.

use regex_lite::Regex;

use super::class_list::{ClassList, ClassTable};
use super::export::{MarksExport, MarksExportError};
use super::export_target::ExportTarget;
use crate::grader::lms::course_system::{AssignmentColumns, Maximum};
use crate::words::list;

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
        warnings: &mut Vec<String>,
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
        let chosen = match candidates.pop() {
            Some(chosen) => chosen,
            None => {
                let typed = wanted.unwrap_or(DEFAULT_TITLE).to_owned();
                let parsed = Self::among(std::slice::from_ref(&typed), columns).pop();
                if !listed.is_empty() {
                    let titles = list(listed.iter().map(|one| format!("\"{}\"", one.title)));
                    let system = request.system.title();
                    warnings.push(format!(
                        "The class list has no \"{typed}\", so {system} may make a new column. It has {titles}."
                    ));
                } else if parsed.is_none() {
                    warnings.extend(columns.warning_without_id.map(str::to_owned));
                }
                parsed.unwrap_or(Self { title: typed.clone(), heading: typed })
            }
        };
        if wanted.is_none() {
            let title = &chosen.title;
            warnings.push(format!(
                "No assignment was named, so the marks go under \"{title}\". If that is wrong, name the assignment."
            ));
        }
        Ok(chosen)
    }

    /// Returns a warning if the course system has this assignment out of a different number of points. Marks are never
    /// scaled, because only the teacher can say what extra points are worth.
    pub(super) fn warning_about_maximum(
        &self,
        columns: &AssignmentColumns,
        table: Option<&ClassTable>,
        out_of: f64,
    ) -> Option<String> {
        let text = match columns.maximum {
            Maximum::InHeading(pattern) => compile(pattern).captures(&self.heading)?.get(1)?.as_str(),
            Maximum::InRow(label) => {
                let row = table?.csv.rows.iter().rfind(|row| row.cells[0].trim() == label)?;
                row.cell(&self.heading).trim()
            }
        };
        let maximum: f64 = text.replace(',', ".").parse().ok()?;
        (maximum != out_of).then(|| {
            format!(
                "\"{}\" is out of {maximum}, and these marks are out of {out_of}. Change the assignment's points, or \
                 the rubric.",
                self.title
            )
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

fn compile(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a course system's patterns are valid")
}
