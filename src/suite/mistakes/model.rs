//! A student's program, with the parts that students get wrong left open. It shares no code with the real solver.

use std::collections::VecDeque;

use crate::maze::{Maze, Verdict};

/// A row and a column as Python would index them, so possibly negative.
pub type Index = (isize, isize);
/// `None` is a crash.
pub type Answer = Option<Verdict>;
/// The four moves, in the order in which a program tries them.
pub type MoveOrder = [Index; 4];

pub const UP: Index = (-1, 0);
pub const DOWN: Index = (1, 0);
pub const LEFT: Index = (0, -1);
pub const RIGHT: Index = (0, 1);
pub const SIDES: MoveOrder = [UP, DOWN, LEFT, RIGHT];
pub const CORNERS: [Index; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
pub const SIDES_AND_CORNERS: [Index; 8] = [UP, DOWN, LEFT, RIGHT, CORNERS[0], CORNERS[1], CORNERS[2], CORNERS[3]];
/// Python's limit of 1,000 frames, less those that a program has before its fill starts.
const MAX_DEPTH: usize = 995;

pub struct MistakeModel {
    pub rows: Vec<Vec<u8>>,
    /// The size as the program believes it.
    pub height: isize,
    pub width: isize,
    pub entrance: Index,
    /// Reaching any of these counts as getting out.
    pub exits: Vec<Index>,
    pub moves: Vec<Index>,
    /// Whether index -1 is let through, for rows and for columns.
    pub wraps: [bool; 2],
    /// A sweep asks each cell about its neighbours, where a search goes to them. Index -1 then leaks the other way.
    pub pulls: bool,
    /// Whether an index past the last row or column is let through, which only the exit is safe from.
    pub overruns: bool,
    pub sweeps: u32,
    /// Every move takes a sweep, as when a sweep paints into a copy.
    pub one_move_a_sweep: bool,
}

/// Whether each cell was painted.
pub struct PaintedCells(Vec<Vec<bool>>);

impl MistakeModel {
    /// A right program.
    pub fn new(maze: &Maze) -> Self {
        let rows: Vec<Vec<u8>> = (0..maze.size().height()).map(|row| maze.row_text(row).into_bytes()).collect();
        let (height, width) = (rows.len() as isize, rows[0].len() as isize);
        let (exits, moves) = (vec![(height - 2, width - 1)], SIDES.to_vec());
        Self {
            rows,
            height,
            width,
            entrance: (1, 0),
            exits,
            moves,
            wraps: [false; 2],
            pulls: false,
            overruns: false,
            sweeps: u32::MAX,
            one_move_a_sweep: false,
        }
    }

    pub fn sized(self, height: isize, width: isize) -> Self {
        Self { height, width, exits: vec![(height - 2, width - 1)], ..self }
    }

    pub fn without(mut self, missing: Index) -> Self {
        self.moves.retain(|&step| step != missing);
        self
    }

    pub fn reading(self, line: impl Fn(&[u8]) -> Vec<u8>) -> Self {
        Self { rows: self.rows.iter().map(|row| line(row)).collect(), ..self }
    }

    pub fn sweeping(self, sweeps: isize) -> Self {
        Self { sweeps: sweeps as u32, ..self }
    }

    pub fn answer(&self) -> Answer {
        Some(if self.escapes(false)? {
            Verdict::Alive
        } else if self.escapes(true)? {
            Verdict::Dead
        } else {
            Verdict::Stuck
        })
    }

    pub fn escapes(&self, through_minotaurs: bool) -> Option<bool> {
        let paint = self.fill(self.entrance, through_minotaurs)?;
        self.exits.iter().try_fold(false, |out, &exit| self.cell(exit).map(|_| out || paint.has(exit)))
    }

    pub fn minotaurs(&self) -> Vec<Index> {
        self.indices().filter(|&at| self.cell(at) == Some(b'M')).collect()
    }

    /// Whether the safe paint lies one of these `steps` before a minotaur.
    pub fn touches_minotaur(&self, steps: &[Index]) -> Option<bool> {
        let paint = self.fill(self.entrance, false)?;
        Some(self.minotaurs().iter().any(|at| steps.iter().any(|step| paint.has((at.0 - step.0, at.1 - step.1)))))
    }

    /// Gives up unless the paint touches the minotaur by some other step than `missed`.
    pub fn blind_towards(&self, missed: Index) -> Answer {
        let steps: Vec<Index> = self.moves.iter().copied().filter(|&step| step != missed).collect();
        let seen = self.touches_minotaur(&steps)?;
        self.answer().map(|answer| if answer == Verdict::Dead && !seen { Verdict::Stuck } else { answer })
    }

    /// The border cells, other than the entrance, that pass `test`.
    pub fn gaps(&self, test: impl Fn(Index) -> bool) -> Vec<Index> {
        let on_border = |&(row, col): &Index| row == 0 || col == 0 || row == self.height - 1 || col == self.width - 1;
        self.indices().filter(on_border).filter(|&at| at != self.entrance && test(at)).collect()
    }

    /// Searches with minotaurs as floor, breadth or depth first, and judges only the one route that it finds.
    pub fn judge_one_route(&self, depth_first: bool) -> Answer {
        let (mut seen, mut waiting) = (self.blank(), VecDeque::from([(self.entrance, false)]));
        while let Some((at, met)) = if depth_first { waiting.pop_back() } else { waiting.pop_front() } {
            let (cell, mark) = (self.cell(at)?, &mut seen.0[at.0 as usize][at.1 as usize]);
            if cell != b'#' && !std::mem::replace(mark, true) {
                if self.exits.contains(&at) {
                    return Some(if met || cell == b'M' { Verdict::Dead } else { Verdict::Alive });
                }
                waiting.extend(
                    self.moves.iter().filter_map(|&step| self.step(at, step)).map(|next| (next, met || cell == b'M')),
                );
            }
        }
        Some(Verdict::Stuck)
    }

    /// Whether a recursive fill of the safe ground goes deeper than Python allows.
    pub fn overflows(&self) -> bool {
        let (mut seen, mut calls) = (self.blank(), vec![(self.entrance, 0)]);
        while let Some(&(at, tried)) = calls.last().filter(|_| calls.len() <= MAX_DEPTH) {
            seen.0[at.0 as usize][at.1 as usize] = true;
            calls.pop();
            if let Some(&step) = self.moves.get(tried) {
                calls.push((at, tried + 1));
                calls.extend(
                    self.step(at, step)
                        .filter(|&next| self.cell(next) == Some(b' ') && !seen.has(next))
                        .map(|next| (next, 0)),
                );
            }
        }
        !calls.is_empty()
    }

    pub fn fill(&self, start: Index, through_minotaurs: bool) -> Option<PaintedCells> {
        let (mut paint, mut waiting) = (self.blank(), VecDeque::from([(start, 1)]));
        while let Some((at, sweep)) = waiting.pop_front() {
            let cell = self.cell(at)?;
            if sweep > self.sweeps || paint.has(at) || !(cell == b' ' || (cell == b'M' && through_minotaurs)) {
                continue;
            }
            paint.0[at.0 as usize][at.1 as usize] = true;
            for &step in &self.moves {
                let Some(next) = self.step(at, step) else { continue };
                if at != start && (self.one_move_a_sweep || next < at) {
                    waiting.push_back((next, sweep + 1));
                } else {
                    waiting.push_front((next, sweep));
                }
            }
        }
        Some(paint)
    }

    /// `None` where the program's bounds test stops it.
    fn step(&self, at: Index, step: Index) -> Option<Index> {
        let along = |index: isize, length: isize, wraps: bool| match index {
            -1 => (wraps && !self.pulls).then_some(length - 1),
            _ if index == length && wraps && self.pulls => Some(0),
            _ => (index < length || (self.overruns && !self.exits.contains(&at))).then_some(index),
        };
        along(at.0 + step.0, self.height, self.wraps[0]).zip(along(at.1 + step.1, self.width, self.wraps[1]))
    }

    /// `None` is an `IndexError`.
    pub fn cell(&self, (row, col): Index) -> Option<u8> {
        self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    /// `None` is an `IndexError`.
    pub fn set(&mut self, (row, col): Index, cell: u8) -> Option<()> {
        *self.rows.get_mut(usize::try_from(row).ok()?)?.get_mut(usize::try_from(col).ok()?)? = cell;
        Some(())
    }

    fn indices(&self) -> impl Iterator<Item = Index> {
        (0..self.height).flat_map(|row| (0..self.width).map(move |col| (row, col)))
    }

    fn blank(&self) -> PaintedCells {
        PaintedCells(self.rows.iter().map(|row| vec![false; row.len()]).collect())
    }
}

impl PaintedCells {
    pub fn has(&self, (row, col): Index) -> bool {
        self.0.get(row as usize).and_then(|row| row.get(col as usize)) == Some(&true)
    }
}
