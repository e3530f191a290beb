//! The parts that the HTML pages share. The template escapes all text, and a page allows no scripts.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::grader::gradebook::{Gradebook, GradebookRow};
use crate::grader::marking::{Attempt, CaseOutcome, Counterexample, MarkStatus};
use crate::maze::{Details, Maze};
use crate::progress::Progress;
use crate::render::{Layers, Picture, Style, svg};
use crate::solve::Analysis;
use crate::suite::Technicality;
use crate::words::{count, printable};

pub const PICTURE_PIXELS: usize = 420;
const STYLE: &str = include_str!("report.css");

pub fn page(title: &str, body: Markup) -> String {
    let title = title.trim_end_matches([':', ' ']);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                meta name="viewport" content="width=device-width";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { h1 { (title) } (body) }
        }
    };
    printable(&page.into_string().replace("\r\n", "\n")) + "\n"
}

/// Returns true if `start` is how [`page`] begins, in lower case, for a title that starts with these words.
pub fn starts_page(start: &str, title: &str) -> bool {
    let empty = page(title, html! {}).to_lowercase();
    empty.split_once("</title>").is_some_and(|(head, _)| start.starts_with(head))
}

/// Returns the mark, its tiers and any comment. Apart from the mark, it tells only of the `cases` at these indices.
pub fn overview(gradebook: &Gradebook, row: &GradebookRow, cases: &[usize]) -> Markup {
    let scheme = &gradebook.scheme;
    let outcomes = row.counted_outcomes();
    let passed = cases.iter().filter(|&&case| outcomes.get(case) == Some(&CaseOutcome::Pass)).count();
    let is_deducted = |technicality| gradebook.decisions.deduction(technicality).is_some();
    // This technicality says what some cases look like. A deduction must be explained all the same.
    let is_told = |technicality| {
        technicality != Technicality::BeyondHandout
            || is_deducted(technicality)
            || cases.iter().any(|case| scheme.beyond_handout.contains(case))
    };
    let comment = row.comment();
    html! {
        p { (row.students_text()) }
        @match row.points() {
            Some(points) => p {
                b { "Points: " (points) " of " (scheme.out_of) "." }
                @if row.status() == MarkStatus::Review { " " b { "This mark is not final: a person has yet to review it." } }
                @if scheme.most_points() > scheme.out_of { " With extra credit, the most is " (scheme.most_points()) "." }
            },
            None => p { b { "Not marked." } },
        }
        @if !comment.is_empty() { blockquote { (comment) } }
        @if row.main_trial().is_some() {
            @if !cases.is_empty() { p { "Passed " (passed) " of " (count(cases.len(), "case")) "." } }
            @for &technicality in row.assessment.overlooked.iter().filter(|&&technicality| is_told(technicality)) {
                p {
                    "It " (technicality.meaning()) ". That was overlooked"
                    @if is_deducted(technicality) { ", for a deduction" } "."
                }
            }
        }
        @if row.decision.points.is_none() {
            ul {
                @for (tier, earned) in row.tiers(scheme) {
                    @if let Some(earned) = earned { li { (tier.title()) ": " (earned) " of " (scheme.worth(tier)) } }
                }
                @if row.deduction > 0.0 { li { "Deducted for technicalities: " (row.deduction) } }
            }
        }
        (list(&row.hints()))
    }
}

pub fn result(attempt: &Attempt) -> Markup {
    let errors = attempt.stderr().trim();
    html! { (attempt.summary()) @if !errors.is_empty() { pre { (errors) } } }
}

pub fn counterexample(small: &Counterexample) -> Markup {
    html! {
        h3 { "A small maze that shows the fault" }
        p { (small.attempt.summary()) }
        @if let Some(maze) = small.to_maze() { (maze_and_text(&maze)) }
    }
}

pub fn picture(maze: &Maze, details: &Details) -> Markup {
    let style = Style::fitting(maze.size(), PICTURE_PIXELS);
    match svg(&Picture::layered(&Analysis::of(maze), &Layers::default(), style, details), &Progress::default()) {
        Ok(drawing) => PreEscaped(drawing),
        Err(error) => html! { p { (error) } },
    }
}

pub fn maze_and_text(maze: &Maze) -> Markup {
    html! { (picture(maze, &Details::default())) details { summary { "maze.txt" } pre { (maze) } } }
}

pub fn list(lines: &[String]) -> Markup {
    html! { @if !lines.is_empty() { ul { @for line in lines { li { (line) } } } } }
}
