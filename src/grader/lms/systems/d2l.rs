//! D2L Brightspace. A download has entries named `USER-ASSIGNMENT - NAME - Oct 5, 2026 926 PM`. Each is a folder, or a
//! file whose name goes on with ` - FILE`. D2L imports marks as a CSV file.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::fs::csv::{self, CsvCell, Quoting};
use crate::grader::lms::course_system::{
    AssignmentColumns, CourseSystem, DownloadId, ImportFile, ImportRules, Maximum,
};
use crate::grader::lms::download_entry::DownloadEntry;
use crate::grader::lms::marks_export::{ExportRemarks, FileKind, PreparedMarks};
use crate::grader::lms::names;
use crate::grader::lms::unread_submission::{EntriesByOwner, SubmittedPart, UnreadSubmission};

pub static SYSTEM: CourseSystem = CourseSystem {
    code: "d2l",
    title: "D2L Brightspace",
    recognition_order: 3,
    has_telltale_files: None,
    group_by_owner,
    download_id: DownloadId::UnknownToImport,
    import: Some(ImportRules { files: &[MARKS], key_headings: &["Username", "OrgDefinedId"], ..ImportRules::USUAL }),
};

const MARKS: ImportFile = ImportFile {
    assignment_columns: Some(AssignmentColumns {
        heading_pattern: r"^(.+) Points Grade(?: <.*>)?$",
        why_unusable: |_, _| None,
    }),
    maximum: Some(Maximum::Heading(r"MaxPoints:([\d.,]+)")),
    above_maximum: Some("D2L cuts marks to the maximum unless the item has Can Exceed"),
    csv_pattern: Some(r#"^\w+,.* Points Grade"?,End-of-Line Indicator\n([^#,\n]+,[\d.]+,#\n)*$"#),
    advice_for_comments: Some("They are on the feedback pages."),
    ..ImportFile::new(FileKind::Marks, write_marks)
};

const COMMENTS: &str = "index.html";
const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    let date = r"(?<month>[A-Z][a-z]{2})[a-z]*\.? (?<day>\d{1,2}), (?<year>\d{4})";
    let time = r"(?<hour>\d{1,2})[:_]?(?<minute>\d\d).?(?<half>[AP])M";
    Regex::new(&format!(r"(?s)^(?<id>\d+)-\d+ - (?<owner>.+?) - {date} {time}(?: - (?<file>.+))?$"))
        .expect("it is valid")
});

fn group_by_owner(entries: &[DownloadEntry], _is_forced: bool) -> EntriesByOwner {
    let mut submissions = BTreeMap::new();
    let mut unmatched = Vec::new();
    for entry in entries.iter().filter(|entry| entry.name != COMMENTS) {
        if let Some(fields) = NAME.captures(&entry.name)
            && let Some(time) = sortable_time(&fields)
        {
            // Some sites add the student number as a further field.
            let owner: Vec<&str> = fields["owner"].split(" - ").filter(|field| !names::is_number(field)).collect();
            let owner = if owner.is_empty() { fields["owner"].to_owned() } else { owner.join(" - ") };
            let unread = submissions
                .entry(fields["id"].to_owned())
                .or_insert_with(|| UnreadSubmission::new(&owner, Some(&fields["id"])));
            unread.add(&time, SubmittedPart::new(entry, fields.name("file").map(|file| file.as_str())));
        } else {
            unmatched.push(entry.clone());
        }
    }
    EntriesByOwner { submissions: submissions.into_values().collect(), unmatched, warnings: Vec::new() }
}

fn sortable_time(fields: &Captures) -> Option<String> {
    let month = MONTHS.iter().position(|month| *month == &fields["month"])? + 1;
    let hour = fields["hour"].parse::<u32>().ok()? % 12 + if &fields["half"] == "P" { 12 } else { 0 };
    Some(format!("{}-{month:02}-{:0>2} {hour:02}:{}", &fields["year"], &fields["day"], &fields["minute"]))
}

/// Writes a grades import. D2L does not allow a column for names in it.
fn write_marks(marks: &PreparedMarks<'_>, _remarks: &mut ExportRemarks) -> Vec<u8> {
    let grade_heading = format!("{} Points Grade", marks.assignment.title);
    let mut rows = vec![[marks.key_heading, &grade_heading, "End-of-Line Indicator"].map(CsvCell::text)];
    for recipient in &marks.recipients {
        rows.push([CsvCell::text(&recipient.student.key), CsvCell::number(recipient.points), CsvCell::text("#")]);
    }
    csv::write(rows, Quoting::Necessary)
}
