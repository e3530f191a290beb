//! One student's own program, from wherever they keep it.

use std::path::Path;

use super::contents::IsProgram;
use super::entry::Entry;
use super::layout::DownloadLayout;
use super::row::Row;
use super::submission::{File, Submission};
use super::{Download, header, plain};
use crate::fs::{FileError, disk};
use crate::progress::Progress;

const MAX_MODULES: usize = 20;
const MAX_MODULE_BYTES: u64 = 1 << 20;

impl Submission {
    /// A folder or zip is one submission. A lone file gets the modules beside it that it imports, and nothing else,
    /// since its folder may hold anything.
    pub fn read_one(path: &Path, is_program: IsProgram, progress: &Progress) -> Result<Self, FileError> {
        let entry = Entry::download(path);
        if entry.trouble().is_none() && entry.holds_files() {
            let submission =
                Row::read(plain::claim(&entry), disk::folder_of(path), DownloadLayout::Folders, is_program).submission;
            if submission.programs.is_empty() {
                return Err(FileError::new(path, "this does not hold one student's program. Name the program's file."));
            }
            return Ok(submission);
        }
        let mut submission =
            Download::read(path, Some(DownloadLayout::Files), is_program, progress)?.submissions.remove(0);
        add_imports(&mut submission.files, disk::folder_of(path));
        Ok(submission)
    }
}

fn add_imports(files: &mut Vec<File>, folder: &Path) {
    let mut next = 0;
    while let Some(file) = files.get(next) {
        next += 1;
        for name in imported_files(file) {
            let is_wanted = files.len() <= MAX_MODULES && files.iter().all(|file| file.name != name);
            let entry = Entry::download(&folder.join(&name));
            if is_wanted
                && entry.trouble().is_none()
                && !entry.is_folder()
                && let Ok(bytes) = entry.read(MAX_MODULE_BYTES)
            {
                files.push(File { name, bytes });
            }
        }
    }
}

/// The files that its import lines could mean, also inside a package.
fn imported_files(file: &File) -> Vec<String> {
    let own_package = file.name.rsplit_once('/').map_or(String::new(), |(package, _)| format!("{package}/"));
    let mut names = Vec::new();
    for line in file.text().split(['\r', '\n', ';']).map(str::trim).filter(|line| header::is_import(line)) {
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
