//! A feedback page for each student. It never shows notes for staff. Hidden cases count in the mark and its tiers,
//! but the page does not show them, count them or say whether there are any.

use std::cell::OnceCell;

use maud::{Markup, html};

use super::page::{counterexample, maze_and_text, overview, page, result, starts_page};
use crate::fs::Tree;
use crate::fs::names;
use crate::grader::gradebook::{Gradebook, GradebookRow};
use crate::grader::marking::CaseOutcome;
use crate::grader::trace::trace_section;

const TITLE: &str = "Feedback for";

/// Writes feedback pages. Each case is drawn once and reused on every page.
pub struct Feedback<'a> {
    gradebook: &'a Gradebook,
    pictures: Vec<OnceCell<Markup>>,
}

/// Returns a page for each student, named by the student's id and name.
pub fn feedback_pages(gradebook: &Gradebook) -> Tree {
    // Namesakes without an id are numbered in the order in which they came, so that each keeps the same file.
    let mut rows = Vec::from_iter(&gradebook.rows);
    rows.sort_by_key(|row| row.id);
    let title = |row: &&GradebookRow| match &row.submission.id {
        Some(id) if *id != row.submission.owner => format!("{id} {}", row.submission.owner),
        _ => row.submission.owner.clone(),
    };
    let titles: Vec<String> = rows.iter().map(title).collect();
    let feedback = Feedback::new(gradebook);
    let mut tree = Tree::default();
    for (row, file) in rows.iter().zip(names::file_names(titles.iter().map(String::as_str))) {
        tree.add(format!("{file}.html"), feedback.page(row));
    }
    tree
}

/// Returns true if `start` is how a feedback page begins, in lower case.
pub fn starts_feedback_page(start: &str) -> bool {
    starts_page(start, TITLE)
}

impl<'a> Feedback<'a> {
    pub fn new(gradebook: &'a Gradebook) -> Self {
        Self { gradebook, pictures: vec![OnceCell::new(); gradebook.suite.cases.len()] }
    }

    pub fn page(&self, row: &GradebookRow) -> String {
        let cases = &self.gradebook.suite.cases;
        let attempts = row.counted_attempts();
        let outcomes = row.counted_outcomes();
        let failed = (0..attempts.len())
            .filter(|case| outcomes[*case] != CaseOutcome::Pass && !row.assessment.excused.contains(case));
        let shown = Vec::from_iter((0..cases.len()).filter(|&case| !cases[case].is_hidden()));
        let small = row.counterexample().filter(|small| !small.may_reveal_hidden(cases));
        let body = html! {
            (overview(self.gradebook, row, &shown))
            p { "This page is about the cases that students may see. The mark may also depend on others." }
            @if let Some(trace) = row.trace_for_student(&self.gradebook.suite) { (trace_section(trace)) }
            @if let Some(small) = small { (counterexample(small)) }
            @for case in failed.filter(|case| shown.contains(case)) {
                section {
                    h2 { (cases[case].name()) }
                    div { (result(attempts[case])) }
                    (self.pictures[case].get_or_init(|| maze_and_text(&cases[case].maze)))
                }
            }
        };
        page(&format!("{TITLE} {}", row.submission.owner), body)
    }
}
