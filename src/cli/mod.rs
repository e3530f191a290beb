//! The command line: a file for each command. Results go to standard output, all else to standard error.

mod check;
mod convert;
mod generate;
mod grade;
mod input;
mod logic;
mod plan;
mod progress_bar;
mod solve;
mod suite;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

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
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Generate(generate::Generate),
    Convert(convert::Convert),
    #[command(subcommand)]
    Suite(suite::Suite),
    Grade(grade::Grade),
    Plan(plan::Plan),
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

/// How a command ended. Where there are several files, the worst one counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    Found = 1,
    BadInput = 2,
}

/// Why a command, or its work on one file, stopped. It prints as the whole message.
type Failure = Box<dyn std::error::Error>;

impl Command {
    pub fn run(self) -> Status {
        let out = &mut io::BufWriter::new(io::stdout().lock());
        let outcome = match self {
            Self::Solve(command) => command.run(out),
            Self::Check(command) => command.run(out),
            Self::Generate(command) => command.run(out),
            Self::Convert(command) => command.run(out),
            Self::Suite(command) => command.run(out),
            Self::Grade(command) => command.run(out),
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

/// Prints an error in the program's name.
pub fn report(failure: &dyn std::fmt::Display) -> Status {
    tell(format_args!("mazewright: {failure}"));
    Status::BadInput
}

/// Like `eprintln!`, but a closed standard error is no reason to panic.
fn tell(message: impl std::fmt::Display) {
    let _ = io::Write::write_all(&mut io::stderr(), crate::words::printable(&format!("{message}\n")).as_bytes());
}

/// A new seed is shown, so that the run can be repeated.
fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = crate::generate::Dice::fresh_seed();
        tell(format_args!("seed {seed}"));
        seed
    })
}

fn refuse_to_replace<'a>(existing: impl IntoIterator<Item = &'a PathBuf>, force: bool) -> Result<(), Failure> {
    let existing = crate::words::list(existing.into_iter().map(|path| path.display()));
    if force || existing.is_empty() {
        return Ok(());
    }
    Err(format!("this would replace {existing}. Choose another place, or add --force.").into())
}

fn parse_seconds(text: &str) -> Result<std::time::Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(std::time::Duration::from_secs_f64)
        .ok_or_else(|| "give seconds above 0 and up to a day, such as 2.5".to_owned())
}

fn is_closed_pipe(failure: &Failure) -> bool {
    failure.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn print_json(out: &mut dyn io::Write, value: &impl serde::Serialize) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", serde_json::to_string(value)?)?)
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}
