//! D2L Brightspace: `USER-ASSIGNMENT - NAME - Oct 5, 2026 926 PM`, as a folder or before ` - FILE`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::grader::lms::claim::{Claim, Part, Sorting};
use crate::grader::lms::entry::Entry;
use crate::grader::lms::names;

const COMMENTS: &str = "index.html";
const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    let date = r"(?<month>[A-Z][a-z]{2})[a-z]*\.? (?<day>\d{1,2}), (?<year>\d{4})";
    let time = r"(?<hour>\d{1,2})[:_]?(?<minute>\d\d).?(?<half>[AP])M";
    Regex::new(&format!(r"(?s)^(?<id>\d+)-\d+ - (?<owner>.+?) - {date} {time}(?: - (?<file>.+))?$"))
        .expect("it is valid")
});

pub fn read(entries: &[Entry]) -> Sorting {
    let mut claims = BTreeMap::new();
    let mut strays = Vec::new();
    for entry in entries.iter().filter(|entry| entry.name != COMMENTS) {
        if let Some(fields) = NAME.captures(&entry.name)
            && let Some(time) = sortable_time(&fields)
        {
            // Some sites add the student number as a further field.
            let owner: Vec<&str> = fields["owner"].split(" - ").filter(|field| !names::is_number(field)).collect();
            let owner = if owner.is_empty() { fields["owner"].to_owned() } else { owner.join(" - ") };
            let claim =
                claims.entry(fields["id"].to_owned()).or_insert_with(|| Claim::new(&owner, Some(&fields["id"])));
            claim.add(&time, Part::new(entry, fields.name("file").map(|file| file.as_str())));
        } else {
            strays.push(entry.clone());
        }
    }
    Sorting { claims: claims.into_values().collect(), strays, warnings: Vec::new() }
}

fn sortable_time(fields: &Captures) -> Option<String> {
    let month = MONTHS.iter().position(|month| *month == &fields["month"])? + 1;
    let hour = fields["hour"].parse::<u32>().ok()? % 12 + if &fields["half"] == "P" { 12 } else { 0 };
    Some(format!("{}-{month:02}-{:0>2} {hour:02}:{}", &fields["year"], &fields["day"], &fields["minute"]))
}
