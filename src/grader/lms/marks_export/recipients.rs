//! Decides which student gets which mark. Everyone who is left out is named in a warning.

use std::collections::BTreeMap;

use super::class_list::{ClassTable, ListedStudent};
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

/// Returns the students who get a mark, sorted by key. No student appears twice.
pub fn recipients<'a>(
    marks: &[&'a StudentMark<'a>],
    target: ExportTarget,
    table: Option<&ClassTable>,
    warnings: &mut Vec<String>,
) -> Vec<Recipient<'a>> {
    let unmarked = marks.iter().filter(|mark| mark.points.is_none()).map(|mark| mark.submission.label());
    warnings.extend(naming("Not exported, because it is not marked", unmarked, "Give each a mark."));
    let by_key = match_to_students(marks, target, table, warnings);
    if let Some(table) = table {
        let absent = table.students.iter().filter(|student| !by_key.contains_key(&student.key.to_lowercase()));
        let names = absent.map(|student| format!("\"{}\"", student.label()));
        warnings.extend(naming("These students on the class list match no submission", names, "They get no mark."));
    }
    by_key.into_values().filter_map(|matched| choose_mark(matched, warnings)).collect()
}

/// Groups the marks by their student's key, in lower case. Unmarked submissions are included, because one of them may
/// be the submission that should count.
fn match_to_students<'a>(
    marks: &[&'a StudentMark<'a>],
    target: ExportTarget,
    table: Option<&ClassTable>,
    warnings: &mut Vec<String>,
) -> BTreeMap<String, MatchedMarks<'a>> {
    let matcher = table.map(|table| ClassMatcher::new(target, &table.students));
    let mut by_key = BTreeMap::new();
    let mut unmatched = BTreeMap::<NoMatch, Vec<String>>::new();
    let mut guesses = BTreeMap::<MatchGuess, Vec<String>>::new();
    for &mark in marks {
        let result = match &matcher {
            Some(matcher) => matcher.find(mark.submission),
            None => match_without_class_list(mark.submission, target),
        };
        match result {
            Ok(found) => {
                for student in found.students {
                    if let Some(guess) = found.guess {
                        let (owner, key) = (&mark.submission.owner, &student.key);
                        let pair = if owner == key { key.clone() } else { format!("{owner} as {key}") };
                        guesses.entry(guess).or_default().push(pair);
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
        warnings.extend(naming(&format!("Not exported, because {reason}"), names, remedy));
    }
    for (guess, names) in guesses {
        warnings.extend(match guess {
            MatchGuess::NameIsUsername => naming("These names are assumed to be usernames", names, &give_list),
            MatchGuess::HeaderComment => naming("Matched by the program's header comment", names, "Check them."),
        });
    }
    by_key
}

/// Returns the student's mark. A student with several submissions gets a mark only if they all have the same one.
fn choose_mark<'a>(matched: MatchedMarks<'a>, warnings: &mut Vec<String>) -> Option<Recipient<'a>> {
    let MatchedMarks { student, marks } = matched;
    let mark = *marks.iter().max_by_key(|mark| mark.has_personal_comment)?;
    if marks.len() > 1 {
        let programs = marks.iter().map(|mark| mark.submission.program.clone());
        let has_several = format!("{} has {}", student.key, count(marks.len(), "submission"));
        if marks.iter().any(|other| other.points != mark.points) {
            let problem = format!("Not exported, because {has_several} with different marks");
            warnings.extend(naming(&problem, programs, "Give them all the mark that should count."));
            return None;
        }
        let remedy = format!("Any feedback comes from {}.", mark.submission.program);
        warnings.extend(naming(&format!("{has_several} with the same mark"), programs, &remedy));
    }
    Some(Recipient { student, mark, points: mark.points? })
}
