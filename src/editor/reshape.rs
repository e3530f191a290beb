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
    /// The anchor is the part that stays, down and across: 0 for the start, 1 for the middle and 2 for the end.
    Resize {
        size: Size,
        anchor: [usize; 2],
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

impl Reshape {
    pub fn label(&self) -> &'static str {
        match self {
            Self::Turn(Turn::FlipAcross | Turn::FlipDown) => "flip",
            Self::Turn(Turn::Clockwise | Turn::Anticlockwise) => "rotate",
            Self::Turn(Turn::Transpose) => "transpose",
            Self::AddBorder => "add a border",
            Self::HandoutEnds => "put the ends back",
            Self::SpliceRows(..) => "change rows",
            Self::SpliceColumns(..) => "change columns",
            Self::Resize { .. } => "resize",
        }
    }

    pub fn apply(&self, maze: &Maze) -> Result<Maze, SizeError> {
        let (height, width) = (maze.size().height(), maze.size().width());
        let same = |length: usize| (0..length).map(Some).collect::<Vec<_>>();
        let splice = |length, cut: &Range<usize>, added| {
            let mut sources = same(length);
            sources.splice(cut.clone(), vec![None; added]);
            sources
        };
        match self {
            Self::Turn(turn) => turn.apply(maze),
            Self::AddBorder => add_border(maze),
            Self::HandoutEnds => Ok(maze.with_ends_opened(Ends::handout(maze.size()))),
            Self::SpliceRows(cut, added) => rebuild(maze, &splice(height, cut, *added), &same(width), true),
            Self::SpliceColumns(cut, added) => rebuild(maze, &same(height), &splice(width, cut, *added), true),
            &Self::Resize { size, anchor, keep_border } => {
                let rim = usize::from(keep_border);
                let sources = |old: usize, new: usize, anchor: usize| -> Vec<Option<usize>> {
                    let shift = (old as isize - new as isize) * anchor as isize / 2;
                    let inner = (rim..new - rim)
                        .map(|index| index.checked_add_signed(shift).filter(|at| (rim..old - rim).contains(at)));
                    keep_border
                        .then_some(Some(0))
                        .into_iter()
                        .chain(inner)
                        .chain(keep_border.then_some(Some(old - 1)))
                        .collect()
                };
                rebuild(
                    maze,
                    &sources(height, size.height(), anchor[0]),
                    &sources(width, size.width(), anchor[1]),
                    keep_border,
                )
            }
        }
    }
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
fn rebuild(maze: &Maze, rows: &[Option<usize>], cols: &[Option<usize>], walled: bool) -> Result<Maze, SizeError> {
    let size = Size::new(cols.len(), rows.len())?;
    let fresh = |pos| if walled && size.on_border(pos) { Cell::Wall } else { Cell::Corridor };
    let built = Maze::from_fn(size, |pos| {
        rows[pos.row].zip(cols[pos.col]).map_or(fresh(pos), |(row, col)| maze.get(Pos::new(row, col)))
    });
    let find = |sources: &[Option<usize>], old| sources.iter().position(|&source| source == Some(old));
    let carried = |end: Pos| find(rows, end.row).zip(find(cols, end.col)).map(|(row, col)| Pos::new(row, col));
    let handout = Ends::handout(size);
    let ends = Ends {
        entrance: carried(maze.ends().entrance).unwrap_or(handout.entrance),
        exit: carried(maze.ends().exit).unwrap_or(handout.exit),
    };
    let lost = carried(maze.ends().entrance).and(carried(maze.ends().exit)).is_none();
    let (built, goal) = (built.with_ends(ends), if maze.has_handout_ends() { handout } else { ends });
    Ok(if lost || goal != ends { built.with_ends_opened(goal) } else { built })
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
        let resize = |anchor| Reshape::Resize { size: Size::new(6, 5).unwrap(), anchor, keep_border: true };
        check(resize([0, 0]), "######\n  #  #\n# M  #\n#     \n######\n");
        check(resize([2, 2]), "######\n     #\n#  # #\n#  M  \n######\n");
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
