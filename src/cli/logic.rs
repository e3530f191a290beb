use std::io::Write;

use super::{Failure, Status};
use crate::logic::{Error, Formula, entails, find_model, to_cnf};

/// Characters shown on each side of a fault.
const CONTEXT: usize = 40;

/// Find a model, the CNF or an entailment of formulas in ~ & | >> %
#[derive(clap::Subcommand)]
#[command(after_help = "\
The operators bind in that order, tightest first, and may be spelled ¬ ∧ ∨ → ↔.

Examples:
  mazewright logic model '(A | B) & ~A'
  mazewright logic cnf 'A % (B | C)'
  mazewright logic entails 'A & (A >> B)' B")]
pub enum Logic {
    /// Print a model, or "unsatisfiable"
    Model { formula: String },
    /// Print an equivalent formula in conjunctive normal form
    Cnf { formula: String },
    /// Print whether the conclusion is true in every model of the premise
    Entails { premise: String, conclusion: String },
}

impl Logic {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        let answer = match self {
            Self::Model { formula } => {
                find_model(&parse(&formula)?).map_or("unsatisfiable".to_owned(), |model| model.to_string())
            }
            Self::Cnf { formula } => to_cnf(&parse(&formula)?)?.to_string(),
            Self::Entails { premise, conclusion } => entails(&parse(&premise)?, &parse(&conclusion)?).to_string(),
        };
        writeln!(out, "{answer}")?;
        Ok(Status::Done)
    }
}

fn parse(text: &str) -> Result<Formula, Failure> {
    text.parse().map_err(|error| {
        let Error::Syntax { column, .. } = error else { return error.into() };
        let skipped = column.saturating_sub(CONTEXT);
        let excerpt: String =
            text.chars().skip(skipped).take(2 * CONTEXT).map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
        format!("{error}\n  {excerpt}\n  {:>1$}", "^", column - skipped).into()
    })
}
