use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::input::each_file;
use super::progress_bar::with_bar;
use super::{Failure, Status, print_json, tell};
use crate::fs::FileError;
use crate::maze::Verdict;
use crate::solve::Fairness;
use crate::suite::exported::is_export;
use crate::suite::files::{self, FileWarning, SuiteLayout};
use crate::suite::listing::{SkipReason, maze_files};
use crate::words::{count, printable};

#[derive(clap::Args)]
pub struct Verify {
    /// A .ron suite, an exported folder, or a folder of maze files; subfolders count too
    suite: PathBuf,
    /// Print one JSON object for each maze
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    file: String,
    name: &'a str,
    verdict: Verdict,
    intended: Option<Verdict>,
    agrees: Option<bool>,
    /// `None` in another course's format.
    fair: Option<bool>,
}

impl Verify {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        let mut sources = Vec::new();
        collect(&self.suite, &mut sources)?;
        if sources.is_empty() {
            return Err(FileError::new(
                &self.suite,
                "this folder holds no mazes. Give a suite or a folder of maze files.",
            )
            .into());
        }
        let mut agreements = Vec::new();
        let status = each_file(&sources, out, |source, out| {
            let read = files::read_with_files(&[source.to_owned()], &mut tell)?;
            let mut status = Status::Done;
            for (case, file) in read.suite.cases.iter().zip(&read.files) {
                let fairness = with_bar("Checking", |_| Fairness::of(&case.maze));
                let intended = case.details.intended;
                let report = Report {
                    file: file.path.display().to_string(),
                    name: &case.details.name,
                    verdict: fairness.verdict,
                    intended,
                    agrees: intended.map(|intended| intended == fairness.verdict),
                    fair: file.format.is_none().then(|| fairness.is_fair() && file.canonical),
                };
                if self.json {
                    print_json(out, &report)?;
                } else {
                    writeln!(out, "{}", printable(&report.line(read.layout)))?;
                }
                agreements.push(report.agrees);
                if report.agrees == Some(false) {
                    status = Status::Found;
                }
            }
            Ok(status)
        })?;
        if !self.json {
            let [wrong, unstated] =
                [Some(false), None].map(|kind| agreements.iter().filter(|&&agrees| agrees == kind).count());
            writeln!(
                out,
                "{}: {wrong} mismatched, {unstated} with no intended verdict",
                count(agreements.len(), "maze")
            )?;
        }
        Ok(status)
    }
}

impl Report<'_> {
    fn line(&self, layout: SuiteLayout) -> String {
        let case = if layout == SuiteLayout::SuiteFile { format!(", case {}", self.name) } else { String::new() };
        let comparison = match self.intended {
            None => "no intended verdict".to_owned(),
            Some(intended) if intended == self.verdict => "as intended".to_owned(),
            Some(intended) => format!("but its INTENDED VERDICT is {intended}"),
        };
        format!(
            "{}{case}: {}, {comparison}{}",
            self.file,
            self.verdict,
            if self.fair == Some(false) { ", unfair" } else { "" }
        )
    }
}

/// Adds the files and exports at or under `path`. Each is read by itself, so that a bad one does not stop the rest.
fn collect(path: &Path, sources: &mut Vec<PathBuf>) -> Result<(), FileError> {
    if !path.is_dir() || is_export(path) {
        sources.push(path.to_owned());
        return Ok(());
    }
    let mut exports = Vec::new();
    sources.extend(maze_files(path, &mut |skipped| match skipped.reason {
        // A link is not followed here, since it could lead in a circle.
        SkipReason::Export if !skipped.path.is_symlink() => exports.push(skipped.path),
        _ => tell(FileWarning::from(skipped)),
    })?);
    exports.iter().try_for_each(|export| collect(export, sources))
}
