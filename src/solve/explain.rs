//! The solve in plain sentences.

use super::{Barrier, Fairness, Route, Solution, Stage, SweptSolve};
use crate::maze::{Cell, Maze, Pos, Value, Verdict};
use crate::words::{count, grouped};

/// Why the verdict is what it is.
pub fn why(maze: &Maze, solution: &Solution, route: Option<&Route>, barrier: Option<&Barrier>) -> String {
    match (route, barrier) {
        (Some(route), None) => why_alive(maze, route),
        (Some(route), Some(barrier)) => why_dead(maze, route, barrier),
        (None, _) => why_stuck(maze, solution),
    }
}

fn why_alive(maze: &Maze, route: &Route) -> String {
    let moves = count(route.moves().len(), "move");
    match maze.minotaur_count() {
        0 => format!("The paint reaches the exit: a route of {moves} leads out."),
        1 => format!("A route of {moves} reaches the exit without meeting the minotaur."),
        _ => format!("A route of {moves} reaches the exit without meeting a minotaur."),
    }
}

fn why_dead(maze: &Maze, route: &Route, barrier: &Barrier) -> String {
    let first = route.minotaurs()[0];
    let gaps = barrier.count - barrier.cells.without(maze.minotaurs()).count();
    let minotaur = if maze.minotaur_count() == 1 { "the minotaur" } else { "a minotaur" };
    let blocked_end = maze.ends().named().into_iter().find(|&(_, end)| end == first);
    let cause = match (blocked_end, gaps) {
        (Some((end, _)), _) => format!("Every route meets {minotaur} that stands on the {end}, at {first}."),
        (None, 1) => format!("Every route to the exit passes the minotaur at {first}."),
        (None, _) => format!("Every route to the exit passes one of {}. One is at {first}.", count(gaps, "minotaur")),
    };
    match route.minotaurs().len() {
        1 => cause,
        met => format!("{cause} Every route meets at least {}.", grouped(met)),
    }
}

fn why_stuck(maze: &Maze, solution: &Solution) -> String {
    const NO_ROUTE: &str = "Walls block every route to the exit.";
    let cells = count(solution.painted(), "cell");
    let ends = maze.ends();
    if maze.get(ends.entrance) == Cell::Wall {
        format!("A wall stands on the entrance, at {}, so no paint can be poured.", ends.entrance)
    } else if maze.get(ends.exit) == Cell::Wall {
        format!("A wall stands on the exit, at {}; the paint stops after {cells}.", ends.exit)
    } else if solution.round_count() > 1 {
        format!("{NO_ROUTE} Even through minotaurs, the paint stops after {cells}.")
    } else {
        format!("{NO_ROUTE} The paint stops after {cells}.")
    }
}

/// Returns a pour as the call that a student's program makes, such as `flood_fill(maze, 1, 0, 1, 2)`.
pub fn call(start: Pos, stage: Stage) -> String {
    format!("flood_fill(maze, {}, {}, {}, {})", start.row, start.col, stage.source, stage.dest)
}

/// What stage `index` does and, once it is `finished`, what follows from it.
pub fn caption(solution: &Solution, index: usize, finished: bool) -> String {
    let round = solution.round_of(index);
    let fallen = match solution.fallen_in(round) {
        1 => "the minotaur".to_owned(),
        many => format!("the {}", count(many, "minotaur")),
    };
    let does = match solution.stage(index).dest {
        Value::Minotaur => {
            return format!("The paint takes the minotaur's colour, and so merges with {fallen} it touches.");
        }
        Value::Corridor | Value::Wall => return format!("The merged region becomes corridor, which removes {fallen}."),
        Value::Paint if round == 0 => "Paint spreads from the entrance through the corridors.".to_owned(),
        Value::Paint => format!("Paint spreads again, now through where {fallen} stood."),
    };
    if !finished {
        return does;
    }
    let follows = match solution.verdict() {
        _ if index + 1 < solution.stage_count() => "The exit is still dry, but the paint touches a minotaur.",
        Verdict::Alive => "It reached the exit without help: ALIVE.",
        Verdict::Dead => "Only now does it reach the exit: DEAD.",
        Verdict::Stuck => "The exit is dry and the paint touches no minotaur: STUCK.",
    };
    format!("{does} {follows}")
}

/// The same for the handout's own fill, after `wave` waves of pour `index`.
pub fn sweep_caption(swept: &SweptSolve, index: usize, wave: usize, fairness: &Fairness) -> String {
    let pour = &swept.pours[index];
    if wave < pour.waves() {
        let Stage { source, dest, .. } = pour.stage();
        return format!(
            "A sweep visits every cell in order, and turns a {source} into a {dest} if a neighbour is {dest}."
        );
    }
    let stops =
        if wave > fairness.sweeps_allowed { "The handout stops here." } else { "Further sweeps change nothing." };
    let answer = swept.answer;
    if index + 1 < swept.pours.len() {
        stops.to_owned()
    } else if answer == fairness.verdict {
        format!("{stops} The handout's program answers {answer}, which is right.")
    } else {
        format!("{stops} The handout's program answers {answer}, but the maze is {}.", fairness.verdict)
    }
}
