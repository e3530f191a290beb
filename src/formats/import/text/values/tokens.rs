//! Lines to values, commas and brackets.

use crate::formats::import::text::fault::Place;
use crate::formats::import::text::lines::Line;
use crate::formats::import::text::symbols;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Value(&'a str),
    /// Or a semicolon.
    Comma,
    Open,
    Close,
}

/// The index of a line, and a byte in it.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub line: usize,
    pub byte: usize,
}

impl Cursor {
    pub fn place(self, lines: &[Line<'_>]) -> Place {
        let line = lines[self.line];
        line.place(line.text[..self.byte].chars().count())
    }
}

/// The tokens from a cursor to the end of the lines.
#[derive(Clone)]
pub struct Tokens<'a> {
    lines: &'a [Line<'a>],
    next: Cursor,
}

impl<'a> Tokens<'a> {
    pub fn from(lines: &'a [Line<'a>], next: Cursor) -> Self {
        Self { lines, next }
    }

    pub fn of_line(lines: &'a [Line<'a>], line: usize) -> Self {
        Self::from(&lines[..=line], Cursor { line, byte: 0 })
    }

    pub fn skip_line(&mut self) {
        self.next = Cursor { line: self.next.line + 1, byte: 0 };
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Cursor, Token<'a>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let start = self.next;
            let rest = &self.lines.get(start.line)?.text[start.byte..];
            let Some(first) = rest.chars().next() else {
                self.skip_line();
                continue;
            };
            let (token, length) = match first {
                ',' | ';' => (Some(Token::Comma), 1),
                '[' | '{' => (Some(Token::Open), 1),
                ']' | '}' => (Some(Token::Close), 1),
                '"' | '\'' => {
                    quoted(rest, first).map_or((None, 1), |value| (Some(Token::Value(value)), value.len() + 2))
                }
                space if space.is_whitespace() => (None, space.len_utf8()),
                _ => {
                    let length = rest.find(ends_value).unwrap_or(rest.len());
                    (Some(Token::Value(&rest[..length])), length)
                }
            };
            self.next.byte += length;
            if let Some(token) = token {
                return Some((start, token));
            }
        }
    }
}

fn ends_value(c: char) -> bool {
    matches!(c, ',' | ';' | '[' | ']' | '{' | '}' | '"' | '\'') || c.is_whitespace()
}

/// The one value between the quote that starts `text` and the next. It may be a space.
fn quoted(text: &str, quote: char) -> Option<&str> {
    let inside = &text[1..];
    let length = if inside.starts_with(' ') { 1 } else { inside.find(ends_value)? };
    (length > 0 && inside[length..].starts_with(quote)).then(|| &inside[..length])
}

/// The symbol for a value that is one character or a whole number.
#[inline]
pub fn symbol(value: &str) -> Option<char> {
    let mut chars = value.chars();
    match (chars.next()?, chars.as_str()) {
        ('-', "") => None,
        (only, "") => Some(only),
        ('-' | '−', "1") => Some(symbols::MINUS_ONE),
        _ => {
            // NumPy saves a matrix as 1.000000000000000000e+00 unless told otherwise.
            let value = value.strip_suffix("e+00").or(value.strip_suffix("E+00")).unwrap_or(value);
            let (whole, fraction) = value.split_once('.').unwrap_or((value, ""));
            symbols::of_number(&whole.replace('−', "-")).filter(|_| fraction.bytes().all(|digit| digit == b'0'))
        }
    }
}

/// Returns the symbol for the text of one cell, which may have quotes or spaces around its value.
pub fn cell_symbol(text: &str) -> Option<char> {
    symbol(text.trim().trim_matches(['"', '\'']))
}

/// What the first few tokens of a would-be row are.
#[derive(Default)]
pub struct Tally {
    pub values: usize,
    pub numbers: usize,
    /// Values that are one character or a number.
    pub symbols: usize,
    /// Numbers, and characters that are often cells.
    pub likely_cells: usize,
    commas: usize,
}

impl Tally {
    pub fn of<'a>(tokens: impl Iterator<Item = (Cursor, Token<'a>)>) -> Self {
        const ENOUGH: usize = 128;
        let mut tally = Self::default();
        for (_, token) in tokens.take(ENOUGH) {
            tally.commas += usize::from(token == Token::Comma);
            let Token::Value(value) = token else { continue };
            tally.values += 1;
            let Some(c) = symbol(value) else { continue };
            tally.symbols += 1;
            tally.numbers += usize::from(symbols::is_number(c));
            tally.likely_cells += usize::from(symbols::is_number(c) || symbols::is_usual(c) || "SEM".contains(c));
        }
        tally
    }

    /// Mostly numbers, or else characters with commas between them. One typo must not hide a row.
    pub fn is_row(&self) -> bool {
        let is_parted = self.commas + 2 >= self.values && self.commas >= 2;
        self.values >= 3 && (self.numbers * 2 > self.values || (is_parted && self.symbols * 2 > self.values))
    }
}
