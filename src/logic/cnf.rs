//! Conjunctive normal form with no new symbols, for people to read. Solving uses `sat`'s linear encoding instead.

use std::collections::{BTreeSet, HashSet};

use super::{Error, Formula, Symbol, conjoin, disjoin};

/// The most literals in the result, and in any step towards it.
const MAX_LITERALS: usize = 100_000;

type Clause = BTreeSet<(Symbol, bool)>;
/// `None` once it is past the limit.
type Cnf = Option<Vec<Clause>>;

/// An equivalent conjunction of clauses. It can be exponentially larger, and is refused past 100,000 literals.
///
/// ```
/// assert_eq!(mazewright::logic::to_cnf(&"A % B".parse()?)?.to_string(), "(~A | B) & (A | ~B)");
/// # Ok::<(), mazewright::logic::Error>(())
/// ```
pub fn to_cnf(formula: &Formula) -> Result<Formula, Error> {
    let [clauses, _] = both_ways(formula);
    let refusal =
        "the CNF is too large: it would pass 100,000 literals. Finding a model and entailment have no such limit.";
    let literal = |(symbol, positive): (Symbol, bool)| if positive { symbol.into() } else { !Formula::from(symbol) };
    let clauses = clauses.ok_or(Error::TooLarge(refusal.to_owned()))?;
    Ok(match first_symbol(formula).filter(|_| clauses.is_empty()) {
        Some(symbol) => literal((symbol.clone(), true)) | literal((symbol.clone(), false)),
        None => conjoin(clauses.into_iter().map(|clause| disjoin(clause.into_iter().map(literal)))),
    })
}

/// One clause: some of `literals` is true.
pub fn at_least_one(literals: &[Formula]) -> Formula {
    disjoin(literals.iter().cloned())
}

/// A clause for each pair: no two of `literals` are true.
pub fn at_most_one(literals: &[Formula]) -> Formula {
    let negated: Vec<Formula> = literals
        .iter()
        .cloned()
        .map(|literal| if let Formula::Not(inner) = literal { *inner } else { !literal })
        .collect();
    conjoin(
        negated
            .iter()
            .enumerate()
            .flat_map(|(index, a)| negated[index + 1..].iter().map(move |b| a.clone() | b.clone())),
    )
}

/// Both of the above, in CNF.
pub fn exactly_one(literals: &[Formula]) -> Formula {
    at_least_one(literals) & at_most_one(literals)
}

/// The CNF of a formula and of its negation. Doing both at once visits each part once, even inside an iff.
fn both_ways(formula: &Formula) -> [Cnf; 2] {
    let each = |parts: &[Formula]| parts.iter().map(both_ways).map(<(Cnf, Cnf)>::from).unzip::<_, _, Vec<_>, Vec<_>>();
    match formula {
        Formula::Symbol(symbol) => [true, false].map(|positive| Some(vec![Clause::from([(symbol.clone(), positive)])])),
        Formula::Not(inner) => {
            let [yes, no] = both_ways(inner);
            [no, yes]
        }
        Formula::And(parts) => {
            let (yes, no) = each(parts);
            [all(yes), any(no)]
        }
        Formula::Or(parts) => {
            let (yes, no) = each(parts);
            [any(yes), all(no)]
        }
        Formula::Implies(a, b) => {
            let ([a, not_a], [b, not_b]) = (both_ways(a), both_ways(b));
            [any([not_a, b]), all([a, not_b])]
        }
        Formula::Iff(a, b) => {
            let ([a, not_a], [b, not_b]) = (both_ways(a), both_ways(b));
            [
                all([any([not_a.clone(), b.clone()]), any([a.clone(), not_b.clone()])]),
                all([any([a, b]), any([not_a, not_b])]),
            ]
        }
    }
}

fn all(parts: impl IntoIterator<Item = Cnf>) -> Cnf {
    let mut seen = HashSet::new();
    let clauses: Vec<Clause> = parts
        .into_iter()
        .collect::<Option<Vec<_>>>()?
        .into_iter()
        .flatten()
        .filter(|clause| seen.insert(clause.clone()))
        .collect();
    (literals(&clauses) <= MAX_LITERALS).then_some(clauses)
}

fn any(parts: impl IntoIterator<Item = Cnf>) -> Cnf {
    let product = parts.into_iter().try_fold(vec![Clause::new()], |sum, part| {
        let part = part?;
        if literals(&sum) * part.len() + literals(&part) * sum.len() > MAX_LITERALS {
            return None;
        }
        let mut product = Vec::new();
        for mut clause in sum {
            // A clause with a symbol and its negation is always true.
            let useful: Vec<&Clause> = part
                .iter()
                .filter(|more| more.iter().all(|(symbol, sign)| !clause.contains(&(symbol.clone(), !sign))))
                .collect();
            let Some((last, others)) = useful.split_last() else { continue };
            product.extend(others.iter().map(|&more| &clause | more));
            clause.extend(last.iter().cloned());
            product.push(clause);
        }
        Some(product)
    });
    all([product])
}

fn literals(clauses: &[Clause]) -> usize {
    clauses.iter().map(Clause::len).sum()
}

fn first_symbol(formula: &Formula) -> Option<&Symbol> {
    match formula {
        Formula::Symbol(symbol) => Some(symbol),
        Formula::Not(first) | Formula::Implies(first, _) | Formula::Iff(first, _) => first_symbol(first),
        Formula::And(parts) | Formula::Or(parts) => parts.iter().find_map(first_symbol),
    }
}
