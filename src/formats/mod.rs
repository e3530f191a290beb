//! Reads and writes one maze. Mazewright writes `maze.txt`, `.ron` and other courses' grids. It also imports
//! drawings and pictures.

mod course;
mod ends;
pub(crate) mod import;
mod load;
mod maze_txt;
mod meaning;
mod options;
mod packing;
mod reading;
pub(crate) mod ron;

pub use course::{CourseFormat, template_from_flag, to_text};
#[cfg(feature = "gui")]
pub use course::{HEADER_FIELDS, is_unsettled, settled_sizes};
#[cfg(feature = "gui")]
pub use import::text::{excerpt, symbols};
pub use import::text::{number_symbol, symbol_name};
pub use load::{read, read_with};
pub(crate) use load::{read_if_canonical, read_with_details, read_with_handout_ends};
pub(crate) use maze_txt::to_case_txt;
pub use maze_txt::{ANSWER_FILE, Loss, MAZE_FILE, answer_text, is_maze_txt, to_maze_txt};
pub use meaning::Meaning;
pub use options::{EndsFrom, ReadOptions};
pub use packing::canonical_bytes;
pub use reading::{Form, ReadError, Reading, Warning};
