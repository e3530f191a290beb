//! A row of values on each line, split by spaces, commas, semicolons or tabs.

use super::rows::{self, ValueRow};
use super::tokens::{self, Cursor, Tally, Token, Tokens};
use crate::formats::import::text::fault::TextFault;
use crate::formats::import::text::lines::{self, Line};
use crate::formats::import::text::sheet::FoundSheet;
use crate::formats::import::text::symbols;
use crate::formats::{ReadOptions, Warning};
use crate::maze::Size;

pub fn read<'a>(lines: &'a [Line<'a>], options: &ReadOptions, warnings: &mut Vec<Warning>) -> FoundSheet<'a> {
    const SAMPLE: usize = 50;
    if [',', ';']
        .into_iter()
        .any(|separator| options.meaning_of(separator).is_some() && is_drawn_with(lines, separator))
    {
        return Ok(None);
    }
    let tallies: Vec<Tally> = (0..lines.len()).map(|line| Tally::of(Tokens::of_line(lines, line))).collect();
    let is_sure =
        |&line: &usize| tallies[line].is_row() && !(tallies[line].values == 3 && starts_with_word(&lines[line]));
    let sure: Vec<usize> = (0..lines.len()).filter(is_sure).collect();
    let is_drawn =
        |line: &usize| tallies[*line].symbols * 2 <= tallies[*line].values && lines[*line].is_mostly(symbols::is_usual);
    // Lines of numbers may also stand above or below a drawing.
    let drawn = (0..lines.len()).filter(is_drawn).count();
    if sure.len() < 2 || (drawn >= Size::MIN_SIDE && drawn >= sure.len()) || is_drawn_with_one_digit(lines, &sure) {
        return Ok(None);
    }

    let sample: Vec<Vec<&str>> =
        sure.iter().step_by(sure.len().div_ceil(SAMPLE)).map(|&line| values(lines, line)).collect();
    let width = rows::median(sample.iter().map(Vec::len).collect());
    let mut cells: Vec<&str> = sample.into_iter().filter(|row| row.len() == width).flatten().collect();
    cells.sort_unstable();
    cells.dedup();
    let is_row = |line: &usize| {
        let tally = &tallies[*line];
        let values = values(lines, *line);
        let is_about_the_maze = is_header(&values, width, &cells) || are_given_ends(&values, width, options);
        (tally.is_row() || tally.likely_cells * 2 > tally.values) && !is_about_the_maze
    };
    let (Some(first), Some(last)) = ((0..lines.len()).find(is_row), (0..lines.len()).rfind(is_row)) else {
        return Ok(None);
    };
    if last + 1 - first < Size::MIN_SIDE && drawn > 0 {
        return Ok(None);
    }

    for line in [first, last] {
        if width != 4 && may_be_ends(&values(lines, line), width.max(last + 1 - first), &cells) {
            return Err(TextFault::EndsLine.at(lines[line].place(lines[line].indent())));
        }
    }

    let mut rows = Vec::new();
    for line in (first..=last).filter(|&line| tallies[line].values > 0) {
        let mut row = ValueRow::new(Cursor { line, byte: 0 });
        for (cursor, token) in Tokens::of_line(lines, line) {
            row.push(token).map_err(|fault| fault.at(cursor.place(lines)))?;
        }
        rows.push(row);
    }
    rows::refuse_second_run(lines, &rows)?;
    lines::skip_outside(lines, first..=last, options.exact, warnings)?;
    rows::to_sheet(lines, rows).map(Some)
}

/// Returns true if a line starts with a word, as `start 1 2` does.
fn starts_with_word(line: &Line<'_>) -> bool {
    line.body().chars().take_while(|c| c.is_alphabetic()).nth(2).is_some()
}

fn values<'a>(lines: &'a [Line<'a>], line: usize) -> Vec<&'a str> {
    let value = |(_, token)| if let Token::Value(value) = token { Some(value) } else { None };
    Tokens::of_line(lines, line).filter_map(value).take(Size::MAX_SIDE + 1).collect()
}

/// Whether a line is a size, an end or the like: further from a row than one typo or one cut could take it.
fn is_header(values: &[&str], width: usize, cells: &[&str]) -> bool {
    let foreign = values.iter().filter(|value| cells.binary_search(value).is_err()).count();
    match values.len().abs_diff(width) {
        0 => false,
        1 => foreign > 1,
        _ => foreign > 0 || values.len() < Size::MIN_SIDE,
    }
}

/// Whether a line has just the rows and columns of the entrance and the exit that the options give.
fn are_given_ends(values: &[&str], width: usize, options: &ReadOptions) -> bool {
    let (Some(entrance), Some(exit)) = (options.entrance, options.exit) else { return false };
    let indices = [entrance.row, entrance.col, exit.row, exit.col];
    let may_be_row = width == indices.len() && indices.iter().all(|&index| index <= 2);
    !may_be_row && values == indices.map(|index| index.to_string())
}

/// Whether a line has four numbers that could be rows and columns, and are not all cells.
fn may_be_ends(values: &[&str], longest_side: usize, cells: &[&str]) -> bool {
    let is_index = |value: &&str| value.parse().is_ok_and(|index: usize| index <= longest_side);
    values.len() == 4 && values.iter().all(is_index) && values.iter().any(|value| cells.binary_search(value).is_err())
}

/// Whether `c` stands twice in a row somewhere, which a separator never does.
fn is_drawn_with(lines: &[Line<'_>], c: char) -> bool {
    let twice = String::from_iter([c, c]);
    lines.iter().any(|line| line.text.contains(&twice))
}

/// Walls drawn with one digit among spaces, as in `000 0   0`, only look like a table.
fn is_drawn_with_one_digit(lines: &[Line<'_>], rows: &[usize]) -> bool {
    let mut marks = rows.iter().flat_map(|&line| lines[line].marks()).filter(|c| !c.is_alphabetic());
    let digit = marks.next();
    if !marks.all(|c| Some(c) == digit) {
        return false;
    }
    let width = values(lines, rows[0]).len();
    let is_even =
        |row: Vec<&str>| row.len() == width && row.iter().all(|v| v.len() == 1 && tokens::symbol(v).is_some());
    let has_runs = |line: &Line<'_>| digit.is_some_and(|digit| line.text.contains(&digit.to_string().repeat(3)));
    !rows.iter().all(|&line| is_even(values(lines, line))) || lines.iter().any(has_runs)
}
