//! Each call of a student's fill, beside a true fill of the matrix that it was given.

use std::collections::BTreeSet;

use super::cells::Cells;
use super::finding::Finding;
use super::recording::{Call, Given, Roles, Snapshot, Symbol};
use super::roles::{has_own_rules, start};
use super::trace::{FaultStage, TracedPour};
use super::view::View;
use crate::maze::{CORNERS, Cell, Direction, Maze, Pos, Value};
use crate::words::count;

type Region = BTreeSet<Pos>;

/// None if its matrix or its arguments were not recorded.
pub fn compare(call: &Call, roles: &Roles, view: &View, maze: &Maze) -> Option<TracedPour> {
    let before = call.before.as_ref()?;
    let (source, dest) = (roles.source.in_call(call)?, roles.dest.in_call(call)?);
    let after = call.end.after.as_ref().unwrap_or(before);
    let mut changed: Region = before.positions().filter(|&pos| after.get(pos) != before.get(pos)).collect();
    // A fill that is given no colour may number its cells, or list them.
    let has_colour = matches!(roles.dest, Given::Argument(_));
    if !has_colour {
        let cell = |&[row, col]: &[i64; 2]| Some(Pos::new(row.try_into().ok()?, col.try_into().ok()?));
        changed.extend(call.end.listed.iter().filter_map(cell));
    }
    let start = start(roles, call);
    let rights = start.map_or(vec![Region::new()], |start| right_regions(call, roles, view, maze, start));
    let right = rights.iter().min_by_key(|right| right.symmetric_difference(&changed).count())?;
    let is_painted = |pos: &Pos| changed.contains(pos) && (!has_colour || after.get(*pos) == Some(dest));

    let cells = |cells: Vec<Pos>| Cells::new(view.size, cells.into_iter().filter_map(|pos| view.in_maze(pos)));
    let minotaur = view.usual_minotaur();
    let colour = |symbol: &Symbol| match symbol {
        _ if *symbol == view.corridor => Value::Corridor,
        _ if *symbol == view.wall => Value::Wall,
        _ if *symbol == minotaur => Value::Minotaur,
        _ => Value::Paint,
    };
    let holding = |value| cells(before.positions().filter(|&pos| before.get(pos).map(colour) == Some(value)).collect());
    Some(TracedPour {
        source: source.clone(),
        dest: dest.clone(),
        start: start.and_then(|pos| view.in_maze(pos)).map(|pos| [pos.row, pos.col]),
        painted: cells(changed.iter().copied().collect()),
        missed: cells(right.iter().copied().filter(|pos| !is_painted(pos)).collect()),
        extra: cells(changed.difference(right).copied().filter(|_| start.is_some()).collect()),
        colour: colour(dest) as i8,
        ones: holding(Value::Paint),
        twos: holding(Value::Minotaur),
    })
}

/// The cells that a right fill may change, with the drawing program's bucket first.
fn right_regions(call: &Call, roles: &Roles, view: &View, maze: &Maze, start: Pos) -> Vec<Region> {
    let (Some(before), Some(dest)) = (&call.before, roles.dest.in_call(call)) else { return vec![Region::new()] };
    let is_source = |pos| before.get(pos) == roles.source.in_call(call);
    let mut regions = vec![spread(before, vec![start], is_source)];
    // The handout's sweeps spread from every cell of the new colour, wherever it came from.
    let wet = before.positions().filter(|&pos| pos == start || before.get(pos) == Some(dest));
    regions.push(spread(before, wet.collect(), is_source));
    if !is_source(start) {
        regions.push(Region::new());
    }
    if has_own_rules(roles, call) {
        let is_corridor = |pos| before.get(pos) == Some(&view.corridor);
        let is_minotaur = |pos| view.in_maze(pos).is_some_and(|pos| maze.get(pos) == Cell::Minotaur);
        regions.insert(0, spread(before, vec![start], is_corridor));
        regions.push(spread(before, vec![start], |pos| is_corridor(pos) || is_minotaur(pos)));
    }
    if call.end.listed.is_empty() {
        for region in &mut regions {
            region.retain(|&pos| before.get(pos) != Some(dest));
        }
    }
    regions
}

fn spread(matrix: &Snapshot, mut todo: Vec<Pos>, may_enter: impl Fn(Pos) -> bool) -> Region {
    let mut region: Region = todo.iter().copied().collect();
    while let Some(Pos { row, col }) = todo.pop() {
        for (row, col) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
            let next = Pos::new(row, col);
            if matrix.get(next).is_some() && may_enter(next) && region.insert(next) {
                todo.push(next);
            }
        }
    }
    region
}

/// Points at the cell where a pour parts from the true one. `name` is such as `Pour 2 (2 over 1)`.
pub fn describe(pour: &TracedPour, name: &str, maze: &Maze) -> Finding {
    let size = maze.size();
    let (painted, missed, extra) = (pour.painted.plane(size), pour.missed.plane(size), pour.extra.plane(size));
    let start = pour.start.map(|[row, col]| Pos::new(row, col));
    let is_rightly_painted = |pos: Pos| painted.get(pos) && !extra.get(pos) && !missed.get(pos);
    let painted_side =
        |pos: Pos| Direction::ALL.into_iter().find(|&side| size.step(pos, side).is_some_and(is_rightly_painted));
    let at = |cell, message: String| Finding { cell: Some(cell), ..Finding::new(FaultStage::Fill, message) };

    let leak = extra.positions().min_by_key(|&pos| {
        (painted_side(pos).is_none(), corner_neighbour(pos, maze, is_rightly_painted).is_none(), !size.on_border(pos))
    });
    if let Some(cell) = leak {
        let why = match (painted_side(cell), maze.get(cell), corner_neighbour(cell, maze, is_rightly_painted)) {
            (_, Cell::Wall, _) => "which is a wall".to_owned(),
            (Some(_), ..) => format!("which did not hold {}", pour.source),
            (None, _, Some(corner)) => format!("which touches the paint at {corner} only by a corner"),
            (None, ..) => "which no path joins to the place where the pour began".to_owned(),
        };
        let total = count(pour.extra.count(), "cell");
        return at(cell, format!("{name} painted {cell}, {why}. It painted {total} that it should not."));
    }
    let total = count(pour.missed.count(), "cell");
    if let Some((cell, side)) = missed.positions().find_map(|pos| Some((pos, painted_side(pos)?))) {
        let side = match side {
            Direction::North => "above it",
            Direction::South => "below it",
            Direction::East => "to its right",
            Direction::West => "to its left",
        };
        return at(
            cell,
            format!("{name} did not paint {cell}, although the cell {side} is painted. It missed {total}."),
        );
    }
    match start.filter(|&start| missed.get(start)).or(missed.positions().next()) {
        Some(cell) => at(cell, format!("{name} did not put {} at {cell}. It missed {total}.", pour.dest)),
        None => Finding::new(FaultStage::Fill, format!("{name} painted the right cells.")),
    }
}

fn corner_neighbour(pos: Pos, maze: &Maze, is_wanted: impl Fn(Pos) -> bool) -> Option<Pos> {
    let corners = CORNERS.into_iter().filter_map(|step| maze.size().offset(pos, step));
    corners.into_iter().find(|&corner| is_wanted(corner))
}
