//! The column of a system's gradebook that the marks go into.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::class_list::{ClassList, Table};
use super::error::MarksExportError;
use super::system::System;
use crate::words::list;

const USUAL_TITLE: &str = "Maze";
static CANVAS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^(.+) \(\d+\)$").expect("it is valid"));
static D2L: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^(.+) Points Grade(?: <.*>)?$").expect("it is valid"));
static BLACKBOARD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.+?)(?: \[[^\[]*\])? ?\|\d+$").expect("it is valid"));
static MAXIMUM: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:MaxPoints:|Total Pts: (?:up to )?)([\d.,]+)").expect("it is valid"));

#[derive(Clone)]
pub struct Assignment {
    pub title: String,
    /// With the system's id for the column, if that is known.
    pub heading: String,
}

impl Assignment {
    /// `wanted` is a title or a whole heading.
    pub fn choose(
        system: System,
        wanted: Option<&str>,
        table: Option<&Table>,
        warnings: &mut Vec<String>,
    ) -> Result<Self, MarksExportError> {
        let all = table.map(|table| Self::all_in(table, system)).unwrap_or_default();
        let wanted = wanted.map(str::trim).filter(|wanted| !wanted.is_empty());
        let is_wanted =
            |one: &&Self| wanted.is_none_or(|wanted| wanted.eq_ignore_ascii_case(&one.title) || wanted == one.heading);
        let chosen = match all.iter().filter(is_wanted).collect::<Vec<_>>()[..] {
            [one] => one.clone(),
            [] => {
                let typed = wanted.unwrap_or(USUAL_TITLE);
                let plain = || Self { title: typed.to_owned(), heading: typed.to_owned() };
                let new = Self::from_heading(typed, system).unwrap_or_else(plain);
                warnings.extend(new.warning_if_unknown(system, &all));
                new
            }
            ref several => {
                return Err(MarksExportError::WhichAssignment(several.iter().map(|one| one.quoted()).collect()));
            }
        };
        if wanted.is_none() {
            let title = &chosen.title;
            warnings.push(format!(
                "No assignment was named, so the marks go under \"{title}\". If that is wrong, name it."
            ));
        }
        Ok(chosen)
    }

    /// Marks are never scaled, since only the teacher can say what extra points are worth.
    pub fn other_maximum(&self, table: Option<&Table>, out_of: f64) -> Option<String> {
        let below = table
            .and_then(|table| table.headings.iter().zip(&table.points_possible).find(|(own, _)| **own == self.heading));
        let in_heading = || Some(MAXIMUM.captures(&self.heading)?.get(1)?.as_str());
        let maximum: f64 =
            below.map(|(_, points)| points.as_str()).or_else(in_heading)?.replace(',', ".").parse().ok()?;
        (maximum != out_of).then(|| {
            let title = &self.title;
            format!("\"{title}\" is out of {maximum}, and these marks are out of {out_of}. Change the assignment's points, or the rubric.")
        })
    }

    fn all_in(table: &Table, system: System) -> Vec<Self> {
        table.headings.iter().filter_map(|heading| Self::from_heading(heading, system)).collect()
    }

    fn from_heading(heading: &str, system: System) -> Option<Self> {
        let form = match system {
            System::Canvas => &CANVAS,
            System::D2l => &D2L,
            System::Blackboard => &BLACKBOARD,
            System::CourSys | System::Moodle => return None,
        };
        Some(Self { title: form.captures(heading)?[1].to_owned(), heading: heading.to_owned() })
    }

    fn warning_if_unknown(&self, system: System, known: &[Self]) -> Option<String> {
        if !known.is_empty() {
            let known = list(known.iter().map(|one| format!("\"{}\"", one.title)));
            let (wanted, system) = (self.quoted(), system.title());
            return Some(format!("The class list has no {wanted}, so {system} may make a new column. It has {known}."));
        }
        (system == System::Blackboard && self.heading == self.title).then(|| {
            "Without its column's id, Blackboard makes a new text column worth 0 points. Give a gradebook export \
             with that column as the class list."
                .to_owned()
        })
    }

    fn quoted(&self) -> String {
        format!("\"{}\"", self.heading)
    }
}

impl ClassList {
    /// The assignments to choose from: each one's title, or its whole heading where two share a title.
    pub fn assignments(&self, system: System) -> Vec<String> {
        let all = self.table(system).map(|table| Assignment::all_in(&table, system)).unwrap_or_default();
        let is_shared = |title: &str| all.iter().filter(|one| one.title.eq_ignore_ascii_case(title)).count() > 1;
        all.iter().map(|one| if is_shared(&one.title) { &one.heading } else { &one.title }).cloned().collect()
    }
}
