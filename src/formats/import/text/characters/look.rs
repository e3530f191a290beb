//! What the rows of a file are like, and so whether a line at their edge is one of them.

use crate::formats::ReadOptions;
use crate::formats::import::text::lines::Line;
use crate::formats::import::text::symbols::{Census, WALLS, is_space, is_usual};
use crate::maze::Size;

/// How many lines, spread over the file, are looked at.
const SAMPLE: usize = 200;

pub struct Look {
    /// The characters that the maze is mostly drawn with, spaces aside.
    ink: Vec<char>,
    wall: Option<char>,
    pub indent: usize,
    /// The longest row, its indent included.
    pub width: usize,
}

impl Look {
    /// `None` if no line is like a row.
    pub fn of(lines: &[Line<'_>], options: &ReadOptions) -> Option<Self> {
        let mut filled: Vec<Line<'_>> = lines.iter().filter(|line| !line.is_blank()).copied().collect();
        if filled.iter().filter(|line| !is_header(line)).count() >= Size::MIN_SIDE {
            filled.retain(|line| !is_header(line));
        }
        let sample: Vec<Line<'_>> = filled.iter().copied().step_by(filled.len().div_ceil(SAMPLE).max(1)).collect();

        let mut ink: Vec<char> = options.meanings.iter().map(|&(c, _)| c).filter(|&c| !is_space(c)).collect();
        ink.extend(unusual_ink(&sample));
        let is_known = |c: char| is_usual(c) || c == 'M' || ink.contains(&c);
        let mut rows: Vec<Line<'_>> = sample.into_iter().filter(|line| line.is_mostly(is_known)).collect();
        if rows.is_empty() && !filled.is_empty() {
            return None;
        }
        let census = Census::of(rows.iter().flat_map(Line::marks));
        let main = census.commonest(|c| c != 'M' && is_known(c)).map_or(0, |c| census.count(c));
        ink.extend(census.symbols().filter(|&c| is_usual(c) && census.count(c) * 10 >= main));

        // A heading such as `### Maze ###` is drawn mostly in walls too, and must not set the width.
        let is_prose = |word: &str| {
            is_word(word)
                && word.contains(char::is_lowercase)
                && word.chars().all(|c| c.is_alphabetic() && !ink.contains(&c))
        };
        rows.retain(|line| !line.text.split(' ').any(is_prose));
        let wall =
            WALLS.into_iter().find(|c| ink.contains(c)).or(census.commonest(|c| ink.contains(&c) && !is_usual(c)));
        let indent = rows.iter().map(Line::indent).min().unwrap_or(0);
        Some(Self { ink, wall, indent, width: rows.iter().map(Line::reach).max().unwrap_or(0) })
    }

    /// Whether `line` can be the first or the last row. A row with a typo must pass, so that the typo is reported.
    pub fn is_edge_row(&self, line: &Line<'_>) -> bool {
        if line.text.is_empty() || line.length().saturating_sub(self.indent) * 2 < self.width - self.indent {
            return false;
        }
        if line.is_blank() {
            return line.body().is_empty();
        }
        let fits = line.reach() == self.width;
        let has_word = self.has_word(line);
        if !fits && (has_word || is_header(line)) {
            return false;
        }
        let inked = line.marks().filter(|c| self.ink.contains(c)).count();
        let lettered = line.marks().filter(|c| "MmSE".contains(*c) && !has_word).count();
        let stray = line.marks().count().saturating_sub(inked + lettered);
        if stray > 0 && is_header(line) && line.body().contains(' ') {
            return false;
        }
        stray == 0 || inked > stray || (fits && inked == stray)
    }

    fn has_word(&self, line: &Line<'_>) -> bool {
        line.text.split(|c: char| !c.is_alphabetic() || self.ink.contains(&c)).any(is_word)
    }

    /// Whether a line among the rows is plainly something else: words, a size or a rule.
    pub fn is_note(&self, line: &Line<'_>) -> bool {
        let has_no_ink =
            line.marks().count() >= Size::MIN_SIDE && !line.text.contains(|c| self.ink.contains(&c) || c == 'M');
        has_no_ink || (line.reach() != self.width && (is_header(line) || self.has_word(line)))
    }

    /// Whether a row is wall from corner to corner, but for a gap or two.
    pub fn is_border(&self, row: &Line<'_>) -> bool {
        let (is_wall, body) = (|c: char| Some(c) == self.wall, row.body());
        let walls = body.chars().filter(|&c| is_wall(c)).count();
        body.starts_with(is_wall) && body.ends_with(is_wall) && walls * 4 >= body.chars().count() * 3
    }

    fn is_solid(&self, row: &Line<'_>) -> bool {
        !row.body().is_empty() && row.body().chars().all(|c| Some(c) == self.wall)
    }

    /// Whether `outer` is what is left of a border. Above walls of 1, a number such as 11 may be the size.
    pub fn is_cut_short(&self, outer: &Line<'_>, edge: &Line<'_>, height: usize) -> bool {
        let is_size = outer.body().parse().is_ok_and(|side: usize| side == height || side == self.width - self.indent);
        let is_border = self.is_solid(edge) && (edge.indent(), edge.reach()) == (self.indent, self.width);
        self.is_solid(outer) && !is_border && !is_size
    }

    /// Whether `outer` is a border that does not look like one, being mistyped or having words after it, while the
    /// maze is open without it.
    pub fn is_garbled_border(&self, outer: &Line<'_>, edge: &Line<'_>) -> bool {
        let is_closed = |line: &Line<'_>| {
            let walls = line.columns(0, self.width).chars().filter(|&c| Some(c) == self.wall).count();
            walls * 4 >= (self.width - self.indent) * 3
        };
        let is_numbers = is_header(outer) && outer.body().contains([' ', ',']) && !is_closed(outer);
        let fits = outer.reach() == self.width && !is_numbers;
        !outer.body().is_empty() && (fits || is_closed(outer)) && !is_closed(edge)
    }
}

/// Characters with no usual meaning that much of the maze is drawn with. Rules and prose do not count.
fn unusual_ink(sample: &[Line<'_>]) -> Vec<char> {
    const SHARE: f64 = 0.1;
    let is_rule = |line: &Line<'_>| line.body().chars().all(|c| line.body().starts_with(c));
    let is_prose = |line: &Line<'_>| Census::of(line.marks().filter(|c| c.is_alphabetic())).symbols().count() > 3;
    let rows: Vec<&Line<'_>> = sample.iter().filter(|line| !is_rule(line) && !is_prose(line)).collect();
    let census = Census::of(rows.iter().flat_map(|line| line.marks()));
    let is_spread = |c: char| {
        rows.iter().filter(|line| line.text.contains(c)).count() * 2 >= rows.len()
            && sample.iter().filter(|line| line.text.contains(c)).count() >= 2
    };
    census.symbols().filter(|&c| !is_usual(c) && c != 'M' && census.has_share(c, SHARE) && is_spread(c)).collect()
}

fn is_word(letters: &str) -> bool {
    letters.chars().count() >= 3 && letters.chars().any(|c| !letters.starts_with(c))
}

/// A few numbers, for a size or an end: `11`, `21x11`, `0 0`.
fn is_header(line: &Line<'_>) -> bool {
    const MOST: usize = 6;
    let parts = line.body().split([' ', ',', 'x', 'X', '*', '\t']).filter(|part| !part.is_empty());
    let numbers: Vec<&str> = parts.take(MOST + 1).collect();
    let is_side = |part: &&str| {
        (*part == "0" || !part.starts_with('0')) && part.parse().is_ok_and(|side: usize| side <= Size::MAX_SIDE)
    };
    // A row of walls that are drawn with one digit is numbers too.
    let is_drawn = line.marks().nth(4).is_some() && line.marks().all(|c| line.body().starts_with(c));
    let starts_with_digit = line.body().starts_with(|c: char| c.is_ascii_digit());
    starts_with_digit && numbers.len() <= MOST && numbers.iter().all(is_side) && !is_drawn
}
