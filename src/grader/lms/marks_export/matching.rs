//! Who a submission belongs to, among the people that a system knows.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::class_list::Person;
use super::system::System;
use crate::grader::lms::{DownloadLayout, Student, Submission};

pub struct Match {
    /// Several for a Moodle group.
    pub people: Vec<Person>,
    /// What it rests on, if a person should check it.
    pub guess: Option<Guess>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guess {
    NameIsUsername,
    HeaderComment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Miss {
    NoId,
    NotListed,
    SeveralListed,
}

/// A class list's people, by all that they can be found by.
pub struct Directory<'a> {
    system: System,
    by_key: Index<'a>,
    by_id: Index<'a>,
    by_name: Index<'a>,
    by_group: Index<'a>,
}

#[derive(Default)]
struct Index<'a>(HashMap<String, Vec<&'a Person>>);

/// With no class list, only the download can tell.
pub fn by_download(submission: &Submission, system: System) -> Result<Match, Miss> {
    let found = |key: &str, guess| {
        let person = Person { key: key.to_owned(), name: submission.owner.clone(), ..Person::default() };
        Ok(Match { people: vec![person], guess })
    };
    match (own_key(submission, system), outside_id(submission)) {
        (Some(key), _) => found(key, None),
        (None, Some(id)) if system.goes_by_username() && submission.layout != system.layout() => {
            found(id, Some(Guess::NameIsUsername))
        }
        _ => Err(Miss::NoId),
    }
}

pub fn is_coursys_group(submission: &Submission) -> bool {
    submission.layout == DownloadLayout::CourSys && submission.id.as_ref().is_some_and(|id| id.starts_with("g-"))
}

impl<'a> Directory<'a> {
    pub fn new(system: System, people: &'a [Person]) -> Self {
        let [mut by_key, mut by_id, mut by_name, mut by_group]: [Index; 4] = Default::default();
        for person in people {
            by_key.add(&person.key, person);
            for id in &person.ids {
                by_id.add(id, person);
            }
            by_name.add(&person.name, person);
            if let Some((last, first)) = person.name.split_once(',') {
                by_name.add(&format!("{first} {last}"), person);
            }
            if system == System::Moodle {
                by_group.add(&person.group, person);
            }
        }
        Self { system, by_key, by_id, by_name, by_group }
    }

    pub fn find(&self, submission: &Submission) -> Result<Match, Miss> {
        if self.system == System::CourSys && is_coursys_group(submission) {
            return by_download(submission, self.system);
        }
        // In Moodle's group work the download's number is the group's, and may be some student's as well.
        let may_be_group = submission.layout == DownloadLayout::Moodle && !self.by_group.0.is_empty();
        let members = self.by_group.get(&submission.owner);
        if may_be_group && !members.is_empty() {
            return Ok(Match { people: members.into_iter().cloned().collect(), guess: None });
        }
        let mut named = self.by_name.get(&submission.owner);
        // Whoever has an id that the list lacks is not their namesake on it.
        if let Some(key) = own_key(submission, self.system) {
            let mut keyed = if self.system.goes_by_username() { self.by_id.get(key) } else { self.by_key.get(key) };
            keyed.retain(|person| !may_be_group || named.contains(person));
            return only(keyed, None);
        }
        let with_id = outside_id(submission).map(|id| self.by_id.get(id)).unwrap_or_default();
        if !with_id.is_empty()
            || (submission.id.is_some() && outside_id(submission).is_some() && !self.by_id.0.is_empty())
        {
            return only(with_id, None);
        }
        if named.len() > 1 {
            let signed: Vec<&Person> =
                submission.students.iter().flat_map(|student| self.with_id_of(student)).collect();
            named.retain(|person| signed.contains(person));
            return only(named, Some(Guess::HeaderComment)).map_err(|_| Miss::SeveralListed);
        }
        match &submission.students[..] {
            // A team's header does not say which member handed this copy in.
            [student] if named.is_empty() => {
                let goes_by_id = student.id.is_some() && !self.by_id.0.is_empty();
                let signed = if goes_by_id { self.with_id_of(student) } else { self.by_name.get(&student.name) };
                only(signed, Some(Guess::HeaderComment))
            }
            _ => only(named, None),
        }
    }

    fn with_id_of(&self, student: &Student) -> Vec<&'a Person> {
        student.id.as_ref().map(|id| self.by_id.get(id)).unwrap_or_default()
    }
}

impl<'a> Index<'a> {
    fn add(&mut self, text: &str, person: &'a Person) {
        let text = comparable(text);
        if !text.is_empty() {
            let people = self.0.entry(text).or_default();
            if people.last() != Some(&person) {
                people.push(person);
            }
        }
    }

    fn get(&self, text: &str) -> Vec<&'a Person> {
        self.0.get(&comparable(text)).cloned().unwrap_or_default()
    }
}

fn only(people: Vec<&Person>, guess: Option<Guess>) -> Result<Match, Miss> {
    match people[..] {
        [] => Err(Miss::NotListed),
        [person] => Ok(Match { people: vec![person.clone()], guess }),
        _ => Err(Miss::SeveralListed),
    }
}

/// The number in a D2L download is not one that its import knows.
fn own_key(submission: &Submission, system: System) -> Option<&str> {
    submission.id.as_deref().filter(|_| submission.layout == system.layout() && system != System::D2l)
}

/// What may be a username or a student number. One system's own number would be somebody else's in another.
fn outside_id(submission: &Submission) -> Option<&str> {
    match submission.layout {
        DownloadLayout::CourSys | DownloadLayout::Blackboard | DownloadLayout::Gradescope => submission.id.as_deref(),
        DownloadLayout::Folders | DownloadLayout::Files => {
            Some(submission.owner.as_str()).filter(|name| !name.contains([' ', ',']))
        }
        DownloadLayout::Canvas | DownloadLayout::Moodle | DownloadLayout::D2l => None,
    }
}

/// File names trade spaces for `_`, and Moodle does the reverse. A Mac stores an accent apart from its letter.
fn comparable(text: &str) -> String {
    text.replace('_', " ").split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().nfc().collect()
}
