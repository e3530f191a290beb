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

pub fn is_usual(c: char) -> bool {
    WALLS.contains(&c) || CORRIDORS.contains(&c)
}

pub fn is_marker(c: char) -> bool {
    let c = c.to_ascii_uppercase();
    MARKERS.iter().any(|(entrance, exits)| *entrance == c || exits.contains(c))
}

pub fn is_invisible(c: char) -> bool {
    !c.is_ascii_graphic() && !is_space(c) && c.escape_debug().len() > 1 && long_number(c).is_none()
}

/// Numbers that take several characters are stood for by characters of Unicode's private planes, counted from here.
const ZERO: i32 = 0x10_0000;
const LARGEST: i32 = 65_000;
pub const MINUS_ONE: char = '\u{fffff}';

/// The one symbol that stands for a whole number.
pub fn of_number(text: &str) -> Option<char> {
    match text.parse().ok()? {
        digit @ 0..=9 => char::from_digit(digit as u32, 10),
        number if (-LARGEST..=LARGEST).contains(&number) => char::from_u32((ZERO + number) as u32),
        _ => None,
    }
}

/// The number that a symbol stands for, if it is not a digit.
pub fn long_number(symbol: char) -> Option<i32> {
    Some(symbol as i32 - ZERO).filter(|number| (-LARGEST..=LARGEST).contains(number))
}

pub fn is_number(symbol: char) -> bool {
    symbol.is_ascii_digit() || long_number(symbol).is_some()
}

/// A symbol as a message names it.
pub fn named(c: char) -> String {
    if let Some(number) = long_number(c) {
        return format!("'{number}'");
    }
    match c {
        ' ' => "space".to_owned(),
        '\t' => "a tab".to_owned(),
        c if is_space(c) => "no-break space".to_owned(),
        c if c.is_ascii_graphic() => format!("'{c}'"),
        c if is_invisible(c) => format!("the invisible character U+{:04X}", c as u32),
        c => format!("'{c}' (U+{:04X})", c as u32),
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

    /// Whether `c` makes up at least this share of the whole.
    pub fn has_share(&self, c: char, share: f64) -> bool {
        self.count(c) as f64 >= share * self.total() as f64
    }

    /// The commonest character that passes `test`; of equals, the lowest.
    pub fn commonest(&self, test: impl Fn(char) -> bool) -> Option<char> {
        self.symbols().filter(|&c| test(c)).min_by_key(|&c| std::cmp::Reverse(self.count(c)))
    }
}
