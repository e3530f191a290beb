use mazewright::{Cell, Matrix, Maze, Pos, Size, Value, Verdict, flood_fill, route, solve};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn the_handouts_two_matrices() {
    let printed = |name| std::fs::read_to_string(case(name)).unwrap();
    let mut matrix = Matrix::from(&load("example/no-minotaur.txt"));
    assert_eq!(format!("{matrix}\n"), printed("example/no-minotaur.loaded"));
    flood_fill(&mut matrix, 1, 0, Value::Corridor, Value::Paint);
    assert_eq!(format!("{matrix}\n"), printed("example/no-minotaur.poured"));
}

#[test]
fn a_fill_that_can_change_nothing_ends() {
    let mut matrix = Matrix::from(&load("example/maze.txt"));
    assert_eq!(flood_fill(&mut matrix, 1, 0, Value::Corridor, Value::Corridor), 0);
    assert_eq!(flood_fill(&mut matrix, 99, 0, Value::Corridor, Value::Paint), 0);
}

/// The handout's five steps, word for word, with the plain bucket.
fn staged_by_hand(maze: &Maze) -> (Verdict, Vec<(Value, Value, usize)>) {
    let (mut matrix, mut stages, ends, size) = (Matrix::from(maze), Vec::new(), maze.ends(), maze.size());
    let mut pour = |matrix: &mut Matrix, source, dest| {
        stages.push((source, dest, flood_fill(matrix, ends.entrance.row, ends.entrance.col, source, dest)));
    };
    let mut step = match maze.get(ends.entrance) {
        Cell::Wall => return (Verdict::Stuck, Vec::new()),
        Cell::Corridor => 1,
        Cell::Minotaur => 4,
    };
    let verdict = loop {
        match step {
            1 | 5 => pour(&mut matrix, Value::Corridor, Value::Paint),
            3 => pour(&mut matrix, Value::Paint, Value::Minotaur),
            4 => pour(&mut matrix, Value::Minotaur, Value::Corridor),
            _ => {
                let beside = |pos| mazewright::Direction::ALL.into_iter().filter_map(move |way| size.step(pos, way));
                let mut painted = size.positions().filter(|&pos| matrix.get(pos) == Some(Value::Paint));
                if !painted.any(|pos| beside(pos).any(|near| matrix.get(near) == Some(Value::Minotaur))) {
                    break Verdict::Stuck;
                }
            }
        }
        if matrix.get(ends.exit) == Some(Value::Paint) {
            break if step == 1 { Verdict::Alive } else { Verdict::Dead };
        }
        step = if step == 5 { 2 } else { step + 1 };
    };
    (verdict, stages)
}

fn check(maze: &Maze) {
    let solution = solve(maze);
    assert_eq!(solution.verdict(), true_verdict(maze), "{maze:?}");
    let stages = solution.stages().map(|stage| (stage.source, stage.dest, stage.cells)).collect();
    assert_eq!((solution.verdict(), stages), staged_by_hand(maze), "{maze:?}");

    let route = route(maze);
    assert_eq!(
        route.as_ref().map(|route| (route.minotaurs().len(), route.moves().len())),
        best_route(maze),
        "{maze:?}"
    );
    if let Some(route) = route {
        let cells: Vec<Pos> = route.cells().collect();
        assert_eq!([cells[0], cells[cells.len() - 1]], [maze.ends().entrance, maze.ends().exit]);
        assert!(cells.iter().all(|&pos| maze.get(pos) != Cell::Wall));
        assert!(cells.iter().filter(|&&pos| maze.get(pos) == Cell::Minotaur).eq(route.minotaurs()));
    }
}

#[test]
fn every_3x3_and_4x3_maze() {
    for width in [3, 4] {
        let size = Size::new(width, 3).unwrap();
        for number in 0..3usize.pow(3 * width as u32) {
            let digit = |pos: Pos| number / 3usize.pow((pos.row * width + pos.col) as u32) % 3;
            check(&Maze::from_fn(size, |pos| [Cell::Wall, Cell::Corridor, Cell::Minotaur][digit(pos)]));
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn random_mazes(maze in mazes_with_any_ends(34)) {
        check(&maze);
    }
}

#[test]
fn a_corridor_of_minotaurs_takes_a_round_each() {
    let mut maze = Maze::bordered(Size::new(Size::MAX_SIDE, 3).unwrap());
    (1..Size::MAX_SIDE).step_by(2).for_each(|col| maze.set(Pos::new(1, col), Cell::Minotaur));
    assert_eq!(solve(&maze).stages().len(), 1 + 3 * 5000);
    assert_eq!(route(&maze).unwrap().minotaurs().len(), 5000);
}
