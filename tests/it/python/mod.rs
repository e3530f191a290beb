//! Tests that run real Python programs. They need Python 3 and Python 2, so plain `cargo test` ignores them.
//! `.ci/python-test` installs Python 2 and runs them.
//!
//! A test builds a student's source with `programs`, saves it as a `Submission`, and then grades it, traces it or
//! gives it to the autograder.

mod class;
mod grading;
mod interpreters;
mod programs;
mod python2;
mod submission;
mod technicalities;
mod time_limit;
mod tracing;
mod window_modules;

// Containment exists only on Linux, and Gradescope runs its autograders there.
#[cfg(target_os = "linux")]
mod autograder;
#[cfg(target_os = "linux")]
mod autograder_rules;
#[cfg(target_os = "linux")]
mod containment;
#[cfg(target_os = "linux")]
mod gradescope;

#[cfg(windows)]
mod on_windows;
