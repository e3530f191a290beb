//! One traced run, as far as it can be understood.

use super::finding::{Breakdown, Finding};
use super::pours::compare;
use super::recording::{Mend, Recording, Roles, Snapshot};
use super::roles::roles_of;
use super::trace::{FaultStage, TracedPour};
use super::view::View;
use crate::grader::marking::Attempt;
use crate::suite::PreparedCase;
use crate::suite::Technicalities;

pub const NOT_UNDERSTOOD: &str =
    "flood_fill does not paint a matrix as the handout's does, so its pours cannot be followed.";

pub type RunTraced<'a, E> = &'a mut dyn FnMut(&PreparedCase, &Mend, &Technicalities) -> Result<Attempt, E>;

pub struct Observed<'a> {
    pub case: &'a PreparedCase,
    pub attempt: Attempt,
    pub recording: Recording,
    pub breakdown: Option<Breakdown>,
    /// None if no pour was understood.
    pub watched: Option<Watched>,
}

pub struct Watched {
    pub first_matrix: Snapshot,
    pub view: View,
    pub roles: Roles,
    /// One for each call, as far as they were understood. There is at least one.
    pub pours: Vec<TracedPour>,
}

impl Watched {
    fn new(recording: &Recording, case: &PreparedCase) -> Option<Self> {
        let first_matrix = recording.calls.first()?.before.clone()?;
        let view = View::of(&first_matrix, &case.maze);
        let roles = roles_of(&recording.calls, &view);
        let pours: Vec<_> = recording.calls.iter().map_while(|call| compare(call, &roles, &view, &case.maze)).collect();
        (!pours.is_empty()).then_some(Self { first_matrix, view, roles, pours })
    }

    pub fn name(&self, index: usize) -> String {
        format!("Pour {} ({})", index + 1, self.pours[index].title())
    }
}

impl<'a> Observed<'a> {
    pub fn new<E>(case: &'a PreparedCase, run: RunTraced<'_, E>) -> Result<Self, E> {
        let attempt = run(case, &Mend::default(), &Technicalities::new())?;
        let recording = Recording::read(attempt.run.as_ref().map_or("", |run| &run.findings));
        let breakdown = Breakdown::of(&attempt, &recording);
        Ok(Self { case, watched: Watched::new(&recording, case), attempt, recording, breakdown })
    }

    pub fn unknown(&self, message: &str) -> Finding {
        Finding::new(FaultStage::Unknown, message).and_breakdown(self.breakdown.as_ref())
    }
}

pub fn is_right<E>(case: &PreparedCase, mend: &Mend, run: RunTraced<'_, E>) -> Result<bool, E> {
    Ok(run(case, mend, &Technicalities::new())?.is_right_in_substance())
}
