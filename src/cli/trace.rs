//! The `trace` command.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use super::input::ReadFlags;
use super::progress_bar::with_bar;
use super::{Failure, Status, parse_seconds, print_json, tell};
use crate::grader::{GradingOptions, TracedProgram, trace_json, trace_program, trace_text};

/// Show where a Python program first goes wrong: in reading the maze, in its flood fill, or in deciding
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazewright trace solver.py           find a small maze that it fails, and say why
  mazewright trace solver.py maze.txt  watch it on this maze")]
pub struct TraceCommand {
    /// A source file, or a folder or zip with one student's files
    program: PathBuf,
    /// The maze to run the program on [default: a small maze that it fails]
    maze: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The command, with {} for the program. It is split into arguments and never given to a shell
    #[arg(long, value_name = "COMMAND", default_value_t = GradingOptions::default().command)]
    run: String,
    /// The time limit for each run [default: 2 on a small maze, otherwise the same as for grade]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Let the program read and write all your files, and use the network
    #[arg(long)]
    uncontained: bool,
    #[command(flatten)]
    reading: ReadFlags,
}

impl TraceCommand {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        let maze = self.maze.as_ref().map(|path| self.reading.load(path)).transpose()?.map(|(reading, _)| reading.maze);
        let options =
            GradingOptions { command: self.run, timeout: self.timeout, contained: !self.uncontained, shrink: false };
        let TracedProgram { trace, is_uncontained, .. } =
            with_bar("Tracing", |progress| trace_program(&self.program, maze.as_ref(), &options, progress))?;
        if is_uncontained {
            tell("The program was not contained, since this system or this command does not allow it.");
        }
        if self.json {
            print_json(out, &trace_json(&trace))?;
        } else {
            out.write_all(trace_text(&trace).as_bytes())?;
        }
        Ok(Status::Done)
    }
}
