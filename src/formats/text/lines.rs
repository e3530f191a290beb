//! Text to numbered lines.

use super::symbols::is_space;
use crate::formats::{ReadError, Warning};
use crate::maze::Size;
use crate::words;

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
            let cause = format!("the file is too large: it has over {}", words::count(MAX_LINES, "line"));
            return Err(ReadError::new(cause, "Use a maze of at most 10,001 cells a side"));
        }
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes());
        if end.is_none() {
            warnings.push(Warning::new("no-final-newline", "the last line has no line end"));
        }
        let (line, rest) = text.split_at(end.unwrap_or(text.len()));
        lines.push(Line { number: lines.len() + 1, text: line });
        returns |= rest.starts_with('\r');
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
    }
    if returns {
        warnings.push(Warning::new("line-ends", "lines end in CRLF or CR, not in LF"));
    }
    Ok(lines)
}

/// `line 3`, or `lines 1, 2 and 5`.
pub fn named(numbers: &[usize]) -> String {
    format!("line{} {}", if numbers.len() == 1 { "" } else { "s" }, words::list(numbers))
}

/// Reports the lines around a maze that were left out. None is repaired in an exact reading.
pub fn skip<'a>(
    lines: impl Iterator<Item = &'a Line<'a>>,
    exact: bool,
    warnings: &mut Vec<Warning>,
) -> Result<(), ReadError> {
    let (blank, text): (Vec<&Line<'_>>, Vec<_>) = lines.partition(|line| line.text.trim().is_empty());
    for (lines, code, kind) in [(text, "skipped-text", "text"), (blank, "blank-lines", "blank")] {
        let numbers: Vec<usize> = lines.iter().map(|line| line.number).collect();
        match numbers.first() {
            Some(&first) if exact => return Err(not_exact("this line is not a row of the maze").at(first, 1)),
            Some(_) => {
                warnings.push(Warning::new(code, format!("skipped {} ({kind} outside the maze)", named(&numbers))))
            }
            None => {}
        }
    }
    Ok(())
}

pub fn not_exact(cause: impl Into<String>) -> ReadError {
    ReadError::new(cause, "Mend the file, or leave out --exact to have it repaired")
}

impl<'a> Line<'a> {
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
