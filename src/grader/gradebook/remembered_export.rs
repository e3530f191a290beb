//! Remembers the window's last export of marks, so that the next goes into the same column with the same points.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Gradebook;
use crate::fs::{FileError, disk};
use crate::grader::lms::marks_export::{ClassList, ExportTarget, MarksExport};

/// The key under which released gradebooks store [`RememberedExport`].
const SETTING: &str = "hand_back";

/// The choices of the last export. Gradebooks store this, so its fields must keep their names.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct RememberedExport {
    system: String,
    assignment: Option<String>,
    class_list: Option<PathBuf>,
    scale: bool,
    cap: bool,
}

impl Gradebook {
    /// Returns the choices of the last export. The first export goes to the system that the download came from.
    pub fn usual_marks_export(&self) -> MarksExport {
        // A choice that can no longer be read is dropped, so that the user is asked for it again.
        let last: RememberedExport = self.database.setting(SETTING).ok().flatten().unwrap_or_default();
        let remembered = ExportTarget::all().iter().copied().find(|system| system.code() == last.system);
        let of_download = || self.rows.iter().find_map(|row| ExportTarget::of(row.submission.layout));
        let system = remembered.or_else(of_download).unwrap_or(ExportTarget::all()[0]);
        let class_list = last.class_list.filter(|_| system.class_list_can_be_reused());
        let class_list = class_list.and_then(|path| ClassList::read(&path).ok());
        MarksExport {
            system,
            kind: system.kinds()[0],
            assignment: last.assignment,
            class_list,
            scale: last.scale,
            cap: last.cap,
        }
    }

    pub fn remember_marks_export(&self, request: &MarksExport) -> Result<(), FileError> {
        let class_list = request.class_list.as_ref().map(|list| disk::real_path(list.path()));
        let remembered = RememberedExport {
            system: request.system.code().to_owned(),
            assignment: request.assignment.clone(),
            class_list: class_list.filter(|path| path.to_str().is_some()),
            scale: request.scale,
            cap: request.cap,
        };
        self.database.store_setting(SETTING, &remembered)
    }
}
