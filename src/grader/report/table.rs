//! The marks as a table for the terminal.

use crate::grader::gradebook::{Gradebook, GradebookRow};
use crate::words::printable;

pub fn table_report(gradebook: &Gradebook) -> String {
    let rows = &gradebook.rows;
    let width = rows.iter().map(|row| row.submission.program.chars().count()).max().unwrap_or(0).max(7);
    let out_of = format!("Of {}", gradebook.scheme.out_of);
    let mut lines = vec![format!("{:width$}  {:>6}  {out_of:>8}  Status    Failures", "Program", "Passed")];
    for row in rows {
        let passed = format!("{}/{}", row.passed(), gradebook.suite.cases.len());
        let (program, points, status) = (&row.submission.program, row.points_text(), row.status());
        lines.push(format!("{program:width$}  {passed:>6}  {points:>8}  {status:8}  {}", row.failures_text()));
        lines.extend(details(gradebook, row).iter().map(|line| format!("  {line}")));
    }
    lines.push(format!("Marks are out of {}.", gradebook.scheme.out_of_text()));
    lines.iter().filter(|line| !line.trim().is_empty()).map(|line| printable(line.trim_end()) + "\n").collect()
}

fn details(gradebook: &Gradebook, row: &GradebookRow) -> Vec<String> {
    let mut lines = vec![row.students_text()];
    let attempts = row.main_attempts();
    let counted = || (0..attempts.len()).filter(|case| !row.assessment.excused.contains(case));
    let results = || counted().map(|case| (&gradebook.suite.cases[case], &attempts[case]));
    let failed = results().find(|(_, attempt)| !attempt.passed() && attempt.run.is_some());
    if let Some((case, attempt)) = failed.or(results().find(|(_, attempt)| attempt.note().is_some())) {
        lines.push(format!("{}: {}", case.name(), attempt.summary()));
        lines.extend(attempt.last_error().map(|line| format!("  {line:.160}")));
    }
    lines.extend(row.trace().map(|trace| format!("{}: {}", trace.stage.title(), trace.message)));
    lines.extend(row.hints());
    lines.extend(row.staff_lines());
    lines.extend(row.comment().lines().map(|line| format!("Comment: {line}")));
    if let Some(small) = row.counterexample() {
        lines.push(format!("On this maze: {}", small.attempt.summary()));
        lines.extend(small.maze.lines().map(|row| format!("  |{row}|")));
    }
    lines
}
