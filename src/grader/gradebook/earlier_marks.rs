//! The marks that a version 1 gradebook computed. They may have been given out, so a person must see each one that a
//! corrected rule or runner changes. These types are stored, so their fields must keep their names.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::decisions::Decisions;
use super::{GradebookRow, RowId, TechnicalityDecision};
use crate::suite::Technicality;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct EarlierMarks {
    /// The id of the suite that gave the marks.
    pub suite: i64,
    /// The decisions on technicalities that the marks followed.
    pub technicalities: BTreeMap<Technicality, TechnicalityDecision>,
    pub marks: BTreeMap<RowId, EarlierMark>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct EarlierMark {
    /// The fingerprint of the files that earned it.
    pub files: String,
    pub points: f64,
    /// Whether the corrected rules gave another mark for the same runs.
    pub was_corrected: bool,
}

impl EarlierMarks {
    /// Returns the earlier mark that a row's mark must be compared with. There is none if a difference could only come
    /// from new files, or from a person's own change to the suite or to a technicality.
    pub fn of(&self, row: &GradebookRow, suite: i64, decisions: &Decisions) -> Option<f64> {
        let mark = self.marks.get(&row.id).filter(|mark| mark.files == row.fingerprint.to_string())?;
        let has_same_rubric = suite == self.suite && decisions.technicalities == self.technicalities;
        (mark.was_corrected || has_same_rubric).then_some(mark.points)
    }
}
