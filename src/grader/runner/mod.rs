//! Runs one program on one maze, and reports what it did as a [`Run`]. Nothing here knows the right answer.
//!
//! Grading and tracing both call [`Runner::run`]. It prepares a folder, contains the program, limits its time and
//! memory, and ends all its processes.

mod containment;
mod inspection;
mod interpreter;
mod launcher;
#[cfg(target_os = "linux")]
mod linux_rules;
mod process;
mod program;
mod readable_paths;
mod run;
mod run_folder;
#[allow(clippy::module_inception)]
mod runner;
mod usage;
mod watchdog;

pub use containment::NotContained;
pub use inspection::InspectedSource;
pub use interpreter::{DEFAULT_COMMAND, Interpreter};
pub use process::TAIL_BYTES;
pub use program::{Fingerprint, Program, RunRequest};
pub use run::{Ending, Run, RunError};
pub use run_folder::{
    CLOCK, MAX_ANSWER_BYTES, MAX_OTHER_FILES, MAX_PROMPTS, NO_WINDOW, TECHNICALITIES, WINDOW_MODULES,
};
pub use runner::{Python, RUNNER_VERSION, Runner, RunnerOptions};
