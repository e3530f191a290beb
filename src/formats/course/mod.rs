//! Another course's format: how it is stored, and how a maze is written in it and read back.
//!
//! The text readers learn a format from a sample, in `import/text/learn.rs`.

mod course_format;
mod header;
#[cfg(test)]
mod tests;
mod text;

pub use course_format::CourseFormat;
pub use header::template_from_flag;
#[cfg(feature = "gui")]
pub use header::{FIELDS as HEADER_FIELDS, is_unsettled, settled_sizes};
pub use text::to_text;
