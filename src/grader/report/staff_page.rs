//! One HTML page for staff, with every submission's notes and source code.

use maud::{Markup, html};

use super::page::{counterexample, list, overview, page, picture, result, starts_page};
use crate::grader::gradebook::{Gradebook, GradebookRow};
use crate::grader::trace::trace_section;

const TITLE: &str = "Grades";
const MAX_SOURCE_CHARS: usize = 100_000;

/// Returns true if `start` is how a page for staff begins, in lower case.
pub fn starts_staff_page(start: &str) -> bool {
    starts_page(start, TITLE)
}

pub fn staff_page(gradebook: &Gradebook) -> String {
    let Gradebook { suite, rows, .. } = gradebook;
    let mut warnings: Vec<String> = suite.unfair.iter().map(|line| format!("Unfair case:{line}")).collect();
    warnings.extend(gradebook.scheme.untested_tiers());
    warnings.extend(gradebook.warnings.iter().cloned());
    let was_failed =
        |case: usize| rows.iter().filter_map(GradebookRow::main_trial).any(|trial| !trial.attempts[case].passed());
    let body = html! {
        (list(&warnings))
        table {
            tr {
                th { "Program" } th { "Students" } th { "Passed" } th { "Points of " (gradebook.scheme.out_of) }
                th { "Status" } th { "Failures" } th { "Likely mistake" }
            }
            @for (index, row) in rows.iter().enumerate() {
                tr {
                    td { a href={ "#p" (index) } { (row.submission.program) } }
                    td { (row.students_text()) }
                    td { (row.passed()) "/" (suite.cases.len()) }
                    td { (row.points_text()) }
                    td { (row.status()) }
                    td { (row.failures_text()) }
                    td { (row.likely().iter().map(|mistake| mistake.title()).collect::<Vec<_>>().join(" or ")) }
                }
            }
        }
        @for (index, row) in rows.iter().enumerate() {
            section id={ "p" (index) } { (submission(gradebook, row)) }
        }
        section {
            h2 { "Cases that were failed" }
            @for (index, case) in suite.cases.iter().enumerate() {
                @if was_failed(index) { span id={ "c" (index) } { (picture(&case.maze, &case.details)) } }
            }
        }
    };
    page(&format!("{TITLE}: {}", suite.info.name), body)
}

fn submission(gradebook: &Gradebook, row: &GradebookRow) -> Markup {
    let attempts = row.main_attempts();
    let noted: Vec<usize> = (0..attempts.len()).filter(|&case| attempts[case].is_worth_a_look()).collect();
    html! {
        h2 { (row.submission.program) }
        (overview(gradebook, row, &Vec::from_iter(0..gradebook.suite.cases.len())))
        (list(&row.staff_lines()))
        @if !noted.is_empty() {
            details {
                summary { "Cases to look at (" (noted.len()) ")" }
                ul {
                    @for case in noted {
                        li { a href={ "#c" (case) } { (gradebook.suite.cases[case].name()) } ": " (result(&attempts[case])) }
                    }
                }
            }
        }
        @if let Some(trace) = row.trace() { (trace_section(trace)) }
        @if let Some(small) = row.counterexample() {
            (counterexample(small))
        }
        @for file in &row.submission.programs {
            details {
                summary { "Source of " (file) }
                pre { (row.submission.files.text_of(file).chars().take(MAX_SOURCE_CHARS).collect::<String>()) }
            }
        }
    }
}
