//! Named algorithms: the user's own, in front of the predefined ones. Names are kept in lower case.

use std::collections::BTreeMap;

use crate::notation::{self, Fault};
use crate::predefined;
use crate::stickers::{Move, Size};

pub const COMMANDS: [&str; 11] =
    ["cmds", "guide", "help", "load", "q", "quit", "redo", "reset", "save", "scramble", "undo"];
/// Every definition is checked again when one changes, so their number is bounded.
const MAX_DEFINITIONS: usize = 200;

#[derive(Clone, Debug)]
pub struct Algorithms {
    size: Size,
    own: BTreeMap<String, String>,
}

/// Why a definition was refused.
#[derive(Debug, PartialEq, Eq)]
pub struct Refusal {
    pub name: String,
    pub cause: String,
}

impl Algorithms {
    pub fn new(size: Size) -> Self {
        Self { size, own: BTreeMap::new() }
    }

    /// The user's definitions: the moves by name.
    pub fn own(&self) -> &BTreeMap<String, String> {
        &self.own
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.own.keys().map(String::as_str).chain(predefined::for_size(self.size).map(|algorithm| algorithm.name))
    }

    pub fn expand(&self, text: &str) -> Result<Vec<Move>, Fault> {
        self.expand_inside(text, &[], 0)
    }

    /// Adds all of `definitions`, which may use each other, or none.
    pub fn define(&mut self, definitions: &[(&str, &str)]) -> Result<(), Refusal> {
        let mut next = self.clone();
        let refusal = |name: &str, cause| Refusal { name: name.to_owned(), cause };
        for &(name, moves) in definitions {
            let lower = name.to_lowercase();
            check(&lower, moves).map_err(|cause| refusal(name, cause.to_owned()))?;
            next.own.insert(lower, moves.split_whitespace().collect::<Vec<_>>().join(" "));
            if next.own.len() > MAX_DEFINITIONS {
                return Err(refusal(name, format!("the limit is {MAX_DEFINITIONS} definitions. Reuse a name")));
            }
        }
        for name in definitions.iter().map(|definition| definition.0).chain(self.own.keys().map(String::as_str)) {
            next.expand(name).map_err(|fault| refusal(name, fault.to_string()))?;
        }
        *self = next;
        Ok(())
    }

    fn expand_inside(&self, text: &str, callers: &[&str], depth: usize) -> Result<Vec<Move>, Fault> {
        notation::expand(text, self.size, depth, &mut |name, depth| {
            if callers.contains(&name) {
                return Some(Err(Fault::Circular(name.to_owned())));
            }
            let usual = || predefined::for_size(self.size).find(|known| known.name == name).map(|known| known.moves);
            let moves = self.own.get(name).map(String::as_str).or_else(usual)?;
            Some(self.expand_inside(moves, &[callers, &[name]].concat(), depth))
        })
    }
}

fn check(name: &str, moves: &str) -> Result<(), &'static str> {
    if Move::parse(name).is_some() {
        Err("that name would hide a move. Choose another")
    } else if COMMANDS.contains(&name) || name == "-" {
        Err("that name would hide a command. Choose another")
    } else if !name.starts_with(char::is_alphabetic) || !name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
        Err("a name is one word that starts with a letter, and goes on with letters, digits, - or _")
    } else if !moves.contains(char::is_alphabetic) {
        Err("it has no moves. Put some after the name")
    } else {
        Ok(())
    }
}
