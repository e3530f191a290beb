//! A Rubik's cube that a person solves by typing moves. It uses none of the maze code.

#![forbid(unsafe_code)]

mod algorithms;
mod display;
mod files;
mod game;
mod guide;
mod notation;
mod predefined;
mod prompt;
mod stickers;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use algorithms::Algorithms;
use stickers::{Cube, Size};

/// Solve a scrambled Rubik's cube by typing moves.
#[derive(Parser)]
#[command(name = "rubiks", version, after_help = game::HELP)]
struct Arguments {
    /// Stickers along a side
    #[arg(long, global = true, default_value = "3")]
    size: Size,
    /// The same seed gives the same scramble
    #[arg(long)]
    seed: Option<u64>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the facelets after MOVES from solved, in URFDLB order
    #[command(after_help = "Example:\n  rubiks apply --size 2 \"R U R' U'\"")]
    Apply {
        #[arg(required = true)]
        moves: Vec<String>,
    },
}

fn main() -> ExitCode {
    let Arguments { size, seed, command } = Arguments::parse();
    let outcome = match command {
        Some(Command::Apply { moves }) => apply(size, &moves.join(" ")),
        None => {
            let coloured =
                io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
            let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
            prompt::run(game::Game::new(size, seed, coloured))
        }
    };
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "rubiks: {error}.");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

fn apply(size: Size, text: &str) -> io::Result<()> {
    let moves = Algorithms::new(size).expand(text).map_err(io::Error::other)?;
    writeln!(io::stdout(), "{}", Cube::solved(size).after(&moves))
}
