use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

/// Enough of a file to tell that it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        std::fs::metadata(path).ok().map(|file| Self { modified: file.modified().ok(), length: file.len() })
    }

    pub fn length(self) -> usize {
        self.length as usize
    }
}
