//! A reader for each course system, which sorts the entries at the top of a download by their owners.

pub mod blackboard;
pub mod canvas;
pub mod coursys;
pub mod d2l;
pub mod gradescope;
pub mod moodle;
