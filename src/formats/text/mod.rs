//! Mazes in text, as people really save them.
//!
//! A clean file is packed straight from its bytes. Any other goes through these steps: [`decode`] the bytes, split
//! the [`lines`], find the [`block`] of rows among them, trim that to a [`sheet`] of cells, decide the [`legend`],
//! and [`pack`] its [`cells`].

mod block;
mod cells;
mod decode;
mod legend;
mod lines;
mod moving_ai;
mod numbers;
mod pack;
mod sheet;
mod symbols;

pub use decode::decode;
pub use pack::{Packer, canonical_bytes, has_open_side, read_canonical};
pub use symbols::named as symbol_name;

use super::{Form, ReadError, ReadOptions, Reading, Warning};
use legend::Legend;
use lines::Line;
use sheet::Sheet;

pub fn read(text: &str, options: &ReadOptions, mut warnings: Vec<Warning>) -> Result<Reading, ReadError> {
    let lines = lines::split(text, &mut warnings)?;
    if let Some(map) = moving_ai::read(&lines, options) {
        return map;
    }
    match numbers::find(&lines, options, &mut warnings)? {
        Some(table) => {
            let reading = read_lines(&table.lines(), &table.options(options), warnings);
            table.finish(reading)
        }
        None => read_lines(&lines, options, warnings),
    }
}

fn read_lines(lines: &[Line<'_>], options: &ReadOptions, mut warnings: Vec<Warning>) -> Result<Reading, ReadError> {
    let rows = block::find(lines, options, &mut warnings)?;
    let sheet = Sheet::new(rows, options, &mut warnings)?;
    let legend = Legend::decide(&sheet, options)?;
    let maze = sheet.to_maze(&legend, options, &mut warnings)?;
    warnings.extend(legend.warnings());
    let form = if legend.is_maze_txt() { Form::MazeTxt } else { Form::Other };
    Ok(Reading { maze, warnings, form, canonical: false, legend: legend.into_entries() })
}

/// The characters in the rows of a text file, the commonest first, for a user to give meanings to.
pub fn symbols(bytes: &[u8]) -> Vec<char> {
    const MOST: usize = 12;
    const SAMPLE_BYTES: usize = 1 << 20;
    let options = ReadOptions::default();
    let warnings = &mut Vec::new();
    let Ok(text) = decode(bytes, warnings) else { return Vec::new() };
    let lines = lines::split(&text[..text.floor_char_boundary(SAMPLE_BYTES)], warnings).unwrap_or_default();
    let table = numbers::find(&lines, &options, warnings).ok().flatten();
    let rows = table
        .as_ref()
        .map_or_else(|| block::find(&lines, &options, warnings).unwrap_or_default(), numbers::Table::lines);
    let census = symbols::Census::of(rows.iter().flat_map(|row| row.text.chars()));
    let mut found: Vec<char> = census.symbols().collect();
    found.sort_by_key(|&c| std::cmp::Reverse(census.count(c)));
    found.truncate(MOST);
    found
}

/// The lines round the fault, with a mark under it.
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
