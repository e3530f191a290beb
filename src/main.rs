use std::process::ExitCode;

use clap::Parser;
use mazewright::cli::Arguments;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    arguments.command.unwrap().run().into()
}
