//! Blackboard: `TITLE_USERNAME_attempt_TIME_FILE`, with a receipt, `TITLE_USERNAME_attempt_TIME.txt`, for each attempt.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::grader::lms::claim::{Claim, Part, Sorting};
use crate::grader::lms::entry::Entry;

static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)^(?<start>.+?_.+?)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$")
        .expect("it is valid")
});

struct Named<'a> {
    entry: &'a Entry,
    time: &'a str,
    /// A receipt has none.
    file: Option<&'a str>,
}

pub fn read(entries: &[Entry]) -> Sorting {
    let mut sorting = Sorting::default();
    // A title and a username can both hold `_`, so only the two together are sure to tell owners apart.
    let mut by_start = BTreeMap::<&str, Vec<Named>>::new();
    for entry in entries {
        if let Some(fields) = NAME.captures(&entry.name)
            && let (Some(start), Some(time)) = (fields.name("start"), fields.name("time"))
        {
            let file = fields.name("file").map(|file| file.as_str());
            by_start.entry(start.as_str()).or_default().push(Named { entry, time: time.as_str(), file });
        } else {
            sorting.strays.push(entry.clone());
        }
    }
    for (start, own) in &by_start {
        // Without a receipt, the title is taken to be all that the names have in common.
        let mut titles = start.rmatch_indices('_').map(|(at, _)| &start[..=at]);
        let title = titles.find(|title| by_start.keys().all(|other| other.starts_with(title)));
        sorting.claims.push(claim(&start[title.map_or(0, str::len)..], own));
    }
    sorting
}

fn claim(username: &str, own: &[Named]) -> Claim {
    let mut claim = Claim::new(username, Some(username));
    let mut original_names = HashMap::new();
    for receipt in own.iter().filter(|named| named.file.is_none()) {
        claim.attempt(receipt.time, &receipt.entry.name);
        let text = receipt.entry.text().unwrap_or_default();
        // Later lines hold what the student typed, which could pass for a name.
        let heading = text.lines().next().and_then(|line| line.strip_prefix("Name:"));
        if let Some((name, id)) = heading.and_then(|text| text.trim().strip_suffix(')')?.rsplit_once('(')) {
            claim.owner = name.trim().to_owned();
            claim.id = Some(id.to_owned());
        }
        let mut original = None;
        for line in text.lines().map(str::trim) {
            if let Some(path) = line.strip_prefix("Original filename:") {
                original = path.trim().rsplit(['/', '\\']).next().filter(|name| !name.is_empty());
            } else if let Some(stored) = line.strip_prefix("Filename:")
                && let Some(original) = original.take()
            {
                original_names.insert(stored.trim().to_owned(), original.to_owned());
            }
        }
    }
    for Named { entry, time, file } in own {
        if let Some(file) = file {
            let name = original_names.get(&entry.name).map_or(*file, String::as_str);
            claim.add(time, Part::new(entry, Some(name)));
        }
    }
    claim
}
