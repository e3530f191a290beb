//! Who owns which entries, as a layout's reader tells from their names.

use std::collections::BTreeMap;

use super::entry::Entry;

/// What a reader makes of the entries at the top of a download. The system's own files are in neither list.
#[derive(Default)]
pub struct Sorting {
    pub claims: Vec<Claim>,
    /// The entries that fit no student.
    pub strays: Vec<Entry>,
    pub warnings: Vec<String>,
}

/// A submission whose files have not been read yet.
#[derive(Default)]
pub struct Claim {
    pub owner: String,
    pub id: Option<String>,
    pub late: bool,
    /// By a time that sorts as text. A system that keeps only one attempt has it under [`ONLY_ATTEMPT`].
    pub attempts: BTreeMap<String, Attempt>,
    pub remarks: Vec<String>,
}

pub const ONLY_ATTEMPT: &str = "";

pub struct Attempt {
    /// The top entry that stands for the attempt if it has no program.
    pub top: String,
    pub parts: Vec<Part>,
}

/// A file or folder that was submitted.
#[derive(Clone)]
pub struct Part {
    pub entry: Entry,
    /// The name that the student gave it. A folder that the system made has none: the student's files are inside.
    pub name: Option<String>,
    /// The entry at the top of the download that is it or holds it.
    pub top: String,
    pub attachment: Option<String>,
}

impl Claim {
    pub fn new(owner: &str, id: Option<&str>) -> Self {
        Self { owner: owner.to_owned(), id: id.map(str::to_owned), ..Self::default() }
    }

    /// The attempt made at `time`, which is begun if this is the first that is seen of it.
    pub fn attempt(&mut self, time: &str, top: &str) -> &mut Attempt {
        self.attempts.entry(time.to_owned()).or_insert_with(|| Attempt { top: top.to_owned(), parts: Vec::new() })
    }

    pub fn add(&mut self, time: &str, part: Part) {
        self.attempt(time, &part.top).parts.push(part);
    }
}

impl Part {
    /// A top entry, with the student's own name for it if it has one.
    pub fn new(entry: &Entry, name: Option<&str>) -> Self {
        let name = match name {
            None if entry.holds_files() => None,
            name => Some(name.unwrap_or(&entry.name).to_owned()),
        };
        Self { entry: entry.clone(), name, top: entry.name.clone(), attachment: None }
    }

    pub fn inside(self, top: &Entry) -> Self {
        Self { top: top.name.clone(), ..self }
    }
}
