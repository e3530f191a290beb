//! Text to numbered lines.

use super::fault::{Inexact, Place, TextFault};
use super::notice::Notice;
use super::symbols::is_space;
use crate::formats::{ReadError, Warning};
use crate::maze::Size;

/// Room for the tallest maze double-spaced, and for prose around it.
const MAX_LINES: usize = 3 * Size::MAX_SIDE;

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

pub fn split<'a>(mut text: &'a str, warnings: &mut Vec<Warning>) -> Result<Vec<Line<'a>>, ReadError> {
    let mut lines = Vec::new();
    let mut returns = false;
    while !text.is_empty() {
        if lines.len() == MAX_LINES {
            return Err(TextFault::TooManyLines(MAX_LINES).into());
        }
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes());
        if end.is_none() {
            warnings.push(Notice::NoFinalNewline.into());
        }
        let (line, rest) = text.split_at(end.unwrap_or(text.len()));
        lines.push(Line { number: lines.len() + 1, text: line });
        returns |= rest.starts_with('\r');
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
    }
    if returns {
        warnings.push(Notice::LineEnds.into());
    }
    Ok(lines)
}

/// Reports the lines outside `kept`, which are left out. An exact reading leaves none out.
pub fn skip_outside(
    lines: &[Line<'_>],
    kept: std::ops::RangeInclusive<usize>,
    exact: bool,
    warnings: &mut Vec<Warning>,
) -> Result<(), ReadError> {
    let outside = lines[..*kept.start()].iter().chain(&lines[kept.end() + 1..]);
    let (blank, text): (Vec<&Line<'_>>, Vec<_>) = outside.partition(|line| line.is_blank());
    if exact && let Some(line) = text.first().or(blank.first()) {
        return Err(TextFault::NotExact(Inexact::OtherLine).at(line.place(0)));
    }
    Notice::add(warnings, Notice::SkippedText, text.iter().map(|line| line.number));
    Notice::add(warnings, Notice::SkippedBlanks, blank.iter().map(|line| line.number));
    Ok(())
}

impl<'a> Line<'a> {
    /// The place of a column that is counted from 0.
    pub fn place(&self, column: usize) -> Place {
        Place { line: self.number, column: column + 1 }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The characters other than white space.
    pub fn marks(&self) -> impl Iterator<Item = char> + use<'a> {
        self.text.chars().filter(|c| !c.is_whitespace())
    }

    /// The first marks, which in a long line stand for all.
    pub fn glimpse(&self) -> impl Iterator<Item = char> + use<'a> {
        const ENOUGH: usize = 200;
        self.marks().take(ENOUGH)
    }

    /// Whether most marks pass `test`.
    pub fn is_mostly(&self, test: impl Fn(char) -> bool) -> bool {
        self.glimpse().filter(|&c| test(c)).count() * 2 > self.glimpse().count()
    }

    pub fn length(&self) -> usize {
        self.text.chars().count()
    }

    /// The text between the outer spaces.
    pub fn body(&self) -> &'a str {
        self.text.trim_matches(is_space)
    }

    pub fn indent(&self) -> usize {
        self.text.chars().take_while(|&c| is_space(c)).count()
    }

    /// The length without trailing spaces.
    pub fn reach(&self) -> usize {
        self.text.trim_end_matches(is_space).chars().count()
    }

    /// The characters in columns `from..to`, counted from 0, as far as the line goes.
    pub fn columns(&self, from: usize, to: usize) -> &'a str {
        let offset = |column: usize| match self.text.is_ascii() {
            true => column.min(self.text.len()),
            false => self.text.char_indices().nth(column).map_or(self.text.len(), |(offset, _)| offset),
        };
        &self.text[offset(from)..offset(to)]
    }
}
