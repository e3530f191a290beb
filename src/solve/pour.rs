//! The order in which a pour reaches its cells, so that it can be watched forwards and backwards.

use std::sync::Arc;

use super::byte_grid::{ByteGrid, CellIndex};
use super::{RoundCells, Solution, Stage};
use crate::maze::{Maze, Plane, Pos, Value};

/// The matrix at one moment: the cells that hold 1 and those that hold 2. Other open cells hold 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatrixState {
    pub ones: Arc<Plane>,
    pub twos: Arc<Plane>,
}

/// One pour, cut into waves, and wound to one of them.
#[derive(Clone, Debug)]
pub struct Pour {
    stage: Stage,
    /// The changed cells, in the order of change.
    cells: Vec<PackedPos>,
    /// Where each wave starts in `cells`, and after the last one, their number.
    wave_starts: Vec<u32>,
    wave: usize,
    frame: MatrixState,
}

/// A quarter the size of a [`Pos`], since a pour may hold every cell of the maze.
#[derive(Clone, Copy, Debug)]
struct PackedPos {
    row: u16,
    col: u16,
}

impl MatrixState {
    pub fn as_loaded(maze: &Maze) -> Self {
        Self { ones: Arc::new(Plane::empty(maze.size())), twos: maze.minotaurs().clone() }
    }

    pub fn value(&self, maze: &Maze, pos: Pos) -> Value {
        match (maze.open().get(pos), self.ones.get(pos), self.twos.get(pos)) {
            (false, ..) => Value::Wall,
            (_, true, _) => Value::Paint,
            (_, _, true) => Value::Minotaur,
            _ => Value::Corridor,
        }
    }

    /// The cells that hold `value`, which is not a wall's.
    pub(super) fn holding(&self, maze: &Maze, value: Value) -> Plane {
        match value {
            Value::Paint => (*self.ones).clone(),
            Value::Minotaur => (*self.twos).clone(),
            Value::Wall | Value::Corridor => maze.open().without(&self.ones).without(&self.twos),
        }
    }
}

impl Pour {
    /// Stage `index` of a solve, wound to its start. A wave is the cells one move further from the entrance.
    pub fn of_stage(maze: &Maze, solution: &Solution, round_cells: &RoundCells, index: usize) -> Self {
        let stage = solution.stage(index);
        let mut earlier = Plane::empty(maze.size());
        earlier.add(round_cells.added(0..solution.round_of(index)));
        let standing = maze.minotaurs().without(&earlier);
        let (ones, twos) = match stage.source {
            Value::Paint => (earlier, standing),
            Value::Minotaur => (Plane::empty(maze.size()), earlier.combine(&standing, |a, b| a | b)),
            Value::Wall | Value::Corridor => {
                earlier.add(round_cells.added(0..solution.round_of(index) + 1));
                (Plane::empty(maze.size()), standing.without(&earlier))
            }
        };
        Self::at_entrance(maze, MatrixState { ones: Arc::new(ones), twos: Arc::new(twos) }, stage.source, stage.dest)
    }

    /// Returns the pour of `dest` at the entrance, which holds `source`. It is wound to its start.
    pub(super) fn at_entrance(maze: &Maze, before: MatrixState, source: Value, dest: Value) -> Self {
        let mut pour = Self::new(source, dest, before);
        let mut grid = ByteGrid::of_plane(pour.frame.holding(maze, source));
        let start = grid.index_of(maze.ends().entrance);
        grid[start] = 0;
        let mut wave: Vec<CellIndex> = vec![start];
        let mut next = Vec::new();
        while !wave.is_empty() {
            pour.push_wave(wave.iter().map(|&index| grid.pos(index)));
            for index in wave.drain(..) {
                next.extend(grid.around(index).into_iter().filter(|&near| std::mem::take(&mut grid[near]) != 0));
            }
            std::mem::swap(&mut wave, &mut next);
        }
        pour
    }

    pub(super) fn new(source: Value, dest: Value, before: MatrixState) -> Self {
        Self {
            stage: Stage { source, dest, cells: 0 },
            cells: Vec::new(),
            wave_starts: vec![0],
            wave: 0,
            frame: before,
        }
    }

    pub(super) fn push_wave(&mut self, cells: impl Iterator<Item = Pos>) {
        self.cells.extend(cells.map(|pos| PackedPos { row: pos.row as u16, col: pos.col as u16 }));
        self.wave_starts.push(self.cells.len() as u32);
        self.stage.cells = self.cells.len();
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn waves(&self) -> usize {
        self.wave_starts.len() - 1
    }

    /// How many waves have been poured.
    pub fn wave(&self) -> usize {
        self.wave
    }

    pub fn cells_changed(&self) -> usize {
        self.wave_starts[self.wave] as usize
    }

    pub fn frame(&self) -> &MatrixState {
        &self.frame
    }

    /// The cells that the latest wave changed.
    pub fn front(&self) -> impl Iterator<Item = Pos> {
        cells_of_waves(&self.cells, &self.wave_starts, self.wave.saturating_sub(1), self.wave)
    }

    /// Winds to just after `wave` waves, at a cost that follows the cells passed over.
    pub fn wind_to(&mut self, wave: usize) {
        let wave = wave.min(self.waves());
        if wave == self.wave {
            return;
        }
        let now = if wave > self.wave { self.stage.dest } else { self.stage.source };
        for (plane, value) in [(&mut self.frame.ones, Value::Paint), (&mut self.frame.twos, Value::Minotaur)] {
            if value == self.stage.source || value == self.stage.dest {
                let plane = Arc::make_mut(plane);
                for pos in cells_of_waves(&self.cells, &self.wave_starts, wave.min(self.wave), wave.max(self.wave)) {
                    plane.set(pos, value == now);
                }
            }
        }
        self.wave = wave;
    }
}

fn cells_of_waves(cells: &[PackedPos], wave_starts: &[u32], from: usize, to: usize) -> impl Iterator<Item = Pos> {
    let cells = &cells[wave_starts[from] as usize..wave_starts[to] as usize];
    cells.iter().map(|cell| Pos::new(cell.row.into(), cell.col.into()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::Matrix;
    use crate::solve::{Analysis, flood_fill};
    use crate::testing::{mazes_with_any_ends, seeded};

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn frames_and_layers_equal_a_replay_with_the_plain_bucket(maze in mazes_with_any_ends(20)) {
            let analysis = Analysis::of(&maze);
            let mut matrix = Matrix::from(&maze);
            let start = maze.ends().entrance;
            let shows = |pour: &Pour, matrix: &Matrix| maze.size().positions().all(|pos| Some(pour.frame().value(&maze, pos)) == matrix.get(pos));
            let mut layers = [Plane::empty(maze.size()), Plane::empty(maze.size()), Plane::empty(maze.size())];
            let mut unreached = (**maze.open()).clone();
            for (index, stage) in analysis.solution.stages().enumerate() {
                let mut pour = Pour::of_stage(&maze, &analysis.solution, &analysis.round_cells, index);
                let before = matrix.clone();
                flood_fill(&mut matrix, start.row, start.col, stage.source, stage.dest);
                pour.wind_to(usize::MAX);
                prop_assert!(shows(&pour, &matrix) && pour.stage() == stage);
                pour.wind_to(0);
                prop_assert!(shows(&pour, &before));
                let round = analysis.solution.round_of(index);
                for pos in maze.size().positions().filter(|&pos| matrix.get(pos) == Some(Value::Paint)) {
                    if unreached.get(pos) {
                        unreached.set(pos, false);
                        layers[if round == 0 { 0 } else { 2 - round % 2 }].set(pos, true);
                    }
                }
            }
            prop_assert_eq!([&*analysis.safe, &*analysis.past[0], &*analysis.past[1]], layers.each_ref());
            prop_assert_eq!(&*analysis.unreached, &unreached);
        }
    }
}
