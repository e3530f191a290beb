use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::input::{ReadFlags, each_file, with_folders_opened};
use super::progress_bar::with_bar;
use super::{Failure, Status, print_json};
use crate::solve::{Fairness, Unfairness};

/// Say whether a student who follows the handout gets each maze right (status 1 if not)
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mazewright check maze.txt\n  mazewright check --json tests/*.txt")]
pub struct Check {
    /// Maze files or folders of them, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadFlags,
}

impl Check {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        each_file(&with_folders_opened(&self.files)?, out, |file, out| {
            let (reading, _) = self.reading.load(file)?;
            let mut fairness = with_bar("Checking", |_| Fairness::of(&reading.maze));
            let is_judged = reading.course_format().is_none();
            if !is_judged {
                fairness.findings.clear();
            } else if !reading.canonical {
                fairness.findings.push(Unfairness::NotCanonical);
            }
            if self.json {
                let findings: Vec<_> =
                    fairness.findings.iter().map(|f| json!({"code": f.code(), "message": f.to_string()})).collect();
                let report = json!({
                    "file": file.display().to_string(),
                    "verdict": fairness.verdict,
                    "fair": is_judged.then(|| fairness.is_fair()),
                    "sweeps_needed": fairness.sweeps_needed,
                    "sweeps_allowed": fairness.sweeps_allowed,
                    "findings": findings,
                });
                print_json(out, &report)?;
            } else if !is_judged {
                let why = "fairness is not judged, because this is another course's format";
                writeln!(out, "{}: {}, {why}", file.display(), fairness.verdict)?;
            } else {
                let word = if fairness.is_fair() { "fair" } else { "unfair" };
                writeln!(out, "{}: {}, {word} ({})", file.display(), fairness.verdict, fairness.sweeps())?;
                for finding in &fairness.findings {
                    writeln!(out, "  {}: {finding}", finding.code())?;
                }
            }
            Ok(if fairness.is_fair() { Status::Done } else { Status::Found })
        })
    }
}
