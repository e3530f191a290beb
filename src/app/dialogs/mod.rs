//! Questions and forms, with a file for each. A dialog holds all that it shows, and returns its answer as a plain
//! value.

mod decide;
mod details;
mod dialog;
mod fields;
mod format;
mod generate;
mod import;
mod marks_export;
mod new_maze;
mod palette;
mod question;
mod resize;
mod several_details;
mod shortcuts;
mod suite_settings;
mod typed_path;

pub use decide::{DecideMarks, DecideTechnicality};
pub use details::EditDetails;
pub use dialog::{Dialog, Reply, button_row, confirm, default_button, room};
pub use fields::first_text_field;
pub use format::{FormatAnswer, FormatDialog};
pub use generate::{GenerateDialog, Generated};
pub use import::{Import, ImportPicture};
pub use marks_export::{MarksExportAnswer, MarksExportDialog};
pub use new_maze::NewMaze;
pub use palette::CommandPalette;
pub use question::Question;
pub use resize::Resize;
pub use several_details::SeveralDetails;
pub use shortcuts::Shortcuts;
pub use suite_settings::SuiteSettings;
pub use typed_path::TypedPath;
