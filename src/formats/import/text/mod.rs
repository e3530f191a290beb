//! Mazes in text, as people really save them.
//!
//! A clean file is [`pack`]ed straight from its bytes. Any other is [`decode`]d and split into [`lines`], and each of
//! the [`FORMS`] in turn takes it or declines. A form gives a [`sheet`] of symbols. The [`legend`] says what they mean,
//! and [`cells`] makes the maze. Every refusal is a [`fault`], and every warning a [`notice`]. What was found out about
//! the file's format is kept by [`learn`].

mod cells;
mod characters;
mod decode;
mod doubling;
mod fault;
mod foreign;
mod learn;
mod legend;
mod lines;
mod moving_ai;
mod notice;
mod padding;
mod sheet;
mod symbols;
mod thin_walls;
mod values;
mod wall;

use std::borrow::Cow;

pub use decode::decode;
pub use symbols::{named as symbol_name, of_number as number_symbol};
pub use values::tokens::cell_symbol as value_symbol;

use crate::formats::{ReadError, ReadOptions, Reading, Warning};
use fault::TextFault;
use legend::Legend;
use lines::Line;
#[cfg(feature = "gui")]
use sheet::SheetKind;
use sheet::{FoundSheet, Sheet};

const EMOJI_STYLE: &str = "\u{fe0f}";

type Reader = for<'a> fn(&'a [Line<'a>], &ReadOptions, &mut Vec<Warning>) -> FoundSheet<'a>;

/// The most particular first, since almost any text could be a character a cell.
const FORMS: [Reader; 6] =
    [moving_ai::read, foreign::refuse, values::lists::read, thin_walls::read, values::table::read, characters::read];

pub fn read(text: &str, options: &ReadOptions, mut warnings: Vec<Warning>) -> Result<Reading, ReadError> {
    let plain = without_emoji_styles(text);
    let lines = lines::split(&plain, &mut warnings)?;
    let sheet = find_sheet(&lines, options, &mut warnings)?;
    let legend = Legend::decide(&sheet, options)?;
    let (format, symbols) = learn::format(text, &lines, &sheet, &legend, options).unzip();
    Ok(Reading {
        format: format.map(Into::into),
        symbols: symbols.flatten().map(Into::into),
        ..cells::read(&sheet, legend, options, warnings)?
    })
}

fn find_sheet<'a>(
    lines: &'a [Line<'a>],
    options: &ReadOptions,
    warnings: &mut Vec<Warning>,
) -> Result<Sheet<'a>, ReadError> {
    for form in FORMS {
        if let Some(sheet) = form(lines, options, warnings)? {
            return Ok(sheet);
        }
    }
    Err(TextFault::NoMaze.into())
}

/// Keyboards put an unseen mark after some emoji. It is part of the emoji, and no cell.
fn without_emoji_styles(text: &str) -> Cow<'_, str> {
    if !text.is_ascii() && text.contains(EMOJI_STYLE) { text.replace(EMOJI_STYLE, "").into() } else { text.into() }
}

/// The symbols in the rows of a text file, the commonest first, for a user to give meanings to.
#[cfg(feature = "gui")]
pub fn symbols(bytes: &[u8]) -> Vec<char> {
    const MOST: usize = 12;
    const SAMPLE: usize = 1 << 20;
    let warnings = &mut Vec::new();
    let Ok(text) = decode(bytes, warnings) else { return Vec::new() };
    let text = without_emoji_styles(&text);
    let lines = lines::split(&text, warnings).unwrap_or_default();
    let census = match find_sheet(&lines, &ReadOptions::with_handout_ends(), warnings) {
        Ok(sheet) if sheet.kind == SheetKind::Rooms => {
            symbols::Census::of(sheet.symbols().take(SAMPLE).filter(|&c| c != sheet::THIN_WALL && c != ' '))
        }
        Ok(sheet) => symbols::Census::of(sheet.symbols().take(SAMPLE)),
        Err(_) => symbols::Census::of(lines.iter().flat_map(|line| line.text.chars()).take(SAMPLE)),
    };
    let mut found: Vec<char> = census.symbols().collect();
    found.sort_by_key(|&c| std::cmp::Reverse(census.count(c)));
    found.truncate(MOST);
    found
}

/// The lines round the fault, with a mark under it.
#[cfg(feature = "gui")]
pub fn excerpt(bytes: &[u8], error: &ReadError) -> Option<String> {
    const LINES_AROUND: usize = 4;
    const COLUMNS_AROUND: usize = 20;
    let (number, column) = error.place()?;
    let warnings = &mut Vec::new();
    let text = decode(bytes, warnings).ok()?;
    let skipped = column.saturating_sub(1 + COLUMNS_AROUND);
    let near =
        lines::split(&text, warnings).ok()?.into_iter().filter(|line| line.number.abs_diff(number) <= LINES_AROUND);
    let shown = |line: Line<'_>| {
        let mark = if line.number == number { format!("{:>1$}\n", "^", 6 + column - skipped) } else { String::new() };
        format!("{:>4}  {}\n{mark}", line.number, line.columns(skipped, skipped + 2 * COLUMNS_AROUND))
    };
    Some(near.map(shown).collect())
}
