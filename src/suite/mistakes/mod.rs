//! The catalogue of known mistakes: for each, what a program with it answers, and a hint for its author.

mod minotaur;
mod model;

use minotaur::judging;
pub use model::Answer;
pub(super) use model::MoveOrder;
use model::{CORNERS, DOWN, LEFT, MistakeModel, RIGHT, SIDES, SIDES_AND_CORNERS, UP};

use crate::maze::Maze;
use crate::maze::Verdict::{Alive, Dead, Stuck};
use crate::solve::sweeps_allowed;

#[derive(Debug)]
pub struct Mistake {
    /// Part of the JSON output, so it never changes.
    pub id: &'static str,
    /// What a program with this mistake does, in words that can follow "it".
    pub habit: &'static str,
    /// Advice for the student who wrote the program.
    pub hint: &'static str,
    /// No fair maze shows it unless the border has more gaps than the two ends.
    pub needs_gaps: bool,
    /// No maze shows it unless it has a minotaur.
    pub needs_minotaur: bool,
    depends_on_move_order: bool,
    program: fn(MistakeModel) -> Answer,
}

impl Mistake {
    /// Returns the mistake's name for people, such as "Never moves up".
    pub fn title(&self) -> String {
        self.habit[..1].to_uppercase() + &self.habit[1..]
    }

    pub fn answer(&self, maze: &Maze) -> Answer {
        (self.program)(MistakeModel::new(maze))
    }

    /// The orders of moves among which a program's answers can differ.
    pub(super) fn move_orders(&self) -> Vec<MoveOrder> {
        if !self.depends_on_move_order {
            return vec![SIDES];
        }
        let sequences = (0..256).map(|digits| [64, 16, 4, 1].map(|place| SIDES[digits / place % 4]));
        sequences.filter(|order| SIDES.iter().all(|side| order.contains(side))).collect()
    }

    pub(super) fn answer_in_order(&self, maze: &Maze, order: MoveOrder) -> Answer {
        (self.program)(MistakeModel { moves: order.to_vec(), ..MistakeModel::new(maze) })
    }

    const fn needing_gaps(self) -> Self {
        Self { needs_gaps: true, ..self }
    }

    const fn in_any_move_order(self) -> Self {
        Self { depends_on_move_order: true, ..self }
    }
}

const fn mistake(
    id: &'static str,
    habit: &'static str,
    hint: &'static str,
    program: fn(MistakeModel) -> Answer,
) -> Mistake {
    Mistake { id, habit, hint, needs_gaps: false, needs_minotaur: false, depends_on_move_order: false, program }
}

const fn minotaur_mistake(
    id: &'static str,
    habit: &'static str,
    hint: &'static str,
    program: fn(MistakeModel) -> Answer,
) -> Mistake {
    Mistake { needs_minotaur: true, ..mistake(id, habit, hint, program) }
}

/// Whether paint that leaks round the edge outlasts the handout's sweeps. Such a maze tells programs with one mistake
/// apart by how long they sweep, so it can confirm nothing.
pub(super) fn leaks_slowly(maze: &Maze) -> bool {
    [[false, true], [true, false], [true, true]].into_iter().any(|wraps| {
        let leaking = || MistakeModel { wraps, pulls: true, ..MistakeModel::new(maze) };
        leaking().answer() != leaking().sweeping(sweeps_allowed(maze.size()) as isize).answer()
    })
}

/// The right answer, unless it is `from` and `test` holds; then `to`.
fn turns(m: &MistakeModel, from: crate::maze::Verdict, to: crate::maze::Verdict, test: bool) -> Answer {
    m.answer().map(|answer| if answer == from && test { to } else { answer })
}

#[rustfmt::skip]
pub static ALL: &[Mistake] = &[
    minotaur_mistake("minotaur-as-wall", "treats the minotaur as a wall",
        "When the exit stays dry, try again through the minotaur before you answer STUCK.",
        |m| turns(&m, Dead, Stuck, true)),
    minotaur_mistake("minotaur-as-floor", "walks through the minotaur as if it were not there",
        "The first pour must stop at the minotaur; a way out that needs its cell is DEAD.",
        |m| turns(&m, Dead, Alive, true)),
    minotaur_mistake("minotaur-reachable", "says DEAD whenever it can reach the minotaur",
        "Being able to reach the minotaur is harmless if the exit can be reached without it.",
        |m| if m.touches_minotaur(&m.moves)? { Some(Dead) } else { m.answer() }),
    minotaur_mistake("minotaur-reachable-with-exit", "says DEAD if it reaches both the exit and the minotaur",
        "Test the exit before the minotaur: a safe route is ALIVE whatever else the paint touches.",
        |m| turns(&m, Alive, Dead, m.touches_minotaur(&m.moves)?)),
    minotaur_mistake("minotaur-present", "says DEAD whenever the maze has a minotaur",
        "A minotaur in the file decides nothing; what counts is whether every route passes it.",
        |m| if m.minotaurs().is_empty() { m.answer() } else { Some(Dead) }),
    minotaur_mistake("minotaur-present-with-exit", "says DEAD if there is a way out and any minotaur",
        "A way out and a minotaur somewhere is not DEAD; look for a route that avoids it.",
        |m| turns(&m, Alive, Dead, !m.minotaurs().is_empty())),
    minotaur_mistake("minotaur-on-shortest-route", "judges only the shortest route",
        "A minotaur on the shortest route is not fatal if a longer route goes round it.",
        |m| m.judge_one_route(false)).in_any_move_order(),
    minotaur_mistake("minotaur-on-first-route", "judges only the first route that it finds",
        "Do not judge the first route that you find; another may avoid the minotaur.",
        |m| m.judge_one_route(true)).in_any_move_order(),
    minotaur_mistake("dead-when-walled-in", "says DEAD, not STUCK, if it reaches the minotaur",
        "After removing the minotaur, pour again: if the exit is still dry, the answer is STUCK.",
        |m| turns(&m, Stuck, Dead, m.touches_minotaur(&m.moves)?)),
    minotaur_mistake("dead-with-any-minotaur", "says DEAD, not STUCK, if the maze has a minotaur",
        "No safe route and a minotaur somewhere may still be STUCK; check for a route through it.",
        |m| turns(&m, Stuck, Dead, !m.minotaurs().is_empty())),
    mistake("never-stuck", "never says STUCK",
        "No safe route is DEAD only if a route through the minotaur exists; otherwise it is STUCK.",
        |m| turns(&m, Stuck, Dead, true)),
    mistake("dead-and-stuck-swapped", "mixes up DEAD and STUCK",
        "DEAD means that the only way out passes the minotaur, and STUCK that there is none.",
        |m| m.answer().map(|answer| match answer { Dead => Stuck, Stuck => Dead, Alive => Alive })),
    mistake("minotaur-required", "crashes if the maze has no minotaur",
        "Some mazes have no minotaur; do not assume that your search for it succeeds.",
        |m| m.answer().filter(|_| !m.minotaurs().is_empty())),
    minotaur_mistake("minotaur-only-ahead", "looks for the minotaur only below and to the right",
        "The paint can touch the minotaur from any of four sides, below and right included.",
        |m| turns(&m, Dead, Stuck, !m.touches_minotaur(&[DOWN, RIGHT])?)),
    minotaur_mistake("minotaur-unseen-above", "does not see a minotaur above the paint",
        "Look for the minotaur on all four sides of the paint: you miss one above it.",
        |m| m.blind_towards(UP)),
    minotaur_mistake("minotaur-unseen-below", "does not see a minotaur below the paint",
        "Look for the minotaur on all four sides of the paint: you miss one below it.",
        |m| m.blind_towards(DOWN)),
    minotaur_mistake("minotaur-unseen-left", "does not see a minotaur to the left of the paint",
        "Look for the minotaur on all four sides of the paint: you miss one to its left.",
        |m| m.blind_towards(LEFT)),
    minotaur_mistake("minotaur-unseen-right", "does not see a minotaur to the right of the paint",
        "Look for the minotaur on all four sides of the paint: you miss one to its right.",
        |m| m.blind_towards(RIGHT)),
    minotaur_mistake("minotaur-open-sides-counted", "says DEAD, not STUCK, if the minotaur has two open sides",
        "Two open sides do not put the minotaur on a route; pour through it and test the exit.",
        |m| judging(&m, |minotaur| minotaur.open_sides() >= 2)),
    minotaur_mistake("minotaur-with-floor-behind", "takes any corridor behind the minotaur for a way out",
        "Dry corridor behind the minotaur may lead nowhere; pour through it and test the exit.",
        |m| judging(&m, |minotaur| (1..minotaur.open_sides()).contains(&minotaur.painted(&SIDES)))),
    minotaur_mistake("minotaur-painted-sides-counted", "says STUCK if paint touches the minotaur on several sides",
        "The paint can touch the minotaur on several sides, and the only way out still be through it.",
        |m| judging(&m, |minotaur| minotaur.joins_the_paints() && minotaur.painted(&SIDES) == 1)),
    minotaur_mistake("minotaur-between-painted-cells", "says DEAD even if a route goes round the minotaur",
        "Paint on two sides of the minotaur does not make it DEAD; first pour with the minotaur in the way.",
        |m| minotaur::between_painted_cells(&m)),
    minotaur_mistake("minotaur-only-in-corridors", "does not see a minotaur at a junction",
        "The minotaur can stand at a junction, with three or four open sides.",
        |m| judging(&m, |minotaur| minotaur.joins_the_paints() && minotaur.open_sides() == 2)),
    minotaur_mistake("minotaur-only-straight-on", "goes only straight on past the minotaur",
        "A route can turn on the minotaur's cell; go on from all of its sides, not just the far one.",
        |m| judging(&m, |minotaur| minotaur.leads_out_straight_on())),
    minotaur_mistake("minotaur-one-way-on", "tries only one way on from the minotaur",
        "The minotaur can have several dry sides; go on from all of them, not just one.",
        |m| judging(&m, |minotaur| minotaur.joins_the_paints() && minotaur.first_dry_side_leads_out())).in_any_move_order(),
    minotaur_mistake("minotaur-only-in-rooms", "looks for the minotaur only in odd rows and columns",
        "The minotaur can stand in an even row or column too; look at every cell.",
        |m| judging(&m, |minotaur| minotaur.joins_the_paints() && minotaur.is_in_a_room())),
    minotaur_mistake("minotaur-unseen-by-border", "does not see a minotaur beside the border",
        "The minotaur can stand right beside the border; check where your loops start and stop.",
        |m| judging(&m, |minotaur| minotaur.joins_the_paints() && !minotaur.is_by_the_border())),
    minotaur_mistake("minotaur-row-and-column-swapped", "swaps the minotaur's row and column",
        "You note the minotaur's row and column in one order, and use them in the other.",
        minotaur::clearing_the_mirrored_cell),
    minotaur_mistake("minotaur-touched-diagonally", "reaches the minotaur across a corner",
        "Paint at a corner of the minotaur does not touch it; look only up, down, left and right.",
        |m| judging(&m, |minotaur| minotaur.painted(&SIDES_AND_CORNERS) > 0 && minotaur.leading_out(&SIDES) > 0)),
    minotaur_mistake("minotaur-joins-diagonally", "reaches or leaves the minotaur across a corner",
        "The paints from the entrance and the exit must each touch a side of the minotaur, not a corner.",
        |m| judging(&m, |minotaur| minotaur.painted(&SIDES_AND_CORNERS) > 0 && minotaur.leading_out(&SIDES_AND_CORNERS) > 0)),
    minotaur_mistake("minotaur-blocks-diagonals", "treats the cells around the minotaur as deadly",
        "A route that passes only a corner of the minotaur is safe.",
        minotaur::blocking_corners),
    minotaur_mistake("minotaur-touched-from-either-end", "says DEAD, not STUCK, if either end reaches the minotaur",
        "DEAD needs the paints from both the entrance and the exit to touch the minotaur, not just one.",
        |m| judging(&m, |minotaur| minotaur.painted(&SIDES) > 0 || minotaur.leading_out(&SIDES) > 0)),
    minotaur_mistake("minotaur-touched-from-exit", "says DEAD, not STUCK, if the exit reaches the minotaur",
        "A way from the minotaur to the exit is not enough; the paint from the entrance must reach it too.",
        |m| judging(&m, |minotaur| minotaur.leading_out(&SIDES) > 0)),
    mistake("diagonal-moves", "moves diagonally",
        "Paint moves up, down, left and right, and never across a corner.",
        |mut m| { m.moves.extend(CORNERS); m.answer() }),
    mistake("never-up", "never moves up",
        "Check all four neighbours: your paint never moves up.", |m| m.without(UP).answer()),
    mistake("never-down", "never moves down",
        "Check all four neighbours: your paint never moves down.", |m| m.without(DOWN).answer()),
    mistake("never-left", "never moves left",
        "Check all four neighbours: your paint never moves left.", |m| m.without(LEFT).answer()),
    mistake("never-right", "never moves right",
        "Check all four neighbours: your paint never moves right.", |m| m.without(RIGHT).answer()),
    mistake("only-down-and-right", "moves only down and right",
        "Your paint never moves up or left; check all four neighbours, and sweep more than once.",
        |m| m.without(UP).without(LEFT).answer()),
    mistake("column-minus-one", "wraps round from the left edge to the right (index -1)",
        "In Python, column -1 is the last column; test for 0 before you look left.",
        |m| MistakeModel { wraps: [false, true], ..m }.answer()),
    mistake("row-minus-one", "wraps round from the top edge to the bottom (index -1)",
        "In Python, row -1 is the last row; test for 0 before you look up.",
        |m| MistakeModel { wraps: [true, false], ..m }.answer()).needing_gaps(),
    mistake("column-minus-one-in-sweep", "copies paint from the last column to the first (index -1)",
        "In Python, column -1 is the last column, so your first column takes paint from it.",
        |m| MistakeModel { wraps: [false, true], pulls: true, ..m }.answer()).needing_gaps(),
    mistake("row-minus-one-in-sweep", "copies paint from the last row to the first (index -1)",
        "In Python, row -1 is the last row, so your first row takes paint from it.",
        |m| MistakeModel { wraps: [true, false], pulls: true, ..m }.answer()).needing_gaps(),
    mistake("index-minus-one", "wraps round at the left and top edges (index -1)",
        "In Python, index -1 is the last row or column; test for 0 before you look up or left.",
        |m| MistakeModel { wraps: [true, true], ..m }.answer()),
    mistake("index-minus-one-in-sweep", "copies paint from the last row and column (index -1)",
        "In Python, index -1 is the last row or column, so your first ones take paint from them.",
        |m| MistakeModel { wraps: [true, true], pulls: true, ..m }.answer()).needing_gaps(),
    mistake("past-the-edge", "crashes at a gap in the right or bottom border",
        "The border can have gaps; test the last row and column before you look past them.",
        |m| MistakeModel { overruns: true, ..m }.answer()).needing_gaps(),
    mistake("square-by-height", "uses the height as the width too",
        "Mazes need not be square; take the width from the length of a row.",
        |m| { let side = m.height; m.sized(side, side).answer() }),
    mistake("square-by-width", "uses the width as the height too",
        "Mazes need not be square; take the height from the number of rows.",
        |m| { let side = m.width; m.sized(side, side).answer() }),
    mistake("fixed-size", "assumes that every maze is 11 by 11",
        "Take the size from the file; not every maze is 11 by 11 like the example.",
        |m| m.sized(11, 11).answer()),
    mistake("odd-sizes-only", "assumes an odd number of rows and columns",
        "A maze can have an even number of rows or columns; count cells, not rooms.",
        |m| { let (height, width) = ((m.height - 1) / 2 * 2 + 1, (m.width - 1) / 2 * 2 + 1); m.sized(height, width).answer() }),
    mistake("rows-and-columns-swapped", "swaps the width and the height",
        "The first index is the row and runs to the height; the second runs to the width.",
        |m| { let (height, width) = (m.height, m.width); m.sized(width, height).answer() }),
    mistake("lines-stripped", "loses the entrance and the exit with strip()",
        "strip() also removes the spaces that are the entrance and the exit; use rstrip('\\n').",
        |m| m.reading(|line| line.trim_ascii().to_vec()).answer()),
    mistake("line-ends-stripped", "loses the exit with rstrip()",
        "rstrip() also removes the space that is the exit; use rstrip('\\n').",
        |m| m.reading(|line| line.trim_ascii_end().to_vec()).answer()),
    mistake("lines-stripped-and-padded", "shifts rows to the left with strip()",
        "Stripping a line moves its cells to the left; remove only the line end.",
        |m| m.reading(|line| line.trim_ascii().iter().chain(std::iter::repeat(&b' ')).take(line.len()).copied().collect()).answer()),
    mistake("exit-one-short", "looks for the exit one column too far left",
        "The exit is in the last column, at (height-2, width-1), not one cell before it.",
        |m| MistakeModel { exits: vec![(m.height - 2, m.width - 2)], ..m }.answer()).needing_gaps(),
    mistake("exit-never-painted", "never paints the cell that it tests as the exit",
        "The exit is at (height-2, width-1); check that index, and that your loops reach it.",
        |m| MistakeModel { exits: vec![(m.height - 1, m.width - 1)], ..m }.answer()),
    mistake("exit-one-row-up", "looks for the exit one row too high",
        "The exit is in the last row but one; do not drop the last line of the file.",
        |m| MistakeModel { exits: vec![(m.height - 3, m.width - 1)], ..m }.answer()),
    mistake("entrance-one-in", "starts one cell to the right of the entrance",
        "The entrance is at (1, 0), in the first column.",
        |m| MistakeModel { entrance: (1, 1), ..m }.answer()).needing_gaps(),
    mistake("entrance-one-in-painted-over", "starts at (1, 1), even on a wall or the minotaur",
        "Pour at the entrance, (1, 0); the cell at (1, 1) can be a wall or the minotaur.",
        |mut m| { m.set((1, 1), b' ')?; MistakeModel { entrance: (1, 1), ..m }.answer() }),
    mistake("any-gap-is-exit", "takes any gap in the border for the exit",
        "Only (height-2, width-1) is the exit, even if the border has other gaps.",
        |m| MistakeModel { exits: m.gaps(|_| true), ..m }.answer()).needing_gaps(),
    mistake("any-right-gap-is-exit", "takes any gap in the right border for the exit",
        "Only one cell of the last column is the exit: the one in the last row but one.",
        |m| MistakeModel { exits: m.gaps(|(_, col)| col == m.width - 1), ..m }.answer()).needing_gaps(),
    mistake("any-far-gap-is-exit", "takes any gap in the right or bottom border for the exit",
        "Reaching the last row or column is not getting out; only (height-2, width-1) is the exit.",
        |m| MistakeModel { exits: m.gaps(|(row, col)| row == m.height - 1 || col == m.width - 1), ..m }.answer()).needing_gaps(),
    mistake("one-sweep", "sweeps the maze only once",
        "One sweep moves paint only one cell up or left; repeat it max(width, height) times.",
        |m| m.sweeping(1).answer()),
    mistake("ten-sweeps", "always stops after ten sweeps",
        "The number of sweeps depends on the maze: use max(width, height).",
        |m| m.sweeping(10).answer()),
    mistake("half-the-sweeps", "makes only half of the sweeps",
        "Count the sweeps in cells, not in rooms: max(width, height) of the matrix.",
        |m| { let sweeps = m.height.max(m.width) / 2; m.sweeping(sweeps).answer() }),
    mistake("one-sweep-short", "stops one sweep too early",
        "You sweep once too few; range(n) runs n times and range(1, n) does not.",
        |m| { let sweeps = m.height.max(m.width) - 1; m.sweeping(sweeps).answer() }),
    mistake("sweeps-by-shorter-side", "sweeps only min(width, height) times",
        "Sweep max(width, height) times, not min.",
        |m| { let sweeps = m.height.min(m.width); m.sweeping(sweeps).answer() }),
    mistake("sweeps-by-height", "sweeps only as many times as there are rows",
        "A wide maze needs more sweeps than it has rows; use max(width, height).",
        |m| { let sweeps = m.height; m.sweeping(sweeps).answer() }),
    mistake("sweeps-by-width", "sweeps only as many times as there are columns",
        "A tall maze needs more sweeps than it has columns; use max(width, height).",
        |m| { let sweeps = m.width; m.sweeping(sweeps).answer() }),
    mistake("sweeps-into-a-copy", "paints into a copy, so paint moves one cell a sweep",
        "Paint in place; with a copy, each sweep moves the paint only one cell.",
        |m| { let sweeps = m.height.max(m.width); MistakeModel { one_move_a_sweep: true, ..m }.sweeping(sweeps).answer() }),
    mistake("deep-recursion", "hits Python's recursion limit in long corridors",
        "Python stops at 1,000 nested calls, and corridors can be longer; use a loop.",
        |m| m.answer().filter(|_| !m.overflows())).in_any_move_order(),
];

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::Cell;
    use crate::solve::Fairness;
    use crate::testing::{mazes, seeded};

    #[test]
    fn no_two_mistakes_have_the_same_name() {
        let titles: std::collections::HashSet<String> = ALL.iter().map(Mistake::title).collect();
        assert_eq!(titles.len(), ALL.len());
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_model_without_a_mistake_is_right_and_sweeps_as_the_handout_does(maze in mazes(12)) {
            let fairness = Fairness::of(&maze);
            prop_assert_eq!(MistakeModel::new(&maze).answer(), Some(fairness.verdict));
            if let Some(needed) = fairness.sweeps_needed {
                let escapes = |sweeps| MistakeModel::new(&maze).sweeping(sweeps as isize).escapes(fairness.verdict == Dead);
                prop_assert_eq!([escapes(needed - 1), escapes(needed)], [Some(false), Some(true)]);
            }
        }

        #[test]
        fn a_misread_minotaur_gives_the_answer_to_the_maze_as_misread(maze in mazes(12)) {
            for (id, misread_as) in [("minotaur-as-wall", Cell::Wall), ("minotaur-as-floor", Cell::Corridor)] {
                let mut misread = maze.clone();
                for pos in maze.minotaurs().positions() {
                    misread.set(pos, misread_as);
                }
                let mistake = ALL.iter().find(|mistake| mistake.id == id).unwrap();
                prop_assert_eq!(mistake.answer(&maze), Some(crate::solve(&misread).verdict()), "{}", id);
            }
        }

        #[test]
        fn a_mistake_that_needs_a_minotaur_never_shows_without_one(maze in mazes(12)) {
            let maze = maze.without_minotaurs();
            for mistake in ALL.iter().filter(|mistake| mistake.needs_minotaur) {
                prop_assert_eq!(mistake.answer(&maze), Some(crate::solve(&maze).verdict()), "{}", mistake.id);
            }
        }
    }
}
