//! Changes to the list of cases. Each is one undo step.

use super::Document;
use super::edit::Edit;
use crate::maze::{Case, SuiteInfo};

impl Document {
    /// Makes the lone maze the first case of a suite, called `name` unless it has one.
    pub fn start_suite(&mut self, name: &str) {
        let mut details = self.case().details.clone();
        if details.name.is_empty() {
            details.name = name.to_owned();
        }
        let edits = [Edit::IsSuite(true), Edit::Details { case: 0, details }];
        self.commit("start a suite", edits.into_iter().filter(|_| !self.is_suite()).collect::<Vec<_>>());
    }

    /// Adds cases after the one on the canvas, each under a name that no other has.
    pub fn add_cases(&mut self, cases: Vec<Case>) {
        let (first, mut names) = (self.current() + 1, Vec::new());
        let edits = cases.into_iter().enumerate().map(|(index, mut case)| {
            case.details.name = self.name_apart_from(&case.details.name, &names);
            names.push(case.details.name.clone());
            Edit::Insert { at: first + index, case }
        });
        let edits: Vec<Edit> = edits.collect();
        self.commit("add a case", edits);
    }

    /// The last case stays.
    pub fn remove_case(&mut self) {
        self.commit("remove a case", (self.suite().cases.len() > 1).then(|| Edit::Remove { at: self.current() }));
    }

    pub fn move_case(&mut self, by: isize) {
        let (from, count) = (self.current(), self.suite().cases.len());
        self.commit(
            "move a case",
            from.checked_add_signed(by).filter(|&to| to < count).map(|to| Edit::Move { from, to }),
        );
    }

    pub fn set_info(&mut self, info: SuiteInfo) {
        self.commit("suite settings", (info != self.suite().info).then_some(Edit::Info(info)));
    }

    /// `wanted`, numbered if need be to differ from `also` and from every case.
    fn name_apart_from(&self, wanted: &str, also: &[String]) -> String {
        let others = self.suite().cases.iter().map(|case| &case.details.name);
        let (taken, stem): (Vec<_>, _) =
            (others.chain(also).collect(), if wanted.is_empty() { "case" } else { wanted });
        let mut names = std::iter::once(stem.to_owned()).chain((2..).map(|number| format!("{stem}-{number}")));
        names.find(|name| !taken.contains(&name)).unwrap_or_default()
    }
}
