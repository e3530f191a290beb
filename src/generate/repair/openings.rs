//! Finds walls whose opening gives a safe route or saves sweeps, and leaves as much of the old route as it can.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crate::maze::{Cell, Direction, Maze, Plane, Pos, Verdict};
use crate::progress::{Cancelled, Progress};
use crate::solve::{region, sweeps_allowed};

/// The numbers of walls that the work is shared among, one attempt for each.
const WALL_COUNTS: [u32; 3] = [2, 3, 5];
/// The most results that open a single wall.
const SINGLE_WALLS: usize = 3;

/// What is known of the ways between two cells.
#[derive(Clone, Copy)]
struct WayCost {
    /// The moves of the shortest way.
    moves: u32,
    /// The cells of the old route that the shortest way keeps.
    kept: u32,
    /// The fewest moves up or left on any way. Each costs a sweep.
    backward: u32,
}

/// The routes of a maze as it is, and as it would be with each wall opened. The walls that keep most come first.
struct Openings {
    now: Option<WayCost>,
    walls: Vec<(Pos, WayCost)>,
}

/// Returns versions of `maze` with a few walls opened, each meant to have `verdict` and, if it `must_be_fair`, to be
/// within the handout's sweeps. The caller checks them.
pub fn open_walls(
    maze: &Maze,
    verdict: Verdict,
    must_be_fair: bool,
    old_route: &Plane,
    progress: &Progress,
) -> Result<Vec<Maze>, Cancelled> {
    let limit = if must_be_fair { sweeps_allowed(maze.size()) as u32 - 1 } else { u32::MAX };
    let opened = |maze: &Maze, wall: Pos| {
        let mut maze = maze.clone();
        maze.set(wall, Cell::Corridor);
        maze
    };
    let first = Openings::of(maze, verdict, old_route);
    if first.now.is_some_and(|now| now.backward <= limit) {
        return Ok(Vec::new());
    }
    let enough = first.walls.iter().filter(|(_, cost)| cost.backward <= limit);
    let mut found: Vec<Maze> = enough.take(SINGLE_WALLS).map(|&(wall, _)| opened(maze, wall)).collect();
    for count in WALL_COUNTS {
        let mut maze = maze.clone();
        let mut next = first.next_wall(limit, count);
        for left in (0..count).rev() {
            progress.check()?;
            let Some((wall, cost)) = next else { break };
            maze = opened(&maze, wall);
            if cost.backward <= limit {
                found.push(maze);
                break;
            }
            next = if left == 0 { None } else { Openings::of(&maze, verdict, old_route).next_wall(limit, left) };
        }
    }
    Ok(found)
}

impl Openings {
    fn of(maze: &Maze, verdict: Verdict, old_route: &Plane) -> Self {
        let (size, ends) = (maze.size(), maze.ends());
        let everywhere = Plane::of_area(size, &size.area());
        let (ground, may_open) = if verdict == Verdict::Alive {
            (maze.open().clear_of(maze.minotaurs()), everywhere.clear_of(maze.minotaurs()))
        } else {
            // A wall that touches the safe ground of both ends would lead round the minotaur.
            let clear_of_end = |end| everywhere.clear_of(&region(&maze.corridors(), end));
            ((**maze.open()).clone(), clear_of_end(ends.entrance).with(&clear_of_end(ends.exit)))
        };
        let from_entrance = costs_from(ends.entrance, &ground, old_route, Direction::is_backward);
        let to_exit = costs_from(ends.exit, &ground, old_route, |way| way.opposite().is_backward());
        let at = |costs: &[Option<WayCost>], pos: Pos| costs[pos.row * size.width() + pos.col];
        let now = at(&from_entrance, ends.exit);

        let mut walls = Vec::new();
        for wall in may_open.without(maze.open()).positions().filter(|&wall| !size.on_border(wall)) {
            let mut best = now;
            for (way_in, way_out) in Direction::ALL.into_iter().flat_map(|a| Direction::ALL.map(|b| (a, b))) {
                let before = size.step(wall, way_in.opposite()).and_then(|pos| at(&from_entrance, pos));
                let after = size.step(wall, way_out).and_then(|pos| at(&to_exit, pos));
                let (Some(before), Some(after)) = (before, after) else { continue };
                let turns = u32::from(way_in.is_backward()) + u32::from(way_out.is_backward());
                let through = WayCost {
                    moves: before.moves + 2 + after.moves,
                    kept: before.kept + after.kept,
                    backward: before.backward + turns + after.backward,
                };
                best = Some(best.map_or(through, |best| best.or(through)));
            }
            walls.extend(best.map(|cost| (wall, cost)));
        }
        walls.sort_by_key(|&(wall, cost)| (Reverse(cost.kept), is_post(wall), Reverse(cost.moves)));
        Self { now, walls }
    }

    /// Returns the wall that keeps most among those that do their share of the work, with `left` walls to go.
    fn next_wall(&self, limit: u32, left: u32) -> Option<(Pos, WayCost)> {
        let aim = self.now.map_or(u32::MAX, |now| now.backward - now.backward.saturating_sub(limit).div_ceil(left));
        self.walls.iter().copied().find(|(_, cost)| cost.backward <= aim)
    }
}

impl WayCost {
    /// Returns the cost when both ways are open.
    fn or(self, other: Self) -> Self {
        let shorter = if other.moves < self.moves { other } else { self };
        Self { backward: self.backward.min(other.backward), ..shorter }
    }
}

/// Whether a cell is a corner between four rooms.
pub fn is_post(pos: Pos) -> bool {
    pos.row.is_multiple_of(2) && pos.col.is_multiple_of(2)
}

/// Returns the cost from `start` to each cell of `ground`, in reading order.
fn costs_from(
    start: Pos,
    ground: &Plane,
    old_route: &Plane,
    is_backward: impl Fn(Direction) -> bool,
) -> Vec<Option<WayCost>> {
    let size = ground.size();
    let index = |pos: Pos| pos.row * size.width() + pos.col;
    let steps = |pos| Direction::ALL.into_iter().filter_map(move |way| Some((way, size.step(pos, way)?)));
    let mut costs = vec![None; size.cells()];
    let mut queue = VecDeque::from([(start, 0, 0)]);
    while let Some((pos, moves, kept)) = queue.pop_front() {
        if ground.get(pos) && costs[index(pos)].is_none() {
            let kept = kept + u32::from(old_route.get(pos));
            costs[index(pos)] = Some(WayCost { moves, kept, backward: u32::MAX });
            queue.extend(steps(pos).map(|(_, next)| (next, moves + 1, kept)));
        }
    }
    // Moves that cost no sweep go to the front, so each cell is first taken at its lowest cost.
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((pos, backward)) = queue.pop_front() {
        let Some(cost) = costs[index(pos)].as_mut().filter(|cost| cost.backward == u32::MAX) else { continue };
        cost.backward = backward;
        for (way, next) in steps(pos) {
            if is_backward(way) { queue.push_back((next, backward + 1)) } else { queue.push_front((next, backward)) }
        }
    }
    costs
}
