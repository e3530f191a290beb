//! Whether a student who follows the handout gets a maze right.

use std::fmt;
use std::sync::Arc;

use super::{Sweeps, region, solve, sweeps_allowed};
use crate::maze::{Cell, Maze, Plane, Verdict};
use crate::words::grouped;

#[derive(Clone, Debug)]
pub struct Fairness {
    pub verdict: Verdict,
    pub sweeps_needed: Option<usize>,
    pub sweeps_allowed: usize,
    pub findings: Vec<Unfairness>,
    /// The ground that the handout's sweeps never get to.
    pub late: Arc<Plane>,
}

/// A reason why a maze is unfair. It prints in plain words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Unfairness {
    SweepLimit {
        needed: usize,
        allowed: usize,
    },
    PassesInFront,
    SeveralMinotaurs(usize),
    BlockedEnd,
    MovedEnds,
    /// True of a file and not of its maze, so only those who hold the file add it.
    NotCanonical,
}

impl Fairness {
    pub fn of(maze: &Maze) -> Self {
        Self::given(maze, solve(maze).verdict())
    }

    pub fn given(maze: &Maze, verdict: Verdict) -> Self {
        let Sweeps { needed, late } = Sweeps::of(maze, verdict);
        let allowed = sweeps_allowed(maze.size());
        let ends = maze.ends();
        let minotaurs = maze.minotaur_count();
        let mut findings = Vec::new();
        if let Some(needed) = needed
            && needed > allowed
        {
            findings.push(Unfairness::SweepLimit { needed, allowed });
        }
        if verdict == Verdict::Alive && minotaurs > 0 && !has_route_clear_of_minotaurs(maze) {
            findings.push(Unfairness::PassesInFront);
        }
        if minotaurs > 1 {
            findings.push(Unfairness::SeveralMinotaurs(minotaurs));
        }
        if maze.get(ends.entrance) != Cell::Corridor || maze.get(ends.exit) != Cell::Corridor {
            findings.push(Unfairness::BlockedEnd);
        }
        if !maze.has_handout_ends() {
            findings.push(Unfairness::MovedEnds);
        }
        Self { verdict, sweeps_needed: needed, sweeps_allowed: allowed, findings, late: Arc::new(late) }
    }

    pub fn is_fair(&self) -> bool {
        self.findings.is_empty()
    }

    /// The findings' codes, with commas between them.
    pub fn codes(&self) -> String {
        self.findings.iter().map(|finding| finding.code()).collect::<Vec<_>>().join(", ")
    }

    /// Such as `3 of 11 sweeps`.
    pub fn sweeps(&self) -> String {
        match self.sweeps_needed {
            Some(needed) => format!("{} of {} sweeps", grouped(needed), grouped(self.sweeps_allowed)),
            None => "no sweeps needed".to_owned(),
        }
    }
}

/// Whether the exit can be reached without ever standing next to a minotaur.
fn has_route_clear_of_minotaurs(maze: &Maze) -> bool {
    let ground = maze.open().clear_of(maze.minotaurs());
    region(&ground, maze.ends().entrance).get(maze.ends().exit)
}

impl Unfairness {
    pub fn code(self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Unfairness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SweepLimit { needed, allowed } => {
                write!(
                    f,
                    "The handout stops after {} sweeps, but the exit needs {}.",
                    grouped(allowed),
                    grouped(needed)
                )
            }
            Self::PassesInFront => {
                f.write_str("Every safe route passes right in front of a minotaur, which the handout also calls DEAD.")
            }
            Self::SeveralMinotaurs(minotaurs) => {
                write!(f, "There are {} minotaurs, and the handout has at most one.", grouped(minotaurs))
            }
            Self::BlockedEnd => f.write_str("The entrance or the exit is not a corridor."),
            Self::MovedEnds => f.write_str("The entrance and exit are not where the handout puts them."),
            Self::NotCanonical => {
                f.write_str("The file is not a clean maze.txt, so a simple reader may see another maze.")
            }
        }
    }
}
