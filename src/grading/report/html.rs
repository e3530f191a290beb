//! Self-contained pages. Everything that comes from a user goes through `escaped`, and the pages allow no script.

use std::cell::OnceCell;

use crate::formats::folder::Tree;
use crate::formats::names;
use crate::grading::{Attempt, Grading, Outcome, PreparedCase, Report};
use crate::maze::{Details, Maze, Visibility};
use crate::progress::Progress;
use crate::render::{Layers, Picture, Style, svg};
use crate::solve::Analysis;
use crate::words::escaped;

const PICTURE_PIXELS: usize = 420;
const MAX_SOURCE_CHARS: usize = 100_000;

pub fn staff_page(grading: &Grading) -> String {
    let exam = &grading.exam;
    let mut body = list(
        exam.unfair
            .iter()
            .map(|line| format!("Unfair case:{line}"))
            .chain(grading.unreadable.iter().chain(&grading.warnings).cloned()),
    );
    body += &format!(
        "<table><tr><th>Program<th>Students<th>Passed<th>Points of {}<th>Failures<th>Likely mistake",
        exam.most_points()
    );
    for (index, report) in grading.reports.iter().enumerate() {
        let likely = report.likely.iter().map(|mistake| mistake.id).collect::<Vec<_>>().join(" or ");
        let cells = [
            report.students_text(),
            format!("{}/{}", report.passed(), report.attempts.len()),
            report.points_text(),
            report.failures_text(),
            likely,
        ];
        body += &format!("\n<tr><td><a href=\"#p{index}\">{}</a>", escaped(&report.submission.program));
        body.extend(cells.iter().map(|cell| format!("<td>{}", escaped(cell))));
    }
    body += "</table>\n";
    for (index, report) in grading.reports.iter().enumerate() {
        let submission = &report.submission;
        body += &format!(
            "<section id=\"p{index}\"><h2>{}</h2>{}",
            escaped(&submission.program),
            overview(grading, report, report.staff_lines())
        );
        let noted = exam
            .questions
            .iter()
            .enumerate()
            .zip(&report.attempts)
            .filter(|(_, attempt)| is_failure(attempt) || attempt.note.is_some());
        let noted: Vec<String> = noted
            .map(|((case, question), attempt)| {
                format!("<li><a href=\"#c{case}\">{}</a>: {}", escaped(question.name()), result(question, attempt))
            })
            .collect();
        body.extend((!noted.is_empty()).then(|| {
            format!(
                "<details><summary>Cases to look at ({})</summary><ul>{}</ul></details>",
                noted.len(),
                noted.concat()
            )
        }));
        body += &counterexample(report);
        for source in &submission.sources {
            let text: String = source.text().chars().take(MAX_SOURCE_CHARS).collect();
            body += &format!(
                "<details><summary>Source of {}</summary><pre>{}</pre></details>",
                escaped(&source.name),
                escaped(&text)
            );
        }
        body += "</section>\n";
    }
    body += "<section><h2>Cases that were failed</h2>";
    for (case, question) in exam
        .questions
        .iter()
        .enumerate()
        .filter(|(case, _)| grading.reports.iter().any(|report| is_failure(&report.attempts[*case])))
    {
        body += &format!("<span id=\"c{case}\">{}</span>", picture(&question.case.maze, &question.case.details));
    }
    page(&format!("Grades: {}", exam.suite.info.name), &(body + "</section>"))
}

/// A page for each submission. Hidden cases are counted, and nothing of them is shown.
pub fn feedback_pages(grading: &Grading) -> Tree {
    let (questions, mut tree) = (&grading.exam.questions, Tree::default());
    let owners: Vec<String> = grading.reports.iter().map(|report| report.submission.owner()).collect();
    let pictures = vec![OnceCell::new(); questions.len()];
    let is_hidden = |question: &PreparedCase| question.case.details.visibility == Visibility::Hidden;
    for (report, file) in grading.reports.iter().zip(names::file_names(owners.iter().map(String::as_str))) {
        let failed =
            questions.iter().zip(&report.attempts).zip(&pictures).filter(|((_, attempt), _)| is_failure(attempt));
        let (hidden, shown): (Vec<_>, Vec<_>) = failed.partition(|((question, _), _)| is_hidden(question));
        let mut body = overview(grading, report, Vec::new());
        if !hidden.is_empty() {
            body +=
                &format!("<p>It also failed {}, not shown here.</p>", crate::words::count(hidden.len(), "hidden case"));
        }
        // A maze that hardly shrank may be a hidden case itself.
        if hidden.iter().all(|((question, _), _)| {
            report.counterexample.as_ref().is_none_or(|small| small.maze.size() != question.case.maze.size())
        }) {
            body += &counterexample(report);
        }
        for ((question, attempt), drawn) in shown {
            let picture =
                drawn.get_or_init(|| picture(&question.case.maze, &Details::default()) + &as_text(&question.case.maze));
            body += &format!(
                "<section><h2>{}</h2><p>{}</p>{picture}</section>\n",
                escaped(question.name()),
                result(question, attempt)
            );
        }
        tree.add(format!("{file}.html"), page(&format!("Feedback for {}", report.submission.owner()), &body));
    }
    tree
}

fn is_failure(attempt: &Attempt) -> bool {
    ![Outcome::Pass, Outcome::NeedsPython2].contains(&attempt.outcome)
}

fn overview(grading: &Grading, report: &Report, for_staff: Vec<String>) -> String {
    let [students, marks] =
        [report.students_text(), report.marks_text(&grading.exam)].map(|text| escaped(&text).to_string());
    format!("<p>{students}</p><p><b>{marks}</b></p>{}", list(report.hints().chain(for_staff)))
}

fn result(question: &PreparedCase, attempt: &Attempt) -> String {
    let errors = Some(attempt.errors.trim())
        .filter(|errors| !errors.is_empty())
        .map(|errors| format!("<pre>{}</pre>", escaped(errors)));
    escaped(&attempt.summary(question.expected())) + &errors.unwrap_or_default()
}

fn counterexample(report: &Report) -> String {
    report.counterexample.as_ref().map_or_else(String::new, |small| {
        let summary = escaped(&small.attempt.summary(small.expected));
        format!(
            "<h3>A small maze that shows the fault</h3><p>{summary}</p>{}{}",
            picture(&small.maze, &Details::default()),
            as_text(&small.maze)
        )
    })
}

fn picture(maze: &Maze, details: &Details) -> String {
    let picture =
        Picture::layered(&Analysis::of(maze), &Layers::default(), Style::fitting(maze.size(), PICTURE_PIXELS), details);
    svg(&picture, &Progress::default()).unwrap_or_else(|error| format!("<p>{error}</p>"))
}

fn as_text(maze: &Maze) -> String {
    format!("<details><summary>maze.txt</summary><pre>{maze}</pre></details>")
}

fn list(lines: impl Iterator<Item = String>) -> String {
    let items: String = lines.map(|line| format!("<li>{}", escaped(&line))).collect();
    if items.is_empty() { items } else { format!("<ul>{items}</ul>") }
}

fn page(title: &str, body: &str) -> String {
    let (title, style) =
        (escaped(title.trim_end_matches([':', ' '])), include_str!("../../../assets/grading/report.css"));
    format!(
        "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <meta name=\"viewport\" content=\"width=device-width\"><title>{title}</title>\n<style>\n{style}</style></head>\n\
         <body><h1>{title}</h1>\n{body}</body></html>\n"
    )
}
