//! Compares the copies that the members of a team submitted, which should all be the same.

use std::collections::{BTreeSet, HashMap};

use super::GradebookRow;

/// Records in each row the owners of the other rows that name one of its students but have different programs.
pub fn compare_copies(rows: &mut [GradebookRow]) {
    let programs: Vec<_> = rows.iter().map(|row| row.submission.files.program_fingerprints.clone()).collect();
    let mut rows_of_student = HashMap::<String, Vec<usize>>::new();
    for (index, row) in rows.iter().enumerate() {
        for student in &row.submission.students {
            rows_of_student.entry(student.id.as_ref().unwrap_or(&student.name).to_lowercase()).or_default().push(index);
        }
    }
    let mut differing = vec![BTreeSet::new(); rows.len()];
    // A name that appears in more headers than this came from a template, and does not show a team.
    const LARGEST_TEAM: usize = 8;
    for team in rows_of_student.values().filter(|team| team.len() <= LARGEST_TEAM) {
        for &member in team {
            differing[member].extend(team.iter().filter(|&&other| programs[other] != programs[member]));
        }
    }
    for (index, others) in differing.into_iter().enumerate() {
        rows[index].differing_copies =
            others.into_iter().map(|other: usize| rows[other].submission.owner.clone()).collect();
    }
}
