//! The command line: a file for each command. Results go to standard output, all else to standard error.

mod check;
mod convert;
mod decisions;
mod explain;
mod export;
mod generate;
mod grade;
mod input;
mod like;
mod logic;
mod marks;
mod maze_output;
mod outputs;
mod plan;
mod progress_bar;
mod reports;
mod shared;
mod solve;
mod suite;
mod trace;
mod verify;
mod wildcards;

use std::io;
use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand};

use shared::{Failure, is_closed_pipe, parse_seconds, print_json, seed_or_fresh, tell};
pub use shared::{Status, report};

/// Draw, solve and grade the ALIVE / STUCK / DEAD mazes of a first programming course.
#[derive(Parser)]
#[command(
    name = "mazewright",
    version,
    args_conflicts_with_subcommands = true,
    max_term_width = 110,
    after_help = "\
Examples:
  mazewright                          open the editor
  mazewright maze.txt                 open a maze in the editor
  mazewright solve                    read maze.txt here and write answer-maze.txt
  mazewright solve --stages dead.txt  print each pour, then the verdict
  mazewright check maze.txt           is it fair to a student who follows the handout?
  mazewright suite new -o suite.ron   make a set of mazes to grade on
  mazewright grade suite.ron class/   mark every program in a folder

Exit status: 0 done, whatever the verdict; 1 a check found something; 2 bad input or usage."
)]
pub struct Arguments {
    /// A maze or suite to open in the editor
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<CliCommand>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    Solve(solve::Solve),
    Check(check::Check),
    Explain(explain::Explain),
    Generate(generate::Generate),
    Convert(convert::Convert),
    #[command(subcommand)]
    Suite(suite::SuiteSubcommand),
    Grade(grade::Grade),
    Trace(trace::TraceCommand),
    Marks(marks::MarksCommand),
    Plan(plan::PlanCommand),
    #[command(subcommand)]
    Logic(logic::Logic),
    /// Print a script with which a shell completes these commands
    #[command(
        after_help = "Example:\n  mazewright completions bash > ~/.local/share/bash-completion/completions/mazewright"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
}

impl CliCommand {
    pub fn run(self) -> Status {
        let out = &mut io::BufWriter::new(io::stdout().lock());
        let outcome = match self {
            Self::Solve(command) => command.run(out),
            Self::Check(command) => command.run(out),
            Self::Explain(command) => command.run(out),
            Self::Generate(command) => command.run(out),
            Self::Convert(command) => command.run(out),
            Self::Suite(command) => command.run(out),
            Self::Grade(command) => command.run(out),
            Self::Trace(command) => command.run(out),
            Self::Marks(command) => command.run(out),
            Self::Plan(command) => command.run(out),
            Self::Logic(command) => command.run(out),
            Self::Completions { shell } => print_completions(shell, out),
        };
        match outcome.and_then(|status| Ok(io::Write::flush(out).map(|()| status)?)) {
            Ok(status) => status,
            Err(failure) if is_closed_pipe(&failure) => Status::Done,
            Err(failure) => report(&failure),
        }
    }
}

fn print_completions(shell: clap_complete::Shell, out: &mut dyn io::Write) -> Result<Status, Failure> {
    // The generator panics if its writer fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "mazewright", &mut script);
    out.write_all(&script)?;
    Ok(Status::Done)
}
