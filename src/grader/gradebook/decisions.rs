//! A person's decisions. They are stored apart from the computed marks, in the gradebook's history.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::grader::runner::Fingerprint;
use crate::suite::{Technicalities, Technicality};

/// The id of a row in a gradebook. It stays the same when a newer submission replaces the row's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RowId(pub i64);

/// One recorded decision. `files` is the fingerprint of the files that the person saw. This type is stored in
/// gradebooks, so its serialized names must not change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Mark {
        row: RowId,
        files: String,
        points: Option<f64>,
    },
    /// Makes the computed mark final, for as long as the files and that mark stay the same.
    Confirm {
        row: RowId,
        files: String,
        points: f64,
    },
    Comment {
        row: RowId,
        files: String,
        text: String,
    },
    Main {
        row: RowId,
        file: Option<String>,
    },
    #[serde(rename = "rule")]
    Technicality {
        #[serde(rename = "slip")]
        technicality: Technicality,
        #[serde(rename = "ruling")]
        decision: Option<TechnicalityDecision>,
    },
    #[serde(rename = "slip_comment")]
    TechnicalityComment {
        #[serde(rename = "slip")]
        technicality: Technicality,
        text: String,
    },
}

/// A decision about all the programs that have one technicality.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TechnicalityDecision {
    Accept,
    /// Accept the technicality, and deduct this many points.
    Deduct(f64),
    /// Keep the strict marks.
    Leave,
}

/// The decisions that are in force.
#[derive(Clone, Debug, Default)]
pub struct Decisions {
    pub technicalities: BTreeMap<Technicality, TechnicalityDecision>,
    pub technicality_comments: BTreeMap<Technicality, String>,
    pub rows: HashMap<RowId, Decision>,
}

/// The decisions about one submission.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decision {
    pub points: Option<f64>,
    pub comment: String,
    pub main: Option<String>,
    /// The computed mark that a person confirmed.
    pub confirmed: Option<f64>,
    /// The fingerprint that the submission had when the mark was given or confirmed.
    marked_files: String,
    /// The fingerprint that the submission had when the comment was written or last confirmed by a mark.
    commented_files: String,
}

impl Decisions {
    /// Returns the decisions that are in force after these changes.
    pub fn after<'a>(changes: impl IntoIterator<Item = &'a Change>) -> Self {
        let mut decisions = Self::default();
        for change in changes {
            decisions.apply(change.clone());
        }
        decisions
    }

    /// Returns the accepted technicalities. A decision overrides what the suite accepts.
    pub fn accepted(&self, by_suite: &Technicalities) -> Technicalities {
        let is_accepted = |technicality: &Technicality| match self.technicalities.get(technicality) {
            Some(decision) => *decision != TechnicalityDecision::Leave,
            None => by_suite.contains(technicality),
        };
        Technicality::iter().filter(is_accepted).collect()
    }

    /// Returns the technicalities that a person decided not to accept.
    pub fn refused(&self) -> Technicalities {
        let left = self.technicalities.iter().filter(|(_, decision)| **decision == TechnicalityDecision::Leave);
        left.map(|(technicality, _)| *technicality).collect()
    }

    pub fn deduction(&self, technicality: Technicality) -> Option<f64> {
        match self.technicalities.get(&technicality) {
            Some(&TechnicalityDecision::Deduct(points)) => Some(points),
            _ => None,
        }
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Mark { row, files, points } => self.rows.entry(row).or_default().settle(files, points, None),
            Change::Confirm { row, files, points } => {
                self.rows.entry(row).or_default().settle(files, None, Some(points))
            }
            Change::Comment { row, files, text } => {
                let decision = self.rows.entry(row).or_default();
                decision.comment = text;
                decision.commented_files = files;
            }
            Change::Main { row, file } => self.rows.entry(row).or_default().main = file,
            Change::Technicality { technicality, decision: Some(decision) } => {
                self.technicalities.insert(technicality, decision);
            }
            Change::Technicality { technicality, decision: None } => {
                self.technicalities.remove(&technicality);
            }
            Change::TechnicalityComment { technicality, text } => {
                self.technicality_comments.insert(technicality, text);
            }
        }
    }
}

impl Decision {
    /// Records a mark that was set or confirmed for these files. The comment then counts as checked too.
    fn settle(&mut self, files: String, points: Option<f64>, confirmed: Option<f64>) {
        (self.points, self.confirmed) = (points, confirmed);
        self.commented_files.clone_from(&files);
        self.marked_files = files;
    }

    /// Returns true if the mark or the comment was given when the submission had different files.
    pub fn is_about_other_files(&self, files: &Fingerprint) -> bool {
        (self.points.or(self.confirmed).is_some() && self.marked_files != files.to_string())
            || (!self.comment.is_empty() && self.commented_files != files.to_string())
    }
}
