//! Moodle. A download has entries named `NAME_NUMBER_assignsubmission_KIND`. Each is a folder, or a file whose name
//! goes on with `_FILE`. Moodle imports marks as an offline grading worksheet, and feedback as a zip.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::fs::csv::{self, CsvCell, Quoting};
use crate::grader::lms::course_system::{CourseSystem, DownloadId, Groups, ImportFile, ImportRules, StudentKey};
use crate::grader::lms::download_entry::DownloadEntry;
use crate::grader::lms::marks_export::{FileKind, ListedStudent, PreparedMarks};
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
        files: &[ImportFile::new(FileKind::Marks, write_marks), ImportFile::new(FileKind::Feedback, write_feedback)],
        // The cell reads `Participant 1001`.
        key: StudentKey::OwnNumber(|cell| cell.split_whitespace().last().filter(|word| names::is_number(word))),
        key_headings: &["Identifier"],
        groups: Groups::InColumn {
            heading: "Group",
            warning_without_class_list: "If this is group work, the numbers in the download belong to groups, and \
                Moodle would give their marks to the wrong students. In that case, give Moodle's grading worksheet \
                as the class list.",
        },
        class_list_title: "grading worksheet",
        // With an old worksheet, Moodle skips every student who has been given a mark since.
        class_list_can_be_reused: false,
    }),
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
fn write_marks(marks: &PreparedMarks<'_>, warnings: &mut Vec<String>) -> Vec<u8> {
    const LAST_MARKED: &str = "Last modified (grade)";
    const NEVER_MARKED: &str = "-";
    warnings.extend(warning_about_marks_above_maximum(marks));
    // The comment column is written only when needed, because empty cells erase comments typed into Moodle.
    let has_comments = marks.has_comments();
    let mut headings = ["Identifier", "Full name", "Grade", LAST_MARKED].map(CsvCell::text).to_vec();
    if has_comments {
        headings.push(CsvCell::text("Feedback comments"));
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
            row.push(CsvCell::text(&recipient.mark.comment));
        }
        rows.push(row);
    }
    csv::write(rows, Quoting::Necessary)
}

/// Names the marks that Moodle would skip. They are not lowered, because only the teacher can say what extra points
/// are worth.
fn warning_about_marks_above_maximum(marks: &PreparedMarks<'_>) -> Option<String> {
    let listed_maximum = marks.recipients.iter().find_map(|recipient| maximum_grade(&recipient.student));
    let maximum = listed_maximum.unwrap_or(marks.out_of);
    let above = marks.recipients.iter().filter(|recipient| recipient.points > maximum);
    let highest = above.clone().map(|recipient| recipient.points).fold(maximum, f64::max);
    let problem = match listed_maximum {
        Some(_) => format!("Moodle will skip these marks, which are above its maximum of {maximum}"),
        None => format!("Moodle skips marks above its maximum, and these are above {maximum}"),
    };
    let names = above.map(|recipient| recipient.student.label().to_owned());
    naming(&problem, names, &format!("Make the assignment's maximum grade at least {highest}, or lower the marks."))
}

fn maximum_grade(student: &ListedStudent) -> Option<f64> {
    let maximum: f64 = student.cell("Maximum grade").replace(',', ".").parse().ok()?;
    maximum.is_finite().then_some(maximum)
}

fn write_feedback(marks: &PreparedMarks<'_>, _warnings: &mut Vec<String>) -> Vec<u8> {
    marks.feedback_zip(|recipient| {
        // The name must have no `_`, because Moodle reads the number from the second field. It must not be a path.
        let name = recipient.student.name.replace(|c: char| !c.is_alphanumeric(), " ");
        let name = if name.trim().is_empty() { "Participant" } else { name.trim() };
        format!("{name}_{}_assignsubmission_file/", recipient.student.key)
    })
}
