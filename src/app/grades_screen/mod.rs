//! The Grades screen: whom to grade, a table of students by cases, and why the chosen student failed.

mod screen;
mod set_up;
mod student;
mod table;

pub use screen::GradesScreen;
