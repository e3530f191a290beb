//! Mazes as tables of numbers: split by spaces, commas, semicolons or tabs, or in brackets as Python prints them.
//!
//! A table is rewritten with one character a cell and then read like any drawn maze.

use super::lines::{self, Line};
use crate::formats::{Form, Meaning, ReadError, ReadOptions, Reading, Warning};
use crate::maze::Size;

/// Stands for -1 in the rewritten rows.
const MINUS_ONE: char = '-';

pub struct Table<'a> {
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    /// The line on which the row starts, and the byte in it.
    line: Line<'a>,
    start: usize,
    cells: String,
}

pub fn find<'a>(
    lines: &[Line<'a>],
    options: &ReadOptions,
    warnings: &mut Vec<Warning>,
) -> Result<Option<Table<'a>>, ReadError> {
    let opens = |line: &Line<'_>| {
        let list = line.text.find('[').map(|bracket| line.text[bracket..].trim_end());
        list.is_some_and(|list| list.bytes().all(|c| c == b'[') || (is_row(list) && tokens(list).nth(2).is_some()))
    };
    let has_cells = |line: &Line<'_>| tokens(line.text).next().is_some();
    let (rows, first, last) = if let Some(first) = lines.iter().position(opens) {
        let (rows, taken) = bracketed(&lines[first..])?;
        (rows, first, first + taken - 1)
    } else {
        let drawn = lines.iter().filter(|line| !line.text.trim().is_empty()).count();
        let plain: Vec<usize> = (0..lines.len()).filter(|&index| is_row(lines[index].text)).collect();
        if plain.len() < 2 || (plain.len() < Size::MIN_SIDE && plain.len() < drawn) {
            return Ok(None);
        }
        let width = tokens(lines[plain[plain.len() / 2]].text).count();
        // A line of sizes or coordinates is shorter than a row and has numbers that no cell has.
        let header = |index: &usize| {
            tokens(lines[*index].text).count() < width
                && tokens(lines[*index].text).any(|(_, token)| cell(token).is_none_or(|c| c > '2'))
        };
        let first = plain.iter().copied().find(|index| !header(index)).unwrap_or(plain[0]);
        let last = plain.iter().copied().rfind(|index| !header(index)).unwrap_or(first);
        let filled = lines[first..=last].iter().filter(|line| has_cells(line));
        (filled.map(|&line| row(line, 0, line.text)).collect::<Result<_, _>>()?, first, last)
    };
    let table = Table { rows };
    if !table.is_numeric() {
        return Ok(None);
    }
    lines::skip(lines[..first].iter().chain(&lines[last + 1..]), options.exact, warnings)?;
    table.check_shape()?;
    Ok(Some(table))
}

/// The values on a line, each with the byte at which it starts.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let parts = text.split(|c: char| c.is_whitespace() || ",;[]\"'".contains(c)).filter(|part| !part.is_empty());
    parts.map(move |part| (part.as_ptr() as usize - text.as_ptr() as usize, part))
}

/// The one character that stands for a value: a digit, a marker's letter, or [`MINUS_ONE`].
fn cell(token: &str) -> Option<char> {
    // NumPy saves a matrix as 1.000000000000000000e+00 unless told otherwise.
    let token = ["e+00", "E+00"].iter().find_map(|exponent| token.strip_suffix(exponent)).unwrap_or(token);
    let whole = token
        .split_once('.')
        .filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'))
        .map_or(token, |parts| parts.0);
    match whole.as_bytes() {
        b"-1" | b"\xe2\x88\x921" => Some(MINUS_ONE),
        &[only] if only.is_ascii_alphanumeric() => Some(char::from(only)),
        _ => None,
    }
}

/// Whether a line is mostly short numbers. One typo must not hide a row.
fn is_row(text: &str) -> bool {
    let start: Vec<&str> = tokens(text).take(64).map(|(_, token)| token).collect();
    let numbers = start.iter().filter(|token| cell(token).is_some_and(|c| !c.is_alphabetic())).count();
    start.len() >= 2 && numbers * 2 > start.len()
}

fn row<'a>(line: Line<'a>, start: usize, text: &str) -> Result<Row<'a>, ReadError> {
    let mut row = Row { line, start, cells: String::new() };
    extend(&mut row, line, start, text)?;
    Ok(row)
}

/// Adds the values in `text`, which starts at byte `start` of `line`.
fn extend(row: &mut Row<'_>, line: Line<'_>, start: usize, text: &str) -> Result<(), ReadError> {
    let mut previous_end = 0;
    for (offset, token) in tokens(text) {
        let refuse =
            |cause: String, remedy: &str| ReadError::new(cause, remedy).at(line.number, column(line, start + offset));
        if text[previous_end..offset].matches([',', ';']).count() > 1 {
            return Err(refuse("a value is missing before this one".to_owned(), "Give every cell a number"));
        }
        previous_end = offset + token.len();
        let shown: String = token.chars().take(12).collect();
        let not_a_cell = || {
            refuse(
                format!("{shown:?} is not a cell"),
                "Use 1 for wall and 0 for corridor, or the handout's -1, 0 and 2",
            )
        };
        row.cells.push(cell(token).ok_or_else(not_a_cell)?);
        if row.cells.len() > Size::MAX_SIDE {
            return Err(refuse("this row is too large: it has over 10,001 cells".to_owned(), "Use a smaller maze"));
        }
    }
    Ok(())
}

fn column(line: Line<'_>, byte: usize) -> usize {
    line.text[..byte].chars().count() + 1
}

/// The innermost lists, however they are spread over lines, and how many lines they take.
fn bracketed<'a>(lines: &[Line<'a>]) -> Result<(Vec<Row<'a>>, usize), ReadError> {
    let mut rows = Vec::new();
    let mut open: Option<Row<'a>> = None;
    let mut depth = 0usize;
    for (index, &line) in lines.iter().enumerate() {
        let mut start = 0;
        for (at, bracket) in line.text.match_indices(['[', ']']) {
            if bracket == "[" {
                open = Some(Row { line, start: at, cells: String::new() });
                depth += 1;
            } else {
                depth = depth.saturating_sub(1);
                if let Some(mut row) = open.take() {
                    extend(&mut row, line, start, &line.text[start..at])?;
                    rows.push(row);
                }
            }
            start = at + 1;
            if rows.len() > Size::MAX_SIDE {
                Size::new(rows[0].cells.len(), rows.len())?;
            }
        }
        if let Some(row) = &mut open {
            extend(row, line, start, &line.text[start..])?;
        }
        // Printing row by row gives lists with none around them.
        let more = lines[index + 1..].iter().find(|next| !next.text.trim().is_empty());
        if depth == 0 && !more.is_some_and(|next| next.text.trim_start().starts_with('[')) {
            return Ok((rows, index + 1));
        }
    }
    let last = lines[lines.len() - 1];
    Err(ReadError::new("the matrix ends before its last ']'", "Copy the whole matrix")
        .at(last.number, last.length() + 1))
}

impl Table<'_> {
    pub fn lines(&self) -> Vec<Line<'_>> {
        self.rows.iter().enumerate().map(|(index, row)| Line { number: index + 1, text: &row.cells }).collect()
    }

    /// The caller's options, with the handout's numbers added if this is its matrix.
    pub fn options(&self, given: &ReadOptions) -> ReadOptions {
        let mut options = ReadOptions { exact: true, ..given.clone() };
        if self.is_matrix() {
            let usual = [
                (MINUS_ONE, Meaning::Wall),
                ('0', Meaning::Corridor),
                ('1', Meaning::Corridor),
                ('2', Meaning::Minotaur),
            ];
            // `--wall -1` names the characters '-' and '1', and means only the first.
            options.meanings.retain(|&(c, meaning)| c != '1' || given.meaning_of(MINUS_ONE) != Some(meaning));
            options.meanings.splice(0..0, usual);
        }
        options
    }

    /// Puts the outcome of reading [`Self::lines`] back in terms of the file.
    pub fn finish(&self, reading: Result<Reading, ReadError>) -> Result<Reading, ReadError> {
        let mut reading = reading.map_err(|error| {
            let Some((row, cell)) = error.place().and_then(|(row, cell)| Some((self.rows.get(row - 1)?, cell))) else {
                return error;
            };
            let offset = tokens(&row.line.text[row.start..]).nth(cell - 1).map_or(0, |(offset, _)| offset);
            error.at(row.line.number, column(row.line, row.start + offset))
        })?;
        reading.form = Form::Other;
        for warning in reading.warnings.iter_mut().filter(|warning| warning.code == "read-as") {
            warning.message = warning.message.replace("'-'", "'-1'");
        }
        if self.is_matrix() && reading.legend.contains(&('1', Meaning::Corridor)) {
            reading.warnings.push(Warning::new("paint", "the matrix has paint (1) in it, which was read as corridor"));
        }
        Ok(reading)
    }

    fn holds(&self, c: char) -> bool {
        self.rows.iter().any(|row| row.cells.contains(c))
    }

    fn is_matrix(&self) -> bool {
        self.holds(MINUS_ONE) || (self.holds('2') && !self.holds('1'))
    }

    /// Walls drawn with one digit among spaces, as in `0 0   0`, only look like a table.
    fn is_numeric(&self) -> bool {
        let mut digits = self.rows.iter().flat_map(|row| row.cells.chars()).filter(|c| !c.is_alphabetic());
        let Some(first) = digits.next() else { return false };
        digits.any(|digit| digit != first) || self.rows.iter().all(|row| row.cells.len() == self.rows[0].cells.len())
    }

    fn check_shape(&self) -> Result<(), ReadError> {
        let mut lengths: Vec<usize> = self.rows.iter().map(|row| row.cells.len()).collect();
        lengths.sort_unstable();
        let width = lengths[lengths.len() / 2];
        if let Some(row) = self.rows.iter().find(|row| row.cells.len() != width) {
            let cause = format!("this row has {} values, and the others have {width}", row.cells.len());
            return Err(ReadError::new(cause, "Give every row the same number")
                .at(row.line.number, column(row.line, row.start)));
        }
        Size::new(width, self.rows.len())?;
        Ok(())
    }
}
