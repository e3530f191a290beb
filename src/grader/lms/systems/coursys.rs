//! CourSys. A download has a folder for each userid or group, with a folder inside for each attempt if the activity
//! keeps them. CourSys imports marks as a CSV file, or marks with comments and feedback as a JSON file.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use regex_lite::Regex;
use serde::Serialize;

use crate::fs::csv::{self, CsvCell, Quoting};
use crate::grader::lms::SubmissionDoubt;
use crate::grader::lms::course_system::{CourseSystem, DownloadId, Groups, ImportFile, ImportRules, Restriction};
use crate::grader::lms::download_entry::DownloadEntry;
use crate::grader::lms::marks_export::{ExportRemarks, FEEDBACK_PAGE_NAME, FileKind, PreparedMarks};
use crate::grader::lms::submission::Submission;
use crate::grader::lms::unread_submission::{EntriesByOwner, ONLY_ATTEMPT, SubmittedPart, UnreadSubmission};

pub static SYSTEM: CourseSystem = CourseSystem {
    code: "coursys",
    title: "CourSys",
    recognition_order: 6,
    has_telltale_files: Some(has_telltale_files),
    group_by_owner,
    download_id: DownloadId::Username,
    import: Some(ImportRules {
        files: &[MARKS, ImportFile::new(FileKind::MarksAndFeedback, write_marks_and_feedback)],
        key_headings: &["Userid"],
        groups: Groups::MarkedAsOne(is_group),
        ..ImportRules::USUAL
    }),
};

const MARKS: ImportFile = ImportFile {
    restriction: Some(Restriction {
        allows: |submission| !is_group(submission),
        reason: "CourSys takes no groups in a CSV",
        remedy: "Export a .json file instead.",
    }),
    csv_pattern: Some(r"^([^,\s]+,[\d.]+\n)+$"),
    advice_for_comments: Some("Export a .json file instead."),
    ..ImportFile::new(FileKind::Marks, write_marks)
};

const SUMMARY: &str = "summary.csv";
const CLONE_SCRIPT: &str = "clone-all.sh";
const LATE: &str = "LATE.txt";
const MISSING: &str = "MISSING_FILE.txt";
static TIME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^\d{4}(-\d\d){5}$").expect("it is valid"));

/// Returns true if there is a CourSys summary or a `LATE.txt`, if every folder is a group's, or if every folder holds
/// dated attempts.
fn has_telltale_files(entries: &[DownloadEntry]) -> bool {
    let folders: Vec<&DownloadEntry> = entries.iter().filter(|entry| entry.is_folder()).collect();
    let is_summary = |entry: &DownloadEntry| {
        entry.name == SUMMARY && entry.text().is_some_and(|text| text.to_lowercase().contains("last submission"))
    };
    let holds = |folder: &DownloadEntry, is_wanted: fn(&DownloadEntry) -> bool| {
        folder.children().is_ok_and(|all| all.iter().any(is_wanted))
    };
    !folders.is_empty()
        && (entries.iter().any(is_summary)
            || folders.iter().all(|folder| folder.name.starts_with("g-"))
            || folders.iter().all(|folder| holds(folder, is_attempt))
            || folders.iter().any(|folder| holds(folder, |child| child.name == LATE)))
}

fn group_by_owner(entries: &[DownloadEntry], _is_forced: bool) -> EntriesByOwner {
    let mut by_owner = EntriesByOwner::default();
    for entry in entries {
        if entry.is_folder() {
            by_owner.submissions.push(unread_submission(entry));
        } else if ![SUMMARY, CLONE_SCRIPT].contains(&entry.name.as_str()) {
            by_owner.unmatched.push(entry.clone());
        }
    }
    by_owner
}

fn is_attempt(entry: &DownloadEntry) -> bool {
    entry.is_folder() && TIME.is_match(&entry.name)
}

fn unread_submission(top_entry: &DownloadEntry) -> UnreadSubmission {
    let mut unread = UnreadSubmission::new(&top_entry.name, Some(&top_entry.name));
    let children = top_entry.children().unwrap_or_default();
    // A folder that is named like a time is not an attempt if it lies among the student's own files.
    let has_attempts =
        children.iter().any(is_attempt) && children.iter().all(|child| is_attempt(child) || is_note(child));
    let mut notes = children.clone();
    if has_attempts {
        let attempts: Vec<&DownloadEntry> = children.iter().filter(|child| is_attempt(child)).collect();
        for attempt in &attempts {
            unread.attempt(&attempt.name, &top_entry.name).parts = parts(attempt, top_entry);
        }
        notes.extend(attempts.last().and_then(|newest| newest.children().ok()).unwrap_or_default());
    } else {
        unread.attempt(ONLY_ATTEMPT, &top_entry.name).parts = parts(top_entry, top_entry);
    }
    unread.late = notes.iter().any(|note| note.name == LATE);
    if notes.iter().any(|note| note.name == MISSING) {
        let reason = "CourSys says that a file is missing from the download.";
        unread.remarks.push(reason.to_owned());
        unread.doubts.push(SubmissionDoubt::ProgramLeftOut(reason.to_owned()));
    }
    unread
}

fn is_note(entry: &DownloadEntry) -> bool {
    [LATE, MISSING].contains(&entry.name.as_str())
}

fn parts(folder: &DownloadEntry, top_entry: &DownloadEntry) -> Vec<SubmittedPart> {
    // A folder that cannot be opened is passed on as it is, so that the submission reports the reason.
    let Ok(children) = folder.children() else { return vec![SubmittedPart::new(folder, None).inside(top_entry)] };
    let own = children.iter().filter(|child| !is_note(child));
    own.map(|child| SubmittedPart::new(child, Some(&child.name)).inside(top_entry)).collect()
}

fn is_group(submission: &Submission) -> bool {
    submission.layout.system() == Some(&SYSTEM) && submission.id.as_ref().is_some_and(|id| id.starts_with("g-"))
}

/// Writes marks with no row of headings. That row is optional, and would need the activity's short name.
fn write_marks(marks: &PreparedMarks<'_>, _remarks: &mut ExportRemarks) -> Vec<u8> {
    let mut rows = Vec::new();
    for recipient in &marks.recipients {
        rows.push([CsvCell::text(&recipient.student.key), CsvCell::number(recipient.points)]);
    }
    csv::write(rows, Quoting::Necessary)
}

#[derive(Serialize)]
struct CourSysFile<'a> {
    marks: Vec<CourSysMark<'a>>,
}

/// One total mark. It names no marking component, because CourSys rejects a file that names an unknown one.
#[derive(Serialize)]
struct CourSysMark<'a> {
    #[serde(flatten)]
    owner: CourSysOwner<'a>,
    the_mark: f64,
    #[serde(skip_serializing_if = "str::is_empty")]
    overall_comment: &'a str,
    attach_type: &'static str,
    attach_filename: &'static str,
    attach_data: String,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum CourSysOwner<'a> {
    Userid(&'a str),
    Group(&'a str),
}

fn write_marks_and_feedback(marks: &PreparedMarks<'_>, _remarks: &mut ExportRemarks) -> Vec<u8> {
    let mut file = CourSysFile { marks: Vec::new() };
    for recipient in &marks.recipients {
        let (key, mark) = (&recipient.student.key, recipient.mark);
        file.marks.push(CourSysMark {
            owner: if is_group(mark.submission) { CourSysOwner::Group(key) } else { CourSysOwner::Userid(key) },
            the_mark: recipient.points,
            overall_comment: &mark.comment,
            attach_type: "text/html",
            attach_filename: FEEDBACK_PAGE_NAME,
            attach_data: BASE64_STANDARD.encode((mark.feedback_page)()),
        });
    }
    serde_json::to_vec(&file).expect("strings and numbers always serialize")
}
