//! The import dialogs. They show how a file from elsewhere will be read, and let the user correct that.

mod ends;
mod layout;
mod overlay;
mod picture;
mod text;

pub use picture::ImportPicture;
pub use text::Import;
