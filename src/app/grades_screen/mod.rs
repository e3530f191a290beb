//! The Grades screen: whom to grade; then groups to decide on, a table of students by cases, and the chosen student.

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
