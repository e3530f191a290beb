//! Remembers how a gradebook's marks were last exported, so that the export after a regrade goes into the same column.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Gradebook;
use crate::fs::{FileError, disk};
use crate::grader::lms::marks_export::{ClassList, MarksExport, System};

const SETTING: &str = "hand_back";

/// Books store it as it is.
#[derive(Default, Serialize, Deserialize)]
struct Remembered {
    system: String,
    assignment: Option<String>,
    class_list: Option<PathBuf>,
}

impl Gradebook {
    /// As it was last time, or else to the system that the download came from.
    pub fn usual_marks_export(&self) -> MarksExport {
        // What can no longer be read is asked for again.
        let last: Remembered = self.database.setting(SETTING).ok().flatten().unwrap_or_default();
        let class_list = last.class_list.and_then(|path| ClassList::read(&path).ok());
        let remembered = System::ALL.into_iter().find(|system| system.code() == last.system);
        let of_download = || self.rows.iter().find_map(|row| System::of(row.submission.layout));
        let system = remembered.or_else(of_download).unwrap_or(System::Canvas);
        MarksExport { system, kind: system.kinds()[0], assignment: last.assignment, class_list }
    }

    pub fn remember_marks_export(&self, request: &MarksExport) -> Result<(), FileError> {
        // Given an old worksheet, Moodle skips all who have had a mark since.
        let class_list = request.class_list.as_ref().filter(|_| request.system != System::Moodle);
        let class_list = class_list.map(|list| disk::real_path(list.path()));
        let remembered = Remembered {
            system: request.system.code().to_owned(),
            assignment: request.assignment.clone(),
            class_list: class_list.filter(|path| path.to_str().is_some()),
        };
        self.database.store_setting(SETTING, &remembered)
    }
}
