use proptest::prelude::*;

use super::{MazeSearch, Passable, SearchPath, Strategy, WalkEnd, WallWalk};
use crate::maze::{Cell, Direction, Ends, Maze, Plane, Pos, Size, Verdict};
use crate::solve::{route, solve};
use crate::testing::{mazes_with_any_ends, seeded};

fn finished(maze: &Maze, strategy: Strategy, ground: Passable) -> MazeSearch {
    let mut search = MazeSearch::of(maze, strategy, ground);
    search.wind_to(usize::MAX);
    search
}

/// A fill that does recurse. It notes the open calls at each cell that it paints.
fn fill(maze: &mut Maze, pos: Pos, calls: &mut Vec<Pos>, noted: &mut Vec<Vec<Pos>>) {
    if maze.get(pos) == Cell::Corridor {
        maze.set(pos, Cell::Wall);
        calls.push(pos);
        noted.push(calls.clone());
        for direction in [Direction::North, Direction::South, Direction::East, Direction::West] {
            if let Some(next) = maze.size().step(pos, direction) {
                fill(maze, next, calls, noted);
            }
        }
        calls.pop();
    }
}

fn corridor(length: usize) -> Maze {
    Maze::from_fn(Size::new(length, 3).unwrap(), |pos| if pos.row == 1 { Cell::Corridor } else { Cell::Wall })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_queue_and_a_star_find_a_shortest_route(maze in mazes_with_any_ends(20)) {
        let Some(&ground) = Passable::needed(&maze, &solve(&maze)).last() else { return Ok(()) };
        let minotaurs_become = if ground == Passable::Corridors { Cell::Wall } else { Cell::Corridor };
        let mut plain = maze.clone();
        for pos in maze.minotaurs().positions() {
            plain.set(pos, minotaurs_become);
        }
        let searches = [Strategy::Queue, Strategy::AStar].map(|strategy| finished(&maze, strategy, ground));
        for search in &searches {
            let moves = search.has_reached_exit().then(|| search.way_back(search.latest()).count() - 1);
            prop_assert_eq!(moves, route(&plain).map(|route| route.moves().len()));
        }
        prop_assert!(searches[1].steps() <= searches[0].steps());
    }

    #[test]
    fn the_fill_wound_anywhere_equals_one_that_recurses(
        maze in mazes_with_any_ends(14),
        stops in prop::collection::vec(any::<prop::sample::Index>(), 8),
    ) {
        let mut noted = Vec::new();
        fill(&mut maze.clone(), maze.ends().entrance, &mut Vec::new(), &mut noted);
        let Some(deepest) = noted.iter().map(Vec::len).max() else { return Ok(()) };
        let mut search = MazeSearch::of(&maze, Strategy::Recursion, Passable::Corridors);
        prop_assert_eq!((search.steps(), search.deepest), (noted.len(), deepest));
        let mut path = SearchPath::empty(maze.size());
        for stop in stops {
            let done = &noted[..stop.index(noted.len() + 1)];
            search.wind_to(done.len());
            path.follow(&search);
            let calls = done.last().cloned().unwrap_or_default();
            prop_assert_eq!(path.length, calls.len());
            prop_assert_eq!(&*path.cells, &Plane::of_cells(maze.size(), calls));
            prop_assert_eq!(&**search.visited(), &Plane::of_cells(maze.size(), done.concat()));
        }
    }

    #[test]
    fn what_a_hand_on_the_wall_proves_is_true_and_it_winds_back(maze in mazes_with_any_ends(20)) {
        if maze.get(maze.ends().entrance) == Cell::Wall {
            return Ok(());
        }
        let mut walk = WallWalk::of(&maze);
        prop_assert!(walk.end.proves().is_none_or(|verdict| verdict == solve(&maze).verdict()));
        walk.wind_to(walk.moves() / 2);
        let halfway = (walk.walker(), walk.trodden().clone());
        walk.wind_to(usize::MAX);
        prop_assert_eq!(walk.end == WalkEnd::Minotaur, maze.get(walk.walker()) == Cell::Minotaur);
        walk.wind_to(walk.moves() / 2);
        prop_assert_eq!((walk.walker(), walk.trodden().clone()), halfway);
    }
}

/// The figures are those of CPython 3, with a fill that tests its cell first and is called from the top level.
#[test]
fn python_fills_a_corridor_of_998_cells_and_no_longer() {
    let stops_at = |length| MazeSearch::of(&corridor(length), Strategy::Recursion, Passable::Corridors).python_stops_at;
    assert_eq!([998, 999, 2000].map(stops_at), [None, Some(999), Some(999)]);
}

#[test]
fn in_the_open_a_star_goes_straight_and_the_queue_spreads() {
    let maze = Maze::filled(Size::new(9, 9).unwrap(), Cell::Corridor)
        .with_ends(Ends { entrance: Pos::new(4, 4), exit: Pos::new(8, 8) });
    assert_eq!(finished(&maze, Strategy::AStar, Passable::Corridors).steps(), 9);
    let mut queue = MazeSearch::of(&maze, Strategy::Queue, Passable::Corridors);
    for (step, moves_away) in [(5, 2), (25, 4), (13, 3)] {
        queue.wind_to(step);
        let ring = maze.size().positions().filter(|pos| pos.distance(maze.ends().entrance) == moves_away);
        assert_eq!(**queue.waiting().unwrap(), Plane::of_cells(maze.size(), ring));
    }
}

#[test]
fn a_hand_on_the_wall_misses_an_exit_in_the_middle_of_a_hall() {
    let maze = Maze::filled(Size::new(5, 5).unwrap(), Cell::Corridor)
        .with_ends(Ends { entrance: Pos::new(1, 0), exit: Pos::new(2, 2) });
    let mut walk = WallWalk::of(&maze);
    assert_eq!((walk.end, walk.moves(), solve(&maze).verdict()), (WalkEnd::RoundInALoop, 16, Verdict::Alive));
    walk.wind_to(1);
    assert_eq!(walk.walker(), Pos::new(2, 0), "the west edge is on the right of one who walks south");
}
