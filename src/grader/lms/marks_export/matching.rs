//! Finds the student in a course system that a submission belongs to.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::class_list::ListedStudent;
use super::export_target::ExportTarget;
use crate::grader::lms::course_system::{DownloadId, Groups};
use crate::grader::lms::{Student, Submission};

/// The students that a submission belongs to.
pub struct StudentMatch {
    /// This has one student, unless the submission is a group's and each member gets the mark.
    pub students: Vec<ListedStudent>,
    /// This is set if a person should check the match.
    pub guess: Option<MatchGuess>,
}

/// The weak evidence that a match rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchGuess {
    NameIsUsername,
    HeaderComment,
}

/// The reason that a submission matches no student.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoMatch {
    NoId,
    NotListed,
    SeveralListed,
}

/// Matches a submission by the ID or the name that it has in the download.
pub fn match_without_class_list(submission: &Submission, target: ExportTarget) -> Result<StudentMatch, NoMatch> {
    let (key, guess) = match (import_key(submission, target), possible_username(submission)) {
        (Some(key), _) => (key, None),
        (None, Some(name)) if target.finds_students_by_username() => (name, Some(MatchGuess::NameIsUsername)),
        _ => return Err(NoMatch::NoId),
    };
    let student = ListedStudent { key: key.to_owned(), name: submission.owner.clone(), ..ListedStudent::default() };
    Ok(StudentMatch { students: vec![student], guess })
}

/// Matches submissions to the students on a class list.
pub struct ClassMatcher<'a> {
    target: ExportTarget,
    by_key: StudentIndex<'a>,
    by_id: StudentIndex<'a>,
    by_name: StudentIndex<'a>,
    by_group: StudentIndex<'a>,
}

impl<'a> ClassMatcher<'a> {
    pub fn new(target: ExportTarget, students: &'a [ListedStudent]) -> Self {
        let [mut by_key, mut by_id, mut by_name, mut by_group]: [StudentIndex; 4] = Default::default();
        for student in students {
            by_key.add(&student.key, student);
            for id in &student.ids {
                by_id.add(id, student);
            }
            by_name.add(&student.name, student);
            if let Some((last, first)) = student.name.split_once(',') {
                by_name.add(&format!("{first} {last}"), student);
            }
            if let Groups::InColumn(heading) = target.rules.groups {
                by_group.add(student.cell(heading), student);
            }
        }
        Self { target, by_key, by_id, by_name, by_group }
    }

    /// Matches a submission by the first of these that applies: its group, its ID in the course system, a username,
    /// the owner's name, and the program's header comment.
    pub fn find(&self, submission: &Submission) -> Result<StudentMatch, NoMatch> {
        if let Groups::MarkedAsOne(is_group) = self.target.rules.groups
            && is_group(submission)
        {
            return match_without_class_list(submission, self.target);
        }
        let may_be_group = submission.layout.system() == Some(self.target.system) && !self.by_group.is_empty();
        let members = self.by_group.get(&submission.owner);
        if may_be_group && !members.is_empty() {
            return Ok(StudentMatch { students: members.into_iter().cloned().collect(), guess: None });
        }

        // A submission whose ID is not on the list is never matched by name, because two students can share a name.
        let mut with_name = self.by_name.get(&submission.owner);
        if let Some(key) = import_key(submission, self.target) {
            let index = if self.target.finds_students_by_username() { &self.by_id } else { &self.by_key };
            let mut with_key = index.get(key);
            if may_be_group {
                // A group's number may also be some student's number, so the name must agree too.
                with_key.retain(|student| with_name.contains(student));
            }
            return exactly_one(with_key, None);
        }
        if let Some(username) = possible_username(submission) {
            let with_id = self.by_id.get(username);
            if !with_id.is_empty() || (submission.id.is_some() && !self.by_id.is_empty()) {
                return exactly_one(with_id, None);
            }
        }

        if with_name.len() > 1 {
            let in_header: Vec<_> = submission.students.iter().flat_map(|author| self.with_id_of(author)).collect();
            with_name.retain(|student| in_header.contains(student));
            return exactly_one(with_name, None).map_err(|_| NoMatch::SeveralListed);
        }
        // A header that names a whole team is no help, because it does not say which member submitted this copy.
        if let [author] = &submission.students[..]
            && with_name.is_empty()
        {
            let can_use_id = author.id.is_some() && !self.by_id.is_empty();
            let in_header = if can_use_id { self.with_id_of(author) } else { self.by_name.get(&author.name) };
            return exactly_one(in_header, Some(MatchGuess::HeaderComment));
        }
        exactly_one(with_name, None)
    }

    fn with_id_of(&self, author: &Student) -> Vec<&'a ListedStudent> {
        author.id.as_ref().map(|id| self.by_id.get(id)).unwrap_or_default()
    }
}

/// Students, looked up by a text such as a name or an ID.
#[derive(Default)]
struct StudentIndex<'a>(HashMap<String, Vec<&'a ListedStudent>>);

impl<'a> StudentIndex<'a> {
    fn add(&mut self, text: &str, student: &'a ListedStudent) {
        let text = normalised(text);
        if !text.is_empty() {
            let students = self.0.entry(text).or_default();
            if students.last() != Some(&student) {
                students.push(student);
            }
        }
    }

    fn get(&self, text: &str) -> Vec<&'a ListedStudent> {
        self.0.get(&normalised(text)).cloned().unwrap_or_default()
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn exactly_one(students: Vec<&ListedStudent>, guess: Option<MatchGuess>) -> Result<StudentMatch, NoMatch> {
    match students[..] {
        [] => Err(NoMatch::NotListed),
        [student] => Ok(StudentMatch { students: vec![student.clone()], guess }),
        _ => Err(NoMatch::SeveralListed),
    }
}

/// Returns the submission's ID if it came from the target's own download, and the target's import accepts it.
fn import_key(submission: &Submission, target: ExportTarget) -> Option<&str> {
    let is_own_download = submission.layout.system() == Some(target.system);
    submission.id.as_deref().filter(|_| is_own_download && target.system.download_id != DownloadId::UnknownToImport)
}

/// Returns the submission's ID or file name, if that could be a username or a student number.
fn possible_username(submission: &Submission) -> Option<&str> {
    match submission.layout.system() {
        Some(system) => submission.id.as_deref().filter(|_| system.download_id == DownloadId::Username),
        None => Some(submission.owner.as_str()).filter(|name| !name.contains([' ', ','])),
    }
}

/// Removes the differences that do not matter in a name: letter case, `_` in place of a space, and whether an accent is
/// stored apart from its letter, as it is on a Mac.
fn normalised(text: &str) -> String {
    text.replace('_', " ").split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().nfc().collect()
}
