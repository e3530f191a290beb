//! Groups of submissions that have something in common, so that a person can decide on them together.

use std::collections::BTreeMap;

use super::{Gradebook, GradebookRow, RowId};
use crate::grader::marking::CaseOutcome;
use crate::maze::Verdict;
use crate::suite::Technicality;
use crate::words::count;

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub kind: GroupKind,
    pub rows: Vec<RowId>,
}

/// What the members of a group have in common. Groups are listed in the order of these variants.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GroupKind {
    Changed,
    Technicality(Technicality),
    Unmarked,
    Doubtful,
    CopiesDiffer,
    SecondFile,
    /// The programs make the known mistake that has this title.
    Mistake(String),
    /// The programs have the same outcome and verdict on each case.
    FailAlike(Vec<(CaseOutcome, Option<Verdict>)>),
}

impl Gradebook {
    /// Returns the groups. A failure that only one submission has is not a group.
    pub fn groups(&self) -> Vec<Group> {
        let mut members = BTreeMap::<GroupKind, Vec<RowId>>::new();
        for row in &self.rows {
            for kind in kinds_of(row) {
                members.entry(kind).or_default().push(row.id);
            }
        }
        let groups = members.into_iter().map(|(kind, rows)| Group { kind, rows });
        groups.filter(|group| group.rows.len() > 1 || !group.kind.is_a_failure()).collect()
    }

    /// Returns the undecided technicalities that cost points, each with the number of submissions that have it.
    pub fn undecided_technicalities(&self) -> BTreeMap<Technicality, usize> {
        let mut counts = BTreeMap::new();
        for &technicality in self.rows.iter().filter(|row| row.decision.points.is_none()).flat_map(|row| &row.undecided)
        {
            *counts.entry(technicality).or_default() += 1;
        }
        counts
    }
}

impl GroupKind {
    pub fn is_a_failure(&self) -> bool {
        matches!(self, Self::Mistake(_) | Self::FailAlike(_))
    }

    /// Returns a few words that say what the members have in common.
    pub fn title(&self) -> String {
        match self {
            Self::Changed => "Changed since you decided".to_owned(),
            Self::Technicality(technicality) => technicality.title().to_owned(),
            Self::Unmarked => "Not marked".to_owned(),
            Self::Doubtful => "The mark is in doubt".to_owned(),
            Self::CopiesDiffer => "Team members' copies differ".to_owned(),
            Self::SecondFile => "A second file to mark".to_owned(),
            Self::Mistake(title) => title.clone(),
            Self::FailAlike(results) => {
                let failed = results.iter().filter(|(outcome, _)| *outcome != CaseOutcome::Pass).count();
                if failed == results.len() {
                    return "Every case fails alike".to_owned();
                }
                format!("Wrong on the same {}", count(failed, "case"))
            }
        }
    }
}

fn kinds_of(row: &GradebookRow) -> Vec<GroupKind> {
    let mut kinds: Vec<GroupKind> = row.technicalities().into_iter().map(GroupKind::Technicality).collect();
    let is_open = row.decision.points.is_none();
    let flags = [
        (GroupKind::Changed, row.has_changed_since_decision()),
        (GroupKind::Unmarked, row.points().is_none() && !row.is_waiting_to_run()),
        (GroupKind::Doubtful, row.is_in_doubt()),
        (GroupKind::CopiesDiffer, !row.differing_copies.is_empty()),
        (GroupKind::SecondFile, is_open && !row.assessment.for_review.is_empty()),
    ];
    kinds.extend(flags.into_iter().filter(|(_, applies)| *applies).map(|(kind, _)| kind));
    if let Some(trial) = row.main_trial().filter(|trial| !trial.passed_all() && row.technicalities().is_empty()) {
        kinds.push(match &row.likely()[..] {
            [mistake] => GroupKind::Mistake(mistake.title()),
            _ => GroupKind::FailAlike(trial.attempts.iter().map(|made| (made.outcome, made.verdict())).collect()),
        });
    }
    kinds
}
