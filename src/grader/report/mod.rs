//! Reports of a gradebook's marks, for the terminal, scripts, spreadsheets, staff and students.

mod feedback;
mod json;
mod page;
mod spreadsheet;
mod staff_page;
mod table;
mod wording;

pub use feedback::{Feedback, feedback_pages, starts_feedback_page};
pub use json::json_report;
pub use spreadsheet::{csv_report, starts_csv_report};
pub use staff_page::{staff_page, starts_staff_page};
pub use table::table_report;
