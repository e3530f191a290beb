//! Tests of the public API and of the commands. They share one binary, which keeps linking short.

mod check_command;
mod class;
mod convert_command;
mod course;
mod cube;
mod damage;
mod drawings;
mod ends_and_flags;
mod explain_command;
mod folder_listing;
mod folders;
mod generate_command;
mod grade_command;
mod layers;
mod like_flag;
mod logic;
mod marks_command;
mod marks_export;
mod more_forms;
mod other_courses;
mod picture_colours;
mod pictures;
mod place;
mod python;
mod reading;
mod replacing;
mod running;
#[cfg(unix)]
mod running_on_unix;
mod solve_command;
mod solver;
mod strategies;
mod students_export;
mod suite_command;
mod support;
mod toy;
