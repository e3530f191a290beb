//! The Grades screen: whom to grade; then groups to decide on, a table of students by cases, and the chosen student.

mod commands;
mod draft;
mod faults;
mod groups;
mod listing;
mod marks;
mod roster;
mod running;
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
