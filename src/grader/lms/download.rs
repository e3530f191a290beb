use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::arrangement::Arrangement;
use super::claim::Sorting;
use super::contents::{IsProgram, Kept};
use super::entry::Entry;
use super::layout::DownloadLayout;
use super::names::{self, SafeNames};
use super::row::Row;
use super::submission::{File, Submission};
use super::systems::canvas;
use super::{plain, programs};
use crate::fs::{FileError, disk};
use crate::progress::{Cancelled, Progress};

/// A folder, a zip or one program, as a list of submissions.
#[derive(Clone, Debug, PartialEq)]
pub struct Download {
    pub path: PathBuf,
    pub layout: DownloadLayout,
    /// In order of `program`.
    pub submissions: Vec<Submission>,
    /// What concerns no one submission. Each begins with the download's path.
    pub warnings: Vec<String>,
}

impl Download {
    pub fn is_lone_program(&self) -> bool {
        matches!(&self.submissions[..], [only] if *only.program == *self.path.as_os_str())
    }

    /// `layout` overrules the one that would be recognised. `is_program` is given a file's name without its folders.
    ///
    /// Trouble with a submission is told in its row. This fails only if the download is missing or unreadable, holds
    /// nothing, or has nothing that fits `layout`; or if the work is cancelled.
    pub fn read(
        path: &Path,
        layout: Option<DownloadLayout>,
        is_program: &dyn Fn(&str) -> bool,
        progress: &Progress,
    ) -> Result<Self, FileError> {
        std::fs::metadata(path).map_err(|error| FileError::reading(path, &error))?;
        let top = Entry::download(path);
        if !top.holds_files() {
            let submissions = vec![lone_program(path, layout)?];
            return Ok(Self {
                path: path.to_owned(),
                layout: DownloadLayout::Files,
                submissions,
                warnings: Vec::new(),
            });
        }
        let entries =
            top.children().map_err(|trouble| FileError::new(path, format!("{trouble}. {}", trouble.remedy())))?;
        let arrangement = Arrangement::find(path, entries, layout, is_program);
        if arrangement.sorting.claims.is_empty() {
            let message = match layout {
                Some(layout) => format!("nothing here fits {}. Choose another, or none.", layout.choice()),
                None => "no programs were found here. Name a folder or zip that holds the submissions.".to_owned(),
            };
            return Err(FileError::new(path, message));
        }
        let mut download =
            Self { path: path.to_owned(), layout: arrangement.layout, submissions: Vec::new(), warnings: Vec::new() };
        let may_have_sections = layout.is_none() && !download.is_from_system();
        download
            .add_rows(arrangement, may_have_sections, is_program, progress)
            .map_err(|cancelled| FileError::new(path, cancelled))?;
        download.put_in_order();
        if may_have_sections
            && let [only] = &download.submissions[..]
            && only.programs.len() > 1
        {
            let doubt = format!("read as one student's files. If {} is the class, name that instead.", only.program);
            download.warn(&doubt);
        }
        Ok(download)
    }

    fn is_from_system(&self) -> bool {
        !matches!(self.layout, DownloadLayout::Folders | DownloadLayout::Files)
    }

    fn add_rows(
        &mut self,
        arrangement: Arrangement,
        may_have_sections: bool,
        is_program: IsProgram,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let Arrangement { folder, sorting: Sorting { claims, strays, warnings }, .. } = arrangement;
        for warning in warnings {
            self.warn(&warning);
        }
        let total = claims.len() + strays.len();
        let claimed = claims.len();
        for (done, claim) in claims.into_iter().enumerate() {
            progress.report(done, total)?;
            let entry =
                claim.attempts.values().flat_map(|attempt| &attempt.parts).next().map(|part| part.entry.clone());
            let row = Row::read(claim, &folder, self.layout, is_program);
            match entry {
                Some(entry) if may_have_sections => self.add_student_or_section(row, &entry, &folder, is_program),
                _ => self.submissions.push(row.submission),
            }
        }
        for (done, stray) in strays.iter().enumerate() {
            progress.report(claimed + done, total)?;
            self.add_stray(stray, &folder, is_program);
        }
        progress.report(total, total)
    }

    fn add_student_or_section(&mut self, mut row: Row, entry: &Entry, folder: &Path, is_program: IsProgram) {
        if row.names_different_teams
            && let Some(rows) = plain::split(entry, folder, self.layout, is_program)
        {
            self.warn(&format!("each entry in {:?} names a different team, so each is a row.", entry.name));
            self.submissions.extend(rows.into_iter().map(|row| row.submission));
        } else {
            row.question_folders_side_by_side();
            self.submissions.push(row.submission);
        }
    }

    fn add_stray(&mut self, stray: &Entry, folder: &Path, is_program: IsProgram) {
        if plain::is_submission(stray, is_program) {
            let mut row = Row::read(plain::claim(stray), folder, self.layout, is_program);
            if row.may_have_program {
                row.question_folders_side_by_side();
                row.submission.remarks.push(format!("Its name fits no student from {}.", self.layout.title()));
                self.submissions.push(row.submission);
                return;
            }
        }
        self.warn(&format!("skipped {:?}, because it is not a program and fits no student.", stray.name));
    }

    fn warn(&mut self, warning: &str) {
        self.warnings.push(format!("{}: {warning}", self.path.display()));
    }

    fn put_in_order(&mut self) {
        // A zip can hold a file and a folder of one name, and two names that are not Unicode can print alike.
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

/// A file that is named by itself is a program, whatever it is called.
fn lone_program(path: &Path, forced: Option<DownloadLayout>) -> Result<Submission, FileError> {
    let name = disk::file_name(path);
    let canvas = canvas::Name::parse(&name).filter(|_| forced != Some(DownloadLayout::Files));
    let own_name = canvas.as_ref().map_or(name.clone(), canvas::Name::original);
    let file = File { name: SafeNames::default().take(&own_name), bytes: disk::read(path)? };
    let kept = [Kept { file, is_program: true, part: 0 }];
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
