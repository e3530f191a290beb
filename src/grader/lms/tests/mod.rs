//! Mock downloads, each read as a folder and as a zip.

mod awkward;
mod plain;
mod systems;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use super::{Download, DownloadLayout, Submission};
use crate::fs::FileError;
use crate::progress::Progress;

/// Paths and contents. A path that ends in `/` is an empty folder.
type MockFiles<'a> = &'a [(&'a str, &'a [u8])];

const MAIN: &[u8] = b"open('maze.txt'); open('answer-maze.txt', 'w')";
const OTHER: &[u8] = b"pass";

#[derive(Default)]
struct Mock<'a> {
    files: MockFiles<'a>,
    forced: Option<DownloadLayout>,
    layout: Option<DownloadLayout>,
    /// The expected submissions, as [`summary`] writes them. An unmarked one adds ` ! ` and some words of the reason.
    /// Any other adds ` ~ ` and some words of each remark, and then of each doubt.
    rows: &'a [&'a str],
    /// Some words of each expected warning.
    warnings: &'a [&'a str],
}

#[track_caller]
fn check(mock: &Mock) {
    let folder = tempfile::tempdir().unwrap();
    write_files(&folder.path().join("class"), mock.files);
    check_path(&folder.path().join("class"), mock);
    check_zip(&zip(mock.files), mock);
}

#[track_caller]
fn check_zip(bytes: &[u8], mock: &Mock) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("class.zip"), bytes).unwrap();
    check_path(&folder.path().join("class.zip"), mock);
}

#[track_caller]
fn check_path(path: &Path, mock: &Mock) {
    let download = read(path, mock.forced).unwrap();
    let found: Vec<String> = download.submissions.iter().map(|submission| summary(path, submission)).collect();
    let expected: Vec<&str> = mock.rows.iter().map(|row| row.split(['!', '~']).next().unwrap().trim_end()).collect();
    assert_eq!(found, expected, "{path:?}");
    assert_eq!(Some(download.layout), mock.layout.or(mock.forced));
    assert_has_words(&download.warnings, mock.warnings);
    for (submission, row) in download.submissions.iter().zip(mock.rows) {
        assert_eq!(submission.unmarked.is_some(), submission.programs.is_empty());
        assert_has_words(submission.unmarked.as_slice(), &row.split(" ! ").skip(1).collect::<Vec<_>>());
        if submission.unmarked.is_none() {
            let doubts = submission.doubts.iter().map(|doubt| format!("{doubt:?}"));
            let sentences: Vec<String> = submission.remarks.iter().cloned().chain(doubts).collect();
            assert_has_words(&sentences, &row.split(" ~ ").skip(1).collect::<Vec<_>>());
        }
        let run = tempfile::tempdir().unwrap();
        for file in submission.files.load().unwrap() {
            assert!(!run.path().join(&file.name).exists(), "{}", file.name);
            write_files(run.path(), &[(&file.name, &file.bytes)]);
        }
    }
}

#[track_caller]
fn assert_has_words(sentences: &[String], words: &[&str]) {
    let has_all = sentences.iter().zip(words).all(|(sentence, words)| sentence.contains(words));
    assert!(has_all && sentences.len() == words.len(), "{sentences:#?} should have {words:#?}");
}

/// Describes a submission as `program = owner #id late [team]: programs in order + other files`
fn summary(download: &Path, submission: &Submission) -> String {
    let program = Path::new(&submission.program).strip_prefix(download).unwrap().display().to_string();
    let mut line = format!("{} = {}", program.replace('\\', "/"), submission.owner);
    if let Some(id) = &submission.id {
        line += &format!(" #{id}");
    }
    if submission.late {
        line += " late";
    }
    for student in &submission.students {
        line += &format!(" [{student}]");
    }
    if !submission.programs.is_empty() {
        line += &format!(": {}", submission.programs.join(", "));
        for file in submission.files.load().unwrap().iter().filter(|file| !submission.programs.contains(&file.name)) {
            line += &format!(" + {}", file.name);
        }
    }
    line
}

fn read(path: &Path, forced: Option<DownloadLayout>) -> Result<Download, FileError> {
    Download::read(path, forced, &|name| name.ends_with(".py"), &Progress::default())
}

fn write_files(folder: &Path, files: MockFiles) {
    for (name, bytes) in files {
        let path = folder.join(name);
        if name.ends_with('/') {
            fs::create_dir_all(path).unwrap();
        } else {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
}

fn zip(files: MockFiles) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn layout_named(code: &str) -> DownloadLayout {
    clap::ValueEnum::from_str(code, false).unwrap()
}

/// Returns a program whose header comment names one student.
fn signed(name: &str) -> Vec<u8> {
    [format!("### Team:\n###   - {name}\n").as_bytes(), MAIN].concat()
}
