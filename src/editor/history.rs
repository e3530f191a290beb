//! The steps that can be undone and redone.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};

use super::edit::{Content, Edit};

/// Past this the oldest steps are forgotten. The newest always stays.
pub const MAX_BYTES: usize = 256 << 20;

#[derive(Debug, Default)]
pub struct History {
    undo: VecDeque<UndoStep>,
    redo: Vec<UndoStep>,
    undo_bytes: usize,
}

/// Edits that are taken as one, and the revision that they lead to.
#[derive(Debug)]
pub struct UndoStep {
    pub label: &'static str,
    pub edits: Vec<Edit>,
    pub revision: Revision,
}

impl UndoStep {
    /// Returns the step that leads back.
    fn apply(self, content: &mut Content, revision: &mut Revision) -> Self {
        let mut edits: Vec<Edit> = self.edits.into_iter().map(|edit| edit.apply(content)).collect();
        edits.reverse();
        Self { label: self.label, edits, revision: std::mem::replace(revision, self.revision) }
    }

    fn bytes(&self) -> usize {
        self.edits.iter().map(Edit::bytes).sum()
    }
}

impl History {
    pub fn commit(&mut self, step: UndoStep, content: &mut Content, revision: &mut Revision) {
        self.redo.clear();
        self.remember(step.apply(content, revision));
    }

    pub fn undo(&mut self, content: &mut Content, revision: &mut Revision) {
        if let Some(step) = self.undo.pop_back() {
            self.undo_bytes -= step.bytes();
            self.redo.push(step.apply(content, revision));
        }
    }

    pub fn redo(&mut self, content: &mut Content, revision: &mut Revision) {
        if let Some(step) = self.redo.pop() {
            self.remember(step.apply(content, revision));
        }
    }

    pub fn next_undo(&self) -> Option<&'static str> {
        self.undo.back().map(|step| step.label)
    }

    pub fn next_redo(&self) -> Option<&'static str> {
        self.redo.last().map(|step| step.label)
    }

    fn remember(&mut self, step: UndoStep) {
        self.undo_bytes += step.bytes();
        self.undo.push_back(step);
        while self.undo_bytes > MAX_BYTES && self.undo.len() > 1 {
            self.undo_bytes -= self.undo.pop_front().map_or(0, |oldest| oldest.bytes());
        }
    }
}

/// Names one state of one document. Undo goes back to an old number; no other state ever gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    pub(super) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}
