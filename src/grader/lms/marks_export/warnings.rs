//! What staff should know before they import a file.

use crate::grader::gradebook::{Gradebook, GradebookRow};
use crate::words::{count, naming};

/// Marks that go into the file although a person has yet to look at them.
pub fn unsettled(gradebook: &Gradebook) -> Vec<String> {
    let mut warnings = Vec::new();
    let undecided = gradebook.undecided_technicalities().into_iter();
    let groups = undecided
        .map(|(technicality, rows)| format!("{} ({})", technicality.title().to_lowercase(), count(rows, "submission")));
    warnings.extend(naming("These groups are undecided, and lose marks", groups, "Accept, deduct or leave each."));
    let marked = || gradebook.rows.iter().filter(|row| row.points().is_some());
    let in_doubt = marked().filter(|row| row.is_in_doubt());
    warnings.extend(naming("The mark is in doubt", in_doubt.map(GradebookRow::label), "Read their notes."));
    let changed = marked().filter(|row| row.has_changed_since_decision());
    warnings.extend(naming("Changed since you decided", changed.map(GradebookRow::label), "Decide on them again."));
    let too_high =
        gradebook.rows.iter().filter(|row| row.points().is_some_and(|points| gradebook.is_above_the_most(points)));
    warnings.extend(naming(
        "The mark is above the most that the suite gives",
        too_high.map(GradebookRow::label),
        "Check it.",
    ));
    warnings
}
