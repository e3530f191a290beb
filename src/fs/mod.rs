//! Files and folders. Every write is whole or nothing, and nothing here knows about mazes.

pub mod archive;
pub mod csv;
pub mod disk;
pub mod names;
#[cfg(feature = "gui")]
mod stamp;
mod text;
mod tree;

pub use disk::FileError;
#[cfg(feature = "gui")]
pub use stamp::Stamp;
pub use text::{NotText, decode, decode_with_encoding};
pub use tree::Tree;
