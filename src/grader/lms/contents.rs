//! Reads the files of one submission, within its limits.

use std::collections::VecDeque;

use super::claim::Part;
use super::clutter;
use super::entry::{Entry, MAX_ZIP_BYTES};
use super::names::{self, SafeNames};
use super::submission::File;
use super::trouble::Trouble;
use crate::words;

const MAX_PROGRAM_BYTES: u64 = 16 << 20;
/// The whole class is in memory at once, and what is larger than this is a report or a video, which no run needs.
const MAX_DATA_BYTES: u64 = 1 << 20;
const MAX_FILES: usize = 500;
/// After so many entries, no more folders are opened.
const MAX_ENTRIES: usize = 20_000;
const MAX_ZIPS: usize = 32;
const MAX_DEPTH: usize = 10;

pub type IsProgram<'a> = &'a dyn Fn(&str) -> bool;

#[derive(Default)]
pub struct Contents {
    pub files: Vec<Kept>,
    pub left_out: Vec<LeftOut>,
    /// Each as `"old" to "new"`.
    renamed: Vec<String>,
}

pub struct Kept {
    pub file: File,
    pub is_program: bool,
    /// The index of the part that it came from.
    pub part: usize,
}

pub struct LeftOut {
    pub name: String,
    pub trouble: Trouble,
    pub kind: Kind,
}

/// In the order in which they get room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Program,
    /// A folder, an archive or the like, which may hold programs.
    Holder,
    Data,
}

impl Kind {
    pub fn of(entry: &Entry, name: &str, is_program: IsProgram) -> Self {
        let may_be_folder = entry.trouble().is_some() && !name.contains('.');
        if entry.holds_files() || names::is_other_archive(name) || may_be_folder {
            Self::Holder
        } else if is_program(name) {
            Self::Program
        } else if names::is_notebook(name) {
            Self::Holder
        } else {
            Self::Data
        }
    }
}

/// An entry on its way into the submission.
struct Found {
    entry: Entry,
    /// At first the student's name for it, and then its path in the submission.
    name: String,
    part: usize,
    depth: usize,
}

impl Contents {
    pub fn read(parts: &[Part], is_program: IsProgram) -> Self {
        let mut walk = Walk { is_program, contents: Self::default(), entries: 0, zips: 0, zip_bytes: 0 };
        let files = walk.list(parts);
        let mut contents = walk.contents;
        contents.load(files);
        contents.strip_common_folders();
        contents
    }

    pub fn has_program(&self) -> bool {
        self.files.iter().any(|kept| kept.is_program)
    }

    pub fn may_have_program(&self) -> bool {
        self.has_program() || self.left_out.iter().any(|left| left.kind != Kind::Data)
    }

    /// A sentence for each reason that files were left out, and one for those that were renamed.
    pub fn remarks(&self) -> Vec<String> {
        let mut troubles: Vec<&Trouble> = Vec::new();
        for left in &self.left_out {
            if !troubles.contains(&&left.trouble) {
                troubles.push(&left.trouble);
            }
        }
        let mut remarks = Vec::new();
        for trouble in troubles {
            let names = self.left_out.iter().filter(|left| left.trouble == *trouble).map(|left| &left.name);
            remarks.push(format!("Left out because {trouble}: {}.", words::list(names)));
        }
        if !self.renamed.is_empty() {
            remarks.push(format!("Renamed to suit every system: {}.", words::list(&self.renamed)));
        }
        remarks
    }

    fn load(&mut self, mut files: Vec<(Kind, Found)>) {
        files.sort_by_key(|(kind, found)| (*kind, found.depth, found.entry.size()));
        let mut program_room = MAX_PROGRAM_BYTES;
        let mut data_room = MAX_DATA_BYTES;
        for (kind, Found { entry, name, part, .. }) in files {
            let room = if kind == Kind::Program { &mut program_room } else { &mut data_room };
            let read = if self.files.len() < MAX_FILES { entry.read(*room) } else { Err(Trouble::OverLimit) };
            // A read that fails takes time too, so it uses up room.
            *room = room.checked_sub(entry.size()).unwrap_or(*room);
            match read {
                Ok(bytes) => {
                    self.files.push(Kept { file: File { name, bytes }, is_program: kind == Kind::Program, part })
                }
                Err(trouble) => self.left_out.push(LeftOut { name, trouble, kind }),
            }
        }
        self.files.sort_by(|a, b| a.file.name.cmp(&b.file.name));
    }

    fn strip_common_folders(&mut self) {
        let Some(first) = self.files.first().map(|kept| kept.file.name.clone()) else { return };
        let mut folders = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
        let Some(common) = folders.find(|folder| self.files.iter().all(|kept| kept.file.name.starts_with(folder)))
        else {
            return;
        };
        for kept in &mut self.files {
            kept.file.name.replace_range(..common.len(), "");
        }
    }
}

/// Lists a submission's files without reading them.
struct Walk<'a> {
    is_program: IsProgram<'a>,
    contents: Contents,
    entries: usize,
    zips: usize,
    zip_bytes: u64,
}

impl Walk<'_> {
    /// It goes level by level, so that a limit cuts off what lies deepest.
    fn list(&mut self, parts: &[Part]) -> Vec<(Kind, Found)> {
        let mut top = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let name = part.name.clone().unwrap_or_else(|| part.entry.name.clone());
            let found = Found { entry: part.entry.clone(), name, part: index, depth: 0 };
            match &part.name {
                None => top.extend(self.open(&found, 0)),
                Some(name) if clutter::is_clutter(name) => {}
                Some(_) => top.push(found),
            }
        }
        let mut waiting = VecDeque::from(self.place("", top));
        let mut files = Vec::new();
        while let Some(found) = waiting.pop_front() {
            let name = names::file_name(&found.name);
            if found.entry.holds_files() {
                let children = self.open(&found, found.depth + 1);
                waiting.extend(self.place(&format!("{}/", found.name), children));
            } else if names::is_other_archive(name) {
                self.leave_out(&found, Trouble::Packed);
            } else if names::is_notebook(name) && !(self.is_program)(name) {
                self.leave_out(&found, Trouble::Notebook);
            } else {
                files.push((Kind::of(&found.entry, name, self.is_program), found));
            }
        }
        files
    }

    fn open(&mut self, holder: &Found, depth: usize) -> Vec<Found> {
        let children = self.admit(&holder.entry, depth).and_then(|()| holder.entry.children());
        let children = children.unwrap_or_else(|trouble| {
            self.leave_out(holder, trouble);
            Vec::new()
        });
        self.entries += children.len();
        children.into_iter().map(|entry| Found { name: entry.name.clone(), entry, part: holder.part, depth }).collect()
    }

    fn admit(&mut self, holder: &Entry, depth: usize) -> Result<(), Trouble> {
        if depth >= MAX_DEPTH {
            return Err(Trouble::TooDeep);
        }
        let zips = self.zips + usize::from(holder.is_zip());
        let zip_bytes = self.zip_bytes.saturating_add(holder.bytes_to_open());
        if self.entries > MAX_ENTRIES || zips > MAX_ZIPS || zip_bytes > MAX_ZIP_BYTES {
            return Err(Trouble::OverLimit);
        }
        self.zips = zips;
        self.zip_bytes = zip_bytes;
        Ok(())
    }

    /// Gives each of one folder's entries its path. A zip's path becomes a folder's.
    fn place(&mut self, folder: &str, mut entries: Vec<Found>) -> Vec<Found> {
        // Of two with one name, a program needs it more than a folder does.
        entries.sort_by_key(|found| found.entry.holds_files());
        let mut safe_names = SafeNames::default();
        for found in &mut entries {
            let safe = safe_names.take(&found.name);
            if safe != found.name {
                self.contents.renamed.push(format!("{:?} to {safe:?}", found.name));
            }
            found.name = format!("{folder}{safe}");
        }
        entries
    }

    fn leave_out(&mut self, found: &Found, trouble: Trouble) {
        self.contents.left_out.push(LeftOut { name: found.name.clone(), trouble, kind: Kind::Holder });
    }
}
