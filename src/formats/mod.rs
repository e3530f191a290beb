//! Bytes to a maze with warnings, and back; and the one safe way to write a file.

pub(crate) mod claim;
pub(crate) mod drawing;
mod ends;
pub(crate) mod exported;
mod gif;
pub(crate) mod grader;
mod lattice;
pub(crate) mod listing;
mod load;
mod manifest;
mod meaning;
pub(crate) mod names;
mod options;
pub(crate) mod picture;
pub(crate) mod png;
mod reading;
pub(crate) mod ron;
pub(crate) mod suite;
mod text;
mod write;

pub use load::{read, read_file, read_with};
pub(crate) use load::{read_contents, read_path, read_with_handout_ends};
pub use meaning::Meaning;
pub use options::{EndsFrom, ReadOptions};
pub use reading::{Contents, Form, ReadError, Reading, Warning};
pub use text::{canonical_bytes, decode, excerpt, number_symbol, symbol_name, symbols};
pub(crate) use write::to_case_txt;
pub use write::{Loss, answer_text, to_maze_txt};
