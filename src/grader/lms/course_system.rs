//! The interface that each file in `systems/` fills in.

use super::download_entry::DownloadEntry;
use super::marks_export::{ClassListNeed, ExportRemarks, FileKind, PreparedMarks};
use super::submission::Submission;
use super::unread_submission::EntriesByOwner;

/// Everything that is particular to one course system.
#[derive(Debug)]
pub struct CourseSystem {
    /// The name in flags, JSON and gradebooks. It must never change after a release.
    pub code: &'static str,
    /// The name that people read.
    pub title: &'static str,
    /// Systems with lower numbers are tried first. Use a low number if the system's names rarely arise by accident.
    pub recognition_order: u8,
    /// Recognises the download of a system that gives each student an ordinary folder, with any name. Other systems
    /// have `None`, and are recognised by how many entries `group_by_owner` matches.
    pub has_telltale_files: Option<fn(&[DownloadEntry]) -> bool>,
    /// Groups the entries at the top of a download into submissions. `is_forced` is true if the user chose this layout.
    pub group_by_owner: fn(entries: &[DownloadEntry], is_forced: bool) -> EntriesByOwner,
    pub download_id: DownloadId,
    /// How the system imports marks, or `None` if it does not.
    pub import: Option<ImportRules>,
}

impl PartialEq for CourseSystem {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

/// What the student IDs in a download are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DownloadId {
    /// A username or student number, which other systems know too.
    Username,
    /// A number that only this system knows. In another system, it would be a different student's.
    OwnNumber,
    /// A number that not even this system's import accepts.
    UnknownToImport,
}

/// The files that a system imports, and how it identifies students in them.
#[derive(Debug)]
pub struct ImportRules {
    /// The files that it imports, starting with the usual one.
    pub files: &'static [ImportFile],
    pub key: StudentKey,
    /// The headings of the class list's columns that can hold the key, starting with the best.
    pub key_headings: &'static [&'static str],
    pub groups: Groups,
    /// The system's name for the file that serves as its class list.
    pub class_list_title: &'static str,
    /// Whether one class list can be used again for a later export.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub class_list_can_be_reused: bool,
}

impl ImportRules {
    /// The values that most systems have. Every system must replace `files` and `key_headings`.
    pub const USUAL: Self = Self {
        files: &[],
        key: StudentKey::Username,
        key_headings: &[],
        groups: Groups::LikeStudents,
        class_list_title: "gradebook export",
        class_list_can_be_reused: true,
    };
}

/// The key by which a system's import finds a student.
#[derive(Clone, Copy, Debug)]
pub enum StudentKey {
    /// A username or student number.
    Username,
    /// The system's own number. The function finds it in a cell of the class list.
    OwnNumber(fn(&str) -> Option<&str>),
}

/// How a system takes the mark for group work.
#[derive(Clone, Copy, Debug)]
pub enum Groups {
    /// A group's submission has one member's ID, and is treated as that student's.
    LikeStudents,
    /// A group has its own key, and is not on the class list. The function returns true for a group's submission.
    MarkedAsOne(fn(&Submission) -> bool),
    /// Each member gets the mark, and the class list's column with this heading gives each student's group.
    InColumn(&'static str),
}

/// Returns the bytes of a file, and adds any blockers and warnings that are particular to the system.
type WriteImportFile = fn(&PreparedMarks<'_>, &mut ExportRemarks) -> Vec<u8>;

/// One kind of file that a system imports.
#[derive(Debug)]
pub struct ImportFile {
    pub kind: FileKind,
    pub write: WriteImportFile,
    /// A regular expression that matches the CSV file that `write` makes, but not the system's own export.
    pub csv_pattern: Option<&'static str>,
    /// A list that is only `Helpful` becomes required if the download has no IDs that the system knows.
    pub class_list: ClassListNeed,
    /// The class list's heading for the marks, if the list is about one assignment only.
    pub marks_heading: &'static str,
    /// The class list's heading for the comments that this file replaces.
    pub comments_heading: Option<&'static str>,
    pub maximum: Option<Maximum>,
    /// A clause that says what the system does to marks above the maximum, unless it keeps them.
    pub above_maximum: Option<&'static str>,
    /// This is set if the file must name the gradebook column that its marks go into.
    pub assignment_columns: Option<AssignmentColumns>,
    /// This is set if the file cannot hold every submission.
    pub restriction: Option<Restriction>,
    /// This is set if the file cannot hold comments. It tells staff how else to send them.
    pub advice_for_comments: Option<&'static str>,
}

impl ImportFile {
    /// Describes a file that holds every submission with its comments, and names no assignment.
    pub const fn new(kind: FileKind, write: WriteImportFile) -> Self {
        Self {
            kind,
            write,
            csv_pattern: None,
            class_list: ClassListNeed::Helpful,
            marks_heading: "",
            comments_heading: None,
            maximum: None,
            above_maximum: None,
            assignment_columns: None,
            restriction: None,
            advice_for_comments: None,
        }
    }
}

/// How assignments appear in a system's class list.
#[derive(Debug)]
pub struct AssignmentColumns {
    /// A regular expression for the heading of an assignment's column. Its first group is the title.
    pub heading_pattern: &'static str,
    /// Returns the cause and the remedy if the system would not put marks into the assignment with this title.
    pub why_unusable: fn(title: &str, has_id: bool) -> Option<&'static str>,
}

/// Where a class list says what an assignment is out of.
#[derive(Debug)]
pub enum Maximum {
    /// In the row whose first cell has this text.
    Row(&'static str),
    /// In the assignment's heading, as the first group of this regular expression.
    Heading(&'static str),
    /// In each student's row, under this heading.
    Column(&'static str),
}

/// A rule on which submissions a file can hold.
#[derive(Debug)]
pub struct Restriction {
    pub allows: fn(&Submission) -> bool,
    /// A clause that follows "Not exported, because".
    pub reason: &'static str,
    pub remedy: &'static str,
}
