//! Moodle: `NAME_NUMBER_assignsubmission_KIND`, as a folder or before each file's name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::grader::lms::claim::{Claim, ONLY_ATTEMPT, Part, Sorting};
use crate::grader::lms::entry::Entry;

/// The default group has no number, and before Moodle 4.1 a folder's name ended in `_`.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)^(?<owner>.*?)_(?:(?<id>\d+)?_)?assignsubmission_[a-z]+(?:_(?<file>.+)?)?$").expect("it is valid")
});

pub fn read(entries: &[Entry]) -> Sorting {
    let mut claims = BTreeMap::new();
    let mut strays = Vec::new();
    for entry in entries {
        let Some(fields) = NAME.captures(&entry.name) else {
            strays.push(entry.clone());
            continue;
        };
        let field = |name: &str| fields.name(name).map(|field| field.as_str());
        let claim =
            claims.entry((field("owner"), field("id"))).or_insert_with(|| Claim::new(&fields["owner"], field("id")));
        claim.add(ONLY_ATTEMPT, Part::new(entry, field("file")));
    }
    Sorting { claims: claims.into_values().collect(), strays, warnings: Vec::new() }
}
