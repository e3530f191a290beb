//! The SAT solver, and the Tseitin encoding that feeds it formulas in linear size.

use std::collections::HashMap;

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::{Formula, Model, Symbol};
use crate::progress::{Cancelled, Progress};

/// A model that gives every symbol of `formula` a value and makes it true, if there is one.
pub fn find_model(formula: &Formula) -> Option<Model> {
    let mut sat = Sat::new(&Progress::default(), false);
    sat.assert(formula);
    sat.model(&[]).expect("nobody else holds the means to cancel")
}

/// Whether `conclusion` is true in every model of `premise`.
pub fn entails(premise: &Formula, conclusion: &Formula) -> bool {
    find_model(&(premise.clone() & !conclusion.clone())).is_none()
}

pub struct Sat {
    solver: Solver<Watch>,
    symbols: HashMap<Symbol, Lit>,
    scratch: Vec<Lit>,
    /// Every clause in DIMACS form, and their number, if they are wanted.
    record: Option<(String, usize)>,
}

/// The solver's own interrupt forgets a cancel at each solve, so it is given our flag.
struct Watch(Progress);

impl Callbacks for Watch {
    fn stop(&self) -> bool {
        self.0.check().is_err()
    }
}

impl Sat {
    pub fn new(progress: &Progress, recording: bool) -> Self {
        let solver = Solver::new(SolverOpts::default(), Watch(progress.clone()));
        Self { solver, symbols: HashMap::new(), scratch: Vec::new(), record: recording.then(Default::default) }
    }

    pub fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    pub fn clause(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.scratch.clear();
        self.scratch.extend(literals);
        if let Some((text, count)) = &mut self.record {
            text.extend(self.scratch.iter().map(|&literal| format!("{} ", number(literal))).chain(["0\n".to_owned()]));
            *count += 1;
        }
        self.solver.add_clause_reuse(&mut self.scratch);
    }

    pub fn assert(&mut self, formula: &Formula) {
        match formula {
            Formula::And(parts) => {
                for part in parts {
                    self.assert(part);
                }
            }
            Formula::Or(parts) => {
                let literals: Vec<Lit> = parts.iter().map(|part| self.literal(part)).collect();
                self.clause(literals);
            }
            other => {
                let literal = self.literal(other);
                self.clause([literal]);
            }
        }
    }

    /// A literal that is true exactly when `formula` is.
    pub fn literal(&mut self, formula: &Formula) -> Lit {
        let (literals, negated): (Vec<Lit>, bool) = match formula {
            Formula::Symbol(symbol) => {
                return *self
                    .symbols
                    .entry(symbol.clone())
                    .or_insert_with(|| Lit::new(self.solver.new_var_default(), true));
            }
            Formula::Not(inner) => return !self.literal(inner),
            Formula::Iff(a, b) => {
                let (a, b) = (self.literal(a), self.literal(b));
                let same = self.fresh();
                for clause in [[!same, !a, b], [!same, a, !b], [same, a, b], [same, !a, !b]] {
                    self.clause(clause);
                }
                return same;
            }
            Formula::And(parts) => (parts.iter().map(|part| !self.literal(part)).collect(), true),
            Formula::Or(parts) => (parts.iter().map(|part| self.literal(part)).collect(), false),
            Formula::Implies(a, b) => (vec![!self.literal(a), self.literal(b)], false),
        };
        let any = self.fresh();
        for &literal in &literals {
            self.clause([!literal, any]);
        }
        self.clause(literals.into_iter().chain([!any]));
        if negated { !any } else { any }
    }

    pub fn solve(&mut self, assumptions: &[Lit]) -> Result<bool, Cancelled> {
        match self.solver.solve_limited(assumptions) {
            answer if answer == lbool::UNDEF => Err(Cancelled),
            answer => Ok(answer == lbool::TRUE),
        }
    }

    /// In the model that the last solve found.
    pub fn holds(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }

    pub fn model(&mut self, assumptions: &[Lit]) -> Result<Option<Model>, Cancelled> {
        Ok(self
            .solve(assumptions)?
            .then(|| self.symbols.iter().map(|(symbol, &literal)| (symbol.clone(), self.holds(literal))).collect()))
    }

    /// The clauses so far as a DIMACS file, if they were recorded. `comments` are lines for its top.
    pub fn dimacs(&self, comments: impl Iterator<Item = String>) -> Option<String> {
        let (clauses, count) = self.record.as_ref()?;
        Some(format!(
            "{}p cnf {} {count}\n{clauses}",
            comments.map(|line| format!("c {line}\n")).collect::<String>(),
            self.solver.num_vars()
        ))
    }
}

/// A literal as DIMACS numbers it.
pub fn number(literal: Lit) -> i64 {
    (i64::from(literal.var().idx()) + 1) * if literal.sign() { 1 } else { -1 }
}
