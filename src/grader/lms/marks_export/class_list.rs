//! A system's own export, for the ids and headings that its download lacks.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::system::System;
use crate::fs::{FileError, disk};

/// What a spreadsheet may have saved it with.
const SEPARATORS: [u8; 3] = *b",;\t";
/// The columns for ids that a student has outside the system too.
const ID_HEADINGS: [&str; 8] =
    ["Username", "Userid", "OrgDefinedId", "Student ID", "Student Number", "ID Number", "SIS User ID", "SIS Login ID"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    path: PathBuf,
    text: String,
}

/// A class list as one system's.
pub struct Table {
    pub headings: Vec<String>,
    /// The column that the keys are from, as the system spells it.
    pub key_heading: &'static str,
    pub people: Vec<Person>,
    /// Canvas's line that says what each column is out of.
    pub points_possible: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    /// What the system's import finds them by.
    pub key: String,
    pub name: String,
    /// Usernames and student numbers. A number that only the system uses is not among them.
    pub ids: Vec<String>,
    /// Only Moodle's worksheet has these three.
    pub group: String,
    pub maximum: Option<f64>,
    pub last_marked: String,
}

impl ClassList {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        match crate::fs::decode(&disk::read(path)?) {
            Ok(text) if !text.trim().is_empty() => Ok(Self { path: path.to_owned(), text: text.into_owned() }),
            _ => Err(FileError::new(path, "this class list is empty, or is not plain text. Export it as CSV.")),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn table(&self, system: System) -> Result<Table, FileError> {
        for separator in SEPARATORS {
            let mut reader = csv::ReaderBuilder::new();
            reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
            let mut records = reader.from_reader(self.text.as_bytes()).into_records().map_while(Result::ok);
            while let Some(record) = records.next() {
                let headings: Vec<String> = record.iter().map(str::to_owned).collect();
                if let Some(key_heading) = key_headings(system).iter().find(|key| column(&headings, key).is_some()) {
                    let mut table = Table { headings, key_heading, people: Vec::new(), points_possible: Vec::new() };
                    table.fill(system, records).map_err(|why| FileError::new(&self.path, why))?;
                    return Ok(table);
                }
            }
        }
        let (keys, title, export) = (key_headings(system).join(" or "), system.title(), system.class_list_title());
        let why = format!("this class list has no column {keys}. Give {title}'s {export}, with English headings.");
        Err(FileError::new(&self.path, why))
    }
}

impl Table {
    fn fill(&mut self, system: System, records: impl Iterator<Item = csv::StringRecord>) -> Result<(), String> {
        const REMEDY: &str = "Export the class list again, and give it as it comes.";
        let key_heading = self.key_heading;
        if self.headings.iter().filter(|heading| heading.eq_ignore_ascii_case(key_heading)).count() > 1 {
            return Err(format!("two columns are headed {key_heading}. {REMEDY}"));
        }
        let mut names = HashMap::new();
        for record in records {
            let line = record.position().map_or(0, csv::Position::line);
            let mut person = self.person(&record);
            if record.get(0) == Some("Points Possible") {
                self.points_possible = record.iter().map(str::to_owned).collect();
            }
            // That line has no id, and joined exports repeat their headings.
            if person.key.is_empty() || person.key.eq_ignore_ascii_case(key_heading) {
                continue;
            }
            if record.iter().skip(self.headings.len()).any(|cell| !cell.is_empty()) {
                return Err(format!("line {line} has more cells than there are headings. {REMEDY}"));
            }
            let Some(key) = key_in(&person.key, system) else {
                return Err(format!("line {line} has {:?} under {key_heading}, which is no id. {REMEDY}", person.key));
            };
            person.key = key.to_owned();
            match names.insert(person.key.to_lowercase(), person.name.clone()) {
                None => self.people.push(person),
                Some(name) if name == person.name => {}
                Some(_) => return Err(format!("line {line} gives {} to a second student. {REMEDY}", person.key)),
            }
        }
        if self.people.is_empty() {
            return Err(format!("nobody has an id under {key_heading}. {REMEDY}"));
        }
        Ok(())
    }

    fn person(&self, record: &csv::StringRecord) -> Person {
        let cell = |heading: &str| column(&self.headings, heading).and_then(|at| record.get(at)).unwrap_or_default();
        // D2L puts `#` before ids.
        let id = |heading: &str| cell(heading).trim_start_matches('#').to_owned();
        let whole_name = ["Student", "Full name", "Name"].into_iter().map(cell).find(|name| !name.is_empty());
        let name = match (whole_name, cell("Last name"), cell("First name")) {
            (Some(name), ..) | (None, name, "") | (None, "", name) => name.to_owned(),
            (None, last, first) => format!("{last}, {first}"),
        };
        Person {
            key: id(self.key_heading),
            name,
            ids: ID_HEADINGS.into_iter().map(id).filter(|id| !id.is_empty()).collect(),
            group: cell("Group").to_owned(),
            maximum: cell("Maximum grade").replace(',', ".").parse().ok().filter(|most: &f64| most.is_finite()),
            last_marked: cell("Last modified (grade)").to_owned(),
        }
    }
}

impl Person {
    pub fn label(&self) -> &str {
        if self.name.is_empty() { &self.key } else { &self.name }
    }
}

/// The best first.
fn key_headings(system: System) -> &'static [&'static str] {
    match system {
        System::Canvas => &["ID"],
        System::CourSys => &["Userid"],
        System::Moodle => &["Identifier"],
        System::D2l => &["Username", "OrgDefinedId"],
        System::Blackboard => &["Username"],
    }
}

/// `None` for what is no key, such as a number that a spreadsheet has rounded to `1.23E+08`.
fn key_in(cell: &str, system: System) -> Option<&str> {
    let is_digits = |text: &&str| text.bytes().all(|byte| byte.is_ascii_digit());
    match system {
        System::Canvas => Some(cell).filter(is_digits),
        System::Moodle => cell.split_whitespace().last().filter(is_digits),
        _ => Some(cell).filter(|cell| !cell.contains(char::is_whitespace) && !cell.contains("E+")),
    }
}

fn column(headings: &[String], wanted: &str) -> Option<usize> {
    headings.iter().position(|heading| heading.eq_ignore_ascii_case(wanted))
}
