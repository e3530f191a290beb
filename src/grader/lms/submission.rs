use serde::{Deserialize, Serialize};

use super::DownloadLayout;

/// All that one student, or one group, submitted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    /// The download's path as given, then the submission's file or folder inside it. No two in a download are alike.
    pub program: String,
    pub layout: DownloadLayout,
    /// Who handed it in, as the download names them.
    pub owner: String,
    /// The course system's key for them.
    pub id: Option<String>,
    /// The id of one of its files, by which Canvas takes feedback back.
    pub attachment: Option<String>,
    pub late: bool,
    /// The team that the header comment names.
    pub students: Vec<Student>,
    /// All that a run gets. There are none if it cannot be read.
    #[serde(skip)]
    pub files: Vec<File>,
    /// The names of those files that are programs, with the likeliest to be the main one first.
    pub programs: Vec<String>,
    /// Why it cannot be marked, as a sentence with the remedy. It is there exactly when `programs` is empty.
    pub unmarked: Option<String>,
    /// Sentences for staff, such as on files that were left out.
    pub remarks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Its path inside the submission, with `/` between the parts. It can be made inside a folder on any system.
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl File {
    /// As a person would read it. What is not text reads as nothing.
    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        crate::fs::decode(&self.bytes).unwrap_or_default()
    }
}
