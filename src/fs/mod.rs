//! Files and folders. Every write is whole or nothing, and nothing here knows about mazes.

pub mod archive;
pub mod disk;
mod stamp;
mod tree;

pub use disk::FileError;
pub use stamp::Stamp;
pub use tree::Tree;
