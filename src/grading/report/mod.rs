//! A grading run for its readers: the terminal, scripts, the gradebook, staff and students.

mod html;

pub use html::{feedback_pages, staff_page};
use serde_json::{Value, json};

use super::marks::TIERS;
use super::{Exam, Grading, Outcome, Report};
use crate::formats::names;
use crate::maze::Marking;
use crate::words::printable;

impl Report {
    pub fn points_text(&self) -> String {
        self.marks.as_ref().map_or("unmarked".to_owned(), |marks| marks.points.to_string())
    }

    /// The cases passed and the points, with what each tier gave.
    pub fn marks_text(&self, exam: &Exam) -> String {
        let tier = |((name, points), worth): ((&str, Option<f64>), f64)| Some(format!("{name} {} of {worth}", points?));
        let tiers: Vec<String> = self.tiers(exam).into_iter().zip(exam.tier_points()).filter_map(tier).collect();
        let tiers = if tiers.is_empty() { String::new() } else { format!(" ({})", tiers.join(", ")) };
        let points = self
            .marks
            .as_ref()
            .map_or("Not marked".to_owned(), |marks| format!("Points: {} of {}", marks.points, exam.most_points()));
        format!("Passed {} of {} cases. {points}{tiers}.", self.passed(), self.attempts.len())
    }

    pub fn students_text(&self) -> String {
        self.submission.students.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
    }

    /// Where several mistakes give these answers, the program probably makes just one of them.
    pub fn hints(&self) -> impl Iterator<Item = String> {
        let leads = std::iter::once("Likely").chain(std::iter::repeat("Or else"));
        leads.zip(&self.likely).map(|(lead, mistake)| format!("{lead} {}: {}", mistake.id, mistake.hint))
    }

    /// For staff alone: the notes, and the files that a person must mark.
    pub fn remarks(&self) -> Vec<String> {
        let review = self.for_review.iter().map(|file| format!("For a person to mark: {file}."));
        self.notes.iter().cloned().chain(review).collect()
    }

    /// For staff alone: a line for each slip that they may accept.
    pub fn review_lines(&self) -> impl Iterator<Item = String> {
        self.review.iter().map(|item| {
            format!(
                "To review, {}: {} Points if accepted: {}.",
                item.code.code(),
                item.message(),
                item.points_if_accepted
            )
        })
    }

    /// All that staff should read about it.
    fn staff_lines(&self) -> Vec<String> {
        self.review_lines().chain(self.remarks()).collect()
    }

    /// Such as `3 wrong, 1 crash`.
    pub fn failures_text(&self) -> String {
        let counted = [Outcome::Wrong, Outcome::Crash, Outcome::Timeout, Outcome::NoAnswer, Outcome::NeedsPython2].map(
            |outcome| {
                let count = self.attempts.iter().filter(|attempt| attempt.outcome == outcome).count();
                (count > 0).then(|| format!("{count} {outcome}"))
            },
        );
        counted.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn tiers(&self, exam: &Exam) -> Vec<(&'static str, Option<f64>)> {
        let tiers = TIERS.into_iter().enumerate().filter(|_| exam.suite.info.marking == Marking::Rubric);
        tiers.map(|(index, tier)| (tier, self.marks.as_ref().map(|marks| marks.tiers[index]))).collect()
    }
}

impl super::Attempt {
    /// What came of it, in a few words.
    pub fn summary(&self, expected: crate::Verdict) -> String {
        let got = self.got.as_deref().unwrap_or("no answer");
        format!("expected {expected}, got {got}. {}", self.note.as_deref().unwrap_or_default()).trim_end().to_owned()
    }
}

pub fn table(grading: &Grading) -> String {
    let (exam, mut text) = (&grading.exam, String::new());
    let width =
        grading.reports.iter().map(|report| report.submission.program.chars().count()).max().unwrap_or(0).max(7);
    text += &format!("{:width$}  {:>6}  {:>8}  Failures\n", "Program", "Passed", format!("Of {}", exam.most_points()));
    for report in &grading.reports {
        let passed = format!("{}/{}", report.passed(), report.attempts.len());
        let line = format!(
            "{:width$}  {passed:>6}  {:>8}  {}",
            report.submission.program,
            report.points_text(),
            report.failures_text()
        );
        let mut lines = vec![line, format!("  {}", report.students_text())];
        let results = || exam.questions.iter().zip(&report.attempts);
        let failed = results().find(|(_, attempt)| ![Outcome::Pass, Outcome::NeedsPython2].contains(&attempt.outcome));
        if let Some((question, attempt)) = failed.or(results().find(|(_, attempt)| attempt.note.is_some())) {
            lines.push(format!("  {}: {}", question.name(), attempt.summary(question.expected())));
            lines.extend(
                attempt.errors.lines().rfind(|line| !line.trim().is_empty()).map(|line| format!("    {line:.160}")),
            );
        }
        lines.extend(report.hints().map(|hint| format!("  {hint}")));
        lines.extend(report.staff_lines().iter().map(|remark| format!("  {remark}")));
        if let Some(small) = &report.counterexample {
            lines.push(format!("  On this maze: {}", small.attempt.summary(small.expected)));
            lines.extend(small.maze.to_string().lines().map(|row| format!("    |{row}|")));
        }
        text.extend(lines.iter().filter(|line| !line.trim().is_empty()).map(|line| printable(line.trim_end()) + "\n"));
    }
    text
}

pub fn json(exam: &Exam, report: &Report) -> Value {
    // Whole points print as whole numbers.
    let number = |points: Option<f64>| {
        points.map(|points| if points.fract() == 0.0 { json!(points as u64) } else { json!(points) })
    };
    let cases = exam.questions.iter().zip(&report.attempts).map(|(question, attempt)| {
        json!({
            "name": question.name(), "expected": question.expected(), "got": attempt.got,
            "outcome": attempt.outcome.to_string(), "note": attempt.note, "stderr": attempt.errors,
        })
    });
    let mut review: Vec<Value> = Vec::from_iter(report.review.iter().map(|item| {
        json!({"code": item.code.code(), "message": item.message(), "points_if_accepted": number(Some(item.points_if_accepted))})
    }));
    if report.marks.is_none() {
        review.push(json!({"code": "unmarked", "message": report.notes.join(" "), "points_if_accepted": null}));
    }
    json!({
        "program": report.submission.program,
        "students": report.submission.students.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "passed": report.passed(),
        "total": report.attempts.len(),
        "points": number(report.marks.as_ref().map(|marks| marks.points)),
        "rubric": report.tiers(exam).into_iter().map(|(tier, points)| (tier.to_owned(), json!(number(points)))).collect::<serde_json::Map<_, _>>(),
        "cases": cases.collect::<Vec<_>>(),
        "likely_mistakes": report.likely.iter().map(|mistake| mistake.id).collect::<Vec<_>>(),
        "counterexample": report.counterexample.as_ref().map(|small| small.maze.to_string()),
        "for_review": report.for_review,
        "review": review,
        "notes": report.notes,
    })
}

/// A row for each submission. An unmarked one has empty points, never 0.
pub fn csv(grading: &Grading) -> Vec<u8> {
    let row = |report: &Report| {
        let (submission, points) =
            (&report.submission, |points: Option<f64>| points.map(|points| points.to_string()).unwrap_or_default());
        let ids: Vec<&str> = submission.students.iter().filter_map(|student| student.id.as_deref()).collect();
        let mut cells = vec![
            ("program", submission.program.clone()),
            ("students", report.students_text()),
            ("ids", ids.join("; ")),
            ("canvas_id", submission.canvas.as_ref().map(|canvas| canvas.user.clone()).unwrap_or_default()),
            ("passed", report.passed().to_string()),
            ("total", report.attempts.len().to_string()),
        ];
        cells.extend(report.tiers(&grading.exam).into_iter().map(|(tier, earned)| (tier, points(earned))));
        cells.push(("points", points(report.marks.as_ref().map(|marks| marks.points))));
        cells.push(("likely_mistakes", report.likely.iter().map(|mistake| mistake.id).collect::<Vec<_>>().join("; ")));
        cells.push(("notes", report.staff_lines().join(" ")));
        cells.into_iter().unzip::<_, _, Vec<&str>, Vec<String>>()
    };
    let header = grading.reports.first().map(|report| row(report).0.into_iter().map(str::to_owned).collect());
    names::csv(header.into_iter().chain(grading.reports.iter().map(|report| row(report).1)))
}
