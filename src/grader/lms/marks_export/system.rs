//! The course systems, and what each one takes.

use std::path::Path;

use crate::fs::disk;
use crate::grader::lms::DownloadLayout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Canvas,
    CourSys,
    Moodle,
    D2l,
    Blackboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Marks,
    Feedback,
    MarksAndFeedback,
}

/// How much a class list matters to a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Unused,
    Helpful,
    Required,
}

impl System {
    pub const ALL: [Self; 5] = [Self::Canvas, Self::CourSys, Self::Moodle, Self::D2l, Self::Blackboard];

    /// The system that makes downloads of this layout.
    pub fn of(layout: DownloadLayout) -> Option<Self> {
        Self::ALL.into_iter().find(|system| system.layout() == layout)
    }

    pub fn layout(self) -> DownloadLayout {
        match self {
            Self::Canvas => DownloadLayout::Canvas,
            Self::CourSys => DownloadLayout::CourSys,
            Self::Moodle => DownloadLayout::Moodle,
            Self::D2l => DownloadLayout::D2l,
            Self::Blackboard => DownloadLayout::Blackboard,
        }
    }

    pub fn code(self) -> &'static str {
        self.layout().code()
    }

    pub fn title(self) -> &'static str {
        self.layout().title()
    }

    /// The files that it imports, the usual one first.
    pub fn kinds(self) -> &'static [FileKind] {
        match self {
            Self::Canvas | Self::Moodle => &[FileKind::Marks, FileKind::Feedback],
            Self::CourSys => &[FileKind::Marks, FileKind::MarksAndFeedback],
            Self::D2l | Self::Blackboard => &[FileKind::Marks],
        }
    }

    /// Whether the file names the column that its marks go into.
    pub fn wants_assignment(self, kind: FileKind) -> bool {
        kind == FileKind::Marks && matches!(self, Self::Canvas | Self::D2l | Self::Blackboard)
    }

    /// Which of its own files serves as a class list.
    pub fn class_list_title(self) -> &'static str {
        match self {
            Self::Moodle => "grading worksheet",
            _ => "gradebook export",
        }
    }

    /// Whether it finds students by a name that is used outside it too, and not by a number of its own.
    pub(super) fn goes_by_username(self) -> bool {
        matches!(self, Self::CourSys | Self::D2l | Self::Blackboard)
    }
}

impl FileKind {
    pub const ALL: [Self; 3] = [Self::Marks, Self::Feedback, Self::MarksAndFeedback];

    /// The kind that its extension names.
    pub fn of_path(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.extension() == disk::extension(path))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Marks => "csv",
            Self::Feedback => "zip",
            Self::MarksAndFeedback => "json",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Marks => "Marks",
            Self::Feedback => "Feedback pages",
            Self::MarksAndFeedback => "Marks with comments and feedback pages",
        }
    }
}
