//! Moves, and lines of them as people write them.

use std::iter::Peekable;
use std::str::Chars;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::stickers::{Face, Layers, Move, Size};

pub const MAX_MOVES: usize = 10_000;
/// Groups and names inside one another.
pub const MAX_DEPTH: usize = 50;
pub const SCRAMBLE_TURNS: usize = 50;
const APOSTROPHES: &str = "'’‘′´`ʼ";

/// Why a line was refused. It prints as the cause and the remedy.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{0:?} is not a move or an algorithm. Put spaces between moves; `help` and `cmds` list what there is")]
    Unknown(String),
    #[error("{0:?} needs a middle layer, which the 2x2x2 lacks. Use a face turn or a rotation")]
    NoMiddle(String),
    #[error("the brackets do not match. Write a group as (R U R' U')3")]
    Brackets,
    #[error("a group needs moves inside it, and after it at most a count from 1 and an apostrophe, as in (R U)3")]
    Group,
    #[error("{0:?} would call itself. Write it with moves and other names")]
    Circular(String),
    #[error("that comes to more than {MAX_MOVES} moves, which is the limit. Use fewer")]
    TooLong,
    #[error("groups and names nest more than {MAX_DEPTH} deep, which is the limit. Write some of them out")]
    TooDeep,
}

/// Gives the moves of a lower-case name, which was met at a depth; `None` if there is no such name.
pub type Lookup<'a> = &'a mut dyn FnMut(&str, usize) -> Option<Result<Vec<Move>, Fault>>;

impl Move {
    /// One move in either letter case, with a plain apostrophe.
    pub fn parse(word: &str) -> Option<Self> {
        let word = word.to_ascii_uppercase();
        let endings = [("2'", 2), ("'2", 2), ("2", 2), ("'", 3), ("", 1)];
        let (stem, quarters) =
            endings.into_iter().find_map(|(end, quarters)| Some((word.strip_suffix(end)?, quarters)))?;
        let face = |letter: &str| Face::ALL.into_iter().find(|face| format!("{face:?}") == letter);
        let (face, layers) = match stem {
            "X" => (Face::R, Layers::All),
            "Y" => (Face::U, Layers::All),
            "Z" => (Face::F, Layers::All),
            "M" => (Face::L, Layers::Slice),
            "E" => (Face::D, Layers::Slice),
            "S" => (Face::F, Layers::Slice),
            _ => match stem.strip_suffix('W') {
                Some(letter) => (face(letter)?, Layers::Wide),
                None => (face(stem)?, Layers::Outer),
            },
        };
        Some(Self { face, layers, quarters })
    }

    /// The quarter turns that it counts as.
    pub fn cost(self) -> usize {
        match (self.layers, self.quarters) {
            (Layers::All, _) => 0,
            (_, 2) => 2,
            _ => 1,
        }
    }
}

pub fn inverse(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|&turn| Move { quarters: 4 - turn.quarters, ..turn }).collect()
}

/// Quarter turns of faces. No two in a row share an axis, so none cancels another.
pub fn scramble(seed: u64) -> Vec<Move> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut axis = random.next_u32() as usize % 3;
    let turn = || {
        let [skip, side, way] = [(); 3].map(|()| random.next_u32() as usize % 2);
        axis = (axis + 1 + skip) % 3;
        Move { face: Face::ALL[axis + 3 * side], layers: Layers::Outer, quarters: [1, 3][way] }
    };
    std::iter::repeat_with(turn).take(SCRAMBLE_TURNS).collect()
}

/// The moves of `text`, which stands inside `depth` groups and names.
pub fn expand(text: &str, size: Size, depth: usize, lookup: Lookup) -> Result<Vec<Move>, Fault> {
    let text = text.replace(|c| APOSTROPHES.contains(c), "'");
    let mut reader = Reader { chars: text.chars().peekable(), size, lookup };
    let moves = reader.sequence(depth)?;
    if reader.chars.next().is_some() { Err(Fault::Brackets) } else { Ok(moves) }
}

struct Reader<'a, 'b> {
    chars: Peekable<Chars<'a>>,
    size: Size,
    lookup: Lookup<'b>,
}

impl Reader<'_, '_> {
    /// Reads up to a closing bracket or the end.
    fn sequence(&mut self, depth: usize) -> Result<Vec<Move>, Fault> {
        if depth > MAX_DEPTH {
            return Err(Fault::TooDeep);
        }
        let mut moves = Vec::new();
        loop {
            while self.chars.next_if(|&c| is_gap(c)).is_some() {}
            moves.extend(match self.chars.peek() {
                None | Some(')') => return Ok(moves),
                Some('(') => self.group(depth + 1)?,
                Some(_) => self.move_or_name(depth + 1)?,
            });
            if moves.len() > MAX_MOVES {
                return Err(Fault::TooLong);
            }
        }
    }

    fn group(&mut self, depth: usize) -> Result<Vec<Move>, Fault> {
        self.chars.next();
        let inside = self.sequence(depth)?;
        self.chars.next().ok_or(Fault::Brackets)?;
        let suffix = self.word();
        let count = suffix.replacen('\'', "", 1);
        if inside.is_empty() || count.starts_with('0') || !count.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Fault::Group);
        }
        let times = if count.is_empty() { 1 } else { count.parse().unwrap_or(usize::MAX) };
        if inside.len().saturating_mul(times) > MAX_MOVES {
            return Err(Fault::TooLong);
        }
        Ok(if suffix.contains('\'') { inverse(&inside) } else { inside }.repeat(times))
    }

    fn move_or_name(&mut self, depth: usize) -> Result<Vec<Move>, Fault> {
        let word = self.word();
        match Move::parse(&word) {
            Some(Move { layers: Layers::Slice | Layers::Wide, .. }) if self.size == Size::Two => {
                Err(Fault::NoMiddle(word))
            }
            Some(turn) => Ok(vec![turn]),
            None => {
                let backwards = word.strip_suffix('\'');
                let moves = (self.lookup)(&backwards.unwrap_or(&word).to_lowercase(), depth);
                let moves = moves.ok_or_else(|| Fault::Unknown(word.chars().take(40).collect()))??;
                Ok(if backwards.is_some() { inverse(&moves) } else { moves })
            }
        }
    }

    fn word(&mut self) -> String {
        std::iter::from_fn(|| self.chars.next_if(|&c| !is_gap(c) && !"()".contains(c))).collect()
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ','
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::stickers::Cube;

    fn moves(text: &str) -> Result<Vec<Move>, Fault> {
        expand(text, Size::Three, 0, &mut |_, _| None)
    }

    #[test]
    fn spellings_of_the_same_moves_agree() {
        assert_eq!(moves("(r u’)2 RW2' (X,m)'"), moves("R U' R U' Rw2 M' x'"));
        assert_eq!(moves("Rw2 M' x' U").unwrap().into_iter().map(Move::cost).collect::<Vec<_>>(), [2, 1, 0, 1]);
    }

    #[test]
    fn bad_lines_give_their_cause() {
        assert_eq!(moves("R U3"), Err(Fault::Unknown("U3".to_owned())));
        assert_eq!([moves("(R"), moves("R)")], [Err(Fault::Brackets), Err(Fault::Brackets)]);
        assert!(["()", "(R)0", "(R U)x2"].into_iter().all(|text| moves(text) == Err(Fault::Group)));
        assert_eq!(moves("((R U)100)51"), Err(Fault::TooLong));
        assert_eq!(moves("(R)99999999999999999999999"), Err(Fault::TooLong));
        assert_eq!(moves(&"(".repeat(100_000)), Err(Fault::TooDeep));
        assert_eq!(expand("M", Size::Two, 0, &mut |_, _| None), Err(Fault::NoMiddle("M".to_owned())));
    }

    #[test]
    fn r_u_has_order_105() {
        let (start, pair) = (Cube::solved(Size::Three), moves("R U").unwrap());
        let mut cubes = std::iter::successors(Some(start.after(&pair)), |cube| Some(cube.after(&pair)));
        assert_eq!(cubes.position(|cube| cube == start), Some(104));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_sequence_and_its_inverse_change_nothing(text in "(([UDFBLR]w?|[MESxyz])['2]? ){1,20}", seed: u64) {
            let start = Cube::solved(Size::Three).after(&scramble(seed));
            prop_assert_eq!(start.after(&moves(&format!("{text} ({text})'")).unwrap()), start);
        }
    }
}
