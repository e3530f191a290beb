//! Decides where a maze's entrance and exit are. Every reader, of text or of pictures, ends here.

use super::{EndsFrom, ReadError, ReadOptions, Reading, Warning};
use crate::maze::{Cell, Ends, Maze, Pos};
use crate::words;

/// A run of open cells in the border.
pub struct Gap(Vec<Pos>);

/// Sets the ends of a maze that was just read: from the options, else from the file's markers, else from its border.
pub fn place(reading: &mut Reading, options: &ReadOptions) -> Result<(), ReadError> {
    let maze = &reading.maze;
    // A given end outside the maze is named before anything that is still unknown.
    set_ends(&mut maze.clone(), maze.ends(), options)?;
    let found = match options.ends {
        _ if options.entrance.is_some() && options.exit.is_some() => maze.ends(),
        EndsFrom::Handout => Ends::handout(maze.size()),
        EndsFrom::Gaps => from_two_gaps(maze, options)?,
        EndsFrom::File if reading.marks_ends => maze.ends(),
        EndsFrom::File if reading.is_handout_form => from_handout_form(maze, options)?,
        EndsFrom::File => from_two_gaps(maze, options)?,
    };
    set_ends(&mut reading.maze, found, options)?;

    reading.complete_format();

    let ends = reading.maze.ends();
    let walled = ends.named().into_iter().filter(|&(_, pos)| reading.maze.get(pos) == Cell::Wall);
    let walled: Vec<String> = walled.map(|(end, pos)| format!("the {end} ({pos})")).collect();
    if !walled.is_empty() {
        let message = format!("a wall stands on {}, so the maze is STUCK", words::list(walled));
        reading.warnings.push(Warning::new("blocked-end", message));
    }
    Ok(())
}

/// Gives the maze the ends in the options, and the `found` ones for any that are not there.
fn set_ends(maze: &mut Maze, found: Ends, options: &ReadOptions) -> Result<(), ReadError> {
    let ends = Ends { entrance: options.entrance.unwrap_or(found.entrance), exit: options.exit.unwrap_or(found.exit) };
    maze.set_ends(ends).map_err(|error| {
        ReadError::new(error.to_string(), "Give ends as row,column, both counted from 0").needing_choices()
    })
}

/// Returns the ends of a maze in the handout's form, which marks neither.
pub fn from_handout_form(maze: &Maze, options: &ReadOptions) -> Result<Ends, ReadError> {
    let handout = Ends::handout(maze.size());
    if options.exact || options.is_for_students {
        return Ok(handout);
    }
    let is_open = |pos: Pos| maze.get(pos) != Cell::Wall;
    let (open, walled_name, instead_of_walled) = match (is_open(handout.entrance), is_open(handout.exit)) {
        (true, true) => return Ok(handout),
        (true, false) => (handout.entrance, "exit", options.exit),
        (false, true) => (handout.exit, "entrance", options.entrance),
        (false, false) => return from_two_gaps(maze, options),
    };
    let gaps = gaps(maze);
    let Some(other) = gaps.iter().find(|gap| !gap.contains(open)) else { return Ok(handout) };
    if instead_of_walled.is_some_and(|given| given != open) {
        return Ok(handout);
    }
    let other = other.cell(maze);
    let cause = format!("the handout's {walled_name} is a wall, but the border has another gap at {other}");
    let otherwise = if gaps.len() == 2 {
        "--ends gaps to take the two gaps as the ends".to_owned()
    } else {
        format!(
            "--entrance R,C and --exit R,C to choose, since --ends gaps needs two gaps and there are {}",
            gaps.len()
        )
    };
    let remedy = format!("Use --ends handout to keep the handout's ends, which makes the maze STUCK, or {otherwise}");
    Err(ReadError::new(cause, remedy).needing_choices())
}

/// Returns the border's two gaps as the ends. The leftmost, then topmost, is the entrance, unless the options give
/// one of the two as the other end.
pub fn from_two_gaps(maze: &Maze, options: &ReadOptions) -> Result<Ends, ReadError> {
    let gaps = gaps(maze);
    let [first, second] = &gaps[..] else {
        let (unknown, flags) = match (options.entrance, options.exit) {
            (Some(_), _) => ("the exit is", "it with --exit R,C"),
            (_, Some(_)) => ("the entrance is", "it with --entrance R,C"),
            _ => ("the entrance and the exit are", "them with --entrance R,C and --exit R,C"),
        };
        let count = if gaps.is_empty() { "no gaps".to_owned() } else { words::count(gaps.len(), "gap") };
        let cause = format!("{unknown} not known, because the border has {count} instead of two");
        return Err(ReadError::new(cause, format!("Give {flags}, counting from 0")).needing_choices());
    };
    let is_reversed =
        options.entrance.is_some_and(|pos| second.contains(pos)) || options.exit.is_some_and(|pos| first.contains(pos));
    let (entrance, exit) = if is_reversed { (second, first) } else { (first, second) };
    Ok(Ends { entrance: entrance.cell(maze), exit: exit.cell(maze) })
}

/// Returns the gaps in the border, leftmost and then topmost first. A gap may go round a corner.
pub fn gaps(maze: &Maze) -> Vec<Gap> {
    let (right, bottom) = (maze.size().width() - 1, maze.size().height() - 1);
    let mut clockwise: Vec<Pos> = (0..right).map(|col| Pos::new(0, col)).collect();
    clockwise.extend((0..bottom).map(|row| Pos::new(row, right)));
    clockwise.extend((1..=right).rev().map(|col| Pos::new(bottom, col)));
    clockwise.extend((1..=bottom).rev().map(|row| Pos::new(row, 0)));
    let is_wall = |pos: &Pos| maze.get(*pos) == Cell::Wall;
    let first_wall = clockwise.iter().position(is_wall).unwrap_or(0);
    clockwise.rotate_left(first_wall);

    let mut gaps = Vec::new();
    for run in clockwise.split_mut(is_wall).filter(|run| !run.is_empty()) {
        run.sort_by_key(|pos| (pos.col, pos.row));
        gaps.push(Gap(run.to_vec()));
    }
    gaps.sort_by_key(|gap| (gap.0[0].col, gap.0[0].row));
    gaps
}

impl Gap {
    pub fn contains(&self, pos: Pos) -> bool {
        self.0.contains(&pos)
    }

    /// Returns the cell that stands for the gap: an end of the handout if it has one, or else its first corridor.
    fn cell(&self, maze: &Maze) -> Pos {
        let handout = Ends::handout(maze.size());
        let corridors = self.0.iter().copied().filter(|&pos| maze.get(pos) == Cell::Corridor);
        corridors.min_by_key(|&pos| !handout.contains(pos)).unwrap_or(self.0[0])
    }
}
