//! The course systems that marks can be exported to, and the kinds of file that they import.

use std::path::Path;
use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use strum::VariantArray;

use super::assignment::compile;
use crate::fs::disk;
use crate::grader::lms::course_system::{CourseSystem, ImportFile, ImportRules, StudentKey};
use crate::grader::lms::{DownloadLayout, systems};

/// A course system that imports marks.
#[derive(Clone, Copy, Debug)]
pub struct ExportTarget {
    pub(super) system: &'static CourseSystem,
    pub(super) rules: &'static ImportRules,
}

impl ExportTarget {
    /// Returns every target, in the order that menus and help show them.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<ExportTarget>> = LazyLock::new(|| {
            systems::ALL.iter().filter_map(|system| ExportTarget::of(DownloadLayout::System(system))).collect()
        });
        &ALL
    }

    /// Returns the system that makes downloads with this layout, if it imports marks.
    pub fn of(layout: DownloadLayout) -> Option<Self> {
        let system = layout.system()?;
        Some(Self { system, rules: system.import.as_ref()? })
    }

    /// Returns the name that flags and gradebooks use.
    pub fn code(self) -> &'static str {
        self.system.code
    }

    pub fn title(self) -> &'static str {
        self.system.title
    }

    /// Returns the kinds of file that the system imports, starting with the usual one.
    pub fn kinds(self) -> Vec<FileKind> {
        self.rules.files.iter().map(|file| file.kind).collect()
    }

    /// Returns true if this kind of file names the gradebook column that its marks go into.
    #[cfg(feature = "gui")]
    pub fn wants_assignment(self, kind: FileKind) -> bool {
        self.file(kind).is_some_and(|file| file.assignment_columns.is_some())
    }

    /// Returns the system's name for the file that serves as its class list.
    pub fn class_list_title(self) -> &'static str {
        self.rules.class_list_title
    }

    #[cfg(feature = "gui")]
    pub fn class_list_can_be_reused(self) -> bool {
        self.rules.class_list_can_be_reused
    }

    pub(super) fn file(self, kind: FileKind) -> Option<&'static ImportFile> {
        self.rules.files.iter().find(|file| file.kind == kind)
    }

    pub(super) fn finds_students_by_username(self) -> bool {
        matches!(self.rules.key, StudentKey::Username)
    }
}

impl PartialEq for ExportTarget {
    fn eq(&self, other: &Self) -> bool {
        self.system == other.system
    }
}

impl ValueEnum for ExportTarget {
    fn value_variants<'a>() -> &'a [Self] {
        Self::all()
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.code()))
    }
}

/// Returns true for a CSV file of marks as Mazewright exports it, and false for a course system's own export.
pub fn is_exported_csv(path: &Path) -> bool {
    let Ok(text) = std::fs::read_to_string(path) else { return false };
    let files = ExportTarget::all().iter().flat_map(|system| system.rules.files);
    files.filter_map(|file| file.csv_pattern).any(|pattern| compile(pattern).is_match(&text))
}

/// What an exported file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum FileKind {
    Marks,
    Feedback,
    MarksAndFeedback,
}

impl FileKind {
    /// Returns the kind that the path's extension stands for.
    pub fn of_path(path: &Path) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|kind| kind.extension() == disk::extension(path))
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
