//! Keeps the changes that a person made to a gradebook's rubric when a suite is graded into it again.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::suite::{Marking, Rubric, SuiteInfo, Technicalities, Technicality};

/// The settings of a suite that decide marks. This type is stored, so its fields must keep their names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkingRules {
    marking: Marking,
    rubric: Rubric,
    accepted: Technicalities,
    partial_credit: bool,
    out_of: Option<f64>,
}

impl MarkingRules {
    pub fn of(info: &SuiteInfo) -> Self {
        let SuiteInfo { marking, rubric, accepted, partial_credit, out_of, .. } = info.clone();
        Self { marking, rubric, accepted, partial_credit, out_of }
    }

    /// Returns `info` with these rules.
    pub fn in_place_of(self, info: SuiteInfo) -> SuiteInfo {
        let Self { marking, rubric, accepted, partial_credit, out_of } = self;
        SuiteInfo { marking, rubric, accepted, partial_credit, out_of, ..info }
    }

    /// Returns these rules, with the value from `after` for each setting in which `before` and `after` differ.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let all = [self, before, after];
        Self {
            marking: pick(all.map(|rules| rules.marking)),
            rubric: Rubric {
                runs: pick(all.map(|rules| rules.rubric.runs)),
                alive_or_stuck: pick(all.map(|rules| rules.rubric.alive_or_stuck)),
                dead: pick(all.map(|rules| rules.rubric.dead)),
                advanced: pick(all.map(|rules| rules.rubric.advanced)),
            },
            accepted: Technicality::iter()
                .filter(|code| pick(all.map(|rules| rules.accepted.contains(code))))
                .collect(),
            partial_credit: pick(all.map(|rules| rules.partial_credit)),
            out_of: pick(all.map(|rules| rules.out_of)),
        }
    }
}

fn pick<T: PartialEq>([own, before, after]: [T; 3]) -> T {
    if before == after { own } else { after }
}
