//! Formulas from text. `~ & | >> %` bind in that order, tightest first; `>>` and `%` group to the right.

use super::{Error, Formula, Symbol};

/// Every walk over a formula recurses, so text may not nest one deeper than this.
const MAX_DEPTH: usize = 200;

struct Operator {
    spellings: [&'static str; 2],
    combine: fn(Formula, Formula) -> Formula,
    /// Whether a chain of this operator nests.
    nests: bool,
}

/// Loosest first.
const OPERATORS: [Operator; 4] = [
    Operator { spellings: ["%", "↔"], combine: |a, b| a % b, nests: true },
    Operator { spellings: [">>", "→"], combine: |a, b| a >> b, nests: true },
    Operator { spellings: ["|", "∨"], combine: |a, b| a | b, nests: false },
    Operator { spellings: ["&", "∧"], combine: |a, b| a & b, nests: false },
];

struct Parser {
    chars: Vec<char>,
    at: usize,
}

impl std::str::FromStr for Formula {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut parser = Parser { chars: text.chars().collect(), at: 0 };
        let formula = parser.binary(0, 0)?;
        match parser.chars.get(parser.at) {
            None => Ok(formula),
            Some(')') => Err(parser.fault("this ')' closes nothing".to_owned())),
            Some(c) => Err(parser.fault(format!("expected one of & | >> % here, not {c:?}"))),
        }
    }
}

impl Parser {
    fn binary(&mut self, level: usize, depth: usize) -> Result<Formula, Error> {
        let Some(&Operator { spellings, combine, nests }) = OPERATORS.get(level) else { return self.unary(depth) };
        let mut formula = self.binary(level + 1, depth)?;
        while self.take(&spellings) {
            formula =
                combine(formula, if nests { self.binary(level, depth + 1) } else { self.binary(level + 1, depth) }?);
        }
        Ok(formula)
    }

    fn unary(&mut self, depth: usize) -> Result<Formula, Error> {
        if depth > MAX_DEPTH {
            return Err(self.fault(format!("the formula is nested more than {MAX_DEPTH} deep; simplify it")));
        }
        if self.take(&["~", "¬"]) {
            return Ok(!self.unary(depth + 1)?);
        }
        if self.take(&["("]) {
            let opened = self.at;
            let inner = self.binary(0, depth + 1)?;
            return if self.take(&[")"]) {
                Ok(inner)
            } else {
                Err(self.fault(format!("expected an operator, or a ')' for the '(' at column {opened}")))
            };
        }
        let (symbol, end) = Symbol::scan(&self.chars, self.at)?;
        self.at = end;
        Ok(symbol.into())
    }

    /// Skips white space, and then one of `spellings` if it comes next.
    fn take(&mut self, spellings: &[&str]) -> bool {
        self.at += self.chars[self.at..].iter().take_while(|c| c.is_whitespace()).count();
        let found = spellings
            .iter()
            .find(|text| text.chars().enumerate().all(|(index, c)| self.chars.get(self.at + index) == Some(&c)));
        self.at += found.map_or(0, |text| text.chars().count());
        found.is_some()
    }

    fn fault(&self, message: String) -> Error {
        Error::Syntax { column: self.at + 1, message }
    }
}
