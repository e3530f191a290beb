//! Propositional logic, and a second opinion on mazes by SAT. It shares no search code with the flood fill.
//!
//! ```
//! use mazewright::logic::{Formula, entails, find_model};
//!
//! let formula: Formula = "(A | B) & (~A % (~B | C)) & (~A | ~B | C)".parse()?;
//! assert_eq!(find_model(&formula).unwrap().to_string(), "A=false B=true C=true");
//! assert!(entails(&formula, &Formula::symbol("C")?));
//! # Ok::<(), mazewright::logic::Error>(())
//! ```

mod budget;
mod cnf;
mod formula;
mod parser;
mod physics;
mod planner;
mod sat;
mod symbol;
mod unrolled;

pub use cnf::{at_least_one, at_most_one, exactly_one, to_cnf};
pub use formula::{Formula, Model, conjoin, disjoin};
pub use physics::{Certainty, Physics, Whereabouts};
pub(crate) use planner::plan_with_progress;
pub use planner::{Plan, plan};
pub use sat::{entails, find_model};
pub use symbol::Symbol;

/// Why a formula cannot be read, or a question is not answered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a formula or a symbol.
    #[error("column {column}: {message}")]
    Syntax {
        /// Counted in characters, from 1.
        column: usize,
        /// The cause and the remedy.
        message: String,
    },
    /// The work is past a stated limit.
    #[error("{0}")]
    TooLarge(String),
    /// The work was cancelled.
    #[error("cancelled")]
    Cancelled,
}

impl From<crate::progress::Cancelled> for Error {
    fn from(_: crate::progress::Cancelled) -> Self {
        Self::Cancelled
    }
}
