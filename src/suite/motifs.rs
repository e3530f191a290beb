//! Each case of a new suite comes from a motif: a situation that a right program must handle, drawn afresh for each
//! seed. Motifs describe mazes and not programs, so they also catch mistakes that the catalogue lacks.

use std::ops::RangeInclusive;

use super::fair_pours::is_fair_with;
use super::mistakes;
use super::scattered::scattered;
use super::shapings::*;
use super::surroundings::Neighbour::{Pocket, Safe, Wall, WayOut};
use crate::generate::{Algorithm, Dice, Recipe};
use crate::maze::Direction::{East, North, South, West};
use crate::maze::Verdict::{Alive, Dead, Stuck};
use crate::maze::{Case, Details, Maze, Size, Verdict};

type Rooms = [RangeInclusive<usize>; 2];
type Shaping = fn(&mut Maze, &mut Dice) -> Option<()>;

pub struct Motif {
    name: &'static str,
    notes: &'static str,
    verdict: Verdict,
    rooms: Rooms,
    ground: Ground,
    shapings: &'static [Shaping],
    /// A drawing is kept only if it catches these. Drawing never ends if no maze can catch them all.
    catches: &'static [&'static str],
}

#[derive(Clone, Copy)]
enum Ground {
    Perfect,
    Winding,
    Looped,
    Caves,
    /// Random walls, with this many columns and rows more than the rooms would take.
    Scattered(usize, usize),
}

const TINY: Rooms = [3..=5, 3..=5];
const LIKE_THE_EXAMPLE: Rooms = [5..=5, 5..=5];
const ONE_ROW: Rooms = [3..=6, 1..=1];
const ONE_COLUMN: Rooms = [1..=1, 3..=6];
const SMALL: Rooms = [4..=8, 4..=8];
const MEDIUM: Rooms = [8..=13, 8..=13];
const WIDE: Rooms = [11..=16, 5..=7];
const TALL: Rooms = [5..=7, 11..=16];
/// The shapes of `DEAD` mazes. In a square one, a pour from the exit has almost no sweeps to spare.
const SMALL_WIDE: Rooms = [6..=9, 3..=4];
const SMALL_TALL: Rooms = [3..=4, 6..=9];
/// The widest mazes in which a pour from one end reaches a minotaur at the other.
const TWO_ROWS: Rooms = [4..=7, 2..=2];
const TWO_COLUMNS: Rooms = [2..=2, 4..=7];
/// Big enough for a corridor of well over 1,000 cells, and no bigger.
const DEEP: Rooms = [27..=30, 27..=30];

const fn motif(
    name: &'static str,
    verdict: Verdict,
    (rooms, ground): (Rooms, Ground),
    shapings: &'static [Shaping],
    catches: &'static [&'static str],
    notes: &'static str,
) -> Motif {
    Motif { name, notes, verdict, rooms, ground, shapings, catches }
}

#[rustfmt::skip]
pub static MOTIFS: [Motif; 52] = {
    use Ground::*;
    [
        motif("alive-plain", Alive, (SMALL, Winding), &[], &["never-up", "never-left"],
            "No minotaur, and a route that goes up and left."),
        motif("alive-minotaur-aside", Alive, (MEDIUM, Perfect), &[minotaur_off_route], &["minotaur-between-painted-cells"],
            "The minotaur stands in a side corridor: it can be reached, but need not be."),
        motif("alive-minotaur-in-a-dead-end", Alive, (LIKE_THE_EXAMPLE, Perfect),
            &[|maze, dice| minotaur_where(maze, dice, |near| near.sides(Wall) == 3)], &[],
            "The size of the handout's example, with the minotaur at the end of a side corridor."),
        motif("alive-minotaur-walled-in", Alive, (TINY, Scattered(0, 1)), &[has_route, minotaur_walled_in], &["minotaur-blocks-diagonals"],
            "The minotaur cannot be reached at all, though every route passes a corner of it."),
        motif("alive-minotaur-in-open-ground", Alive, (TINY, Scattered(1, 0)),
            &[has_route, |maze, dice| minotaur_where(maze, dice, |near| near.sides(Safe) >= 3)], &["minotaur-blocks-diagonals"],
            "The paint flows round the minotaur, and the safe route passes a corner of it."),
        motif("alive-detour-wide", Alive, (WIDE, Looped), &[minotaur_on_shortest_route], &["minotaur-on-shortest-route", "minotaur-on-first-route"],
            "The shortest route meets the minotaur; a longer one does not."),
        motif("alive-detour-tall", Alive, (TALL, Looped), &[minotaur_on_shortest_route], &["minotaur-on-shortest-route", "minotaur-on-first-route", "sweeps-by-width"],
            "A detour in a maze taller than it is wide."),
        motif("alive-last-sweep", Alive, (WIDE, Winding), &[], &["one-sweep-short"],
            "The exit is painted in the last sweep that the handout allows."),
        motif("alive-last-sweep-tall", Alive, (TALL, Winding), &[], &["one-sweep-short"],
            "The last sweep is needed in a maze taller than it is wide."),
        motif("alive-loops", Alive, (MEDIUM, Looped), &[], &["only-down-and-right"],
            "No minotaur, and many routes."),
        motif("alive-even-sizes", Alive, (TINY, Scattered(1, 1)), &[], &["odd-sizes-only"],
            "No minotaur, open ground, and an even number of rows and columns."),
        motif("alive-one-column", Alive, (ONE_COLUMN, Perfect), &[], &[],
            "Three columns, and nothing in the way."),
        motif("alive-one-corridor", Alive, (ONE_ROW, Perfect), &[], &[],
            "Three rows, and nothing in the way."),
        motif("alive-caves", Alive, ([34..=36, 32..=33], Caves), &[minotaur_off_route], &[],
            "Open ground and not corridors, with over 2,000 cells to paint."),
        motif("alive-empty-caves", Alive, ([32..=33, 34..=36], Caves), &[], &[],
            "No minotaur, and over 2,000 cells of open ground."),
        motif("alive-deep", Alive, (DEEP, Perfect), &[long_dead_end], &["deep-recursion"],
            "A dead end over 1,000 cells long."),
        motif("alive-50x10", Alive, ([50..=50, 10..=10], Perfect), &[minotaur_off_route], &["sweeps-by-height"],
            "One of the course's sizes."),
        motif("alive-10x50", Alive, ([10..=10, 50..=50], Perfect), &[], &["sweeps-by-width"],
            "One of the course's sizes, with no minotaur."),
        motif("alive-sideways-ends", Alive, (SMALL, Perfect), &[sideways_ends], &["exit-one-short", "entrance-one-in"],
            "The cells in front of both ends are wall, and the route goes round them along the border."),
        motif("alive-along-the-border", Alive, (SMALL, Perfect), &[route_along_border], &[],
            "The route runs through the top and bottom rows."),

        motif("dead-going-left", Dead, (SMALL_TALL, Winding),
            &[|maze, dice| minotaur_on_route_where(maze, dice, |near| near.has(East, Safe) && !near.is_in_a_room())], &[],
            "The minotaur is met between two rooms, while going left."),
        motif("dead-at-a-corner", Dead, (WIDE, Winding), &[minotaur_on_route], &["diagonal-moves", "minotaur-unseen-above"],
            "The minotaur is met while going up, and a diagonal step would get past it."),
        motif("dead-at-a-junction", Dead, (SMALL_TALL, Perfect),
            &[|maze, dice| minotaur_on_route_where(maze, dice, |near| near.has(North, Safe) && near.has(South, Pocket) && near.has(East, WayOut))], &[],
            "The way out turns to the right; straight on is a dead end."),
        motif("dead-at-a-crossroads", Dead, (SMALL_WIDE, Perfect),
            &[|maze, dice| minotaur_on_route_where(maze, dice, |near| near.has(West, Safe) && near.has(South, WayOut) && near.sides(Pocket) == 2)], &[],
            "Of the three ways on from the minotaur, only the one down leads out."),
        motif("dead-on-a-loop", Dead, (SMALL_WIDE, Looped),
            &[|maze, dice| minotaur_on_route_where(maze, dice, |near| near.sides(Safe) == 2)], &[],
            "The paint touches two sides of the minotaur, and the way out starts at a third."),
        motif("dead-in-open-ground", Dead, (TINY, Scattered(1, 1)),
            &[|maze, dice| minotaur_on_route_where(maze, dice, |near| near.sides(Safe) == 2 && near.sides(WayOut) == 2)], &[],
            "Even sizes, and a minotaur with no wall at any side."),
        motif("dead-at-the-entrance", Dead, (TWO_ROWS, Looped), &[minotaur_at_entrance], &[],
            "The minotaur stands right inside the entrance."),
        motif("dead-at-the-exit", Dead, (TWO_COLUMNS, Looped), &[minotaur_at_exit], &[],
            "The minotaur stands right before the exit."),
        motif("dead-going-up", Dead, (TALL, Winding), &[minotaur_on_route], &["minotaur-unseen-above", "ten-sweeps"],
            "A winding route, on which the minotaur is met while going up."),
        motif("dead-10x50", Dead, ([10..=10, 50..=50], Perfect),
            &[|maze, dice| minotaur_on_route_where(maze, dice, |near| near.has(East, Safe) && !near.is_in_a_room())], &["sweeps-by-width"],
            "One of the course's sizes."),
        motif("dead-one-corridor", Dead, (ONE_ROW, Perfect), &[minotaur_on_route], &["column-minus-one"],
            "Three rows: the exit is in the entrance's row."),
        motif("dead-one-column", Dead, (ONE_COLUMN, Perfect), &[minotaur_on_route], &["minotaur-unseen-below"],
            "Three columns: the route goes straight down."),
        motif("dead-with-gaps", Dead, (SMALL_TALL, Winding), &[sideways_ends, minotaur_on_route, gaps_up_and_right],
            &["exit-one-short", "entrance-one-in", "column-minus-one-in-sweep", "row-minus-one", "any-right-gap-is-exit", "past-the-edge"],
            "Gaps at the top and the right lead nowhere, and the cells in front of both ends are wall."),
        motif("dead-with-low-gaps", Dead, (SMALL_WIDE, Winding), &[sideways_ends, minotaur_on_route, gaps_down_and_left],
            &["exit-one-short", "entrance-one-in", "row-minus-one-in-sweep"],
            "Gaps at the bottom and the left lead nowhere, and the cells in front of both ends are wall."),

        motif("stuck-plain", Stuck, (WIDE, Perfect), &[wall_on_route, add_loops], &["diagonal-moves"],
            "No minotaur, loops on both sides, and a wall that a diagonal step would get round."),
        motif("stuck-behind-minotaur", Stuck, (SMALL, Perfect),
            &[wall_on_route, |maze, dice| minotaur_where(maze, dice, |near| near.sides(Safe) == 1 && near.sides(Wall) == 3 && near.corners(WayOut) > 0)], &[],
            "Right behind the minotaur is a wall, and the way out starts across the corner."),
        motif("stuck-past-minotaur", Stuck, (SMALL, Perfect), &[minotaur_on_route, wall_on_route], &["minotaur-with-floor-behind"],
            "The corridor goes on past the minotaur, and is walled up later."),
        motif("stuck-before-minotaur", Stuck, (SMALL, Perfect),
            &[wall_on_route, |maze, dice| minotaur_where(maze, dice, |near| near.sides(WayOut) > 0 && near.corners(Safe) > 0)], &[],
            "The minotaur is on the exit's side of the wall, and the paint reaches a corner of it."),
        motif("stuck-minotaur-between-walls", Stuck, (SMALL, Perfect),
            &[wall_on_route, add_inner_wall, |maze, dice| minotaur_where(maze, dice, |near| near.sides(Pocket) >= 2)], &[],
            "Neither end leads to the minotaur's corridor."),
        motif("stuck-minotaur-in-open-ground", Stuck, (TINY, Scattered(1, 1)),
            &[wall_on_route, |maze, dice| minotaur_where(maze, dice, |near| near.sides(Safe) >= 2 && near.corners(WayOut) > 0)], &[],
            "Even sizes. The paint touches several sides of the minotaur, and the way out starts at a corner of it."),
        motif("stuck-diagonal-to-minotaur", Stuck, (TINY, Scattered(0, 0)),
            &[wall_on_route, |maze, dice| minotaur_where(maze, dice, |near| near.sides(WayOut) >= 2 && near.corners(Safe) > 0)], &[],
            "The minotaur stands in open ground by the exit, a diagonal step from the paint."),
        motif("stuck-at-the-entrance", Stuck, (SMALL, Looped), &[wall_at_entrance], &["entrance-one-in-painted-over"],
            "A wall stands right inside the entrance."),
        motif("stuck-at-the-exit", Stuck, (TALL, Perfect), &[minotaur_off_route, wall_at_exit], &["minotaur-with-floor-behind"],
            "A wall stands right before the exit, and the minotaur in a side corridor."),
        motif("stuck-on-the-last-step", Stuck, (SMALL, Looped), &[wall_at_exit], &[],
            "No minotaur, and a wall right before the exit."),
        motif("stuck-like-the-example", Stuck, (LIKE_THE_EXAMPLE, Perfect), &[wall_on_route], &[],
            "The size of the handout's example, with no minotaur."),
        motif("stuck-even-sizes", Stuck, (TINY, Scattered(1, 1)), &[], &["diagonal-moves"],
            "No minotaur, an even number of rows and columns, and walls that meet only at a corner."),
        motif("stuck-winding", Stuck, (TALL, Winding), &[wall_on_route], &[],
            "No minotaur, and long corridors in a maze taller than it is wide."),
        motif("stuck-50x10", Stuck, ([50..=50, 10..=10], Perfect), &[wall_on_route], &[],
            "One of the course's sizes, with no minotaur."),
        motif("stuck-one-corridor", Stuck, (ONE_ROW, Perfect), &[wall_on_route], &["column-minus-one"],
            "Three rows, and a wall across the corridor."),
        motif("stuck-deep", Stuck, (DEEP, Perfect), &[long_dead_end, wall_on_route], &["deep-recursion"],
            "The paint runs down a corridor over 1,000 cells long."),
        motif("stuck-with-gaps", Stuck, (SMALL, Winding), &[wall_on_route, gaps_up_and_right],
            &["column-minus-one-in-sweep", "row-minus-one", "any-right-gap-is-exit", "past-the-edge"],
            "The paint reaches gaps at the top and the right, but not the exit."),
        motif("stuck-with-low-gaps", Stuck, (SMALL, Winding), &[wall_on_route, gaps_down_and_left], &["row-minus-one-in-sweep"],
            "The paint reaches gaps at the bottom and the left, but not the exit."),
    ]
};

impl Motif {
    pub fn draw(&self, dice: &mut Dice) -> Case {
        let maze = std::iter::repeat_with(|| self.attempt(dice)).flatten().next().expect("the attempts never end");
        Case {
            details: Details {
                name: self.name.to_owned(),
                notes: self.notes.to_owned(),
                intended: Some(self.verdict),
                ..Details::default()
            },
            maze,
        }
    }

    fn attempt(&self, dice: &mut Dice) -> Option<Maze> {
        let mut maze = self.plain_maze(dice)?;
        for shaping in self.shapings {
            shaping(&mut maze, dice)?;
        }
        let mut targets = mistakes::ALL.iter().filter(|mistake| self.catches.contains(&mistake.id));
        (is_fair_with(&maze, self.verdict) && targets.all(|mistake| mistake.answer(&maze) != Some(self.verdict)))
            .then_some(maze)
    }

    fn plain_maze(&self, dice: &mut Dice) -> Option<Maze> {
        let [across, down] = self.rooms.clone().map(|range| *range.start() + dice.below(range.count()));
        let perfect = [
            Algorithm::Backtracker,
            Algorithm::Kruskal,
            Algorithm::Wilson,
            Algorithm::HuntAndKill,
            Algorithm::RecursiveDivision,
            Algorithm::Eller,
        ];
        let (algorithm, braid) = match self.ground {
            Ground::Perfect => (dice.pick(&perfect)?, 0.0),
            Ground::Winding => (Algorithm::Backtracker, 0.0),
            Ground::Looped => (dice.pick(&perfect)?, 0.4),
            Ground::Caves => (Algorithm::Caves, 0.0),
            Ground::Scattered(columns, rows) => {
                return Some(scattered(Size::new(2 * across + 1 + columns, 2 * down + 1 + rows).ok()?, dice));
            }
        };
        Recipe { algorithm, braid, seed: dice.below(1 << 32) as u64, ..Recipe::new(across, down) }.generate().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn motifs_name_only_mistakes_that_exist() {
        for id in MOTIFS.iter().flat_map(|motif| motif.catches) {
            assert!(mistakes::ALL.iter().any(|mistake| mistake.id == *id), "{id}");
        }
    }

    #[test]
    fn only_the_motifs_about_the_border_have_gaps_in_it() {
        let dice = &mut Dice::new(0);
        let with_gaps = MOTIFS.iter().filter(|motif| motif.draw(dice).maze.gaps().len() > 2);
        let names: Vec<&str> = with_gaps.map(|motif| motif.name).collect();
        assert_eq!(
            names,
            [
                "alive-sideways-ends",
                "alive-along-the-border",
                "dead-with-gaps",
                "dead-with-low-gaps",
                "stuck-with-gaps",
                "stuck-with-low-gaps"
            ]
        );
    }
}
