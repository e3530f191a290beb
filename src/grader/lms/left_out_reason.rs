use std::io;

use zip::result::ZipError;

/// The reason that a file or folder was left out of a submission. It prints as a clause that follows "because".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LeftOutReason {
    #[error("it is locked with a password")]
    Locked,
    #[error("you may not read it")]
    Forbidden,
    #[error("it cannot be read ({0})")]
    Unreadable(String),
    #[error("it holds two files with the same name, and one would be lost")]
    RepeatedName,
    #[error("it is a link, and links are not followed")]
    Link,
    #[error("it is not an ordinary file")]
    Special,
    #[error("it is an archive that is not a zip")]
    OtherArchive,
    #[error("it is a notebook")]
    Notebook,
    #[error("it is nested too deeply")]
    TooDeep,
    #[error("it does not fit within a submission's limits")]
    OverLimit,
}

impl LeftOutReason {
    /// Returns a sentence that tells staff what to do about it.
    pub fn remedy(&self) -> &'static str {
        match self {
            Self::Locked => "Ask for a copy without a password.",
            Self::Forbidden => "Change its permissions, and grade again.",
            Self::Unreadable(_) => "Download it again, or ask for another copy.",
            Self::RepeatedName => "Unpack it, give the second file another name, and grade again.",
            Self::Link | Self::Special => "Put the file itself in its place, and grade again.",
            Self::OtherArchive => "Unpack it, and grade again.",
            Self::Notebook => "Export it as a program, and grade again.",
            Self::TooDeep | Self::OverLimit => "Take out the program and the files that it needs, and grade those.",
        }
    }
}

impl From<io::Error> for LeftOutReason {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::PermissionDenied => Self::Forbidden,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

impl From<ZipError> for LeftOutReason {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) => error.into(),
            _ => Self::Unreadable(error.to_string()),
        }
    }
}
