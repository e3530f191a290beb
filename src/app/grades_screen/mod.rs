//! The Grades screen. It first shows the set-up, where the user chooses what to grade. It then shows the gradebook:
//! groups on the left, a table of students and cases in the middle, and the chosen student on the right.

mod background_grading;
mod commands;
mod draft;
mod faults;
mod gradebook_view;
mod groups;
mod roster;
mod row_listing;
mod screen;
mod set_up;
mod starting;
mod student;
mod table;
mod toolbar;
mod writing;

pub use commands::{GradesMessage, handle, run};
pub use screen::GradesScreen;
pub use starting::{ask_about_unkept_decisions, open_gradebook, set_up_download};
