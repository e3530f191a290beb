use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::input::{ReadFlags, each_file, with_folders_opened};
use super::progress_bar::with_bar;
use super::{Failure, Status, print_json};
use crate::maze::{Plane, Pos, Verdict};
use crate::solve::{Analysis, Flips};
use crate::words::{count, list};

/// Say why each maze has its verdict, and which one-cell changes would give another
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mazewright explain maze.txt\n  mazewright explain --json tests/*.txt")]
pub struct Explain {
    /// Maze files or folders of them, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print one JSON object for each file, with every cell of the barrier and the flips
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadFlags,
}

#[derive(Serialize)]
struct ExplainReport<'a> {
    file: String,
    verdict: Verdict,
    reason: &'a str,
    barrier: Vec<[usize; 2]>,
    flips: BTreeMap<String, Vec<[usize; 2]>>,
}

impl Explain {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        each_file(&with_folders_opened(&self.files)?, out, |file, out| {
            let (reading, _) = self.reading.load(file)?;
            let analysis = with_bar("Solving", |_| Analysis::of(&reading.maze));
            let Flips(flips) =
                with_bar("Trying changes", |_| Flips::of(&analysis.maze, analysis.verdict(), analysis.route.as_ref()));
            if self.json {
                let pairs = |cells: &Plane| in_reading_order(cells).iter().map(|pos| [pos.row, pos.col]).collect();
                let report = ExplainReport {
                    file: file.display().to_string(),
                    verdict: analysis.verdict(),
                    reason: &analysis.why,
                    barrier: analysis.barrier.as_ref().map_or(Vec::new(), |barrier| pairs(&barrier.cells)),
                    flips: flips.iter().map(|flips| (flips.verdict.to_string(), pairs(&flips.cells))).collect(),
                };
                print_json(out, &report)?;
                return Ok(Status::Done);
            }
            writeln!(out, "{}: {}\n  {}", file.display(), analysis.verdict(), analysis.why)?;
            if let Some(barrier) = &analysis.barrier {
                writeln!(out, "  The barrier has {}.", in_words(&barrier.cells, "cell"))?;
            }
            for flips in flips.iter().filter(|flips| flips.count > 0) {
                writeln!(out, "  It becomes {} by {}.", flips.verdict, in_words(&flips.cells, "one-cell change"))?;
            }
            Ok(Status::Done)
        })
    }
}

fn in_reading_order(cells: &Plane) -> Vec<Pos> {
    let mut cells: Vec<Pos> = cells.positions().collect();
    cells.sort_unstable();
    cells
}

fn in_words(cells: &Plane, noun: &str) -> String {
    let cells = in_reading_order(cells);
    format!("{}: {}", count(cells.len(), noun), list(cells.iter().map(|pos| format!("({}, {})", pos.row, pos.col))))
}
