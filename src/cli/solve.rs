use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::input::{ReadFlags, each_file, with_folders_opened};
use super::outputs::{Force, OutputKind};
use super::progress_bar::with_bar;
use super::{Failure, Status, print_json, wildcards};
use crate::formats::{ANSWER_FILE, MAZE_FILE};
use crate::formats::{Warning, answer_text};
use crate::fs::disk;
use crate::maze::{Matrix, Verdict};
use crate::solve::{route, solve_in_place};

/// Print a maze's verdict: ALIVE, DEAD or STUCK
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazewright solve                        the assignment: maze.txt to answer-maze.txt, in this folder
  mazewright solve tests/*.txt            a verdict for each file; writes nothing
  mazewright solve --length a.txt         the verdict, then the route's moves
  mazewright solve --stages --matrix -    the matrix and each pour of the maze on standard input
  mazewright solve --ends gaps other.txt  use the border's two gaps as the ends")]
pub struct Solve {
    /// Maze files or folders of them, or - for standard input [default: maze.txt, and write answer-maze.txt]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also write the answer to this file
    #[arg(long, value_name = "PATH")]
    answer: Option<PathBuf>,
    /// Add the route's moves on a second line, in the answer file too (STUCK has none)
    #[arg(long)]
    length: bool,
    /// First print a line for each pour
    #[arg(long)]
    stages: bool,
    /// First print the matrix as loaded, as Python would
    #[arg(long, conflicts_with = "json")]
    matrix: bool,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    reading: ReadFlags,
}

#[derive(Serialize)]
struct SolveReport<'a> {
    file: String,
    verdict: Verdict,
    width: usize,
    height: usize,
    entrance: [usize; 2],
    exit: [usize; 2],
    moves: Option<usize>,
    minotaurs_met: Option<usize>,
    stages: Vec<StageReport>,
    warnings: &'a [Warning],
}

#[derive(Serialize)]
struct StageReport {
    source: i8,
    dest: i8,
    cells: usize,
}

impl Solve {
    pub fn run(mut self, out: &mut dyn Write) -> Result<Status, Failure> {
        if self.files.is_empty() {
            self.files.push(MAZE_FILE.into());
            self.reading.is_for_students = true;
            self.answer.get_or_insert(ANSWER_FILE.into());
        }
        let names_each = self.files.len() > 1 || self.files[0].is_dir() || wildcards::expanded(&self.files).len() > 1;
        self.files = with_folders_opened(&self.files)?;
        if let Some(answer) = &self.answer {
            if self.files.len() > 1 {
                return Err("--answer takes the answer of one maze. Give one file, or use --json.".into());
            }
            self.force.check(answer, OutputKind::Answer, &self.files)?;
        }
        each_file(&self.files, out, |file, out| self.solve_one(file, names_each, out))
    }

    fn solve_one(&self, file: &Path, names_each: bool, out: &mut dyn Write) -> Result<Status, Failure> {
        let (reading, _) = self.reading.load(file)?;
        let (size, ends) = (reading.maze.size(), reading.maze.ends());
        let matrix = self.matrix.then(|| Matrix::from(&reading.maze));
        let maze_for_route = (self.length || self.json).then(|| reading.maze.clone());
        let solution = solve_in_place(reading.maze);
        let verdict = solution.verdict();
        let maze_for_route = maze_for_route.filter(|_| verdict != Verdict::Stuck);
        let route = maze_for_route.and_then(|maze| with_bar("Finding the route", |_| route(&maze)));
        let moves = route.as_ref().map(|route| route.moves().len());
        let answer = answer_text(verdict, moves.filter(|_| self.length));
        if let Some(path) = &self.answer {
            disk::write(path, answer.as_bytes())?;
        }

        if self.json {
            let [entrance, exit] = ends.named().map(|(_, pos)| [pos.row, pos.col]);
            let stages =
                solution.stages().map(|s| StageReport { source: s.source as i8, dest: s.dest as i8, cells: s.cells });
            let report = SolveReport {
                file: file.display().to_string(),
                verdict,
                width: size.width(),
                height: size.height(),
                entrance,
                exit,
                moves,
                minotaurs_met: route.map(|route| route.minotaurs().len()),
                stages: stages.collect(),
                warnings: &reading.warnings,
            };
            return print_json(out, &report).map(|()| Status::Done);
        }
        if let Some(matrix) = matrix {
            writeln!(out, "{matrix}")?;
        }
        if self.stages {
            for stage in solution.stages() {
                writeln!(out, "{stage}")?;
            }
        }
        if names_each {
            write!(out, "{}: ", file.display())?;
        }
        write!(out, "{answer}")?;
        Ok(Status::Done)
    }
}
