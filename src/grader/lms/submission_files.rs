//! Reads the files of one submission, and keeps within the limits on their size and number.

use std::collections::VecDeque;

use super::download_entry::{DownloadEntry, MAX_ZIP_BYTES, is_clutter};
use super::left_out_reason::LeftOutReason;
use super::names;
use super::submission::{File, SubmissionDoubt};
use super::unread_submission::SubmittedPart;
use crate::fs::names::SafeNames;
use crate::words;

pub const MAX_PROGRAM_BYTES: u64 = 16 << 20;
/// The limit on files that are not programs. It is low because every run gets its own copy of them.
pub const MAX_DATA_BYTES: u64 = 1 << 20;
pub const MAX_FILES: usize = 500;
/// No more folders are opened after this many entries have been listed.
const MAX_ENTRIES: usize = 20_000;
const MAX_ZIPS: usize = 32;
const MAX_DEPTH: usize = 10;

/// Returns true if a file with this name is a program.
pub type IsProgram<'a> = &'a dyn Fn(&str) -> bool;

/// The files that were read for a submission, and those that were left out.
#[derive(Default)]
pub struct SubmissionFiles {
    pub files: Vec<KeptFile>,
    pub left_out: Vec<LeftOut>,
    /// The files that were renamed, each written as `"old" to "new"`.
    renamed: Vec<String>,
}

pub struct KeptFile {
    pub file: File,
    pub is_program: bool,
    /// The index of the submitted part that the file came from.
    pub part: usize,
}

pub struct LeftOut {
    pub name: String,
    pub reason: LeftOutReason,
    pub kind: EntryKind,
}

/// What an entry is. When not everything fits within the limits, the earlier kinds are kept first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum EntryKind {
    Program,
    /// A folder, an archive or a notebook, which may hold programs.
    Container,
    Data,
}

impl EntryKind {
    pub fn of(entry: &DownloadEntry, name: &str, is_program: IsProgram) -> Self {
        let may_be_folder = entry.unusable_reason().is_some() && !name.contains('.');
        if entry.holds_files() || names::is_other_archive(name) || may_be_folder {
            Self::Container
        } else if is_program(name) {
            Self::Program
        } else if names::is_notebook(name) {
            Self::Container
        } else {
            Self::Data
        }
    }
}

/// An entry that has been listed but not yet read.
struct ListedEntry {
    entry: DownloadEntry,
    /// The student's name for the entry, until [`FileLister::assign_paths`] replaces it with the full path.
    name: String,
    part: usize,
    depth: usize,
}

impl SubmissionFiles {
    pub fn read(parts: &[SubmittedPart], is_program: IsProgram) -> Self {
        let mut lister = FileLister { is_program, contents: Self::default(), entries: 0, zips: 0, zip_bytes: 0 };
        let files = lister.list(parts);
        let mut contents = lister.contents;
        contents.load(files);
        contents.strip_common_folders();
        contents
    }

    pub fn has_program(&self) -> bool {
        self.files.iter().any(|kept| kept.is_program)
    }

    pub fn may_have_program(&self) -> bool {
        self.has_program() || self.left_out.iter().any(|left| left.kind != EntryKind::Data)
    }

    /// Returns a sentence for each reason that files were left out, and one about the files that were renamed.
    pub fn remarks(&self) -> Vec<String> {
        let mut reasons: Vec<&LeftOutReason> = Vec::new();
        for left in &self.left_out {
            if !reasons.contains(&&left.reason) {
                reasons.push(&left.reason);
            }
        }
        let mut remarks = Vec::new();
        for reason in reasons {
            let names = self.left_out.iter().filter(|left| left.reason == *reason).map(|left| &left.name);
            remarks.push(format!("Left out because {reason}: {}.", words::list(names)));
        }
        if !self.renamed.is_empty() {
            remarks.push(format!(
                "Renamed so that the names work on every operating system: {}.",
                words::list(&self.renamed)
            ));
        }
        remarks
    }

    /// Returns one doubt for the programs that were left out, and one for the other files.
    pub fn doubts(&self) -> Vec<SubmissionDoubt> {
        let reason = |is_data: bool| {
            let files: Vec<&LeftOut> =
                self.left_out.iter().filter(|left| (left.kind == EntryKind::Data) == is_data).collect();
            let remedy = files.first()?.reason.remedy();
            Some(format!("It was run without {}. {remedy}", words::list(files.iter().map(|left| &left.name))))
        };
        let programs = reason(false).map(SubmissionDoubt::ProgramLeftOut);
        programs.into_iter().chain(reason(true).map(SubmissionDoubt::DataLeftOut)).collect()
    }

    fn load(&mut self, mut files: Vec<(EntryKind, ListedEntry)>) {
        files.sort_by_key(|(kind, listed)| (*kind, listed.depth, listed.entry.size()));
        let mut program_room = MAX_PROGRAM_BYTES;
        let mut data_room = MAX_DATA_BYTES;
        for (kind, ListedEntry { entry, name, part, .. }) in files {
            let room = if kind == EntryKind::Program { &mut program_room } else { &mut data_room };
            let read = if self.files.len() < MAX_FILES { entry.read(*room) } else { Err(LeftOutReason::OverLimit) };
            // A failed read counts towards the limit too, because it takes as long as one that succeeds.
            *room = room.checked_sub(entry.size()).unwrap_or(*room);
            match read {
                Ok(bytes) => self.files.push(KeptFile {
                    file: File { name, bytes },
                    is_program: kind == EntryKind::Program,
                    part,
                }),
                Err(reason) => self.left_out.push(LeftOut { name, reason, kind }),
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
struct FileLister<'a> {
    is_program: IsProgram<'a>,
    contents: SubmissionFiles,
    entries: usize,
    zips: usize,
    zip_bytes: u64,
}

impl FileLister<'_> {
    /// Lists the files one level of folders at a time, so that a limit cuts off the deepest files first.
    fn list(&mut self, parts: &[SubmittedPart]) -> Vec<(EntryKind, ListedEntry)> {
        let mut top_entry = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let name = part.name.clone().unwrap_or_else(|| part.entry.name.clone());
            let listed = ListedEntry { entry: part.entry.clone(), name, part: index, depth: 0 };
            match &part.name {
                None => top_entry.extend(self.open(&listed, 0)),
                Some(name) if is_clutter(name) => {}
                Some(_) => top_entry.push(listed),
            }
        }
        let mut waiting = VecDeque::from(self.assign_paths("", top_entry));
        let mut files = Vec::new();
        while let Some(listed) = waiting.pop_front() {
            let name = names::file_name(&listed.name);
            if listed.entry.holds_files() {
                let children = self.open(&listed, listed.depth + 1);
                waiting.extend(self.assign_paths(&format!("{}/", listed.name), children));
            } else if names::is_other_archive(name) {
                self.leave_out(&listed, LeftOutReason::OtherArchive);
            } else if names::is_notebook(name) && !(self.is_program)(name) {
                self.leave_out(&listed, LeftOutReason::Notebook);
            } else {
                files.push((EntryKind::of(&listed.entry, name, self.is_program), listed));
            }
        }
        files
    }

    fn open(&mut self, container: &ListedEntry, depth: usize) -> Vec<ListedEntry> {
        let children = self.check_limits(&container.entry, depth).and_then(|()| container.entry.children());
        let children = children.unwrap_or_else(|reason| {
            self.leave_out(container, reason);
            Vec::new()
        });
        self.entries += children.len();
        children
            .into_iter()
            .map(|entry| ListedEntry { name: entry.name.clone(), entry, part: container.part, depth })
            .collect()
    }

    /// Counts a folder or zip towards the limits, or refuses it if it would pass one.
    fn check_limits(&mut self, container: &DownloadEntry, depth: usize) -> Result<(), LeftOutReason> {
        if depth >= MAX_DEPTH {
            return Err(LeftOutReason::TooDeep);
        }
        let zips = self.zips + usize::from(container.is_zip());
        let zip_bytes = self.zip_bytes.saturating_add(container.bytes_to_open());
        if self.entries > MAX_ENTRIES || zips > MAX_ZIPS || zip_bytes > MAX_ZIP_BYTES {
            return Err(LeftOutReason::OverLimit);
        }
        self.zips = zips;
        self.zip_bytes = zip_bytes;
        Ok(())
    }

    /// Gives each entry of one folder a safe path in the submission. A zip is treated as a folder.
    fn assign_paths(&mut self, folder: &str, mut entries: Vec<ListedEntry>) -> Vec<ListedEntry> {
        // Files go first, so that a program keeps its name if a folder has the same one.
        entries.sort_by_key(|listed| listed.entry.holds_files());
        let mut safe_names = SafeNames::default();
        for listed in &mut entries {
            let safe = safe_names.take(&listed.name);
            if safe != listed.name {
                self.contents.renamed.push(format!("{:?} to {safe:?}", listed.name));
            }
            listed.name = format!("{folder}{safe}");
        }
        entries
    }

    fn leave_out(&mut self, listed: &ListedEntry, reason: LeftOutReason) {
        self.contents.left_out.push(LeftOut { name: listed.name.clone(), reason, kind: EntryKind::Container });
    }
}
