//! The one rule for what is lost when a maze is written as text. `convert` and the window's Save both follow it.

use crate::formats::{CourseFormat, Loss, to_text};
use crate::maze::{Case, Details};
use crate::plan::Plan;
use crate::solve::solve;

/// What a text file has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextLoss {
    #[error(transparent)]
    Maze(Loss),
    #[error("a text file has no place for this maze's name, notes or intended verdict")]
    Details,
    #[error("a text file holds one maze, and this is a suite")]
    Suite,
}

/// Plans the text of a lone case in `format`, or in the handout's if there is none. An error means that the file would
/// not hold the same maze. A blocker means that it would hold the maze and nothing else.
pub fn plan_text(
    cases: &[Case],
    is_suite: bool,
    format: Option<&CourseFormat>,
) -> Result<Plan<Vec<u8>, TextLoss>, TextLoss> {
    let ([case @ Case { details, maze }], false) = (cases, is_suite) else { return Err(TextLoss::Suite) };
    let bytes = to_text(case, format).map_err(TextLoss::Maze)?;
    // An intended verdict that matches the maze can be worked out again.
    let is_untrue = details.intended.is_some_and(|intended| intended != solve(maze).verdict());
    let has_details = Details { intended: None, symbols: None, ..details.clone() } != Details::default();
    Ok(Plan::new(bytes, Vec::from_iter((is_untrue || has_details).then_some(TextLoss::Details))))
}
