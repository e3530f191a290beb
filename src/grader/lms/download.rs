//! Reads a whole download, and makes a submission for each student or group in it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::download_entry::DownloadEntry;
use super::download_layout::DownloadLayout;
use super::found_layout::FoundLayout;
use super::left_out_reason::LeftOutReason;
use super::loaded_submission::SubmissionReader;
use super::names;
use super::programs::Ownership;
use super::stored_files::FileSpool;
use super::submission::{File, Submission, SubmissionDoubt};
use super::submission_files::{IsProgram, KeptFile};
use super::systems::canvas::CanvasFileName;
use super::unread_submission::EntriesByOwner;
use super::{plain, programs};
use crate::fs::names::SafeNames;
use crate::fs::{FileError, disk};
use crate::progress::Progress;

/// The submissions that were read from a folder, a zip or a single program.
#[derive(Clone, Debug, PartialEq)]
pub struct Download {
    pub path: PathBuf,
    pub layout: DownloadLayout,
    /// The submissions, sorted by [`Submission::program`].
    pub submissions: Vec<Submission>,
    /// Warnings about the download as a whole. Each begins with the download's path.
    pub warnings: Vec<String>,
}

impl Download {
    /// Returns true if the path named a single program, and not a folder or a zip.
    pub fn is_lone_program(&self) -> bool {
        matches!(&self.submissions[..], [only] if *only.program == *self.path.as_os_str())
    }

    /// Reads the download at `path`. The layout is recognised from the names in it, unless `layout` gives one.
    /// `is_program` is called with a file's name, without its folders.
    ///
    /// A problem with one submission is recorded in that submission. This fails only if the download is missing,
    /// unreadable or empty, if nothing in it fits `layout`, if there is no room to keep its files, or
    /// if the work is cancelled.
    pub fn read(
        path: &Path,
        layout: Option<DownloadLayout>,
        is_program: &dyn Fn(&str) -> bool,
        progress: &Progress,
    ) -> Result<Self, FileError> {
        std::fs::metadata(path).map_err(|error| FileError::reading(path, &error))?;
        let top_entry = DownloadEntry::download(path);
        if !top_entry.holds_files() {
            let submissions = vec![lone_program(path, layout, is_program)?];
            return Ok(Self {
                path: path.to_owned(),
                layout: DownloadLayout::Files,
                submissions,
                warnings: Vec::new(),
            });
        }
        let entries =
            top_entry.children().map_err(|reason| FileError::new(path, format!("{reason}. {}", reason.remedy())))?;
        let found = FoundLayout::find(path, entries, layout, is_program);
        if found.by_owner.submissions.is_empty() {
            let message = match layout {
                Some(layout) => format!(
                    "nothing here fits {}. Choose another layout, or leave the choice to Mazewright.",
                    layout.name_and_flag()
                ),
                None => "no programs were found here. Name a folder or zip that holds the submissions.".to_owned(),
            };
            return Err(FileError::new(path, message));
        }
        let mut download =
            Self { path: path.to_owned(), layout: found.layout, submissions: Vec::new(), warnings: Vec::new() };
        let FoundLayout { folder, by_owner: EntriesByOwner { submissions, unmatched, warnings }, .. } = found;
        for warning in warnings {
            download.warn(&warning);
        }
        let reader = SubmissionReader { folder: &folder, layout: download.layout, is_program, spool: FileSpool::new() };
        let is_plain = download.layout.system().is_none();
        let ownership = match layout {
            // People also name files by hand in the way that Canvas does, as in `lab_3_20231234_kim.py`.
            None if submissions.len() == 1 && (is_plain || download.layout == DownloadLayout::CANVAS) => {
                Ownership::OnlySubmission
            }
            None if is_plain => Ownership::Assumed,
            _ => Ownership::Stated,
        };
        let (matched, total) = (submissions.len(), submissions.len() + unmatched.len());
        let report = |done| progress.report(done, total).map_err(|cancelled| FileError::new(path, cancelled));
        for (done, unread) in submissions.into_iter().enumerate() {
            report(done)?;
            download.submissions.push(reader.read(unread, ownership)?.submission);
        }
        for (done, entry) in unmatched.iter().enumerate() {
            report(matched + done)?;
            download.add_unmatched(entry, &reader)?;
        }
        report(total)?;
        download.sort_with_unique_paths();
        Ok(download)
    }

    /// Adds an entry whose name does not fit the layout. It becomes a submission only if it may hold a program.
    fn add_unmatched(&mut self, entry: &DownloadEntry, reader: &SubmissionReader<'_>) -> Result<(), FileError> {
        if plain::is_submission(entry, reader.is_program) {
            let mut loaded = reader.read(plain::unread_submission(entry), Ownership::Assumed)?;
            if loaded.may_have_program {
                loaded.submission.doubts.push(SubmissionDoubt::UncertainOwner(format!(
                    "Its name does not match any student in this download from {}. Check whose work it is.",
                    self.layout.title()
                )));
                self.submissions.push(loaded.submission);
                return Ok(());
            }
        }
        self.warn(&format!("skipped {:?}, because it is not a program and its name matches no student.", entry.name));
        Ok(())
    }

    fn warn(&mut self, warning: &str) {
        self.warnings.push(format!("{}: {warning}", self.path.display()));
    }

    fn sort_with_unique_paths(&mut self) {
        // Two paths can be equal: a zip can hold a file and a folder with the same name, and two names that are not
        // Unicode can print alike.
        let mut taken = HashSet::new();
        for submission in &mut self.submissions {
            let path = submission.program.clone();
            let mut copy = 1;
            while !taken.insert(submission.program.clone()) {
                copy += 1;
                submission.program = format!("{path} ({copy})");
            }
        }
        self.submissions.sort_by(|a, b| a.program.cmp(&b.program));
    }
}

/// Makes the submission for a file that the user named directly. It may be a misnamed program, such as
/// `maze.py.txt`. A file of another kind is refused, because running it would give a mark that means nothing.
fn lone_program(path: &Path, forced: Option<DownloadLayout>, is_program: IsProgram) -> Result<Submission, FileError> {
    let (name, extension) = (disk::file_name(path), disk::extension(path));
    let refuse = |reason: LeftOutReason| Err(FileError::new(path, format!("{reason}. {}", reason.remedy())));
    if names::is_other_archive(&name) {
        return refuse(LeftOutReason::OtherArchive);
    }
    if !is_program(&name) && !["", "txt", "pyw", "py2", "py3"].contains(&extension.as_str()) {
        if names::is_notebook(&name) {
            return refuse(LeftOutReason::Notebook);
        }
        let message = format!(
            "a .{extension} file is not a download, or a program that this interpreter runs. Choose another file or interpreter, or rename it if it is a program."
        );
        return Err(FileError::new(path, message));
    }
    let canvas = CanvasFileName::parse(&name).filter(|_| forced != Some(DownloadLayout::Files));
    let own_name = canvas.as_ref().map_or(name.clone(), CanvasFileName::original);
    let file = File { name: SafeNames::default().take(&own_name), bytes: disk::read(path)? };
    let kept = [KeptFile { file, is_program: true, part: 0 }];
    let program = programs::in_order(&kept).remove(0);
    let programs = vec![program.name];
    Ok(Submission {
        program: path.display().to_string(),
        layout: DownloadLayout::Files,
        owner: canvas.as_ref().map_or(names::stem(&name), |canvas| &canvas.owner).to_owned(),
        id: canvas.as_ref().and_then(|canvas| canvas.user.clone()),
        attachment: canvas.as_ref().and_then(|canvas| canvas.attachment.clone()),
        late: canvas.as_ref().is_some_and(|canvas| canvas.late),
        students: program.team,
        files: FileSpool::new().store(&kept.map(|kept| kept.file), &programs)?,
        programs,
        unmarked: None,
        remarks: Vec::new(),
        doubts: canvas.and_then(|canvas| canvas.doubt).into_iter().collect(),
    })
}
