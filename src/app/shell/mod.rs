//! What every screen needs of the window: messages, dialogs, paths, slow work and the settings.

mod notices;
mod open_dialog;
mod paths;
mod picker;
mod services;
pub mod settings;
mod task;

pub use notices::Notices;
pub use picker::{PathKind, watch_for_missing_service};
pub use services::{Callback, Shell};
