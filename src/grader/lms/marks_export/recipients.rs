//! Decides which student gets which mark. Everyone who is left out is named.

use std::collections::BTreeMap;

use super::class_list::{ClassTable, ListedStudent};
use super::export_blocker::{ExportBlocker, ExportRemarks};
use super::export_target::ExportTarget;
use super::marks::StudentMark;
use super::matching::{ClassMatcher, MatchGuess, NoMatch, match_without_class_list};
use crate::words::{count, naming};

/// A student who gets a mark in the exported file.
pub struct Recipient<'a> {
    pub student: ListedStudent,
    pub mark: &'a StudentMark<'a>,
    pub points: f64,
}

/// The marks of all the submissions that match one student. There is usually just one.
struct MatchedMarks<'a> {
    student: ListedStudent,
    marks: Vec<&'a StudentMark<'a>>,
}

/// Returns the students who get a mark, sorted by key. No student appears twice. The result is `None` if no
/// submission matches any student.
pub fn recipients<'a>(
    marks: &[&'a StudentMark<'a>],
    target: ExportTarget,
    table: Option<&ClassTable>,
    remarks: &mut ExportRemarks,
) -> Option<Vec<Recipient<'a>>> {
    let mut not_final = BTreeMap::<&str, Vec<String>>::new();
    for mark in marks {
        if let Err(reason) = &mark.points {
            not_final.entry(reason).or_default().push(mark.submission.label());
        }
    }
    for (reason, names) in not_final {
        remarks.left_out.push(format!("Not exported, because {reason}: {}.", names.join("; ")));
    }
    let by_key = match_to_students(marks, target, table, remarks);
    if by_key.is_empty() {
        return None;
    }
    if let Some(table) = table {
        let absent = table.students.iter().filter(|student| !by_key.contains_key(&student.key.to_lowercase()));
        let names = absent.map(|student| format!("\"{}\"", student.label()));
        remarks.warnings.extend(naming(
            "These students on the class list match no submission",
            names,
            "They get no mark.",
        ));
    }
    Some(by_key.into_values().filter_map(|matched| choose_mark(matched, remarks)).collect())
}

/// Groups the marks by their student's key, in lower case. Marks that are not final are included, because one of them may
/// be the submission that should count.
fn match_to_students<'a>(
    marks: &[&'a StudentMark<'a>],
    target: ExportTarget,
    table: Option<&ClassTable>,
    remarks: &mut ExportRemarks,
) -> BTreeMap<String, MatchedMarks<'a>> {
    let matcher = table.map(|table| ClassMatcher::new(target, &table.students));
    let mut by_key = BTreeMap::new();
    let mut unmatched = BTreeMap::<NoMatch, Vec<String>>::new();
    let (mut assumed_usernames, mut by_header) = (Vec::new(), Vec::new());
    for &mark in marks {
        let result = match &matcher {
            Some(matcher) => matcher.find(mark.submission),
            None => match_without_class_list(mark.submission, target),
        };
        match result {
            Ok(found) => {
                for student in found.students {
                    match found.guess.filter(|_| mark.points.is_ok()) {
                        Some(MatchGuess::NameIsUsername) => assumed_usernames.push(student.key.clone()),
                        Some(MatchGuess::HeaderComment) => {
                            by_header.push(format!("{} as {}", mark.submission.owner, student.label()));
                        }
                        None => {}
                    }
                    let key = student.key.to_lowercase();
                    by_key.entry(key).or_insert(MatchedMarks { student, marks: Vec::new() }).marks.push(mark);
                }
            }
            Err(reason) => unmatched.entry(reason).or_default().push(mark.submission.label()),
        }
    }

    let give_list = format!("Give {}'s {} as the class list.", target.title(), target.class_list_title());
    let by_hand = "Enter their marks by hand.";
    for (reason, names) in unmatched {
        let (reason, remedy) = match reason {
            NoMatch::NoId => (format!("it has no {} ID", target.title()), give_list.as_str()),
            NoMatch::NotListed => ("its owner is not on the class list".to_owned(), by_hand),
            NoMatch::SeveralListed => ("it matches several students on the class list".to_owned(), by_hand),
        };
        remarks.left_out.extend(naming(&format!("Not exported, because {reason}"), names, remedy));
    }
    remarks.warnings.extend(naming("These names are used as usernames", assumed_usernames, &give_list));
    if !by_header.is_empty() {
        remarks.blockers.push(ExportBlocker::MatchedByHeader(by_header));
    }
    by_key
}

/// Returns the student's mark. A student with several submissions gets a mark only if they all have the same final one.
fn choose_mark<'a>(matched: MatchedMarks<'a>, remarks: &mut ExportRemarks) -> Option<Recipient<'a>> {
    let MatchedMarks { student, marks } = matched;
    let mark = *marks.iter().max_by_key(|mark| mark.has_personal_comment)?;
    if marks.len() > 1 {
        let programs = marks.iter().map(|mark| mark.submission.program.clone());
        let has_several = format!("{} has {}", student.key, count(marks.len(), "submission"));
        if marks.iter().any(|other| other.points.as_ref().ok() != mark.points.as_ref().ok()) {
            let problem = format!("Not exported, because {has_several} with different marks");
            remarks.left_out.extend(naming(&problem, programs, "Give them all the mark that should count."));
            return None;
        }
        let remedy = format!("Any feedback comes from {}.", mark.submission.program);
        remarks.warnings.extend(naming(&format!("{has_several} with the same mark"), programs, &remedy));
    }
    Some(Recipient { student, mark, points: *mark.points.as_ref().ok()? })
}
