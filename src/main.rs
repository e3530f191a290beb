use std::process::ExitCode;

use clap::Parser;
use mazewright::cli::{self, Arguments, Status};

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match arguments.command {
        Some(command) => command.run(),
        None => edit(arguments.file),
    }
    .into()
}

#[cfg(feature = "gui")]
fn edit(file: Option<std::path::PathBuf>) -> Status {
    mazewright::app::launch(file).map_or_else(|error| cli::report(&error), |()| Status::Done)
}

#[cfg(not(feature = "gui"))]
fn edit(_: Option<std::path::PathBuf>) -> Status {
    cli::report(&"this build has no window. Try `mazewright solve FILE`, or build with the `gui` feature.")
}
