//! A gradebook's history. Each decision, change of rubric and grading is a step, and every step but the first can be
//! undone and redone. These types are stored, so their serialized names must not change.

use serde::{Deserialize, Serialize};

use super::database::{Access, StoreError};
use super::marking_rules::MarkingRules;
use super::tables::Tables;
use super::{Change, Gradebook, GradingOptions};
use crate::fs::FileError;
use crate::words::list;

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// A later step has a higher number, and no number is used twice.
    pub number: i64,
    pub action: Action,
    pub is_undone: bool,
}

/// What one step did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Decisions that were made together.
    Decisions(Vec<Change>),
    Rubric,
    /// A grading, with what it changed, such as `added 2 submissions`.
    Grading(String),
}

/// Which suite, options and submissions make up the class.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassState {
    /// The id of the suite that gives the marks.
    pub suite: i64,
    /// The rules that the suite came with, before any were changed in the gradebook. Version 1 did not keep them.
    pub given_rules: Option<MarkingRules>,
    pub options: GradingOptions,
    /// The id of each row's version of its submission, in the order of the rows.
    pub present: Vec<i64>,
    /// The ids of the submissions that have left their download. Their decisions return if they do.
    pub withdrawn: Vec<i64>,
    /// The warnings from reading the downloads and running the programs.
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Undo,
    Redo,
}

impl Step {
    /// Returns the number of the step that left the class as it is now.
    pub fn last_with_class(history: &[Self]) -> Option<i64> {
        history.iter().rfind(|step| !step.is_undone && !step.is_decision()).map(|step| step.number)
    }

    /// Returns the decisions that are not undone, oldest first.
    pub fn decisions(history: &[Self]) -> impl Iterator<Item = &Change> {
        history.iter().filter(|step| !step.is_undone).flat_map(|step| match &step.action {
            Action::Decisions(changes) => &changes[..],
            Action::Rubric | Action::Grading(_) => &[],
        })
    }

    pub fn is_decision(&self) -> bool {
        matches!(self.action, Action::Decisions(_))
    }

    /// Returns the words that follow *Undo* in a menu.
    pub fn noun(&self) -> &'static str {
        match self.action {
            Action::Decisions(_) => "decision",
            Action::Rubric => "change of rubric",
            Action::Grading(_) => "grading",
        }
    }

    /// Returns a sentence that says that this step was undone or redone in `gradebook`, and what it was.
    pub fn news(&self, direction: Direction, gradebook: &Gradebook) -> String {
        let verb = if direction == Direction::Undo { "Undid" } else { "Redid" };
        match &self.action {
            Action::Decisions(changes) => {
                format!("{verb} {}.", list(changes.iter().map(|change| gradebook.describe(change))))
            }
            Action::Rubric => format!("{verb} a {}.", self.noun()),
            Action::Grading(what) => format!("{verb} the grading that {what}."),
        }
    }
}

impl Gradebook {
    /// Names a decision and whom it is about, as in `the mark 9 for Student One (1001)`.
    fn describe(&self, change: &Change) -> String {
        let (what, row) = match change {
            Change::Mark { row, points: Some(points), .. } => (format!("the mark {points}"), row),
            Change::Mark { row, points: None, .. } => ("the return to the computed mark".to_owned(), row),
            Change::Confirm { row, points, .. } => (format!("the confirmation of the mark {points}"), row),
            Change::Comment { row, .. } => ("the change to the comment".to_owned(), row),
            Change::Main { row, .. } => ("the choice of main file".to_owned(), row),
            Change::Technicality { technicality, .. } => {
                return format!("the decision on \"{}\"", technicality.title());
            }
            Change::TechnicalityComment { technicality, .. } => {
                return format!("the change to the comment on \"{}\"", technicality.title());
            }
        };
        match self.row(*row) {
            Some(row) => format!("{what} for {}", row.submission.label()),
            None => what,
        }
    }

    /// Returns the step that would be undone or redone next.
    pub fn next_step(&self, direction: Direction) -> Option<&Step> {
        let mut steps = self.history.iter().skip(1);
        match direction {
            Direction::Undo => steps.rfind(|step| !step.is_undone),
            Direction::Redo => steps.find(|step| step.is_undone),
        }
    }

    /// Undoes or redoes the next step, and returns it. It refuses if another program has made another step the next.
    pub fn take_step(&mut self, direction: Direction) -> Result<Step, FileError> {
        let seen = self.next_step(direction).cloned();
        self.change(|gradebook, tables| {
            if gradebook.next_step(direction) != seen.as_ref() {
                let why = format!("another program has just changed it. Look at it again before you {direction}.");
                return Err(StoreError::Refused(why));
            }
            let step = gradebook.show_step(direction, tables)?;
            tables.update_step(&step).map(|()| step)
        })
    }

    /// Returns a snapshot as undoing or redoing the next step would leave it. Nothing is recorded.
    pub fn preview_step(&self, direction: Direction) -> Result<Self, FileError> {
        let mut preview = self.clone();
        self.database.transact(Access::Read, |tables| preview.show_step(direction, tables))?;
        Ok(preview)
    }

    /// Undoes or redoes the next step in this snapshot only, and returns it.
    fn show_step(&mut self, direction: Direction, tables: &Tables<'_>) -> Result<Step, StoreError> {
        let nothing = || StoreError::Refused(format!("there is no decision or other change to {direction}."));
        let step =
            Step { is_undone: direction == Direction::Undo, ..self.next_step(direction).ok_or_else(nothing)?.clone() };
        for stored in self.history.iter_mut().filter(|stored| stored.number == step.number) {
            stored.is_undone = step.is_undone;
        }
        if step.is_decision() {
            self.assess();
        } else {
            *self = Self::load(tables, self.history.clone(), &self.rows)?;
        }
        Ok(step)
    }
}
