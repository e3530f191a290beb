use std::fmt;
use std::sync::Arc;

use super::Error;

/// The name of a proposition: a capital, then letters, digits, `_`, `^` or indices in brackets.
///
/// ```
/// use mazewright::logic::Symbol;
///
/// assert_eq!(Symbol::new("P")?.indexed(&[3, 4]).at(2), Symbol::new("P[3,4]_2")?);
/// # Ok::<(), mazewright::logic::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol(Arc<str>);

impl Symbol {
    /// The symbol with this name.
    pub fn new(name: &str) -> Result<Self, Error> {
        let chars: Vec<char> = name.chars().collect();
        match Self::scan(&chars, 0)? {
            (symbol, end) if end == chars.len() => Ok(symbol),
            (_, end) => {
                Err(Error::Syntax { column: end + 1, message: format!("{:?} cannot be part of a symbol", chars[end]) })
            }
        }
    }

    /// With `indices` in brackets after it.
    pub fn indexed(&self, indices: &[usize]) -> Self {
        let indices: Vec<String> = indices.iter().map(usize::to_string).collect();
        if indices.is_empty() { self.clone() } else { Self(format!("{self}[{}]", indices.join(",")).into()) }
    }

    /// With `_time` after it.
    pub fn at(&self, time: usize) -> Self {
        Self(format!("{self}_{time}").into())
    }

    pub(super) fn known(name: impl fmt::Display) -> Self {
        Self(name.to_string().into())
    }

    /// The symbol that starts at `start`, and where it ends.
    pub(super) fn scan(chars: &[char], start: usize) -> Result<(Self, usize), Error> {
        let fault = |at: usize, message: &str| Error::Syntax { column: at + 1, message: message.to_owned() };
        if !chars.get(start).is_some_and(char::is_ascii_uppercase) {
            return Err(fault(start, "expected a symbol, which starts with a capital letter"));
        }
        let mut end = start;
        while let Some(&c) = chars.get(end).filter(|&&c| c.is_ascii_alphanumeric() || "_^[".contains(c)) {
            if c == '[' {
                let inside: String =
                    chars[end + 1..].iter().take_while(|&&c| c.is_ascii_alphanumeric() || ", -".contains(c)).collect();
                end += 1 + inside.len();
                if chars.get(end) != Some(&']') || inside.split(',').any(|index| index.split_whitespace().count() != 1)
                {
                    return Err(fault(end, "expected indices and a closing bracket, as in P[3,4]"));
                }
            }
            end += 1;
        }
        Ok((Self::known(chars[start..end].iter().filter(|&&c| c != ' ').collect::<String>()), end))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
