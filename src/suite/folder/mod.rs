//! A folder of mazes as a document. A case is tied to its file by its name.

mod members;
mod plan;
mod planning;
#[cfg(test)]
mod tests;

pub use members::Folder;
pub use plan::{FolderBlocker, FolderSave};
pub use planning::plan_folder_save;
