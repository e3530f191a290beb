//! The solve in plain sentences.

use super::{Fairness, Route, Solution, Stage, SweptSolve};
use crate::maze::{Cell, Maze, Value, Verdict};
use crate::words::{count, grouped};

/// Why the verdict is what it is.
pub fn why(maze: &Maze, solution: &Solution, route: Option<&Route>) -> String {
    let minotaurs_in_maze = maze.minotaurs().count();
    let Some(route) = route else { return why_stuck(maze, solution) };
    let moves = count(route.moves().len(), "move");
    match (route.minotaurs(), minotaurs_in_maze) {
        ([], 0) => format!("The paint reaches the exit: a route of {moves} leads out."),
        ([], 1) => format!("A route of {moves} reaches the exit without meeting the minotaur."),
        ([], _) => format!("A route of {moves} reaches the exit without meeting a minotaur."),
        ([only], 1) => format!("Every route meets the minotaur at {only}; the shortest takes {moves}."),
        ([only], _) => format!("Every route meets a minotaur; the best, of {moves}, meets the one at {only}."),
        (met @ [first, ..], _) => format!(
            "Every route meets at least {} minotaurs; the best, of {moves}, meets its first at {first}.",
            grouped(met.len())
        ),
    }
}

fn why_stuck(maze: &Maze, solution: &Solution) -> String {
    let cells = count(solution.painted(), "cell");
    if maze.get(maze.ends().entrance) == Cell::Wall {
        "A wall stands on the entrance, so no paint can be poured.".to_owned()
    } else if maze.get(maze.ends().exit) == Cell::Wall {
        format!("A wall stands on the exit; the paint stops after {cells}.")
    } else if solution.round_count() > 1 {
        format!("Walls cut off the exit: even through minotaurs, the paint stops after {cells}.")
    } else {
        format!("Walls cut off the exit: the paint stops after {cells}.")
    }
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
        format!("{stops} Its program answers {answer}, which is right.")
    } else {
        format!("{stops} Its program answers {answer}, but the maze is {}.", fairness.verdict)
    }
}
