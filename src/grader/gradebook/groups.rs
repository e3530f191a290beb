//! Groups of submissions that have something in common, so that a person can decide on them together.

use std::collections::{BTreeMap, BTreeSet};

use super::{Change, Gradebook, GradebookRow, RowId};
use crate::grader::marking::{CaseOutcome, DoubtKind};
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
    Technicality(Technicality),
    /// The marks are in review for this reason, which is not a technicality.
    Doubt(DoubtKind),
    Unmarked,
    CopiesDiffer,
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

    /// Returns the changes that confirm the computed marks that are in review for this reason and no other.
    pub fn confirm_group(&self, kind: DoubtKind) -> Vec<Change> {
        let members = self.rows.iter().filter(|row| row.doubts().iter().all(|doubt| doubt.kind == kind));
        members.filter_map(GradebookRow::confirm_if_in_review).collect()
    }
}

impl GroupKind {
    pub fn is_a_failure(&self) -> bool {
        matches!(self, Self::Mistake(_) | Self::FailAlike(_))
    }

    /// Returns a few words that say what the members have in common.
    pub fn title(&self) -> String {
        match self {
            Self::Technicality(technicality) => technicality.title().to_owned(),
            Self::Unmarked => "Not marked".to_owned(),
            Self::Doubt(kind) => kind.title().to_owned(),
            Self::CopiesDiffer => "Team members' copies differ".to_owned(),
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
    let doubts = row.doubts().into_iter().map(|doubt| doubt.kind);
    let doubts: BTreeSet<DoubtKind> = doubts.filter(|kind| !matches!(kind, DoubtKind::Technicality(_))).collect();
    kinds.extend(doubts.into_iter().map(GroupKind::Doubt));
    let flags = [
        (GroupKind::Unmarked, row.points().is_none() && !row.is_waiting_to_run()),
        (GroupKind::CopiesDiffer, !row.differing_copies.is_empty()),
    ];
    kinds.extend(flags.into_iter().filter(|(_, applies)| *applies).map(|(kind, _)| kind));
    let has_failed = row.counted_passes() < row.main_attempts().len();
    if let Some(trial) = row.main_trial().filter(|_| has_failed && row.technicalities().is_empty()) {
        kinds.push(match &row.likely()[..] {
            [mistake] => GroupKind::Mistake(mistake.title()),
            _ => GroupKind::FailAlike(trial.attempts.iter().map(|made| (made.outcome, made.verdict())).collect()),
        });
    }
    kinds
}
