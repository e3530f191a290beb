//! Changes to a maze's whole shape. The ends travel with their cells, except that the handout's stay the handout's
//! when rows or columns come and go.

use std::ops::Range;

use crate::maze::{Cell, Ends, Maze, Pos, Size, SizeError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reshape {
    Turn(Turn),
    AddBorder,
    HandoutEnds,
    /// Replaces these rows with that many empty ones.
    SpliceRows(Range<usize>, usize),
    SpliceColumns(Range<usize>, usize),
    Resize {
        size: Size,
        anchor: Anchor,
        keep_border: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    FlipAcross,
    FlipDown,
    Clockwise,
    Anticlockwise,
    Transpose,
}

/// The part of a maze that stays in place when it is resized.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anchor {
    pub down: Edge,
    pub across: Edge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Edge {
    Start,
    Middle,
    End,
}

impl Reshape {
    pub fn label(&self) -> &'static str {
        match self {
            Self::Turn(Turn::FlipAcross | Turn::FlipDown) => "flip",
            Self::Turn(Turn::Clockwise | Turn::Anticlockwise) => "rotate",
            Self::Turn(Turn::Transpose) => "transpose",
            Self::AddBorder => "add a border",
            Self::HandoutEnds => "reset entrance and exit",
            Self::SpliceRows(..) => "change rows",
            Self::SpliceColumns(..) => "change columns",
            Self::Resize { .. } => "resize",
        }
    }

    pub fn apply(&self, maze: &Maze) -> Result<Maze, SizeError> {
        let (height, width) = (maze.size().height(), maze.size().width());
        match self {
            Self::Turn(turn) => turn.apply(maze),
            Self::AddBorder => add_border(maze),
            Self::HandoutEnds => Ok(maze.with_ends_opened(Ends::handout(maze.size()))),
            Self::SpliceRows(cut, added) => rebuild(maze, &spliced(height, cut, *added), &unchanged(width), true),
            Self::SpliceColumns(cut, added) => rebuild(maze, &unchanged(height), &spliced(width, cut, *added), true),
            &Self::Resize { size, anchor: Anchor { down, across }, keep_border } => {
                let rows = resized(height, size.height(), down, keep_border);
                let cols = resized(width, size.width(), across, keep_border);
                rebuild(maze, &rows, &cols, keep_border)
            }
        }
    }
}

/// What a row or a column of the reshaped maze is made from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ComesFrom {
    Old(usize),
    New,
}

fn unchanged(length: usize) -> Vec<ComesFrom> {
    (0..length).map(ComesFrom::Old).collect()
}

fn spliced(length: usize, cut: &Range<usize>, added: usize) -> Vec<ComesFrom> {
    let mut sources = unchanged(length);
    sources.splice(cut.clone(), vec![ComesFrom::New; added]);
    sources
}

fn resized(old_length: usize, new_length: usize, anchor: Edge, keep_border: bool) -> Vec<ComesFrom> {
    let border = usize::from(keep_border);
    let old_inside = border..old_length - border;
    let lost = old_length as isize - new_length as isize;
    let shift = match anchor {
        Edge::Start => 0,
        Edge::Middle => lost / 2,
        Edge::End => lost,
    };
    let mut sources = vec![ComesFrom::New; new_length];
    for (index, source) in sources.iter_mut().enumerate() {
        if let Some(old) = index.checked_add_signed(shift)
            && old_inside.contains(&old)
        {
            *source = ComesFrom::Old(old);
        }
    }
    if keep_border {
        sources[0] = ComesFrom::Old(0);
        sources[new_length - 1] = ComesFrom::Old(old_length - 1);
    }
    sources
}

impl Turn {
    fn apply(self, maze: &Maze) -> Result<Maze, SizeError> {
        let old = maze.size();
        let size =
            if matches!(self, Self::FlipAcross | Self::FlipDown) { old } else { Size::new(old.height(), old.width())? };
        let inverse = match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
            own => own,
        };
        let ends = Ends { entrance: self.carry(maze.ends().entrance, old), exit: self.carry(maze.ends().exit, old) };
        Ok(Maze::from_fn(size, |pos| maze.get(inverse.carry(pos, size))).with_ends(ends))
    }

    /// Where a cell of a maze of `size` goes.
    fn carry(self, Pos { row, col }: Pos, size: Size) -> Pos {
        let (far_row, far_col) = (size.height() - 1 - row, size.width() - 1 - col);
        match self {
            Self::FlipAcross => Pos::new(row, far_col),
            Self::FlipDown => Pos::new(far_row, col),
            Self::Clockwise => Pos::new(col, far_row),
            Self::Anticlockwise => Pos::new(far_col, row),
            Self::Transpose => Pos::new(col, row),
        }
    }
}

/// A ring of wall all round. An end on the old border moves out through it.
fn add_border(maze: &Maze) -> Result<Maze, SizeError> {
    let old = maze.size();
    let size = Size::new(old.width() + 2, old.height() + 2)?;
    let outside = |pos: Pos| {
        let moved = Pos::new(pos.row + 1, pos.col + 1);
        size.neighbours(moved).filter(|&near| size.on_border(near)).last().unwrap_or(moved)
    };
    let ends = Ends { entrance: outside(maze.ends().entrance), exit: outside(maze.ends().exit) };
    let cell = |pos: Pos| match size.on_border(pos) {
        true if ends.contains(pos) => Cell::Corridor,
        true => Cell::Wall,
        false => maze.get(Pos::new(pos.row - 1, pos.col - 1)),
    };
    Ok(Maze::from_fn(size, cell).with_ends(ends))
}

/// A maze whose rows and columns come from these old ones. New ones are corridor, and wall on the border if `walled`.
fn rebuild(maze: &Maze, rows: &[ComesFrom], cols: &[ComesFrom], walled: bool) -> Result<Maze, SizeError> {
    let size = Size::new(cols.len(), rows.len())?;
    let built = Maze::from_fn(size, |pos| match (rows[pos.row], cols[pos.col]) {
        (ComesFrom::Old(row), ComesFrom::Old(col)) => maze.get(Pos::new(row, col)),
        _ if walled && size.on_border(pos) => Cell::Wall,
        _ => Cell::Corridor,
    });
    let new_place = |end: Pos| {
        let row = rows.iter().position(|&source| source == ComesFrom::Old(end.row))?;
        let col = cols.iter().position(|&source| source == ComesFrom::Old(end.col))?;
        Some(Pos::new(row, col))
    };
    let entrance = new_place(maze.ends().entrance);
    let exit = new_place(maze.ends().exit);
    let handout = Ends::handout(size);
    let carried = Ends { entrance: entrance.unwrap_or(handout.entrance), exit: exit.unwrap_or(handout.exit) };
    let wanted = if maze.has_handout_ends() { handout } else { carried };
    let built = built.with_ends(carried);
    let an_end_was_cut = entrance.is_none() || exit.is_none();
    Ok(if an_end_was_cut || wanted != carried { built.with_ends_opened(wanted) } else { built })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{mazes_with_any_ends, seeded};

    #[track_caller]
    fn check(reshape: Reshape, expected: &str) {
        let maze = crate::read(b"#####\n  # #\n# M  \n#####\n").unwrap().maze;
        assert_eq!(reshape.apply(&maze).unwrap().to_string(), expected);
    }

    #[test]
    fn the_border_and_the_handouts_ends_survive() {
        check(Reshape::SpliceRows(1..1, 1), "#####\n    #\n# # #\n# M  \n#####\n");
        check(Reshape::SpliceRows(2..3, 0), "#####\n  #  \n#####\n");
        check(Reshape::SpliceColumns(2..3, 0), "####\n   #\n#   \n####\n");
        let resize = |edge| Reshape::Resize {
            size: Size::new(6, 5).unwrap(),
            anchor: Anchor { down: edge, across: edge },
            keep_border: true,
        };
        check(resize(Edge::Start), "######\n  #  #\n# M  #\n#     \n######\n");
        check(resize(Edge::End), "######\n     #\n#  # #\n#  M  \n######\n");
        check(Reshape::AddBorder, "#######\n#######\n   # ##\n## M   \n#######\n#######\n");
        check(Reshape::Turn(Turn::Clockwise), "## #\n#  #\n#M##\n#  #\n# ##\n");
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn turning_keeps_the_verdict(maze in mazes_with_any_ends(12)) {
            let turns = [Turn::FlipAcross, Turn::FlipDown, Turn::Clockwise, Turn::Anticlockwise, Turn::Transpose];
            for turn in turns {
                prop_assert_eq!(crate::solve(&turn.apply(&maze).unwrap()), crate::solve(&maze));
            }
            prop_assert_eq!(Turn::Anticlockwise.apply(&Turn::Clockwise.apply(&maze).unwrap()).unwrap(), maze.clone());
        }
    }
}
