use super::FixGoal;
use super::candidates::best_candidate;
use crate::maze::{Case, Verdict};
use crate::progress::{Cancelled, Progress};
use crate::solve::solve;

/// What can be done about a case that is in trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Changes the maze so that it has its intended verdict.
    MakeAsIntended,
    /// Changes the intended verdict to the maze's real verdict.
    AcceptVerdict,
    MakeFair,
}

impl Remedy {
    /// A case that does not need it stays as it is.
    pub fn apply(self, case: &mut Case, progress: &Progress) -> Result<(), Cancelled> {
        match (self, case.details.intended) {
            (Self::MakeAsIntended, Some(intended)) => {
                case.maze = best_candidate(&case.maze, FixGoal::Verdict(intended), progress)?
            }
            (Self::AcceptVerdict, Some(_)) => case.details.set_intended(Some(solve(&case.maze).verdict())),
            (Self::MakeFair, _) => case.maze = best_candidate(&case.maze, FixGoal::Fair, progress)?,
            (_, None) => {}
        }
        Ok(())
    }
}

/// Returns the case with each of `verdicts` that it does not have. A twin's name starts with the case's, such as
/// `loops-twin-dead`, so that it also stays beside it in a list that is sorted by name.
pub fn twins(case: &Case, verdicts: &[Verdict], progress: &Progress) -> Result<Vec<Case>, Cancelled> {
    let now = solve(&case.maze).verdict();
    let mut twins = Vec::new();
    for verdict in verdicts.iter().copied().filter(|&verdict| verdict != now) {
        let mut details = case.details.clone();
        details.name += &format!("-twin-{verdict}").to_lowercase();
        details.intended = Some(verdict);
        twins.push(Case { details, maze: best_candidate(&case.maze, FixGoal::Verdict(verdict), progress)? });
    }
    Ok(twins)
}
