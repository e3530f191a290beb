//! One program on one maze gives a [`Run`]. Nothing here knows what the right answer is.

mod containment;
mod folder;
mod inspection;
mod interpreter;
mod launcher;
mod process;
mod program;
mod run;
mod running;
mod watchdog;

pub use folder::{MAX_ANSWER_BYTES, MAX_OTHER_FILES, MAX_PROMPTS, NO_WINDOW, TECHNICALITIES, WINDOW_MODULES};
pub use inspection::{INSPECT, InspectedSource};
pub use interpreter::{DEFAULT_COMMAND, Interpreter};
pub use process::TAIL_BYTES;
pub use program::{Fingerprint, Program, RunRequest};
pub use run::{Ending, Run, RunError};
pub use running::{Python, Runner, RunnerOptions};
