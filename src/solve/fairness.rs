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
    pub findings: Vec<Finding>,
    /// The ground that the handout's sweeps never get to.
    pub late: Arc<Plane>,
}

/// A reason why a maze is unfair. It prints in plain words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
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
        let (Sweeps { needed, late }, allowed) = (Sweeps::of(maze, verdict), sweeps_allowed(maze.size()));
        let (ends, herd) = (maze.ends(), maze.minotaurs().count());
        let brushes_past = || !region(&maze.open().clear_of(maze.minotaurs()), ends.entrance).get(ends.exit);
        let findings = [
            needed.filter(|&needed| needed > allowed).map(|needed| Finding::SweepLimit { needed, allowed }),
            (verdict == Verdict::Alive && herd > 0 && brushes_past()).then_some(Finding::PassesInFront),
            (herd > 1).then_some(Finding::SeveralMinotaurs(herd)),
            [ends.entrance, ends.exit]
                .iter()
                .any(|&end| maze.get(end) != Cell::Corridor)
                .then_some(Finding::BlockedEnd),
            (!maze.has_handout_ends()).then_some(Finding::MovedEnds),
        ];
        let findings = findings.into_iter().flatten().collect();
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
        let of_allowed = |needed| format!("{} of {} sweeps", grouped(needed), grouped(self.sweeps_allowed));
        self.sweeps_needed.map_or("no sweeps needed".to_owned(), of_allowed)
    }
}

impl Finding {
    pub fn code(self) -> &'static str {
        match self {
            Self::SweepLimit { .. } => "sweep-limit",
            Self::PassesInFront => "passes-in-front",
            Self::SeveralMinotaurs(_) => "several-minotaurs",
            Self::BlockedEnd => "blocked-end",
            Self::MovedEnds => "moved-ends",
            Self::NotCanonical => "not-canonical",
        }
    }
}

impl fmt::Display for Finding {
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
            Self::SeveralMinotaurs(herd) => {
                write!(f, "There are {} minotaurs, and the handout has at most one.", grouped(herd))
            }
            Self::BlockedEnd => f.write_str("The entrance or the exit is not a corridor."),
            Self::MovedEnds => f.write_str("The entrance and exit are not where the handout puts them."),
            Self::NotCanonical => {
                f.write_str("The file is not a clean maze.txt, so a simple reader may see another maze.")
            }
        }
    }
}
