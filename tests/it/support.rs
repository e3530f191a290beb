use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use mazewright::{Cell, Direction, Maze, Verdict};

pub use crate::strategies::*;

pub fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

pub fn load(name: &str) -> Maze {
    mazewright::read_file(&case(name), &Default::default()).unwrap().maze
}

/// The rows of `expected.tsv`: file, verdict, moves, sweeps needed, findings.
pub fn expected() -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(case("expected.tsv")).unwrap();
    table.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }
}

pub fn run_in(folder: &Path, arguments: &[&str], input: &str) -> Run {
    run_program(env!("CARGO_BIN_EXE_mazewright"), folder, &allowed_on_windows(arguments), input)
}

/// Adds `--uncontained` to a `grade` command on Windows, which has no containment.
pub fn allowed_on_windows<'a>(arguments: &[&'a str]) -> Vec<&'a str> {
    let needs_flag = cfg!(windows) && arguments.first() == Some(&"grade") && !arguments.contains(&"--uncontained");
    arguments.iter().copied().chain(needs_flag.then_some("--uncontained")).collect()
}

/// Returns true if `grade` stopped because this system has no containment. That fails the test when `CI` is set.
#[cfg(unix)]
#[track_caller]
pub fn lacks_containment(run: &Run) -> bool {
    let lacks = run.status == 2 && run.err.contains("cannot be contained on this system");
    assert!(!lacks || std::env::var_os("CI").is_none(), "{}", run.err);
    lacks
}

pub fn run_program(program: &str, folder: &Path, arguments: &[&str], input: &str) -> Run {
    let mut command = assert_cmd::Command::new(program);
    let output = command.current_dir(folder).args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs the program in the folder of sample mazes.
pub fn run(arguments: &[&str]) -> Run {
    run_in(&case(""), arguments, "")
}

/// The fewest minotaurs and then moves, by relaxing costs until none improves. It shares nothing with the solver.
pub fn best_route(maze: &Maze) -> Option<(usize, usize)> {
    let (size, ends) = (maze.size(), maze.ends());
    let mut best = vec![vec![None; size.width()]; size.height()];
    let mut queue = VecDeque::from([(ends.entrance, (0, 0))]);
    while let Some((pos, (met, moves))) = queue.pop_front() {
        let cost = (met + usize::from(maze.get(pos) == Cell::Minotaur), moves);
        if maze.get(pos) != Cell::Wall && best[pos.row][pos.col].is_none_or(|known| cost < known) {
            best[pos.row][pos.col] = Some(cost);
            queue.extend(Direction::ALL.iter().filter_map(|&way| Some((size.step(pos, way)?, (cost.0, moves + 1)))));
        }
    }
    best[ends.exit.row][ends.exit.col]
}

pub fn true_verdict(maze: &Maze) -> Verdict {
    match best_route(maze) {
        None => Verdict::Stuck,
        Some((0, _)) => Verdict::Alive,
        Some(_) => Verdict::Dead,
    }
}

/// Whether it happens within a minute.
pub fn happens_soon(has_happened: impl Fn() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !has_happened() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(5));
    }
    has_happened()
}

/// With the system's own separator between folders.
pub fn native(path: &str) -> String {
    path.replace('/', std::path::MAIN_SEPARATOR_STR)
}
