//! Mazes whose cells are values with something between them: a [`table`], or [`lists`] in brackets.

pub mod lists;
mod rows;
pub mod table;
pub mod tokens;
