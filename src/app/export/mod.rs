//! The Export dialog, which writes mazes for students, a printer, a grader or Gradescope, or as a picture.

mod choices;
mod contents;
mod dialog;
mod forms;
mod preview;
mod writing;

pub use choices::{Audience, ExportChoices};
pub use writing::open;
