//! Makes one traced run, and interprets its recording.

use std::sync::LazyLock;

use super::matrix_layout::MatrixLayout;
use super::pours::compare;
use super::recording::{ArgumentRoles, MatrixSnapshot, Recording, Substitution};
use super::roles::roles_of;
use super::trace::{FaultStage, TracedPour};
use super::trace_finding::{BadEnding, TraceFinding};
use crate::grader::marking::Attempt;
use crate::maze::{Case, Verdict};
use crate::suite::{PreparedCase, Technicalities};

pub const NOT_UNDERSTOOD: &str =
    "flood_fill does not paint a matrix in the way that the handout describes, so its pours cannot be followed.";

/// A function that runs the program under `tracer.py`, and judges its answer.
pub type RunWithTracer<'a, E> = &'a mut dyn FnMut(&PreparedCase, &Substitution, &Technicalities) -> Result<Attempt, E>;

/// One run under `tracer.py`, with everything that could be worked out from it.
pub struct TracedRun<'a> {
    pub case: &'a PreparedCase,
    pub attempt: Attempt,
    pub recording: Recording,
    pub bad_ending: Option<BadEnding>,
    /// The pours, or `None` if not even the first could be understood.
    pub followed: Option<FollowedPours>,
}

/// The calls of the student's fill, interpreted as pours on the maze.
pub struct FollowedPours {
    pub first_matrix: MatrixSnapshot,
    pub layout: MatrixLayout,
    pub roles: ArgumentRoles,
    /// One pour for each call, up to the first call that could not be understood. It is never empty.
    pub pours: Vec<TracedPour>,
}

impl FollowedPours {
    fn new(recording: &Recording, case: &PreparedCase) -> Option<Self> {
        let first_matrix = recording.calls.first()?.before.clone()?;
        let layout = MatrixLayout::of(&first_matrix, &case.maze);
        let roles = roles_of(&recording.calls, &layout);
        let pours: Vec<_> =
            recording.calls.iter().map_while(|call| compare(call, &roles, &layout, &case.maze)).collect();
        (!pours.is_empty()).then_some(Self { first_matrix, layout, roles, pours })
    }

    /// Returns a pour's name for messages, such as `Pour 2 (2 over 1)`.
    pub fn name(&self, index: usize) -> String {
        format!("Pour {} ({})", index + 1, self.pours[index].title())
    }
}

impl<'a> TracedRun<'a> {
    pub fn new<E>(case: &'a PreparedCase, run: RunWithTracer<'_, E>) -> Result<Self, E> {
        let attempt = run(case, &Substitution::default(), &Technicalities::new())?;
        let recording = Recording::read(attempt.run.as_ref().map_or("", |run| &run.findings));
        let bad_ending = BadEnding::of(&attempt, &recording);
        Ok(Self { case, followed: FollowedPours::new(&recording, case), attempt, recording, bad_ending })
    }

    /// Returns a finding that blames no stage.
    pub fn unknown(&self, message: &str) -> TraceFinding {
        TraceFinding::new(FaultStage::Unknown, message).with_bad_ending(self.bad_ending.as_ref())
    }
}

/// Returns true if the program finds the right verdict for `case` when `substitution` is applied.
pub fn is_right<E>(case: &PreparedCase, substitution: &Substitution, run: RunWithTracer<'_, E>) -> Result<bool, E> {
    Ok(run(case, substitution, &Technicalities::new())?.is_right_in_substance())
}

/// Returns a very simple maze with this verdict. If something unusual in a program does no harm on these mazes, the
/// student probably intended it.
///
/// They are square and their routes go only right and down, so that few other faults show on them.
pub fn simple_case(verdict: Verdict) -> &'static PreparedCase {
    const ALIVE: &str = "#####\n    #\n### #\n#    \n#####\n";
    const DEAD: &str = "#######\n   M  #\n##### #\n#     #\n##### #\n#      \n#######\n";
    const STUCK: &str = "#######\n   M  #\n##### #\n#     #\n#######\n#      \n#######\n";
    static CASES: LazyLock<[PreparedCase; 3]> = LazyLock::new(|| {
        [ALIVE, DEAD, STUCK].map(|text| {
            let maze = crate::formats::read_with_handout_ends(text.as_bytes()).expect("it is a maze").maze;
            PreparedCase::new(Case::new("simple", maze), String::new()).expect("it has the handout's ends")
        })
    });
    CASES.iter().find(|case| case.expected() == verdict).expect("there is one of each")
}
