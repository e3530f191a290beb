//! Gradescope. An export has a folder named `submission_ID` for each submission, and a file that lists who submitted
//! each. Marks cannot be exported to it.

use yaml_rust2::{Yaml, YamlLoader};

use crate::grader::lms::course_system::{CourseSystem, DownloadId};
use crate::grader::lms::download_entry::DownloadEntry;
use crate::grader::lms::names;
use crate::grader::lms::submission::Student;
use crate::grader::lms::unread_submission::{EntriesByOwner, ONLY_ATTEMPT, SubmittedPart, UnreadSubmission};
use crate::words;

pub static SYSTEM: CourseSystem = CourseSystem {
    code: "gradescope",
    title: "Gradescope export",
    recognition_order: 4,
    has_telltale_files: None,
    group_by_owner,
    download_id: DownloadId::Username,
    import: None,
};

const METADATA: &str = "submission_metadata.yml";

fn group_by_owner(entries: &[DownloadEntry], _is_forced: bool) -> EntriesByOwner {
    let mut by_owner = EntriesByOwner::default();
    let metadata = metadata(entries).unwrap_or(Yaml::Null);
    for entry in entries.iter().filter(|entry| entry.name != METADATA) {
        let listed = &metadata[entry.name.as_str()];
        if !listed.is_badvalue() || (entry.is_folder() && is_submission(&entry.name)) {
            let mut unread = unread_submission(&entry.name, listed);
            unread.add(ONLY_ATTEMPT, SubmittedPart::new(entry, None));
            by_owner.submissions.push(unread);
        } else {
            by_owner.unmatched.push(entry.clone());
        }
    }
    let unnamed: Vec<&str> =
        by_owner.submissions.iter().map(|unread| unread.owner.as_str()).filter(|owner| is_submission(owner)).collect();
    if !unnamed.is_empty() {
        let unnamed = words::list(unnamed);
        by_owner
            .warnings
            .push(format!("{METADATA} is missing or does not say who submitted {unnamed}. Export it again."));
    }
    // A submission with no files has no folder in a zip.
    for (name, listed) in metadata.as_hash().into_iter().flatten() {
        if let Some(name) = name.as_str().filter(|name| is_submission(name))
            && entries.iter().all(|entry| entry.name != name)
        {
            let mut unread = unread_submission(name, listed);
            unread.attempt(ONLY_ATTEMPT, name);
            by_owner.submissions.push(unread);
        }
    }
    by_owner
}

fn is_submission(name: &str) -> bool {
    name.strip_prefix("submission_").is_some_and(names::is_number)
}

fn metadata(entries: &[DownloadEntry]) -> Option<Yaml> {
    let text = entries.iter().find(|entry| entry.name == METADATA)?.text()?;
    YamlLoader::load_from_str(&text).ok()?.into_iter().next()
}

fn unread_submission(folder: &str, listed: &Yaml) -> UnreadSubmission {
    let mut submitters = Vec::new();
    for submitter in listed[":submitters"].as_vec().into_iter().flatten() {
        if let Some(name) = text(&submitter[":name"]) {
            submitters.push(Student { name, id: text(&submitter[":sid"]) });
        }
    }
    let Some(first) = submitters.first() else { return UnreadSubmission::new(folder, None) };
    let owners: Vec<&str> = submitters.iter().map(|submitter| submitter.name.as_str()).collect();
    let mut unread = UnreadSubmission::new(&owners.join(", "), first.id.as_deref());
    if submitters.len() > 1 {
        unread
            .remarks
            .push(format!("Submitted by {}. The gradebook uses the first student's ID.", words::list(&submitters)));
    }
    unread
}

fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) if !text.is_empty() => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
