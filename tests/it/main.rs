//! Tests of the public API and of the commands. They share one binary, which keeps linking short.

mod check_command;
mod convert_command;
mod cube;
mod explain_command;
mod folders;
mod generate_command;
mod grade_command;
mod logic;
mod other_courses;
mod reading;
mod solve_command;
mod solver;
mod strategies;
mod suite_command;
mod support;
