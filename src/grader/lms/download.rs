//! Reads a whole download, and makes a submission for each student or group in it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::download_entry::DownloadEntry;
use super::download_layout::DownloadLayout;
use super::found_layout::FoundLayout;
use super::loaded_submission::LoadedSubmission;
use super::names;
use super::submission::{File, Submission};
use super::submission_files::{IsProgram, KeptFile};
use super::systems::canvas::CanvasFileName;
use super::unread_submission::EntriesByOwner;
use super::{plain, programs};
use crate::fs::names::SafeNames;
use crate::fs::{FileError, disk};
use crate::progress::{Cancelled, Progress};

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
    /// unreadable or empty, if nothing in it fits `layout`, or if the work is cancelled.
    pub fn read(
        path: &Path,
        layout: Option<DownloadLayout>,
        is_program: &dyn Fn(&str) -> bool,
        progress: &Progress,
    ) -> Result<Self, FileError> {
        std::fs::metadata(path).map_err(|error| FileError::reading(path, &error))?;
        let top_entry = DownloadEntry::download(path);
        if !top_entry.holds_files() {
            let submissions = vec![lone_program(path, layout)?];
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
        let may_have_sections = layout.is_none() && download.layout.system().is_none();
        download
            .add_submissions(found, may_have_sections, is_program, progress)
            .map_err(|cancelled| FileError::new(path, cancelled))?;
        download.sort_with_unique_paths();
        if may_have_sections
            && let [only] = &download.submissions[..]
            && only.programs.len() > 1
        {
            let doubt = format!(
                "this was read as one student's files. If {} holds the whole class, grade that folder instead.",
                only.program
            );
            download.warn(&doubt);
        }
        Ok(download)
    }

    fn add_submissions(
        &mut self,
        found: FoundLayout,
        may_have_sections: bool,
        is_program: IsProgram,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let FoundLayout { folder, by_owner: EntriesByOwner { submissions, unmatched, warnings }, .. } = found;
        for warning in warnings {
            self.warn(&warning);
        }
        let total = submissions.len() + unmatched.len();
        let matched = submissions.len();
        for (done, unread) in submissions.into_iter().enumerate() {
            progress.report(done, total)?;
            let entry =
                unread.attempts.values().flat_map(|attempt| &attempt.parts).next().map(|part| part.entry.clone());
            let loaded = LoadedSubmission::read(unread, &folder, self.layout, is_program);
            match entry {
                Some(entry) if may_have_sections => self.add_student_or_section(loaded, &entry, &folder, is_program),
                _ => self.submissions.push(loaded.submission),
            }
        }
        for (done, entry) in unmatched.iter().enumerate() {
            progress.report(matched + done, total)?;
            self.add_unmatched(entry, &folder, is_program);
        }
        progress.report(total, total)
    }

    /// Adds a folder as one submission, or as several if it proves to be a whole section of the class.
    fn add_student_or_section(
        &mut self,
        mut loaded: LoadedSubmission,
        entry: &DownloadEntry,
        folder: &Path,
        is_program: IsProgram,
    ) {
        if loaded.names_different_teams
            && let Some(all_loaded) = plain::split(entry, folder, self.layout, is_program)
        {
            self.warn(&format!("each entry in {:?} names a different team, so each is graded separately.", entry.name));
            self.submissions.extend(all_loaded.into_iter().map(|loaded| loaded.submission));
        } else {
            loaded.check_for_several_students();
            self.submissions.push(loaded.submission);
        }
    }

    /// Adds an entry whose name does not fit the layout. It becomes a submission only if it may hold a program.
    fn add_unmatched(&mut self, entry: &DownloadEntry, folder: &Path, is_program: IsProgram) {
        if plain::is_submission(entry, is_program) {
            let mut loaded = LoadedSubmission::read(plain::unread_submission(entry), folder, self.layout, is_program);
            if loaded.may_have_program {
                loaded.check_for_several_students();
                loaded.submission.remarks.push(format!(
                    "Its name does not match any student in this download from {}.",
                    self.layout.title()
                ));
                self.submissions.push(loaded.submission);
                return;
            }
        }
        self.warn(&format!("skipped {:?}, because it is not a program and its name matches no student.", entry.name));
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

/// Makes the submission for a file that the user named directly. It counts as a program whatever its name is.
fn lone_program(path: &Path, forced: Option<DownloadLayout>) -> Result<Submission, FileError> {
    let name = disk::file_name(path);
    let canvas = CanvasFileName::parse(&name).filter(|_| forced != Some(DownloadLayout::Files));
    let own_name = canvas.as_ref().map_or(name.clone(), CanvasFileName::original);
    let file = File { name: SafeNames::default().take(&own_name), bytes: disk::read(path)? };
    let kept = [KeptFile { file, is_program: true, part: 0 }];
    let program = programs::in_order(&kept).remove(0);
    Ok(Submission {
        program: path.display().to_string(),
        layout: DownloadLayout::Files,
        owner: canvas.as_ref().map_or(names::stem(&name), |canvas| &canvas.owner).to_owned(),
        id: canvas.as_ref().and_then(|canvas| canvas.user.clone()),
        attachment: canvas.as_ref().and_then(|canvas| canvas.attachment.clone()),
        late: canvas.is_some_and(|canvas| canvas.late),
        students: program.team,
        files: kept.map(|kept| kept.file).into(),
        programs: vec![program.name],
        unmarked: None,
        remarks: Vec::new(),
    })
}
