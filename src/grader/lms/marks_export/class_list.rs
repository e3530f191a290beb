//! Reads a class list, which is a course system's own export. It has the IDs and headings that a download lacks.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::export_target::ExportTarget;
use crate::fs::csv::{self, CsvRow, CsvTable};
use crate::fs::{FileError, disk};
use crate::grader::lms::course_system::StudentKey;

/// The headings of columns that hold usernames and student numbers.
const ID_HEADINGS: [&str; 8] =
    ["Username", "Userid", "OrgDefinedId", "Student ID", "Student Number", "ID Number", "SIS User ID", "SIS Login ID"];

/// The text of a class list. It is parsed only when the course system is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    path: PathBuf,
    text: String,
}

/// A class list that has been parsed for one course system.
pub struct ClassTable {
    pub csv: CsvTable,
    /// The heading of the column that the students' keys come from.
    pub key_heading: &'static str,
    pub students: Vec<ListedStudent>,
}

/// A student as a course system knows them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListedStudent {
    /// The key by which the system's import finds the student.
    pub key: String,
    pub name: String,
    /// The student's usernames and student numbers. A number that only this system uses is not included.
    pub ids: Vec<String>,
    /// The student's row in the class list. It is empty if there is no class list.
    pub row: CsvRow,
}

impl ClassList {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        match crate::fs::decode(&disk::read(path)?) {
            Ok(text) if !text.trim().is_empty() => Ok(Self { path: path.to_owned(), text: text.into_owned() }),
            _ => Err(FileError::new(path, "this class list is empty, or is not plain text. Export it as CSV.")),
        }
    }

    #[cfg(feature = "gui")]
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn parse(&self, system: ExportTarget) -> Result<ClassTable, FileError> {
        let key_headings = system.rules.key_headings;
        let best_key_heading =
            |headings: &[String]| key_headings.iter().copied().find(|key| csv::count_heading(headings, key) > 0);
        if let Some(csv) = csv::read(&self.text, |headings| best_key_heading(headings).is_some())
            && let Some(key_heading) = best_key_heading(&csv.headings)
        {
            let students = read_students(&csv, key_heading, system.rules.key).map_err(|problem| {
                FileError::new(&self.path, format!("{problem}. Export the class list again, and do not edit it."))
            })?;
            return Ok(ClassTable { csv, key_heading, students });
        }
        let (keys, title, export) = (key_headings.join(" or "), system.title(), system.class_list_title());
        let message = format!("this class list has no column {keys}. Give {title}'s {export}, with English headings.");
        Err(FileError::new(&self.path, message))
    }
}

fn read_students(csv: &CsvTable, key_heading: &str, key_kind: StudentKey) -> Result<Vec<ListedStudent>, String> {
    if csv::count_heading(&csv.headings, key_heading) > 1 {
        return Err(format!("two columns have the heading {key_heading}"));
    }
    let mut students = Vec::new();
    let mut name_by_key = HashMap::new();
    for row in &csv.rows {
        let line = row.line;
        let cell = id_in(row, key_heading);
        // Some rows are not students: Canvas has a row of maximum points, and joined exports repeat their headings.
        if cell.is_empty() || cell.eq_ignore_ascii_case(key_heading) {
            continue;
        }
        if row.has_extra_cells() {
            return Err(format!("line {line} has more cells than there are headings"));
        }
        let key = match key_kind {
            StudentKey::OwnNumber(find_number) => find_number(cell),
            // A spreadsheet may have rounded a student number to something like `1.23E+08`.
            StudentKey::Username => Some(cell).filter(|id| !id.contains(char::is_whitespace) && !id.contains("E+")),
        };
        let Some(key) = key else {
            return Err(format!("line {line} has {cell:?} under {key_heading}, which is not an ID"));
        };
        let name = name_in(row);
        match name_by_key.insert(key.to_lowercase(), name.clone()) {
            None => {
                let ids = ID_HEADINGS.iter().map(|heading| id_in(row, heading)).filter(|id| !id.is_empty());
                let ids = ids.map(str::to_owned).collect();
                students.push(ListedStudent { key: key.to_owned(), name, ids, row: row.clone() });
            }
            Some(earlier_name) if earlier_name == name => {}
            Some(_) => return Err(format!("line {line} gives the ID {key} to a second student")),
        }
    }
    if students.is_empty() {
        return Err(format!("nobody has an ID under {key_heading}"));
    }
    Ok(students)
}

/// Returns the ID under a heading, without the `#` that D2L puts before it.
fn id_in<'a>(row: &'a CsvRow, heading: &str) -> &'a str {
    row.cell(heading).trim().trim_start_matches('#')
}

fn name_in(row: &CsvRow) -> String {
    let cell = |heading: &str| row.cell(heading).trim();
    let whole_name = ["Student", "Full name", "Name"].into_iter().map(cell).find(|name| !name.is_empty());
    match (whole_name, cell("Last name"), cell("First name")) {
        (Some(name), ..) | (None, name, "") | (None, "", name) => name.to_owned(),
        (None, last, first) => format!("{last}, {first}"),
    }
}

impl ClassTable {
    pub fn has_column(&self, heading: &str) -> bool {
        csv::count_heading(&self.csv.headings, heading) > 0
    }
}

impl ListedStudent {
    /// Returns the student's name, or their key if the class list has no names.
    pub fn label(&self) -> &str {
        if self.name.is_empty() { &self.key } else { &self.name }
    }

    /// Returns the student's cell under a heading of the class list, or an empty string if there is none.
    pub fn cell(&self, heading: &str) -> &str {
        self.row.cell(heading).trim()
    }
}
