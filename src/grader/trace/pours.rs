//! Compares each call of a student's fill with a true fill of the same matrix.

use std::collections::BTreeSet;

use super::matrix_layout::MatrixLayout;
use super::packed_cells::PackedCells;
use super::recording::{ArgumentRoles, CellSymbol, FillCall, MatrixSnapshot, RoleValue};
use super::roles::{has_own_rules, start};
use super::trace::{FaultStage, TracedPour};
use super::trace_finding::TraceFinding;
use crate::maze::{CORNERS, Cell, Direction, Maze, Pos, Value};
use crate::words::count;

type Region = BTreeSet<Pos>;

/// Returns what `call` painted, missed and wrongly painted. It returns `None` if the call's matrix or arguments were
/// not recorded.
pub fn compare(call: &FillCall, roles: &ArgumentRoles, layout: &MatrixLayout, maze: &Maze) -> Option<TracedPour> {
    let before = call.before.as_ref()?;
    let (source, dest) = (roles.source.in_call(call)?, roles.dest.in_call(call)?);
    let after = call.end.after.as_ref().unwrap_or(before);
    let mut changed: Region = before.positions().filter(|&pos| after.get(pos) != before.get(pos)).collect();
    // A fill that is given no colour may number its cells, or list them.
    let has_colour = matches!(roles.dest, RoleValue::Argument(_));
    if !has_colour {
        let cell = |&[row, col]: &[i64; 2]| Some(Pos::new(row.try_into().ok()?, col.try_into().ok()?));
        changed.extend(call.end.listed.iter().filter_map(cell));
    }
    let start = start(roles, call);
    let acceptable = start.map_or(vec![Region::new()], |start| acceptable_regions(call, roles, layout, maze, start));
    let right = acceptable.iter().min_by_key(|right| right.symmetric_difference(&changed).count())?;
    let is_painted = |pos: &Pos| changed.contains(pos) && (!has_colour || after.get(*pos) == Some(dest));

    let cells =
        |cells: Vec<Pos>| PackedCells::new(layout.size, cells.into_iter().filter_map(|pos| layout.in_maze(pos)));
    let minotaur = layout.usual_minotaur();
    let colour = |symbol: &CellSymbol| match symbol {
        _ if *symbol == layout.corridor => Value::Corridor,
        _ if *symbol == layout.wall => Value::Wall,
        _ if *symbol == minotaur => Value::Minotaur,
        _ => Value::Paint,
    };
    let cells_holding =
        |value| cells(before.positions().filter(|&pos| before.get(pos).map(colour) == Some(value)).collect());
    Some(TracedPour {
        source: source.clone(),
        dest: dest.clone(),
        start: start.and_then(|pos| layout.in_maze(pos)).map(|pos| [pos.row, pos.col]),
        painted: cells(changed.iter().copied().collect()),
        missed: cells(right.iter().copied().filter(|pos| !is_painted(pos)).collect()),
        extra: cells(changed.difference(right).copied().filter(|_| start.is_some()).collect()),
        colour: colour(dest) as i8,
        ones: cells_holding(Value::Paint),
        twos: cells_holding(Value::Minotaur),
    })
}

/// Returns each set of cells that a correct fill could change. The usual paint-bucket region comes first.
fn acceptable_regions(
    call: &FillCall,
    roles: &ArgumentRoles,
    layout: &MatrixLayout,
    maze: &Maze,
    start: Pos,
) -> Vec<Region> {
    let (Some(before), Some(dest)) = (&call.before, roles.dest.in_call(call)) else { return vec![Region::new()] };
    let is_source = |pos| before.get(pos) == roles.source.in_call(call);
    let mut regions = vec![spread(before, vec![start], is_source)];
    // The handout's fill sweeps the whole matrix, so it also spreads from any cell that already has the new colour.
    let already_painted = before.positions().filter(|&pos| pos == start || before.get(pos) == Some(dest));
    regions.push(spread(before, already_painted.collect(), is_source));
    if !is_source(start) {
        regions.push(Region::new());
    }
    if has_own_rules(roles, call) {
        let is_corridor = |pos| before.get(pos) == Some(&layout.corridor);
        let is_minotaur = |pos| layout.in_maze(pos).is_some_and(|pos| maze.get(pos) == Cell::Minotaur);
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

/// Returns the cells in `todo`, and all that can be reached from them through cells that `may_enter` accepts.
fn spread(matrix: &MatrixSnapshot, mut todo: Vec<Pos>, may_enter: impl Fn(Pos) -> bool) -> Region {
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

/// Returns a finding that points at the cell where `pour` first differs from a true pour. `name` is the pour's name in
/// the message.
pub fn describe(pour: &TracedPour, name: &str, maze: &Maze) -> TraceFinding {
    let size = maze.size();
    let (painted, missed, extra) = (pour.painted.plane(size), pour.missed.plane(size), pour.extra.plane(size));
    let start = pour.start.map(|[row, col]| Pos::new(row, col));
    let is_correctly_painted = |pos: Pos| painted.get(pos) && !extra.get(pos) && !missed.get(pos);
    let painted_side =
        |pos: Pos| Direction::ALL.into_iter().find(|&side| size.step(pos, side).is_some_and(is_correctly_painted));
    let at = |cell, message: String| TraceFinding { cell: Some(cell), ..TraceFinding::new(FaultStage::Fill, message) };

    let leak = extra.positions().min_by_key(|&pos| {
        (painted_side(pos).is_none(), corner_neighbour(pos, maze, is_correctly_painted).is_none(), !size.on_border(pos))
    });
    if let Some(cell) = leak {
        let why = match (painted_side(cell), maze.get(cell), corner_neighbour(cell, maze, is_correctly_painted)) {
            (_, Cell::Wall, _) => "which is a wall".to_owned(),
            (Some(_), ..) => format!("which did not hold {}", pour.source),
            (None, _, Some(corner)) => format!("which touches the paint at {corner} only by a corner"),
            (None, ..) => "which no path joins to the place where the pour began".to_owned(),
        };
        let total = count(pour.extra.count(), "cell");
        return at(cell, format!("{name} painted {cell}, {why}. It painted {total} that it should have left alone."));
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
        None => TraceFinding::new(FaultStage::Fill, format!("{name} painted the right cells.")),
    }
}

fn corner_neighbour(pos: Pos, maze: &Maze, is_wanted: impl Fn(Pos) -> bool) -> Option<Pos> {
    let corners = CORNERS.into_iter().filter_map(|step| maze.size().offset(pos, step));
    corners.into_iter().find(|&corner| is_wanted(corner))
}
