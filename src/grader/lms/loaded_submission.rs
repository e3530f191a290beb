//! Reads the files of one submission, and decides whether it can be marked.

use std::path::Path;

use super::download_layout::DownloadLayout;
use super::programs::{self, ProgramSummary};
use super::submission::Submission;
use super::submission_files::{EntryKind, IsProgram, SubmissionFiles};
use super::unread_submission::UnreadSubmission;
use crate::words;

const SECTION_ADVICE: &str = "If this is a section of the class, grade it as a separate download.";

/// A submission whose files have been read, with the evidence on whether it is really one student's work.
pub struct LoadedSubmission {
    pub submission: Submission,
    /// True if it has a program, or something that could not be opened and may hold one.
    pub may_have_program: bool,
    pub names_different_teams: bool,
    same_name_in_sibling_folders: Vec<String>,
}

impl LoadedSubmission {
    /// Reads the newest attempt of `unread`. `folder` is the folder that holds its entries.
    pub fn read(unread: UnreadSubmission, folder: &Path, layout: DownloadLayout, is_program: IsProgram) -> Self {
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

        let different_teams = different_teams(&programs);
        let names_different_teams = different_teams.is_some();
        let mut unmarked = different_teams.or_else(|| missing_program(&contents));
        if let Some(reason) = &mut unmarked
            && programs.is_empty()
        {
            let mut earlier = unread.attempts.iter().rev().skip(1);
            if let Some((time, _)) =
                earlier.find(|(_, old)| SubmissionFiles::read(&old.parts, is_program).has_program())
            {
                *reason += &format!(" An earlier attempt ({time}) has a program. To count it, grade it by itself.");
            }
        }

        let may_have_program = contents.may_have_program();
        let team = programs.iter().map(|program| &program.team).find(|team| !team.is_empty());
        let mut submission = Submission {
            program: program.display().to_string(),
            layout,
            owner: unread.owner,
            id: unread.id,
            attachment,
            late: unread.late,
            students: team.filter(|_| !names_different_teams).cloned().unwrap_or_default(),
            files: Vec::new(),
            programs: programs.iter().map(|program| program.name.clone()).collect(),
            unmarked: None,
            remarks,
        };
        let same_name_in_sibling_folders =
            programs::same_name_in_sibling_folders(&programs).into_iter().map(str::to_owned).collect();
        submission.files = contents.files.into_iter().map(|kept| kept.file).collect();
        let mut loaded = Self { submission, may_have_program, names_different_teams, same_name_in_sibling_folders };
        if let Some(reason) = unmarked {
            loaded.leave_unmarked(reason);
        }
        loaded
    }

    /// Leaves the submission unmarked, or adds a remark, if its folders may belong to different students. Call this
    /// when no course system says that the folder is one student's.
    pub fn check_for_several_students(&mut self) {
        if self.same_name_in_sibling_folders.is_empty() || self.submission.unmarked.is_some() {
            return;
        }
        let doubt = format!("{} may be different students' work", words::list(&self.same_name_in_sibling_folders));
        // The handout asks for one main program and its variation, so that is still marked.
        if self.same_name_in_sibling_folders.iter().filter(|name| !programs::is_variation(name)).count() == 1 {
            self.submission.remarks.push(format!("{doubt}. {SECTION_ADVICE}"));
        } else {
            self.leave_unmarked(format!(
                "{doubt}, so it is not marked. {SECTION_ADVICE} If it is one student's, choose {}.",
                DownloadLayout::Folders.name_and_flag()
            ));
        }
    }

    fn leave_unmarked(&mut self, reason: String) {
        self.submission.programs.clear();
        self.submission.unmarked = Some(reason);
    }
}

fn different_teams(programs: &[ProgramSummary]) -> Option<String> {
    let (one, other) = programs::of_different_teams(programs)?;
    Some(format!(
        "{} and {} name different teams, so it is not marked. {SECTION_ADVICE} Otherwise take out the other team's work.",
        one.name, other.name
    ))
}

/// Returns the reason that there is no program to mark. A program that could not be opened is a reason even if there
/// are others, because they may import it.
fn missing_program(contents: &SubmissionFiles) -> Option<String> {
    let mut left_out = contents.left_out.iter();
    let cause = if contents.has_program() {
        Some(left_out.find(|left| left.kind == EntryKind::Program && left.reason.is_failure_to_read())?)
    } else {
        left_out.filter(|left| left.kind != EntryKind::Data).min_by_key(|left| left.kind)
    };
    Some(match cause {
        Some(left) => format!("It is not marked: {} was left out, because {}. {}", left.name, left.reason, left.reason.remedy()),
        None if contents.files.is_empty() && contents.left_out.is_empty() => {
            "No file was submitted, so it is not marked. Look for typed text in the course system, or ask for the program."
                .to_owned()
        }
        None => "Nothing that was submitted is a program, so it is not marked. Mark it by hand, or ask for the program."
            .to_owned(),
    })
}
