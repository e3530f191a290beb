//! Reads a single student's program, for tracing it or running it on the open maze.

use std::path::Path;

use super::download_entry::DownloadEntry;
use super::download_layout::DownloadLayout;
use super::loaded_submission::SubmissionReader;
use super::programs::Ownership;
use super::stored_files::FileSpool;
use super::submission::{File, Submission, SubmissionDoubt};
use super::submission_files::IsProgram;
use super::{Download, plain, programs};
use crate::fs::{FileError, disk};
use crate::progress::Progress;

const MAX_MODULES: usize = 20;
const MAX_MODULE_BYTES: u64 = 1 << 20;

impl Submission {
    /// Reads a file, a folder or a zip as one submission. A single file comes with the modules beside it that it
    /// imports. Nothing else is taken from its folder, because the folder may hold anything.
    pub fn read_one(path: &Path, is_program: IsProgram, progress: &Progress) -> Result<Self, FileError> {
        let entry = DownloadEntry::download(path);
        if entry.unusable_reason().is_none() && entry.holds_files() {
            let (folder, layout) = (disk::folder_of(path), DownloadLayout::Folders);
            let reader = SubmissionReader { folder, layout, is_program, spool: FileSpool::new() };
            let submission = reader.read(plain::unread_submission(&entry), Ownership::Stated)?.submission;
            let is_shared = submission.doubts.iter().any(|doubt| matches!(doubt, SubmissionDoubt::SeveralStudents(_)));
            if submission.programs.is_empty() || is_shared {
                return Err(FileError::new(path, "this does not hold one student's program. Name the program's file."));
            }
            return Ok(submission);
        }
        let mut submission =
            Download::read(path, Some(DownloadLayout::Files), is_program, progress)?.submissions.remove(0);
        let mut files = submission.files.load()?;
        add_imports(&mut files, disk::folder_of(path));
        submission.files = FileSpool::new().store(&files, &submission.programs)?;
        Ok(submission)
    }
}

/// Adds the modules in `folder` that the files import, directly or through other modules.
fn add_imports(files: &mut Vec<File>, folder: &Path) {
    let mut next = 0;
    while let Some(file) = files.get(next) {
        next += 1;
        for name in imported_files(file) {
            let is_wanted = files.len() <= MAX_MODULES && files.iter().all(|file| file.name != name);
            let entry = DownloadEntry::download(&folder.join(&name));
            if is_wanted
                && entry.unusable_reason().is_none()
                && !entry.is_folder()
                && let Ok(bytes) = entry.read(MAX_MODULE_BYTES)
            {
                files.push(File { name, bytes });
            }
        }
    }
}

/// Returns every file name that the import lines of `file` could refer to, including those inside packages.
fn imported_files(file: &File) -> Vec<String> {
    let own_package = file.name.rsplit_once('/').map_or(String::new(), |(package, _)| format!("{package}/"));
    let mut names = Vec::new();
    for line in file.text().split(['\r', '\n', ';']).map(str::trim).filter(|line| programs::is_import(line)) {
        let words = line.split('#').next().unwrap_or_default().split(|c: char| !c.is_alphanumeric() && c != '_');
        let mut packages = vec![String::new(), own_package.clone()];
        for word in words.filter(|word| !["", "from", "import", "as"].contains(word)) {
            for package in &packages {
                names.extend([format!("{package}{word}.py"), format!("{package}{word}/__init__.py")]);
            }
            if packages.len() < MAX_MODULES {
                packages.push(format!("{word}/"));
            }
        }
    }
    names
}
