//! The characters that mazes are commonly drawn with.

use std::collections::BTreeMap;

/// Characters that are a wall in some course's files, the most usual first.
pub const WALLS: [char; 12] = ['#', '%', '█', 'X', 'x', '▓', '■', '▇', '@', '*', '1', '0'];
/// Characters that are a corridor in some course's files.
pub const CORRIDORS: [char; 8] = ['.', '·', '_', '░', '□', '0', '1', '*'];
/// Entrance markers with the exit markers that go with each, in capitals.
pub const MARKERS: [(char, &str); 2] = [('S', "EGF"), ('A', "B")];

/// A space, or one of the no-break spaces that word processors and web pages put for it.
pub fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// A character as a message names it.
pub fn named(c: char) -> String {
    match c {
        ' ' => "space".to_owned(),
        '\t' => "a tab".to_owned(),
        c if is_space(c) => "no-break space".to_owned(),
        c if c.is_ascii_graphic() => format!("'{c}'"),
        c if c.escape_debug().len() == 1 => format!("'{c}' (U+{:04X})", c as u32),
        c => format!("the invisible character U+{:04X}", c as u32),
    }
}

/// How often each character occurs.
#[derive(Debug, Default)]
pub struct Census(BTreeMap<char, usize>);

impl Census {
    pub fn of(chars: impl Iterator<Item = char>) -> Self {
        let (mut ascii, mut counts) = ([0; 128], BTreeMap::new());
        chars.for_each(|c| match ascii.get_mut(c as usize) {
            Some(count) => *count += 1,
            None => *counts.entry(c).or_default() += 1,
        });
        counts.extend((0u8..).zip(ascii).filter(|&(_, count)| count > 0).map(|(c, count)| (char::from(c), count)));
        Self(counts)
    }

    pub fn count(&self, c: char) -> usize {
        self.0.get(&c).copied().unwrap_or(0)
    }

    pub fn has(&self, c: char) -> bool {
        self.0.contains_key(&c)
    }

    pub fn total(&self) -> usize {
        self.0.values().sum()
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.0.keys().copied()
    }

    /// The commonest character that passes `test`; of equals, the lowest.
    pub fn commonest(&self, test: impl Fn(char) -> bool) -> Option<char> {
        self.symbols().filter(|&c| test(c)).min_by_key(|&c| std::cmp::Reverse(self.count(c)))
    }
}
