use crate::fs::FileError;
use crate::grader::runner::RunError;
use crate::progress::Cancelled;

/// Why grading cannot go on. None of these is ever a student's fault.
#[derive(Debug, thiserror::Error)]
pub enum GradingError {
    #[error(transparent)]
    Run(#[from] RunError),
    #[error(transparent)]
    Database(#[from] FileError),
}

impl From<Cancelled> for GradingError {
    fn from(cancelled: Cancelled) -> Self {
        Self::Run(cancelled.into())
    }
}
