//! Canvas. A download has only the current attempt, in files named `NAME[_LATE]_USERID_ATTACHMENTID_FILE`. Canvas
//! imports marks as a CSV file, and feedback as a zip of attachments.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::fs::csv::{self, CsvCell, Quoting};
use crate::grader::lms::course_system::{
    AssignmentColumns, CourseSystem, DownloadId, ImportFile, ImportRules, Maximum, Restriction, StudentKey,
};
use crate::grader::lms::download_entry::DownloadEntry;
use crate::grader::lms::download_layout::DownloadLayout;
use crate::grader::lms::marks_export::{ClassListNeed, ExportRemarks, FileKind, PreparedMarks};
use crate::grader::lms::names;
use crate::grader::lms::submission::SubmissionDoubt;
use crate::grader::lms::unread_submission::{EntriesByOwner, ONLY_ATTEMPT, SubmittedPart, UnreadSubmission};
use crate::words;

pub static SYSTEM: CourseSystem = CourseSystem {
    code: "canvas",
    title: "Canvas",
    recognition_order: 5,
    has_telltale_files: None,
    group_by_owner,
    download_id: DownloadId::OwnNumber,
    import: Some(ImportRules {
        files: &[MARKS, FEEDBACK],
        key: StudentKey::OwnNumber(|cell| names::is_number(cell).then_some(cell)),
        key_headings: &["ID"],
        ..ImportRules::USUAL
    }),
};

const MARKS: ImportFile = ImportFile {
    assignment_columns: Some(AssignmentColumns { heading_pattern: r"^(.+) \(\d+\)$", why_unusable }),
    maximum: Some(Maximum::Row("Points Possible")),
    csv_pattern: Some(r#"^Student,ID,Section,(".*"|[^,\n]*)\n(.*,\d+,,[\d.]+\n)*$"#),
    advice_for_comments: Some("Export a .zip of feedback pages too."),
    ..ImportFile::new(FileKind::Marks, write_marks)
};

const FEEDBACK: ImportFile = ImportFile {
    // Canvas matches feedback by the IDs of the submitted files, which no class list has.
    class_list: ClassListNeed::Unused,
    restriction: Some(Restriction {
        allows: |submission| {
            submission.layout == DownloadLayout::CANVAS && submission.id.is_some() && submission.attachment.is_some()
        },
        reason: "Canvas takes feedback only for a named student's file from its own download",
        remedy: "Send their feedback pages another way.",
    }),
    ..ImportFile::new(FileKind::Feedback, write_feedback)
};

/// The pattern for the end of a name. Typed text and links have no attachment ID.
const ENDING: &str = r"(?:(?<attachment>\d+)_(?<file>[^.].*)|(?<typed>(?:text|link)\.html))$";
/// Matches everything after the owner's name.
static AFTER_OWNER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&format!(r"(?s)^(?<late>_LATE|_late)?_(?<user>\d+)_{ENDING}")).expect("it is valid"));
static ANONYMOUS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r"(?s)^(?<late>LATE_)?(?<owner>anon_[A-Za-z0-9]+)_{ENDING}")).expect("it is valid")
});
/// Matches the suffix that Canvas adds to a file name that the student has used before.
static ADDED_SUFFIX: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.+)-(?:\d{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$").expect("it is valid")
});

/// A shorter number in a name is a counter, as in `team_12` or `2_maze.py`, if there are longer ones for both IDs.
const DIGITS_OF_AN_ID: usize = 3;

/// The fields in the name of a file from Canvas.
pub struct CanvasFileName {
    pub owner: String,
    /// The student's Canvas ID, which is missing under anonymous marking.
    pub user: Option<String>,
    pub late: bool,
    pub attachment: Option<String>,
    file: String,
    /// Set if the name can also be read with another user ID.
    pub doubt: Option<SubmissionDoubt>,
}

impl CanvasFileName {
    /// Reads a file's name. A group's name can end in a number, and a student's name for a file can start with one,
    /// so there may be several readings.
    pub fn parse(name: &str) -> Option<Self> {
        if let Some(fields) = ANONYMOUS.captures(name) {
            return Self::of_fields(&fields["owner"], &fields);
        }
        let reading = |(at, _)| Self::of_fields(&name[..at], &AFTER_OWNER.captures(&name[at..])?);
        let mut readings: Vec<Self> = name.match_indices('_').filter_map(reading).collect();
        // Canvas puts the mark for a late file right before the user ID.
        if let Some(late) = readings.iter().position(|reading| reading.late) {
            return Some(readings.swap_remove(late));
        }
        readings.sort_by_key(|reading| Reverse(reading.digits_of_shorter_id()));
        let mut readings = readings.into_iter();
        let mut best = readings.next()?;
        if let Some(other) = readings.next()
            && (other.digits_of_shorter_id() == DIGITS_OF_AN_ID || best.digits_of_shorter_id() < DIGITS_OF_AN_ID)
        {
            let (used, unused) = (best.user.as_deref()?, other.user?);
            best.doubt = Some(SubmissionDoubt::UncertainOwner(format!(
                "The Canvas ID in {name} was read as {used}, but it may be {unused}. If it is, take the other \
                 numbers out of the owner's part of the name, and grade again."
            )));
        }
        Some(best)
    }

    fn of_fields(owner: &str, fields: &regex_lite::Captures<'_>) -> Option<Self> {
        let field = |name: &str| fields.name(name).map(|field| field.as_str().to_owned());
        Some(Self {
            owner: owner.to_owned(),
            user: field("user"),
            late: field("late").is_some(),
            attachment: field("attachment"),
            file: field("file").or(field("typed"))?,
            doubt: None,
        })
    }

    /// Counts no further than [`DIGITS_OF_AN_ID`].
    fn digits_of_shorter_id(&self) -> usize {
        self.user.iter().chain(&self.attachment).map(String::len).fold(DIGITS_OF_AN_ID, usize::min)
    }

    /// Returns the file's name as the student gave it.
    pub fn original(&self) -> String {
        let (stem, extension) = self.file.split_at(names::stem(&self.file).len());
        format!("{}{extension}", ADDED_SUFFIX.replace(stem, "$1"))
    }
}

struct CanvasFile<'a> {
    entry: &'a DownloadEntry,
    name: CanvasFileName,
}

/// Groups files by user. Names that Canvas would not have written are left unmatched, unless the user chose this
/// layout.
fn group_by_owner(entries: &[DownloadEntry], is_forced: bool) -> EntriesByOwner {
    let mut by_owner = EntriesByOwner::default();
    let mut all = Vec::new();
    for entry in entries {
        match CanvasFileName::parse(&entry.name).filter(|_| is_forced || !entry.is_folder()) {
            Some(name) => all.push(CanvasFile { entry, name }),
            None => by_owner.unmatched.push(entry.clone()),
        }
    }
    let mut files_of = BTreeMap::<_, Vec<&CanvasFile>>::new();
    for named in &all {
        files_of.entry((&named.name.owner, &named.name.user)).or_default().push(named);
    }
    let mut doubtful = Vec::new();
    for own in files_of.into_values() {
        if is_forced || could_be_from_canvas(&own, &all) {
            by_owner.submissions.push(unread_submission(own));
        } else {
            doubtful.extend(own.iter().map(|named| named.entry.clone()));
        }
    }
    if !doubtful.is_empty() {
        by_owner.warnings.push(format!(
            "these files are graded separately, because Canvas would not have given them these names: {}. If they are from Canvas, choose {}; \
             if not, {}.",
            words::list(doubtful.iter().map(|entry| &entry.name)),
            DownloadLayout::CANVAS.name_and_flag(),
            DownloadLayout::Files.name_and_flag()
        ));
    }
    by_owner.unmatched.extend(doubtful);
    by_owner
}

/// Returns true if Canvas could have given one user's files these names. People use the same pattern by hand, as in
/// `lab_3_20231234_maze.py`. But Canvas writes names in lower case, and it gives each user one name, each file its own
/// ID, and each of a user's files a different name.
fn could_be_from_canvas(own: &[&CanvasFile], all: &[CanvasFile]) -> bool {
    let mut files = HashSet::new();
    own.iter().all(|CanvasFile { name, .. }| {
        let is_lower_case = name.user.is_none() || name.owner == name.owner.to_lowercase();
        let shares_user = name.user.is_some()
            && all.iter().any(|other| other.name.user == name.user && other.name.owner != name.owner);
        let shares_attachment = name.attachment.is_some()
            && all.iter().filter(|other| other.name.attachment == name.attachment).count() > 1;
        is_lower_case && !shares_user && !shares_attachment && files.insert(&name.file)
    })
}

fn unread_submission(mut own: Vec<&CanvasFile>) -> UnreadSubmission {
    let mut unread = UnreadSubmission::new(&own[0].name.owner, own[0].name.user.as_deref());
    unread.late = own.iter().any(|named| named.name.late);
    // One name that has a single reading settles the ID for the user's other files.
    if own.iter().all(|named| named.name.doubt.is_some()) {
        unread.doubts.extend(own[0].name.doubt.clone());
    }
    // If both `maze-1.py` and `maze-2.py` are there, the later upload becomes `maze.py`.
    own.sort_by_key(|named| Reverse(named.name.attachment.as_ref().and_then(|id| id.parse::<u64>().ok())));
    let mut taken: HashSet<String> = own.iter().map(|named| named.name.file.to_lowercase()).collect();
    for CanvasFile { entry, name } in own {
        let original = name.original();
        let file = if taken.insert(original.to_lowercase()) { &original } else { &name.file };
        unread.add(
            ONLY_ATTEMPT,
            SubmittedPart { attachment: name.attachment.clone(), ..SubmittedPart::new(entry, Some(file)) },
        );
    }
    unread
}

fn why_unusable(title: &str, _has_id: bool) -> Option<&'static str> {
    let totals = Regex::new("(?i)(current|final) (score|points|grade)|override (score|grade|status)");
    totals.expect("it is valid").is_match(title).then_some(
        "Canvas ignores a column with words such as \"Final Grade\" or \"Current Score\" in its title, because its own \
         totals have them. Rename the assignment in Canvas.",
    )
}

/// Writes a gradebook import. It has no `Points Possible` row, because that would change the assignment's maximum.
fn write_marks(marks: &PreparedMarks<'_>, _remarks: &mut ExportRemarks) -> Vec<u8> {
    let mut rows = vec![["Student", "ID", "Section", &marks.assignment.heading].map(CsvCell::text)];
    for recipient in &marks.recipients {
        let student = &recipient.student;
        let points = CsvCell::number(recipient.points);
        rows.push([CsvCell::text(&student.name), CsvCell::text(&student.key), CsvCell::text(""), points]);
    }
    csv::write(rows, Quoting::Necessary)
}

fn write_feedback(marks: &PreparedMarks<'_>, _remarks: &mut ExportRemarks) -> Vec<u8> {
    marks.feedback_zip(|recipient| {
        let submission = recipient.mark.submission;
        // Canvas reads the first two numbers in the name as the IDs, so the owner's name must have no digits.
        let letters: String = submission.owner.chars().filter(|c| c.is_alphabetic()).collect();
        let name = if letters.is_empty() { "group" } else { &letters };
        format!("{name}_{}_{}_", recipient.student.key, submission.attachment.as_deref().unwrap_or_default())
    })
}
