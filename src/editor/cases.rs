//! Changes to the list of cases. Each is one undo step.

use super::Document;
use super::edit::Edit;
use crate::maze::{Case, SuiteInfo};

impl Document {
    /// Makes the lone maze the first case of a suite, called `name` unless it has one.
    pub fn start_suite(&mut self, name: &str) {
        if self.is_suite() {
            return;
        }
        let mut details = self.case().details.clone();
        if details.name.is_empty() {
            details.name = name.to_owned();
        }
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

    /// The last case stays.
    pub fn remove_case(&mut self) {
        if self.suite().cases.len() > 1 {
            self.commit("remove a case", vec![Edit::Remove { at: self.current() }]);
        }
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
