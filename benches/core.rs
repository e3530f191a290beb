//! The core on five families of large mazes, and on inputs ten times apart. `benches/compare` prints the results
//! beside other libraries', which it runs on the maze files that this leaves in Cargo's scratch folder.

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use mazewright::logic::plan;
use mazewright::{Algorithm, Cell, Direction, Maze, Pos, Recipe, Size, Verdict, measured, route, solve, to_maze_txt};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const SIDE: usize = 4001;

fn backtracker(rooms: usize) -> Maze {
    Recipe::new(rooms, rooms).generate().unwrap()
}

/// A bordered maze whose inner cells `is_open` decides.
fn drawn(side: usize, mut is_open: impl FnMut(Pos) -> bool) -> Maze {
    let frame = Maze::bordered(Size::new(side, side).unwrap());
    Maze::from_fn(frame.size(), |pos| {
        if frame.get(pos) == Cell::Corridor && (is_open(pos) || pos.col % (side - 1) == 0) {
            Cell::Corridor
        } else {
            Cell::Wall
        }
    })
}

fn serpentine(side: usize) -> Maze {
    drawn(side, |pos| pos.col % 2 == 1 || pos.row == if pos.col % 4 == 2 { side - 2 } else { 1 })
}

fn families() -> [(&'static str, Maze); 5] {
    let (mut random, perfect) = (ChaCha8Rng::seed_from_u64(1), backtracker(SIDE / 2));
    let near_an_end = |pos: Pos| !(20..2 * SIDE - 20).contains(&(pos.row + pos.col));
    [
        ("opened", drawn(SIDE, |pos| random.next_u32() % 100 < 5 || perfect.get(pos) == Cell::Corridor)),
        ("random", drawn(SIDE, |pos| random.next_u32() % 100 >= 30 || near_an_end(pos))),
        ("backtracker", perfect),
        ("empty", drawn(SIDE, |_| true)),
        ("serpentine", serpentine(SIDE)),
    ]
}

/// One corridor with a minotaur on every other cell.
fn minotaurs_in_a_row(side: usize) -> Maze {
    let mut maze = serpentine(side);
    let cells: Vec<Pos> = route(&maze).unwrap().cells().skip(1).step_by(2).collect();
    cells.into_iter().for_each(|pos| maze.set(pos, Cell::Minotaur));
    maze
}

fn peer_route(maze: &Maze, open: &[bool]) -> Option<usize> {
    let (size, ends) = (maze.size(), maze.ends());
    let packed = |pos: Pos| (pos.row as u16, pos.col as u16);
    let successors = |&(row, col): &(u16, u16)| {
        let around = Direction::ALL.into_iter().filter_map(move |way| size.step(Pos::new(row.into(), col.into()), way));
        around.filter(|pos| open[pos.row * size.width() + pos.col]).map(packed)
    };
    pathfinding::directed::bfs::bfs(&packed(ends.entrance), successors, |&at| at == packed(ends.exit))
        .map(|cells| cells.len() - 1)
}

fn time<T>(criterion: &mut Criterion, group: &str, name: &str, mut work: impl FnMut() -> T) {
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| bencher.iter(|| black_box(work())));
    group.finish();
}

fn keep(name: &str, maze: &Maze) {
    std::fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.txt")), to_maze_txt(maze).unwrap())
        .unwrap();
}

fn main() {
    let quick = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(30))
        .measurement_time(Duration::from_millis(200));
    let criterion = &mut quick.nresamples(1001).configure_from_args();
    for (name, maze) in families() {
        keep(name, &maze);
        let open: Vec<bool> = maze.size().positions().map(|pos| maze.get(pos) == Cell::Corridor).collect();
        time(criterion, "pour", name, || solve(&maze));
        time(criterion, "route", name, || route(&maze));
        time(criterion, "pathfinding", name, || peer_route(&maze, &open));
    }

    // Each pair is ten times apart: 1 and 10 million cells, and 25,000 and 250,000 minotaurs.
    for (scale, maze, herd) in
        [("1", backtracker(500), minotaurs_in_a_row(317)), ("10", backtracker(1582), minotaurs_in_a_row(1001))]
    {
        let (bytes, way) = (to_maze_txt(&maze).unwrap(), route(&maze).unwrap());
        keep(&format!("cells-{scale}"), &maze);
        keep(&format!("minotaurs-{scale}"), &herd);
        time(criterion, "growth-solve", scale, || solve(&maze));
        time(criterion, "growth-check", scale, || measured::check(&maze));
        time(criterion, "growth-chokepoints", scale, || measured::chokepoints(&maze, &way));
        time(criterion, "growth-read", scale, || mazewright::read(&bytes));
        time(criterion, "growth-write", scale, || to_maze_txt(&maze));
        time(criterion, "growth-minotaurs-solve", scale, || solve(&herd));
        time(criterion, "growth-minotaurs-check", scale, || measured::check(&herd));
        time(criterion, "growth-minotaurs-layers", scale, || measured::analyse(&herd));
    }
    for &algorithm in Algorithm::ALL {
        let recipe = |rooms| {
            let mut recipe = Recipe::new(rooms, rooms);
            recipe.algorithm = algorithm;
            recipe
        };
        for (scale, rooms) in [("1", 200), ("10", 632)] {
            time(criterion, &format!("growth-{algorithm}"), scale, || recipe(rooms).generate());
        }
        let mut fair = recipe(150);
        (fair.verdict, fair.fair) = (Some(Verdict::Dead), true);
        time(criterion, "fair-150x150", &algorithm.to_string(), || fair.generate());
    }

    for (scale, rooms) in [("1", 475), ("10", 1500)] {
        let mut fair = Recipe::new(rooms, rooms);
        (fair.verdict, fair.fair) = (Some(Verdict::Dead), true);
        time(criterion, "growth-fair-dead", scale, || fair.generate());
    }

    // Other people's mazes are not part of the project; name a folder of them to plan on those too.
    let others = std::env::var_os("PLAN_MAZES").into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    for path in
        others.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|end| end == "lay"))
    {
        let maze = mazewright::read_file(&path, &Default::default()).unwrap().maze;
        time(criterion, "plan", &path.file_stem().unwrap().to_string_lossy(), || plan(&maze).unwrap());
    }
    for verdict in [Verdict::Alive, Verdict::Dead, Verdict::Stuck] {
        let mut recipe = Recipe::new(10, 10);
        recipe.verdict = Some(verdict);
        let maze = recipe.generate().unwrap();
        time(criterion, "plan", &format!("21x21-{verdict}"), || plan(&maze).unwrap());
    }

    let course = mazewright::read(include_bytes!("../mazes/rooms-150x150-dead.txt")).unwrap().maze;
    for (name, maze) in [("dead", course), ("alive", backtracker(150)), ("empty", drawn(301, |_| true))] {
        time(criterion, "edit-301x301", name, || measured::analyse(&maze));
    }
}
