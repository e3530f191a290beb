//! Grading a class: from a course system's download to runs, marks, a gradebook and reports.

pub mod gradebook;
pub mod gradescope;
pub mod grading_session;
pub mod lms;
pub mod marking;
pub mod report;
pub mod runner;
pub mod trace;
