//! The marks as a CSV file for a spreadsheet.

use crate::fs::csv::{self, CsvCell, Quoting};
use crate::grader::gradebook::{Gradebook, GradebookRow};

/// Without it, Excel reads UTF-8 in the machine's old code page.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Returns true if `start` is the header of this report, as any release wrote it. One with columns that a person added
/// is not.
pub fn starts_csv_report(start: &str) -> bool {
    const HEADER: &str = "^program,students,ids,(canvas_id,)?passed,total,(runs,alive_or_stuck,dead,advanced,)?points,\
        likely_mistakes,notes,out_of,owner,id,late,comment(,status)?\r?\n";
    regex_lite::Regex::new(HEADER).expect("the pattern is valid").is_match(start)
}

/// Returns a CSV file with a row for each submission. An unmarked submission has an empty cell for its points, never 0.
pub fn csv_report(gradebook: &Gradebook) -> Vec<u8> {
    let mut header = Vec::from(["program", "students", "ids", "passed", "total"].map(String::from));
    header.extend(gradebook.scheme.tiers().map(|(tier, _)| tier.to_string()));
    header.extend(
        ["points", "likely_mistakes", "notes", "out_of", "owner", "id", "late", "comment", "status"].map(String::from),
    );
    let lines = [header].into_iter().chain(gradebook.rows.iter().map(|row| cells(gradebook, row)));
    let lines = lines.map(|line| line.iter().map(|cell| CsvCell::text(cell)).collect::<Vec<_>>());
    let text = csv::write(lines, Quoting::Necessary);
    if text.is_ascii() { text } else { [BYTE_ORDER_MARK, &text].concat() }
}

fn cells(gradebook: &Gradebook, row: &GradebookRow) -> Vec<String> {
    let submission = &row.submission;
    let number = |points: Option<f64>| points.map(|points| points.to_string()).unwrap_or_default();
    let ids: Vec<&str> = submission.students.iter().filter_map(|student| student.id.as_deref()).collect();
    let mut cells = vec![
        submission.program.clone(),
        row.students_text(),
        ids.join("; "),
        row.passed().to_string(),
        gradebook.suite.cases.len().to_string(),
    ];
    cells.extend(row.tiers(&gradebook.scheme).into_iter().map(|(_, earned)| number(earned)));
    cells.extend([
        number(row.points()),
        row.likely().iter().map(|mistake| mistake.id).collect::<Vec<_>>().join("; "),
        row.staff_lines().join(" "),
        gradebook.scheme.out_of.to_string(),
        submission.owner.clone(),
        submission.id.clone().unwrap_or_default(),
        if submission.late { "late" } else { "" }.to_owned(),
        row.comment(),
        row.status().to_string(),
    ]);
    cells
}
