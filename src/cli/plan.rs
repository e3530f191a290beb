use std::io::Write;
use std::path::PathBuf;

use super::input::ReadFlags;
use super::outputs::{Force, OutputKind};
use super::progress_bar::with_bar;
use super::{Failure, Status, print_json};
use crate::fs::{FileError, disk};
use crate::logic::plan_with_progress;
use crate::maze::Verdict;

/// Find a maze's verdict with a SAT solver, and a shortest plan
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mazewright plan maze.txt\n  mazewright plan maze.txt --json --dimacs maze.cnf")]
pub struct PlanCommand {
    /// A maze file, or - for standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also write the formula that decides the verdict, for another solver
    #[arg(long, value_name = "FILE")]
    dimacs: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    reading: ReadFlags,
}

impl PlanCommand {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        if let Some(path) = &self.dimacs {
            self.force.check(path, OutputKind::Dimacs, std::slice::from_ref(&self.file))?;
        }
        let (reading, _) = self.reading.load(&self.file)?;
        let maze = reading.maze;
        let plan = with_bar("Planning", |progress| plan_with_progress(&maze, self.dimacs.is_some(), progress));
        let plan = plan.map_err(|error| FileError::new(&self.file, error))?;
        if let (Some(path), Some(formula)) = (&self.dimacs, &plan.dimacs) {
            disk::write(path, formula.as_bytes())?;
        }
        let moves = (plan.verdict() != Verdict::Stuck).then_some(plan.actions().len());
        if self.json {
            print_json(
                out,
                &serde_json::json!({"verdict": plan.verdict(), "moves": moves, "actions": plan.actions()}),
            )?;
        } else {
            writeln!(out, "{}", plan.verdict())?;
            if let Some(moves) = moves {
                let actions: Vec<String> = plan.actions().iter().map(ToString::to_string).collect();
                writeln!(out, "{}: {}", crate::words::count(moves, "move"), actions.join(" "))?;
            }
        }
        Ok(Status::Done)
    }
}
