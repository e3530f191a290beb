//! The file behind the document: opening and saving it, with the questions that keep work from being lost.

mod folder_saving;
mod open_file;
mod opening;
mod recovering;
mod saving;

pub use open_file::OpenFile;
