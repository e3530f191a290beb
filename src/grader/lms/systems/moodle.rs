//! Moodle. A download has entries named `NAME_NUMBER_assignsubmission_KIND`. Each is a folder, or a file whose name
//! goes on with `_FILE`. Moodle imports marks as an offline grading worksheet, and feedback as a zip.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::fs::csv::{self, CsvCell, Quoting};
use crate::grader::lms::course_system::{
    CourseSystem, DownloadId, Groups, ImportFile, ImportRules, Maximum, StudentKey,
};
use crate::grader::lms::download_entry::DownloadEntry;
use crate::grader::lms::marks_export::{ClassListNeed, ExportBlocker, ExportRemarks, FileKind, PreparedMarks};
use crate::grader::lms::names;
use crate::grader::lms::unread_submission::{EntriesByOwner, ONLY_ATTEMPT, SubmittedPart, UnreadSubmission};
use crate::words::naming;

pub static SYSTEM: CourseSystem = CourseSystem {
    code: "moodle",
    title: "Moodle",
    recognition_order: 1,
    has_telltale_files: None,
    group_by_owner,
    download_id: DownloadId::OwnNumber,
    import: Some(ImportRules {
        files: &[MARKS, ImportFile::new(FileKind::Feedback, write_feedback)],
        // The cell reads `Participant 1001`.
        key: StudentKey::OwnNumber(|cell| cell.split_whitespace().last().filter(|word| names::is_number(word))),
        key_headings: &["Identifier"],
        groups: Groups::InColumn("Group"),
        class_list_title: "grading worksheet",
        // With an old worksheet, Moodle skips every student who has been given a mark since.
        class_list_can_be_reused: false,
    }),
};

const COMMENTS: &str = "Feedback comments";
const UPLOAD_ORDER: &str = "Upload the marks before the feedback zip. Moodle skips marks that are uploaded after it, \
    unless they come from a newer worksheet.";

const MARKS: ImportFile = ImportFile {
    // Only the worksheet has the maximum, the comments so far, and whether the download's numbers are those of groups.
    class_list: ClassListNeed::Required,
    marks_heading: "Grade",
    comments_heading: Some(COMMENTS),
    maximum: Some(Maximum::Column("Maximum grade")),
    above_maximum: Some("Moodle skips marks above the maximum"),
    csv_pattern: Some(r"^Identifier,Full name,Grade,Last modified \(grade\)(,Feedback comments)?\n"),
    ..ImportFile::new(FileKind::Marks, write_marks)
};

/// Matches an entry's name. The default group has no number, and before Moodle 4.1 a folder's name ended in `_`.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)^(?<owner>.*?)_(?:(?<id>\d+)?_)?assignsubmission_[a-z]+(?:_(?<file>.+)?)?$").expect("it is valid")
});

fn group_by_owner(entries: &[DownloadEntry], _is_forced: bool) -> EntriesByOwner {
    let mut submissions = BTreeMap::new();
    let mut unmatched = Vec::new();
    for entry in entries {
        let Some(fields) = NAME.captures(&entry.name) else {
            unmatched.push(entry.clone());
            continue;
        };
        let field = |name: &str| fields.name(name).map(|field| field.as_str());
        let unread = submissions
            .entry((field("owner"), field("id")))
            .or_insert_with(|| UnreadSubmission::new(&fields["owner"], field("id")));
        unread.add(ONLY_ATTEMPT, SubmittedPart::new(entry, field("file")));
    }
    EntriesByOwner { submissions: submissions.into_values().collect(), unmatched, warnings: Vec::new() }
}

/// Writes an offline grading worksheet.
fn write_marks(marks: &PreparedMarks<'_>, remarks: &mut ExportRemarks) -> Vec<u8> {
    const LAST_MARKED: &str = "Last modified (grade)";
    const NEVER_MARKED: &str = "-";
    check_for_skipped_marks(marks, remarks);
    remarks.warnings.push(UPLOAD_ORDER.to_owned());
    let has_comments = marks.has_comments();
    let mut headings = ["Identifier", "Full name", "Grade", LAST_MARKED].map(CsvCell::text).to_vec();
    if has_comments {
        headings.push(CsvCell::text(COMMENTS));
    }
    let mut rows = vec![headings];
    for recipient in &marks.recipients {
        let student = &recipient.student;
        let mut row = vec![
            CsvCell::text(&format!("Participant {}", student.key)),
            CsvCell::text(&student.name),
            CsvCell::number(recipient.points),
            match student.cell(LAST_MARKED) {
                "" | NEVER_MARKED => CsvCell::literal(NEVER_MARKED),
                date => CsvCell::text(date),
            },
        ];
        if has_comments {
            row.push(recipient.comments_as_html(COMMENTS));
        }
        rows.push(row);
    }
    csv::write(rows, Quoting::Necessary)
}

fn check_for_skipped_marks(marks: &PreparedMarks<'_>, remarks: &mut ExportRemarks) {
    let (mut locked, mut zero) = (Vec::new(), Vec::new());
    for recipient in &marks.recipients {
        if recipient.student.cell("Grade can be changed").eq_ignore_ascii_case("No") {
            locked.push(recipient.student.label().to_owned());
        } else if recipient.points == 0.0 {
            zero.push(recipient.student.label().to_owned());
        }
    }
    if !locked.is_empty() {
        remarks.blockers.push(ExportBlocker::Locked(locked));
    }
    if marks.recipients.iter().any(|recipient| !recipient.student.cell("Scale").is_empty()) {
        remarks.blockers.push(ExportBlocker::UnusableColumn(
            "The assignment is graded with a scale, so Moodle would skip these marks. Change its grade type to Point.",
        ));
    }
    remarks.warnings.extend(naming(
        "Some versions of Moodle leave a mark of 0 empty",
        zero,
        "Look at these afterwards.",
    ));
}

fn write_feedback(marks: &PreparedMarks<'_>, remarks: &mut ExportRemarks) -> Vec<u8> {
    remarks.warnings.push(UPLOAD_ORDER.to_owned());
    marks.feedback_zip(|recipient| {
        // The name must have no `_`, because Moodle reads the number from the second field. It must not be a path.
        let name = recipient.student.name.replace(|c: char| !c.is_alphanumeric(), " ");
        let name = if name.trim().is_empty() { "Participant" } else { name.trim() };
        format!("{name}_{}_assignsubmission_file/", recipient.student.key)
    })
}
