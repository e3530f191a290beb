//! The editor alone, for a double click. On Windows a program either gets a console, as the commands must, or does not.

#![windows_subsystem = "windows"]

use std::process::ExitCode;

fn main() -> ExitCode {
    let Err(error) = mazewright::app::launch(std::env::args_os().nth(1).map(Into::into)) else {
        return ExitCode::SUCCESS;
    };
    let status = mazewright::cli::report(&error);
    let message = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Mazewright");
    message.set_description(format!("Mazewright {error}")).show();
    status.into()
}
