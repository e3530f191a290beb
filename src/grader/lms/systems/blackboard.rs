//! Blackboard. A download has files named `TITLE_USERNAME_attempt_TIME_FILE`, and a receipt named
//! `TITLE_USERNAME_attempt_TIME.txt` for each attempt. Blackboard imports marks and comments as a CSV file.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::fs::csv::{self, CsvCell, Quoting};
use crate::grader::lms::course_system::{
    AssignmentColumns, CourseSystem, DownloadId, ImportFile, ImportRules, Maximum,
};
use crate::grader::lms::download_entry::DownloadEntry;
use crate::grader::lms::marks_export::{ExportRemarks, FileKind, PreparedMarks};
use crate::grader::lms::unread_submission::{EntriesByOwner, SubmittedPart, UnreadSubmission};

pub static SYSTEM: CourseSystem = CourseSystem {
    code: "blackboard",
    title: "Blackboard",
    recognition_order: 2,
    has_telltale_files: None,
    group_by_owner,
    download_id: DownloadId::Username,
    import: Some(ImportRules {
        files: &[MARKS],
        key_headings: &["Username"],
        // The import replaces comments, so an old list would erase those that were written since.
        class_list_can_be_reused: false,
        ..ImportRules::USUAL
    }),
};

const COMMENTS: &str = "Feedback to Learner";

const MARKS: ImportFile = ImportFile {
    assignment_columns: Some(AssignmentColumns {
        heading_pattern: r"^(.+?)(?: \[[^\[]*\])? ?\|\d+$",
        why_unusable: |_, has_id| {
            (!has_id).then_some(
                "Without the column's ID, Blackboard makes a new text column worth 0 points. As the class list, give \
                 a gradebook export that has this column.",
            )
        },
    }),
    maximum: Some(Maximum::Heading(r"Total Pts: (?:up to )?([\d.,]+)")),
    comments_heading: Some(COMMENTS),
    csv_pattern: Some(r#"^"Username","([^"]|"")*"(\n|,"Grading Notes",)"#),
    ..ImportFile::new(FileKind::Marks, write_marks)
};

static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)^(?<start>.+?_.+?)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$")
        .expect("it is valid")
});

struct BlackboardFile<'a> {
    entry: &'a DownloadEntry,
    time: &'a str,
    /// The student's name for the file, or `None` for a receipt.
    file: Option<&'a str>,
}

fn group_by_owner(entries: &[DownloadEntry], _is_forced: bool) -> EntriesByOwner {
    let mut by_owner = EntriesByOwner::default();
    // The title and the username can both contain `_`, so files are grouped by the two together.
    let mut by_start = BTreeMap::<&str, Vec<BlackboardFile>>::new();
    for entry in entries {
        if let Some(fields) = NAME.captures(&entry.name)
            && let (Some(start), Some(time)) = (fields.name("start"), fields.name("time"))
        {
            let file = fields.name("file").map(|file| file.as_str());
            by_start.entry(start.as_str()).or_default().push(BlackboardFile { entry, time: time.as_str(), file });
        } else {
            by_owner.unmatched.push(entry.clone());
        }
    }
    for (start, own) in &by_start {
        // The title is taken to be the prefix that all the names share. A receipt, if there is one, corrects this.
        let mut titles = start.rmatch_indices('_').map(|(at, _)| &start[..=at]);
        let title = titles.find(|title| by_start.keys().all(|other| other.starts_with(title)));
        by_owner.submissions.push(unread_submission(&start[title.map_or(0, str::len)..], own));
    }
    by_owner
}

fn unread_submission(username: &str, own: &[BlackboardFile]) -> UnreadSubmission {
    let mut unread = UnreadSubmission::new(username, Some(username));
    let mut original_names = HashMap::new();
    for receipt in own.iter().filter(|named| named.file.is_none()) {
        unread.attempt(receipt.time, &receipt.entry.name);
        let text = receipt.entry.text().unwrap_or_default();
        // Only the first line is trusted. Later lines hold text that the student typed, which could imitate it.
        let heading = text.lines().next().and_then(|line| line.strip_prefix("Name:"));
        if let Some((name, id)) = heading.and_then(|text| text.trim().strip_suffix(')')?.rsplit_once('(')) {
            unread.owner = name.trim().to_owned();
            unread.id = Some(id.to_owned());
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
    for BlackboardFile { entry, time, file } in own {
        if let Some(file) = file {
            let name = original_names.get(&entry.name).map_or(*file, String::as_str);
            unread.add(time, SubmittedPart::new(entry, Some(name)));
        }
    }
    unread
}

/// Writes a Grade Center upload.
fn write_marks(marks: &PreparedMarks<'_>, _remarks: &mut ExportRemarks) -> Vec<u8> {
    const NOTES: [&str; 2] = ["Grading Notes", "Notes Format"];
    let has_comments = marks.has_comments();
    let mut headings = vec!["Username", &marks.assignment.heading];
    if has_comments {
        headings.extend(NOTES.into_iter().chain([COMMENTS, "Feedback Format"]));
    }
    let mut rows: Vec<Vec<CsvCell>> = vec![headings.into_iter().map(CsvCell::text).collect()];
    for recipient in &marks.recipients {
        let mut row = vec![CsvCell::text(&recipient.student.key), CsvCell::number(recipient.points)];
        if has_comments {
            let [notes, format] = NOTES.map(|heading| recipient.student.cell(heading));
            row.extend([CsvCell::html(notes), CsvCell::text(if format.is_empty() { "HTML" } else { format })]);
            row.extend([recipient.comments_as_html(COMMENTS), CsvCell::literal("HTML")]);
        }
        rows.push(row);
    }
    csv::write(rows, Quoting::Always)
}
