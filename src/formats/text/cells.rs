//! A sheet of characters and its legend to the cells of a maze.

use super::legend::Legend;
use super::lines::{self, Line};
use super::pack::Packer;
use super::sheet::Sheet;
use super::symbols::{self, is_space};
use crate::formats::{Meaning, ReadError, ReadOptions, Warning};
use crate::maze::{Cell, Ends, Maze, Pos, Size};

impl Sheet<'_> {
    pub fn to_maze(
        &self,
        legend: &Legend,
        options: &ReadOptions,
        warnings: &mut Vec<Warning>,
    ) -> Result<Maze, ReadError> {
        let size = Size::new(self.width.div_ceil(legend.chars_per_cell()), self.rows.len())?;
        let mut packer = Packer::new(size);
        let mut ends = Ends::handout(size);
        let mut cells = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            self.check_length(row, legend, options)?;
            cells.clear();
            cells.resize(size.width(), Cell::Corridor.symbol());
            for (column, c) in row.columns(0, self.width).chars().enumerate() {
                let pos = Pos::new(index, if legend.chars_per_cell() == 1 { column } else { column / 2 });
                match legend.meaning(c) {
                    Meaning::Entrance => ends.entrance = pos,
                    Meaning::Exit => ends.exit = pos,
                    Meaning::Corridor => {}
                    meaning => cells[pos.col] = meaning.cell().symbol(),
                }
            }
            packer.push(&cells);
        }
        self.warn_of_lengths(size, legend.chars_per_cell(), options.exit.unwrap_or(ends.exit), warnings);
        Ok(packer.finish().with_ends(ends))
    }

    fn check_length(&self, row: &Line<'_>, legend: &Legend, options: &ReadOptions) -> Result<(), ReadError> {
        let (length, width) = (row.length(), self.width);
        let place = |error: ReadError, column: usize| Err(error.at(row.number, self.left + column + 1));
        let lengths = |length: usize| format!("this row has {length} characters, but the maze is {width} wide");
        if options.exact && length != width {
            return place(lines::not_exact(lengths(length)), length.min(width));
        }
        match row.text.chars().enumerate().skip(width).find(|&(_, c)| !is_space(c)) {
            Some((column, '\t')) => {
                place(ReadError::new(format!("{} ends this row", symbols::named('\t')), "Delete it"), column)
            }
            Some((column, _)) => place(ReadError::new(lengths(row.reach()), "Delete the extra characters"), column),
            None if length < width && !legend.spaces_are_corridor() => {
                place(ReadError::new(lengths(length), "Add the missing cells"), length)
            }
            None => Ok(()),
        }
    }

    fn warn_of_lengths(&self, size: Size, chars_per_cell: usize, exit: Pos, warnings: &mut Vec<Warning>) {
        let numbers = |test: &dyn Fn(usize, usize) -> bool| -> Vec<usize> {
            self.rows
                .iter()
                .enumerate()
                .filter(|(index, row)| test(*index, row.length()))
                .map(|(_, row)| row.number)
                .collect()
        };
        let opens_border = |row: usize, length: usize| {
            let padding = (length.div_ceil(chars_per_cell)..size.width()).map(|col| Pos::new(row, col));
            padding.into_iter().any(|pos| size.on_border(pos) && pos != exit)
        };
        let mut warn = |code, numbers: Vec<usize>, message: &dyn Fn(String) -> String| {
            if !numbers.is_empty() {
                warnings.push(Warning::new(code, message(lines::named(&numbers))));
            }
        };
        warn("trailing-spaces", numbers(&|_, length| length > self.width), &|lines| {
            format!("skipped spaces past the maze's width on {lines}")
        });
        warn("trailing-spaces", numbers(&|_, length| length < self.width), &|lines| {
            format!("padded {lines} with corridor; an editor may have stripped the trailing spaces")
        });
        warn("row-too-short", numbers(&opens_border), &|lines| {
            format!("padding {lines} opened the border somewhere other than the exit; check for a missing wall")
        });
    }
}
