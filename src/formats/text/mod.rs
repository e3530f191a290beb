//! Mazes in text, as people really save them.
//!
//! A clean file is packed straight from its bytes. Any other goes through these steps: [`decode`] the bytes, split
//! the [`lines`], find the [`block`] of rows among them, trim that to a [`sheet`] of cells, decide the [`legend`],
//! and [`pack`].

mod block;
mod decode;
mod legend;
mod lines;
mod numbers;
mod pack;
mod sheet;
mod symbols;

pub use decode::decode;
pub use pack::{Packer, has_open_side, read_canonical};

use super::{Form, ReadError, ReadOptions, Reading, Warning};
use legend::Legend;
use lines::Line;
use sheet::Sheet;

pub fn read(text: &str, options: &ReadOptions, mut warnings: Vec<Warning>) -> Result<Reading, ReadError> {
    let lines = lines::split(text, &mut warnings)?;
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
    let form = if legend.is_maze_txt() { Form::MazeTxt } else { Form::OtherText };
    Ok(Reading { maze, warnings, form, canonical: false, legend: legend.into_entries() })
}
