use super::system::System;
use crate::fs::FileError;
use crate::words::list;

/// Why there is no file that the system could use. It prints the cause and the remedy, and names no flag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MarksExportError {
    #[error("{} does not import this kind of file. Use {}.", .0.title(), kinds(*.0))]
    WrongKind(System),
    #[error(
        "these submissions lack the ids by which {} takes marks. Give its {} as the class list.",
        .0.title(), .0.class_list_title()
    )]
    NeedsClassList(System),
    #[error("the class list has {}. Name one as the assignment.", list(.0))]
    WhichAssignment(Vec<String>),
    #[error(transparent)]
    ClassList(#[from] FileError),
    /// With the warnings that say why each was left out.
    #[error("there is nobody to hand back to. {}", .0.join(" "))]
    Nobody(Vec<String>),
}

fn kinds(system: System) -> String {
    let kinds = system.kinds().iter().map(|kind| format!(".{} for {}", kind.extension(), kind.title().to_lowercase()));
    kinds.collect::<Vec<_>>().join(", or ")
}
