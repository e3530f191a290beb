//! Decides whether a mark can be given as it stands. The window, the reports and the exports all follow this.

use serde::Serialize;

use super::{Assessment, Doubt, DoubtKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum MarkStatus {
    /// The suite and the program's own logic settle the mark, or a person has set or confirmed it.
    Final,
    /// A person could reasonably give another mark.
    Review,
    Unmarked,
}

/// What a person has done about one submission.
#[derive(Clone, Copy, Debug, Default)]
pub struct PersonsCheck {
    /// Whether a person has set the mark, or has confirmed the one that is computed now.
    pub has_settled_mark: bool,
    /// Whether the submission's files have changed since a person decided on it.
    pub is_about_other_files: bool,
}

/// Returns a mark's status, with the doubts that keep it from being final. Only a mark in review has doubts.
pub fn status(assessment: &Assessment, check: PersonsCheck) -> (MarkStatus, Vec<Doubt>) {
    if assessment.marks.is_err() && !check.has_settled_mark {
        return (MarkStatus::Unmarked, Vec::new());
    }
    let mut doubts = Vec::new();
    if check.is_about_other_files {
        doubts.push(DoubtKind::Changed.because("The program has changed since you decided on it. Look at it again."));
    }
    if check.is_about_other_files || !check.has_settled_mark {
        doubts.extend(assessment.doubts.iter().cloned());
    }
    (if doubts.is_empty() { MarkStatus::Final } else { MarkStatus::Review }, doubts)
}
