//! What the commands share: how they end, print and treat common flags.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

/// How a command ended. Where there are several files, the worst one counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    Found = 1,
    BadInput = 2,
}

/// Why a command, or its work on one file, stopped. It prints as the whole message.
pub type Failure = Box<dyn std::error::Error>;

/// Prints an error in the program's name.
pub fn report(failure: &dyn std::fmt::Display) -> Status {
    tell(format_args!("mazewright: {failure}"));
    Status::BadInput
}

/// Like `eprintln!`, but a closed standard error is no reason to panic.
pub fn tell(message: impl std::fmt::Display) {
    let _ = io::Write::write_all(&mut io::stderr(), crate::words::printable(&format!("{message}\n")).as_bytes());
}

/// A new seed is shown, so that the run can be repeated.
pub fn seed_or_fresh(seed: Option<u64>, fresh: fn() -> u64) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = fresh();
        tell(format_args!("seed {seed}"));
        seed
    })
}

pub fn parse_seconds(text: &str) -> Result<std::time::Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(std::time::Duration::from_secs_f64)
        .ok_or_else(|| "give seconds above 0 and up to a day, such as 2.5".to_owned())
}

pub fn is_closed_pipe(failure: &Failure) -> bool {
    failure.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

pub fn print_json(out: &mut dyn io::Write, value: &impl serde::Serialize) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", serde_json::to_string(value)?)?)
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}
