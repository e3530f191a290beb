//! Shows how a file that is not plainly ours will be read, and lets the user correct that.

mod ends;
mod layout;
mod overlay;
mod picture;
mod text;

pub use picture::ImportPicture;
pub use text::Import;
