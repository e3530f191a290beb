//! A submission, with its files and the students who wrote it.

use super::{DownloadLayout, StoredFiles};

/// Everything that one student or one group submitted.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    /// The path of the submission's file or folder, starting with the download's path as the user gave it. It is unique
    /// within a download.
    pub program: String,
    pub layout: DownloadLayout,
    /// Who submitted it, as the download names them.
    pub owner: String,
    /// The course system's ID for the owner.
    pub id: Option<String>,
    /// Canvas's ID for one of the files. Canvas needs it to attach feedback.
    pub attachment: Option<String>,
    pub late: bool,
    /// The team that is named in the program's header comment.
    pub students: Vec<Student>,
    /// The files that a run of the program gets. It is empty if the submission cannot be read.
    pub files: StoredFiles,
    /// The names of the files that are programs, starting with the one most likely to be the main program.
    pub programs: Vec<String>,
    /// The reason that it cannot be marked, with the remedy. This is set exactly when `programs` is empty.
    pub unmarked: Option<String>,
    /// Remarks for staff, such as which files were left out.
    pub remarks: Vec<String>,
    pub doubts: Vec<SubmissionDoubt>,
}

/// A reason to think that the right files were not run for the right student. Each holds sentences for staff.
#[derive(Clone, Debug, PartialEq)]
pub enum SubmissionDoubt {
    /// A file that is not a program was left out. The program may need it.
    DataLeftOut(String),
    /// A program was left out, or something that may hold one.
    ProgramLeftOut(String),
    SeveralStudents(String),
    /// Its name does not settle whose work it is.
    UncertainOwner(String),
}

impl SubmissionDoubt {
    pub fn reason(&self) -> &str {
        match self {
            Self::DataLeftOut(reason)
            | Self::ProgramLeftOut(reason)
            | Self::SeveralStudents(reason)
            | Self::UncertainOwner(reason) => reason,
        }
    }
}

/// One file of a submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// The path inside the submission, with `/` between the parts. It is safe to create on any operating system.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A member of a team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    pub name: String,
    pub id: Option<String>,
}

impl std::fmt::Display for Student {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.id {
            Some(id) => write!(f, "{} ({id})", self.name),
            None => f.write_str(&self.name),
        }
    }
}

impl Submission {
    /// Returns the owner's name, followed by their ID if they have one.
    pub fn label(&self) -> String {
        match &self.id {
            Some(id) if *id != self.owner => format!("{} ({id})", self.owner),
            _ => self.owner.clone(),
        }
    }
}

impl File {
    /// Returns the file as text, or an empty string if it is not text.
    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        crate::fs::decode(&self.bytes).unwrap_or_default()
    }
}
