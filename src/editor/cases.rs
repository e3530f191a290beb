//! Changes to the list of cases. Each is one undo step.

use super::Document;
use super::edit::Edit;
use crate::maze::{Case, Details, Verdict, Visibility};
use crate::suite::SuiteInfo;

/// What the case at `index` is to become.
pub struct CaseChange {
    pub index: usize,
    pub case: Case,
}

impl Document {
    /// Makes the lone maze the first case of a suite, with this `name` and `intended` verdict unless it has its own.
    pub fn start_suite(&mut self, name: &str, intended: Option<Verdict>) {
        if self.is_suite() {
            return;
        }
        let mut details = self.case().details.clone();
        if details.name.is_empty() {
            details.name = name.to_owned();
        }
        details.intended = details.intended.or(intended);
        self.commit("start a suite", vec![Edit::IsSuite(true), Edit::Details { case: 0, details }]);
    }

    /// Adds cases after the one on the canvas, each under a name that no other has.
    pub fn add_cases(&mut self, cases: Vec<Case>) {
        let mut taken: Vec<String> = self.suite().cases.iter().map(|case| case.details.name.clone()).collect();
        let mut edits = Vec::new();
        for (index, mut case) in cases.into_iter().enumerate() {
            case.details.name = unused_name(&case.details.name, &taken);
            taken.push(case.details.name.clone());
            edits.push(Edit::Insert { at: self.current() + 1 + index, case });
        }
        self.commit("add a case", edits);
    }

    /// Changes several cases as one step. A new name is numbered if another case has it.
    pub fn change_cases(&mut self, label: &'static str, changes: Vec<CaseChange>) {
        let current = self.current();
        let mut names: Vec<String> = self.suite().cases.iter().map(|case| case.details.name.clone()).collect();
        for change in &changes {
            if change.case.details.name != names[change.index] {
                names[change.index].clear();
            }
        }
        let mut edits = Vec::new();
        for CaseChange { index, case: Case { mut details, maze } } in changes {
            let old = &self.suite().cases[index];
            if details.name != old.details.name && self.is_suite() {
                details.name = unused_name(&details.name, &names);
                names[index].clone_from(&details.name);
            }
            edits.extend(Edit::between(index, &old.maze, maze));
            if details != old.details {
                edits.push(Edit::Details { case: index, details });
            }
        }
        self.commit(label, edits);
        self.show(current);
    }

    /// Sets whether students see these cases.
    pub fn set_visibility(&mut self, cases: &[usize], visibility: Visibility) {
        let label = if visibility == Visibility::Visible { "show to students" } else { "hide from students" };
        self.change_details(label, |index, details| {
            if cases.contains(&index) {
                details.visibility = visibility;
            }
        });
    }

    /// Makes these the only visible cases. Any other case that is to be shown later stays so.
    pub fn show_only(&mut self, cases: &[usize]) {
        self.change_details("show only some cases", |index, details| {
            if cases.contains(&index) {
                details.visibility = Visibility::Visible;
            } else if details.visibility == Visibility::Visible {
                details.visibility = Visibility::Hidden;
            }
        });
    }

    /// Renames a case. A blank name changes nothing, and a name that another case has is numbered.
    pub fn rename_case(&mut self, case: usize, name: &str) {
        self.change_details("rename a case", |index, details| {
            if index == case && !name.trim().is_empty() {
                details.name = name.trim().to_owned();
            }
        });
    }

    fn change_details(&mut self, label: &'static str, change: impl Fn(usize, &mut Details)) {
        let mut changes = Vec::new();
        for (index, old) in self.suite().cases.iter().enumerate() {
            let mut details = old.details.clone();
            change(index, &mut details);
            if details != old.details {
                changes.push(CaseChange { index, case: Case { details, maze: old.maze.clone() } });
            }
        }
        self.change_cases(label, changes);
    }

    /// `cases` are in rising order. They cannot be all, since a suite has at least one.
    pub fn remove_cases(&mut self, cases: &[usize]) {
        if cases.len() < self.suite().cases.len() {
            let label = if cases.len() == 1 { "remove a case" } else { "remove cases" };
            self.commit(label, cases.iter().rev().map(|&at| Edit::Remove { at }).collect());
        }
    }

    pub fn set_details(&mut self, details: Details) {
        let case = Case { details, maze: self.maze().clone() };
        self.change_cases("name and notes", vec![CaseChange { index: self.current(), case }]);
    }

    pub fn move_case(&mut self, by: isize) {
        let from = self.current();
        if let Some(to) = from.checked_add_signed(by)
            && to < self.suite().cases.len()
        {
            self.commit("move a case", vec![Edit::Move { from, to }]);
        }
    }

    pub fn set_info(&mut self, info: SuiteInfo) {
        if info != self.suite().info {
            self.commit("suite settings", vec![Edit::Info(info)]);
        }
    }
}

/// `wanted`, numbered if need be to differ from every name in `taken`.
fn unused_name(wanted: &str, taken: &[String]) -> String {
    let stem = if wanted.is_empty() { "case" } else { wanted };
    let mut name = stem.to_owned();
    let mut number = 1;
    while taken.contains(&name) {
        number += 1;
        name = format!("{stem}-{number}");
    }
    name
}

/// One change to the details of several cases. What is `None` stays as each case has it.
#[derive(Clone, Debug, Default)]
pub struct DetailsChange {
    /// The cases are numbered after it.
    pub name: Option<String>,
    pub points: Option<f64>,
    pub visibility: Option<Visibility>,
    pub intended: Option<Option<Verdict>>,
}

impl DetailsChange {
    /// For the case with this `index` among `count`.
    pub fn apply(&self, details: &mut Details, index: usize, count: usize) {
        if let Some(intended) = self.intended {
            details.set_intended(intended);
        }
        if let Some(name) = &self.name {
            // Numbers of one width sort as they count.
            details.name = format!("{name}-{:0digits$}", index + 1, digits = count.to_string().len());
        }
        details.points = self.points.unwrap_or(details.points);
        details.visibility = self.visibility.unwrap_or(details.visibility);
    }
}
