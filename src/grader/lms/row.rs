//! Reads a claim's files to make its submission.

use std::path::Path;

use super::claim::Claim;
use super::contents::{Contents, IsProgram, Kind};
use super::layout::DownloadLayout;
use super::programs::{self, Program};
use super::submission::Submission;
use crate::words;

const IF_A_SECTION: &str = "If this is a section of the class, name it as a download of its own.";

pub struct Row {
    pub submission: Submission,
    /// It has a program, or something unopened that may be or hold one.
    pub may_have_program: bool,
    pub names_different_teams: bool,
    side_by_side: Vec<String>,
}

impl Row {
    /// The claim's top entries are in `folder`.
    pub fn read(claim: Claim, folder: &Path, layout: DownloadLayout, is_program: IsProgram) -> Self {
        let (_, newest) = claim.attempts.last_key_value().expect("a reader makes a claim only for an attempt");
        let contents = Contents::read(&newest.parts, is_program);
        let programs = programs::in_order(&contents.files);
        let main_part = programs.first().map(|main| &newest.parts[main.part]);
        let program = folder.join(main_part.map_or(&newest.top, |part| &part.top));
        let attachment = main_part.or(newest.parts.first()).and_then(|part| part.attachment.clone());

        let mut remarks = claim.remarks;
        if claim.attempts.len() > 1 {
            remarks.push(format!("The newest of {} attempts counts.", claim.attempts.len()));
        }
        remarks.extend(contents.remarks());

        let different_teams = different_teams(&programs);
        let names_different_teams = different_teams.is_some();
        let mut unmarked = different_teams.or_else(|| missing_program(&contents));
        if let Some(reason) = &mut unmarked
            && programs.is_empty()
        {
            let mut earlier = claim.attempts.iter().rev().skip(1);
            if let Some((time, _)) = earlier.find(|(_, old)| Contents::read(&old.parts, is_program).has_program()) {
                *reason += &format!(" An earlier attempt ({time}) has a program: to count it, grade it by itself.");
            }
        }

        let may_have_program = contents.may_have_program();
        let team = programs.iter().map(|program| &program.team).find(|team| !team.is_empty());
        let mut submission = Submission {
            program: program.display().to_string(),
            layout,
            owner: claim.owner,
            id: claim.id,
            attachment,
            late: claim.late,
            students: team.filter(|_| !names_different_teams).cloned().unwrap_or_default(),
            files: Vec::new(),
            programs: programs.iter().map(|program| program.name.clone()).collect(),
            unmarked: None,
            remarks,
        };
        let side_by_side = programs::side_by_side(&programs).into_iter().map(str::to_owned).collect();
        submission.files = contents.files.into_iter().map(|kept| kept.file).collect();
        let mut row = Self { submission, may_have_program, names_different_teams, side_by_side };
        if let Some(reason) = unmarked {
            row.leave_unmarked(reason);
        }
        row
    }

    /// For a folder that nothing shows to be one student's.
    pub fn question_folders_side_by_side(&mut self) {
        if self.side_by_side.is_empty() || self.submission.unmarked.is_some() {
            return;
        }
        let doubt = format!("{} may be different students' work", words::list(&self.side_by_side));
        // One main program beside its variation is what the handout asks for.
        if self.side_by_side.iter().filter(|name| !programs::is_variation(name)).count() == 1 {
            self.submission.remarks.push(format!("{doubt}. {IF_A_SECTION}"));
        } else {
            self.leave_unmarked(format!(
                "{doubt}, so it is not marked. {IF_A_SECTION} If it is one student's, choose {}.",
                DownloadLayout::Folders.choice()
            ));
        }
    }

    fn leave_unmarked(&mut self, reason: String) {
        self.submission.programs.clear();
        self.submission.unmarked = Some(reason);
    }
}

fn different_teams(programs: &[Program]) -> Option<String> {
    let (one, other) = programs::of_different_teams(programs)?;
    Some(format!(
        "{} and {} name different teams, so it is not marked. {IF_A_SECTION} Otherwise take out the other team's work.",
        one.name, other.name
    ))
}

/// Why there is no program to mark. One that would not open counts even beside others, which may need it.
fn missing_program(contents: &Contents) -> Option<String> {
    let mut left_out = contents.left_out.iter();
    let cause = if contents.has_program() {
        Some(left_out.find(|left| left.kind == Kind::Program && left.trouble.is_failure_to_read())?)
    } else {
        left_out.filter(|left| left.kind != Kind::Data).min_by_key(|left| left.kind)
    };
    Some(match cause {
        Some(left) => format!("It is not marked: {} was left out, because {}. {}", left.name, left.trouble, left.trouble.remedy()),
        None if contents.files.is_empty() && contents.left_out.is_empty() => {
            "No file was submitted, so it is not marked. Look for typed text in the course system, or ask for the program."
                .to_owned()
        }
        None => "Nothing that was submitted is a program, so it is not marked. Mark it by hand, or ask for the program."
            .to_owned(),
    })
}
