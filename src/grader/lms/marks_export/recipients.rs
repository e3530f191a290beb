//! Who gets which mark. Nobody is left out without a warning.

use std::collections::BTreeMap;

use super::class_list::{Person, Table};
use super::matching::{self, Directory, Guess, Miss};
use super::system::System;
use crate::grader::gradebook::GradebookRow;
use crate::words::{count, naming};

pub struct Recipient<'a> {
    pub person: Person,
    pub row: &'a GradebookRow,
    pub points: f64,
}

/// One person's submissions. There should be one.
struct Claim<'a> {
    person: Person,
    rows: Vec<&'a GradebookRow>,
}

/// In the order of their keys, each at most once.
pub fn recipients<'a>(
    rows: &[&'a GradebookRow],
    system: System,
    table: Option<&Table>,
    warnings: &mut Vec<String>,
) -> Vec<Recipient<'a>> {
    let unmarked = rows.iter().filter(|row| row.points().is_none());
    warnings.extend(naming("Left out, as not marked", unmarked.map(|row| row.label()), "Give each a mark."));
    let claims = claims(rows, system, table, warnings);
    if let Some(table) = table {
        warnings.extend(absent(table, &claims));
    }
    claims.into_values().filter_map(|claim| settle(claim, warnings)).collect()
}

/// The unmarked are matched too: one of them may be the submission that counts.
fn claims<'a>(
    rows: &[&'a GradebookRow],
    system: System,
    table: Option<&Table>,
    warnings: &mut Vec<String>,
) -> BTreeMap<String, Claim<'a>> {
    let directory = table.map(|table| Directory::new(system, &table.people));
    let mut claims = BTreeMap::new();
    let mut misses = BTreeMap::<Miss, Vec<String>>::new();
    let mut guesses = BTreeMap::<Guess, Vec<String>>::new();
    for &row in rows {
        let found = match &directory {
            Some(directory) => directory.find(&row.submission),
            None => matching::by_download(&row.submission, system),
        };
        match found {
            Ok(found) => {
                for person in found.people {
                    if let Some(guess) = found.guess {
                        let (owner, key) = (&row.submission.owner, &person.key);
                        let pair = if owner == key { key.clone() } else { format!("{owner} as {key}") };
                        guesses.entry(guess).or_default().push(pair);
                    }
                    claims
                        .entry(person.key.to_lowercase())
                        .or_insert(Claim { person, rows: Vec::new() })
                        .rows
                        .push(row);
                }
            }
            Err(miss) => misses.entry(miss).or_default().push(row.label()),
        }
    }
    let give_list = format!("Give {}'s {} as the class list.", system.title(), system.class_list_title());
    for (miss, names) in misses {
        let (what, remedy) = match miss {
            Miss::NoId => ("Left out, for want of an id", give_list.as_str()),
            Miss::NotListed => ("Left out, as not on the class list", "Enter their marks by hand."),
            Miss::SeveralListed => ("Left out, as several on the class list fit", "Enter their marks by hand."),
        };
        warnings.extend(naming(what, names, remedy));
    }
    for (guess, names) in guesses {
        warnings.extend(match guess {
            Guess::NameIsUsername => naming("Taken for usernames, unchecked", names, &give_list),
            Guess::HeaderComment => naming("Matched by the program's header comment", names, "Check them."),
        });
    }
    claims
}

/// Of several submissions, none can be preferred unless they agree.
fn settle<'a>(Claim { person, rows }: Claim<'a>, warnings: &mut Vec<String>) -> Option<Recipient<'a>> {
    let row = *rows.iter().max_by_key(|row| !row.decision.comment.is_empty())?;
    if rows.len() > 1 {
        let programs = rows.iter().map(|row| row.submission.program.clone());
        let who = format!("{} has {}", person.key, count(rows.len(), "submission"));
        if rows.iter().any(|other| other.points() != row.points()) {
            let what = format!("Left out, as {who} with different marks");
            warnings.extend(naming(&what, programs, "Give them all the mark that counts."));
            return None;
        }
        let remedy = format!("Any feedback is that of {}.", row.submission.program);
        warnings.extend(naming(&format!("{who} with one mark"), programs, &remedy));
    }
    Some(Recipient { person, row, points: row.points()? })
}

fn absent(table: &Table, claims: &BTreeMap<String, Claim<'_>>) -> Option<String> {
    let absent = table.people.iter().filter(|person| !claims.contains_key(&person.key.to_lowercase()));
    let names = absent.map(|person| format!("\"{}\"", person.label()));
    naming("On the class list, but matched to no submission", names, "They get no mark.")
}
