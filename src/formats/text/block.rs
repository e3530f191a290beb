//! Finds the rows of the maze among the lines of a file: not the title, the fence, the prose or the spacing.

use super::lines::{self, Line};
use super::symbols::{CORRIDORS, Census, WALLS, is_space};
use crate::formats::{ReadError, ReadOptions, Warning};
use crate::maze::Size;

/// How many lines, spread over the file, are looked at to learn what its rows are like.
const SAMPLE: usize = 200;

pub fn find<'a>(
    lines: &[Line<'a>],
    options: &ReadOptions,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Line<'a>>, ReadError> {
    refuse_huge(lines)?;
    let look = Look::of(lines, options).ok_or_else(|| {
        ReadError::new("no maze was found in this file", "A maze is rows of '#' for wall and space for corridor")
    })?;
    let mut first = lines.iter().position(|line| look.is_edge_row(line)).unwrap_or(0);
    let mut last = lines.iter().rposition(|line| look.is_edge_row(line)).unwrap_or(first);
    // A line of spaces is a row only if no text lies between it and the maze.
    let drawn = |line: &Line<'_>| look.is_edge_row(line) && !line.body().is_empty();
    if let (Some(top), Some(bottom)) = (lines.iter().position(drawn), lines.iter().rposition(drawn)) {
        let spaces = |line: &&Line<'_>| line.body().is_empty() && look.is_edge_row(line);
        first = top - lines[..top].iter().rev().take_while(spaces).count();
        last = bottom + lines[bottom + 1..].iter().take_while(spaces).count();
    }
    if first > 0 && look.is_garbled_border(&lines[first - 1], &lines[first]) {
        first -= 1;
    }
    if lines.get(last + 1).is_some_and(|below| look.is_garbled_border(below, &lines[last])) {
        last += 1;
    }
    lines::skip(lines[..first].iter().chain(&lines[last + 1..]), options.exact, warnings)?;
    let rows = &lines[first..=last];
    if options.exact { Ok(rows.to_vec()) } else { single_space(rows, &look, warnings) }
}

/// Refuses by lengths alone, before anything looks at each character.
fn refuse_huge(lines: &[Line<'_>]) -> Result<(), ReadError> {
    const SLACK: usize = 1000;
    let height = lines.iter().filter(|line| !line.text.is_empty()).count();
    let width = lines.iter().map(Line::reach).max().unwrap_or(0);
    if height > Size::MAX_SIDE + SLACK || width > 2 * Size::MAX_SIDE + SLACK {
        Size::new(width, height)?;
    }
    Ok(())
}

fn single_space<'a>(rows: &[Line<'a>], look: &Look, warnings: &mut Vec<Warning>) -> Result<Vec<Line<'a>>, ReadError> {
    let filled: Vec<Line<'a>> =
        rows.iter().filter(|row| !row.body().is_empty() || row.length() > look.indent).copied().collect();
    let all_apart = filled.windows(2).all(|pair| pair[1].number > pair[0].number + 1);
    if all_apart && filled.len() >= Size::MIN_SIDE {
        let shut = |row: &Line<'_>| row.reach() == look.width && row.body().chars().next() == row.body().chars().last();
        if filled.iter().all(|row| shut(row) && row.text.starts_with('#') && !row.text.contains(['S', 's'])) {
            let cause = "empty lines part all the rows, and without them the maze has no way in or out, \
                         so they may be rows of corridor that lost their spaces";
            return Err(
                ReadError::new(cause, "Delete the empty lines, or fill them with spaces").at(filled[0].number + 1, 1)
            );
        }
        warnings.push(Warning::new("double-spaced", "skipped the empty lines between the rows"));
        return Ok(filled);
    }
    let tall = |index: usize| index + 1 >= Size::MIN_SIDE && filled.len() - index > Size::MIN_SIDE;
    for (index, pair) in filled.windows(2).enumerate() {
        if pair[1].number > pair[0].number + 1 && pair.iter().all(|row| look.is_solid(row)) && tall(index) {
            let error = ReadError::new("a second maze seems to start here", "Keep one maze in each file");
            return Err(error.at(pair[1].number, 1));
        }
    }
    Ok(rows.to_vec())
}

/// What the rows of this file are like.
struct Look {
    /// The characters that the maze is mostly drawn with, spaces aside.
    ink: Vec<char>,
    wall: Option<char>,
    indent: usize,
    /// The longest row, its indent included.
    width: usize,
}

impl Look {
    fn of(lines: &[Line<'_>], options: &ReadOptions) -> Option<Self> {
        let filled: Vec<&Line<'_>> = lines.iter().filter(|line| !line.text.trim().is_empty()).collect();
        let sample: Vec<&Line<'_>> = filled.iter().copied().step_by(filled.len().div_ceil(SAMPLE).max(1)).collect();
        let given: Vec<char> = options.meanings.iter().map(|&(c, _)| c).filter(|&c| !is_space(c)).collect();
        let usual = |c: char| WALLS.contains(&c) || CORRIDORS.contains(&c) || given.contains(&c);
        let drawn_in = |test: &dyn Fn(char) -> bool| -> Vec<&Line<'_>> {
            let mostly = |line: &&Line<'_>| marks(line).filter(|&c| test(c)).count() * 2 > marks(line).count();
            sample.iter().copied().filter(mostly).collect()
        };

        let mut rows = drawn_in(&usual);
        let mut census = Census::of(rows.iter().flat_map(|line| marks(line)));
        let main = census.commonest(usual).map_or(0, |c| census.count(c));
        let mut ink: Vec<char> = census.symbols().filter(|&c| usual(c) && census.count(c) * 10 >= main).collect();
        ink.extend(&given);
        if rows.len() < 2 {
            // Drawn in characters that we do not know. Finding its rows lets the legend ask what they mean.
            census = Census::of(sample.iter().flat_map(|line| marks(line)));
            let repeated = |c: char| sample.iter().any(|line| line.text.contains(&c.to_string().repeat(3)));
            let unknown = census.commonest(|c| c == 'M' || repeated(c));
            if let Some(unknown) = unknown {
                ink.push(unknown);
                ink.extend(census.symbols().filter(|c| !c.is_alphanumeric()));
            }
            rows = drawn_in(&|c| ink.contains(&c));
        }
        if rows.is_empty() && !filled.is_empty() {
            return None;
        }
        // A heading such as `### Maze ###` is drawn mostly in walls too, and must not set the width.
        let is_prose = |word: &str| {
            is_word(word)
                && word.contains(char::is_lowercase)
                && word.chars().all(|c| c.is_alphabetic() && !ink.contains(&c))
        };
        rows.retain(|line| !line.text.split(' ').any(is_prose));
        let wall = WALLS.into_iter().find(|c| ink.contains(c));
        let indent = rows.iter().map(|line| line.indent()).min().unwrap_or(0);
        Some(Self { ink, wall, indent, width: rows.iter().map(|line| line.reach()).max().unwrap_or(0) })
    }

    /// Whether `line` can be the first or the last row. A row with a typo must pass, so that the typo is reported.
    fn is_edge_row(&self, line: &Line<'_>) -> bool {
        if line.text.is_empty() || line.length().saturating_sub(self.indent) * 2 < self.width - self.indent {
            return false;
        }
        if line.text.trim().is_empty() {
            return line.body().is_empty();
        }
        let fits = line.reach() == self.width;
        let has_word = line.text.split(|c: char| !c.is_alphabetic() || self.ink.contains(&c)).any(is_word);
        if !fits && (has_word || is_size_line(line.body())) {
            return false;
        }
        let inked = marks(line).filter(|c| self.ink.contains(c)).count();
        let lettered = marks(line).filter(|c| "MmSE".contains(*c) && !has_word).count();
        let stray = marks(line).count().saturating_sub(inked + lettered);
        stray == 0 || inked > stray || (fits && inked == stray)
    }

    fn is_solid(&self, row: &Line<'_>) -> bool {
        !row.body().is_empty() && row.body().chars().all(|c| Some(c) == self.wall)
    }

    /// Whether `outer` is a border too mistyped to look like one: it is as wide as the maze, which is open without it.
    fn is_garbled_border(&self, outer: &Line<'_>, edge: &Line<'_>) -> bool {
        let walls = edge.text.chars().filter(|&c| Some(c) == self.wall).count();
        outer.reach() == self.width && !outer.body().is_empty() && walls * 4 < (self.width - self.indent) * 3
    }
}

fn marks<'a>(line: &Line<'a>) -> impl Iterator<Item = char> + use<'a> {
    line.text.chars().filter(|c| !c.is_whitespace())
}

fn is_word(letters: &str) -> bool {
    letters.chars().count() >= 3 && letters.chars().any(|c| !letters.starts_with(c))
}

/// Such as `11`, `11 11` or `21x11`.
fn is_size_line(text: &str) -> bool {
    let numbers: Vec<&str> =
        text.split([' ', ',', 'x', 'X', '*', '\t']).filter(|part| !part.is_empty()).take(3).collect();
    matches!(numbers.len(), 1 | 2)
        && numbers
            .iter()
            .all(|part| !part.starts_with('0') && part.parse().is_ok_and(|side: usize| side <= Size::MAX_SIDE))
}
