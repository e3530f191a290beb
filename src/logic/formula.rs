use std::collections::BTreeMap;
use std::fmt;
use std::ops::{BitAnd, BitOr, Not, Rem, Shr};

use super::{Error, Symbol};

/// A propositional formula. It is parsed from, and prints as, text in `~ & | >> %`.
///
/// The operators `!`, `&`, `|`, `>>` (implies) and `%` (iff) build one. Rust binds `%` and `>>` tighter than `&`,
/// which the text form does not, so use brackets.
///
/// ```
/// use mazewright::logic::Formula;
///
/// let [a, b] = [Formula::symbol("A")?, Formula::symbol("B")?];
/// assert_eq!(((a.clone() & !b) >> a).to_string(), "A & ~B >> A");
/// # Ok::<(), mazewright::logic::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Formula {
    /// A proposition.
    Symbol(Symbol),
    /// True if the formula inside is false.
    Not(Box<Formula>),
    /// True if all are, and so if there are none.
    And(Vec<Formula>),
    /// True if any is.
    Or(Vec<Formula>),
    /// True unless the first is true and the second false.
    Implies(Box<Formula>, Box<Formula>),
    /// True if both are alike.
    Iff(Box<Formula>, Box<Formula>),
}

/// A value for each of some symbols. It prints sorted by symbol, as `A=false B=true`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Model(BTreeMap<Symbol, bool>);

/// The conjunction of `parts`, with no conjunction directly inside another.
pub fn conjoin(parts: impl IntoIterator<Item = Formula>) -> Formula {
    flat(parts, |part| if let Formula::And(inner) = part { inner } else { vec![part] }, Formula::And)
}

/// The disjunction of `parts`, with no disjunction directly inside another.
pub fn disjoin(parts: impl IntoIterator<Item = Formula>) -> Formula {
    flat(parts, |part| if let Formula::Or(inner) = part { inner } else { vec![part] }, Formula::Or)
}

fn flat(
    parts: impl IntoIterator<Item = Formula>,
    open: fn(Formula) -> Vec<Formula>,
    join: fn(Vec<Formula>) -> Formula,
) -> Formula {
    // Growing the first list in place keeps a long chain of `&` linear.
    let mut lists = parts.into_iter().map(open);
    let mut all = lists.next().unwrap_or_default();
    all.extend(lists.flatten());
    <[Formula; 1]>::try_from(all).map_or_else(join, |[only]| only)
}

impl Formula {
    /// The formula that is just the symbol with this name.
    pub fn symbol(name: &str) -> Result<Self, Error> {
        Symbol::new(name).map(Self::Symbol)
    }

    /// Its truth under `model`, or `None` if that depends on a part whose symbols the model lacks.
    pub fn truth(&self, model: &Model) -> Option<bool> {
        let any = |values: &mut dyn Iterator<Item = Option<bool>>, decisive: bool| {
            let values: Vec<Option<bool>> = values.collect();
            if values.contains(&Some(decisive)) {
                Some(decisive)
            } else {
                (!values.contains(&None)).then_some(!decisive)
            }
        };
        match self {
            Self::Symbol(symbol) => model.get(symbol),
            Self::Not(inner) => inner.truth_of_negation(model),
            Self::And(parts) => any(&mut parts.iter().map(|part| part.truth(model)), false),
            Self::Or(parts) => any(&mut parts.iter().map(|part| part.truth(model)), true),
            Self::Implies(a, b) => any(&mut [a.truth_of_negation(model), b.truth(model)].into_iter(), true),
            Self::Iff(a, b) => Some(a.truth(model)? == b.truth(model)?),
        }
    }

    /// The truth of its negation under `model`.
    pub fn truth_of_negation(&self, model: &Model) -> Option<bool> {
        self.truth(model).map(bool::not)
    }

    /// Higher binds tighter.
    fn binding(&self) -> u8 {
        match self {
            Self::Iff(..) => 0,
            Self::Implies(..) => 1,
            Self::Or(_) => 2,
            Self::And(_) => 3,
            Self::Not(_) | Self::Symbol(_) => 4,
        }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (parts, sign): (Vec<&Self>, _) = match self {
            Self::Symbol(symbol) => return symbol.fmt(f),
            Self::Not(inner) if inner.binding() == self.binding() => return write!(f, "~{inner}"),
            Self::Not(inner) => return write!(f, "~({inner})"),
            // The text form has no constants, so these print as the simplest formulas that mean the same.
            Self::And(parts) if parts.is_empty() => return f.write_str("(A | ~A)"),
            Self::Or(parts) if parts.is_empty() => return f.write_str("(A & ~A)"),
            Self::And(parts) => (parts.iter().collect(), " & "),
            Self::Or(parts) => (parts.iter().collect(), " | "),
            Self::Implies(a, b) => (vec![a, b], " >> "),
            Self::Iff(a, b) => (vec![a, b], " % "),
        };
        for (index, part) in parts.into_iter().enumerate() {
            let sign = if index == 0 { "" } else { sign };
            if part.binding() > self.binding() {
                write!(f, "{sign}{part}")?;
            } else {
                write!(f, "{sign}({part})")?;
            }
        }
        Ok(())
    }
}

impl From<Symbol> for Formula {
    fn from(symbol: Symbol) -> Self {
        Self::Symbol(symbol)
    }
}

impl Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        Self::Not(Box::new(self))
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $build:expr;)*) => {$(
        impl $name for Formula {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                $build(self, other)
            }
        }
    )*};
}

operators! {
    BitAnd bitand |a, b| conjoin([a, b]);
    BitOr bitor |a, b| disjoin([a, b]);
    Shr shr |a, b| Self::Implies(Box::new(a), Box::new(b));
    Rem rem |a, b| Self::Iff(Box::new(a), Box::new(b));
}

impl Model {
    /// The value of `symbol`, if it has one.
    pub fn get(&self, symbol: &Symbol) -> Option<bool> {
        self.0.get(symbol).copied()
    }

    /// Every symbol with its value, sorted by symbol.
    pub fn iter(&self) -> impl Iterator<Item = (&Symbol, bool)> {
        self.0.iter().map(|(symbol, &value)| (symbol, value))
    }
}

impl FromIterator<(Symbol, bool)> for Model {
    fn from_iter<I: IntoIterator<Item = (Symbol, bool)>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|(symbol, value)| format!("{symbol}={value}")).collect::<Vec<_>>().join(" "))
    }
}
