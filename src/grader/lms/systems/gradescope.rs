//! A Gradescope export: a folder `submission_ID` for each submission, and a list of who submitted each.

use yaml_rust2::{Yaml, YamlLoader};

use crate::grader::lms::claim::{Claim, ONLY_ATTEMPT, Part, Sorting};
use crate::grader::lms::entry::Entry;
use crate::grader::lms::names;
use crate::grader::lms::submission::Student;
use crate::words;

const METADATA: &str = "submission_metadata.yml";

pub fn read(entries: &[Entry]) -> Sorting {
    let mut sorting = Sorting::default();
    let metadata = metadata(entries).unwrap_or(Yaml::Null);
    for entry in entries.iter().filter(|entry| entry.name != METADATA) {
        let listed = &metadata[entry.name.as_str()];
        if !listed.is_badvalue() || (entry.is_folder() && is_submission(&entry.name)) {
            let mut claim = claim(&entry.name, listed);
            claim.add(ONLY_ATTEMPT, Part::new(entry, None));
            sorting.claims.push(claim);
        } else {
            sorting.strays.push(entry.clone());
        }
    }
    let unnamed: Vec<&str> =
        sorting.claims.iter().map(|claim| claim.owner.as_str()).filter(|owner| is_submission(owner)).collect();
    if !unnamed.is_empty() {
        let unnamed = words::list(unnamed);
        sorting.warnings.push(format!("no readable {METADATA} says who submitted {unnamed}. Export it again."));
    }
    // A submission with no files has no folder in a zip.
    for (name, listed) in metadata.as_hash().into_iter().flatten() {
        if let Some(name) = name.as_str().filter(|name| is_submission(name))
            && entries.iter().all(|entry| entry.name != name)
        {
            let mut claim = claim(name, listed);
            claim.attempt(ONLY_ATTEMPT, name);
            sorting.claims.push(claim);
        }
    }
    sorting
}

fn is_submission(name: &str) -> bool {
    name.strip_prefix("submission_").is_some_and(names::is_number)
}

fn metadata(entries: &[Entry]) -> Option<Yaml> {
    let text = entries.iter().find(|entry| entry.name == METADATA)?.text()?;
    YamlLoader::load_from_str(&text).ok()?.into_iter().next()
}

fn claim(folder: &str, listed: &Yaml) -> Claim {
    let mut submitters = Vec::new();
    for submitter in listed[":submitters"].as_vec().into_iter().flatten() {
        if let Some(name) = text(&submitter[":name"]) {
            submitters.push(Student { name, id: text(&submitter[":sid"]) });
        }
    }
    let Some(first) = submitters.first() else { return Claim::new(folder, None) };
    let owners: Vec<&str> = submitters.iter().map(|submitter| submitter.name.as_str()).collect();
    let mut claim = Claim::new(&owners.join(", "), first.id.as_deref());
    if submitters.len() > 1 {
        claim.remarks.push(format!("Submitted by {}. The row has the first one's id.", words::list(&submitters)));
    }
    claim
}

fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) if !text.is_empty() => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
