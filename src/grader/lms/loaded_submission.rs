//! Reads the files of one submission, and finds the doubts about it.

use std::path::Path;

use super::download_layout::DownloadLayout;
use super::programs::{self, Ownership};
use super::stored_files::FileSpool;
use super::submission::{Submission, SubmissionDoubt};
use super::submission_files::{EntryKind, IsProgram, SubmissionFiles};
use super::unread_submission::UnreadSubmission;
use crate::fs::FileError;

/// Reads the submissions of one download.
pub struct SubmissionReader<'a> {
    /// The folder that holds the submissions' entries.
    pub folder: &'a Path,
    pub layout: DownloadLayout,
    pub is_program: IsProgram<'a>,
    pub spool: FileSpool,
}

pub struct LoadedSubmission {
    pub submission: Submission,
    /// True if it has a program, or something that could not be opened and may hold one.
    pub may_have_program: bool,
}

impl SubmissionReader<'_> {
    /// Reads the newest attempt of `unread`. It fails only if there is no room to keep the files.
    pub fn read(&self, unread: UnreadSubmission, ownership: Ownership) -> Result<LoadedSubmission, FileError> {
        let Self { folder, layout, is_program, .. } = *self;
        let (_, newest) = unread.attempts.last_key_value().expect("every submission has an attempt");
        let contents = SubmissionFiles::read(&newest.parts, is_program);
        let programs = programs::in_order(&contents.files);
        let main_part = programs.first().map(|main| &newest.parts[main.part]);
        let program = folder.join(main_part.map_or(&newest.top_entry, |part| &part.top_entry));
        let attachment = main_part.or(newest.parts.first()).and_then(|part| part.attachment.clone());

        let mut remarks = unread.remarks;
        if unread.attempts.len() > 1 {
            remarks.push(format!("The newest of {} attempts counts.", unread.attempts.len()));
        }
        remarks.extend(contents.remarks());

        let mut doubts = unread.doubts;
        doubts.extend(contents.doubts());
        if let Some(sign) = programs::sign_of_several_students(&programs, ownership) {
            let remedy = if layout == DownloadLayout::CANVAS && ownership == Ownership::OnlySubmission {
                format!("If so, choose {}.", DownloadLayout::Files.name_and_flag())
            } else {
                "If this is a class or a section of one, grade it as a separate download.".to_owned()
            };
            doubts.push(SubmissionDoubt::SeveralStudents(format!("{sign}. {remedy}")));
        }

        let mut unmarked = programs.is_empty().then(|| why_no_program(&contents));
        if let Some(reason) = &mut unmarked {
            let mut earlier = unread.attempts.iter().rev().skip(1);
            if let Some((time, _)) =
                earlier.find(|(_, old)| SubmissionFiles::read(&old.parts, is_program).has_program())
            {
                *reason += &format!(" An earlier attempt ({time}) has a program. To count it, grade it by itself.");
            }
        }

        let may_have_program = contents.may_have_program();
        let team = programs.iter().map(|program| &program.team).find(|team| !team.is_empty());
        let names: Vec<String> = programs.iter().map(|program| program.name.clone()).collect();
        let files: Vec<_> = contents.files.into_iter().map(|kept| kept.file).collect();
        let submission = Submission {
            program: program.display().to_string(),
            layout,
            owner: unread.owner,
            id: unread.id,
            attachment,
            late: unread.late,
            students: team.cloned().unwrap_or_default(),
            files: self.spool.store(&files, &names)?,
            programs: names,
            unmarked,
            remarks,
            doubts,
        };
        Ok(LoadedSubmission { submission, may_have_program })
    }
}

/// Returns the reason that there is no program to mark, with the remedy.
fn why_no_program(contents: &SubmissionFiles) -> String {
    match contents.left_out.iter().filter(|left| left.kind != EntryKind::Data).min_by_key(|left| left.kind) {
        Some(left) => format!("It is not marked: {} was left out, because {}. {}", left.name, left.reason, left.reason.remedy()),
        None if contents.files.is_empty() && contents.left_out.is_empty() => {
            "No file was submitted, so it is not marked. Look for typed text in the course system, or ask for the program."
                .to_owned()
        }
        None => "Nothing that was submitted is a program, so it is not marked. Mark it by hand, or ask for the program."
            .to_owned(),
    }
}
