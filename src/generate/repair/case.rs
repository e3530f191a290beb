use strum::IntoEnumIterator;

use super::{make_fair, make_keeping_fair};
use crate::maze::{Case, Verdict, verdict_in_name};
use crate::progress::{Cancelled, Progress};
use crate::solve::solve;

/// What can be done about a case that is in trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Changes the maze to what was meant.
    MakeAsIntended,
    /// Changes the intended verdict to the maze's real verdict.
    AcceptVerdict,
    MakeFair,
}

impl Remedy {
    /// A case that does not need it stays as it is.
    pub fn apply(self, case: &mut Case, progress: &Progress) -> Result<(), Cancelled> {
        match (self, case.details.intended) {
            (Self::MakeAsIntended, Some(intended)) => case.maze = make_keeping_fair(&case.maze, intended, progress)?,
            (Self::AcceptVerdict, Some(_)) => case.details.set_intended(Some(solve(&case.maze).verdict())),
            (Self::MakeFair, _) => case.maze = make_fair(&case.maze, progress)?,
            (_, None) => {}
        }
        Ok(())
    }
}

/// The case with each of the two verdicts that it does not have.
pub fn twins(case: &Case, progress: &Progress) -> Result<Vec<Case>, Cancelled> {
    let now = solve(&case.maze).verdict();
    let mut twins = Vec::new();
    for verdict in Verdict::iter().filter(|&verdict| verdict != now) {
        let mut details = case.details.clone();
        if details.name.is_empty() {
            details.name = Case::name_for(case.maze.size(), Some(verdict));
        } else if verdict_in_name(&details.name).is_none() {
            details.name += &format!("-{verdict}").to_lowercase();
        }
        details.set_intended(Some(verdict));
        twins.push(Case { details, maze: make_keeping_fair(&case.maze, verdict, progress)? });
    }
    Ok(twins)
}
