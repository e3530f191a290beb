use std::sync::Arc;

use super::Revision;
use super::edit::{Content, Edit};
use super::history::{History, UndoStep};
use crate::formats::CourseFormat;
use crate::maze::{Case, Details, Maze};
use crate::suite::{Suite, SuiteInfo};

/// A maze or a suite of them, with one history. It always has at least one case.
#[derive(Debug)]
pub struct Document {
    content: Content,
    history: History,
    revision: Revision,
    saved: Option<Revision>,
}

impl Document {
    pub fn of_case(case: Case) -> Self {
        Self::of_case_in(case, None)
    }

    /// Returns a lone maze in another course's format, or in the handout's if there is none.
    pub fn of_case_in(case: Case, format: Option<Arc<CourseFormat>>) -> Self {
        Self::new(Suite { cases: vec![case], info: SuiteInfo { format, ..SuiteInfo::default() } }, false)
    }

    pub fn of_suite(suite: Suite) -> Self {
        Self::new(suite, true)
    }

    fn new(suite: Suite, is_suite: bool) -> Self {
        assert!(!suite.cases.is_empty(), "readers and generators never make an empty suite");
        let revision = Revision::fresh();
        Self {
            content: Content { suite, is_suite, current: 0 },
            history: History::default(),
            revision,
            saved: Some(revision),
        }
    }

    /// For work that exists nowhere else, and so counts as modified from the start.
    pub fn unsaved(self) -> Self {
        Self { saved: None, ..self }
    }

    pub fn suite(&self) -> &Suite {
        &self.content.suite
    }

    /// Returns the format that the mazes are written in, if it is another course's.
    pub fn format(&self) -> Option<&CourseFormat> {
        self.suite().info.format.as_deref()
    }

    /// Changes the format, and drops the current case's further symbols if `drops_symbols` is true, as one step.
    pub fn set_format(&mut self, format: CourseFormat, drops_symbols: bool) {
        let info = SuiteInfo { format: format.unless_default().map(Arc::new), ..self.suite().info.clone() };
        let mut edits = Vec::from_iter((info != self.suite().info).then_some(Edit::Info(info)));
        if drops_symbols {
            let details = Details { symbols: None, ..self.case().details.clone() };
            edits.push(Edit::Details { case: self.current(), details });
        }
        self.commit("change the format", edits);
    }

    pub fn is_suite(&self) -> bool {
        self.content.is_suite
    }

    pub fn current(&self) -> usize {
        self.content.current
    }

    pub fn case(&self) -> &Case {
        &self.suite().cases[self.current()]
    }

    pub fn maze(&self) -> &Maze {
        &self.case().maze
    }

    /// Brings a case to the canvas, which is no change to the document.
    pub fn show(&mut self, case: usize) {
        self.content.current = case.min(self.suite().cases.len() - 1);
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn is_modified(&self) -> bool {
        self.saved != Some(self.revision)
    }

    pub fn mark_saved(&mut self, revision: Revision) {
        self.saved = Some(revision);
    }

    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    pub fn next_undo(&self) -> Option<&'static str> {
        self.history.next_undo()
    }

    pub fn next_redo(&self) -> Option<&'static str> {
        self.history.next_redo()
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.content, &mut self.revision);
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.content, &mut self.revision);
    }

    /// Makes `maze` the current case's, as one step. An equal maze makes no step.
    pub fn set_maze(&mut self, label: &'static str, maze: Maze) {
        if let Some(edit) = Edit::between(self.current(), self.maze(), maze) {
            self.commit(label, vec![edit]);
        }
    }

    pub(super) fn commit(&mut self, label: &'static str, edits: Vec<Edit>) {
        if !edits.is_empty() {
            let step = UndoStep { label, edits, revision: Revision::fresh() };
            self.history.commit(step, &mut self.content, &mut self.revision);
        }
    }
}
