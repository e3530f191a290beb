//! A suite as an autograder for Gradescope. The script inside it is `assets/grading/autograder.py`.

use std::io::{Cursor, Write};
use std::time::Duration;

use serde_json::json;
use zip::write::SimpleFileOptions;

use super::marks::TIERS;
use super::runner::{MAX_PROMPTS, NO_WINDOW, WINDOW_MODULES};
use super::submissions::VARIATION_WORDS;
use super::{Error, Exam, PreparedCase};

/// The Pythons that submissions may be written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Python {
    Two,
    Three,
    /// Whichever gives the student the better mark.
    #[default]
    Either,
}

pub fn zip(exam: &Exam, python: Python, timeout: Option<Duration>) -> Result<Vec<u8>, Error> {
    if !exam.suite.info.accepted.is_empty() {
        let codes = crate::words::list(exam.suite.info.accepted.iter().map(|code| code.code()));
        return Err(Error::Setup(format!(
            "this suite accepts {codes}, which the autograder cannot do, so its marks would be too low. \
             Accept no slips in the suite's settings, or grade the class here."
        )));
    }
    let pythons: &[&str] = match python {
        Python::Two => &["python2"],
        Python::Three => &["python3"],
        Python::Either => &["python2", "python3"],
    };
    let case = |question: &PreparedCase| {
        json!({
            "name": question.name(),
            "maze": String::from_utf8_lossy(&question.bytes),
            "expected": question.expected(),
            "lengths": question.lengths(),
            "points": question.case.details.points,
            "visibility": question.case.details.visibility,
            "max_prompts": MAX_PROMPTS,
            "seconds": timeout.unwrap_or(question.time_limit()).as_secs_f64(),
        })
    };
    let suite = json!({
        "pythons": pythons,
        "marking": exam.suite.info.marking,
        "rubric": TIERS.into_iter().zip(exam.tier_points()).map(|(tier, points)| (tier.to_owned(), json!(points))).collect::<serde_json::Map<_, _>>(),
        "variation_words": VARIATION_WORDS,
        "window_modules": WINDOW_MODULES,
        "cases": exam.questions.iter().map(case).collect::<Vec<_>>(),
    });
    let setup =
        format!("#!/usr/bin/env bash\nset -e\napt-get update\napt-get install -y python3 {}\n", pythons.join(" "));
    let files = [
        ("setup.sh", 0o755, setup.as_str()),
        ("run_autograder", 0o755, include_str!("../../assets/grading/run_autograder")),
        ("autograder.py", 0o644, include_str!("../../assets/grading/autograder.py")),
        ("no_window.py", 0o644, NO_WINDOW),
        ("suite.json", 0o600, &suite.to_string()),
    ];
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, mode, text) in files {
            zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
            zip.write_all(text.as_bytes())?;
        }
        Ok(zip.finish()?.into_inner())
    };
    Ok(write().expect("a zip always writes into memory"))
}
