//! Sorts the files that were handed in into one submission for each student.

use std::collections::BTreeMap;
use std::path::Path;

use super::python::{self, Student};
use super::upload::Upload;
use crate::formats::{FileError, disk};

/// Words in a file's name that mark it as the variation and not the main program.
pub const VARIATION_WORDS: [&str; 8] = ["adv", "bonus", "extra", "varia", "length", "short", "second", "part2"];

#[derive(Clone, Debug)]
pub struct Submission {
    /// The path as given or, inside a folder or zip, that path and the student's file or folder.
    pub program: String,
    pub canvas: Option<Canvas>,
    pub students: Vec<Student>,
    pub main: Source,
    /// Its other files that nothing imports: the variation, if there is one.
    pub others: Vec<Source>,
    /// Its files that others import.
    pub modules: Vec<Source>,
}

#[derive(Clone, Debug)]
pub struct Source {
    /// A bare file name.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// What Canvas puts in front of a download's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    pub name: String,
    pub user: String,
    pub late: bool,
    attachment: u64,
}

impl Submission {
    /// The submissions at `path`, which is one program, or a folder or zip with a file or a folder for each student.
    pub fn find(
        path: &Path,
        is_source: &dyn Fn(&str) -> bool,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<Self>, FileError> {
        if !path.is_dir() && disk::extension(path) != "zip" {
            let name = disk::file_name(path);
            let canvas = Canvas::parse(&name).map(|(canvas, _)| canvas);
            return Ok(vec![Self::new(
                path.display().to_string(),
                canvas,
                vec![Source { name, bytes: disk::read(path)? }],
            )]);
        }
        let Upload { files, warnings: skipped, .. } = Upload::read(path, is_source)?;
        warnings.extend(skipped);
        if files.is_empty() {
            return Err(FileError::new(
                path,
                format!(
                    "no programs were found here.{}",
                    warnings.iter().map(|why| format!("\n{why}")).collect::<String>()
                ),
            ));
        }
        // Zipping a class's folder wraps it in one more. One student's own folder holds only their two files.
        let one_student = files.len() <= 2
            && files.iter().all(|(parts, _)| parts.len() == 2)
            && (path.is_dir() || files.iter().any(|(parts, _)| is_variation(&parts[1])));
        let wrapped = !one_student
            && !path.is_dir()
            && files.iter().all(|(parts, _)| parts.len() > 1 && parts[0] == files[0].0[0]);
        let level = usize::from(wrapped);

        let tops: Vec<String> = files.iter().map(|(parts, _)| parts[level].clone()).collect();
        let mut owners = BTreeMap::<String, Vec<_>>::new();
        for (parts, bytes) in files {
            let top = &parts[level];
            let owner = Canvas::parse(top).map(|(canvas, _)| format!("{}_{}", canvas.name, canvas.user));
            let main_file = tops.iter().find(|main| {
                stem(top)
                    .strip_prefix(stem(main))
                    .is_some_and(|rest| rest.starts_with(['_', '-']) && is_variation(rest))
            });
            owners.entry(owner.or(main_file.cloned()).unwrap_or(top.clone())).or_default().push((parts, bytes));
        }
        Ok(owners.into_values().map(|files| Self::of_student(path, level, files)).collect())
    }

    fn of_student(root: &Path, level: usize, mut files: Vec<(Vec<String>, Vec<u8>)>) -> Self {
        let canvas_of = |parts: &[String]| Canvas::parse(&parts[level]).map(|(canvas, _)| canvas);
        // Of the versions of a resubmitted file, the newest comes last and replaces the others.
        files.sort_by_key(|(parts, _)| canvas_of(parts).map(|canvas| canvas.attachment));
        let (mut sources, mut places) = (BTreeMap::new(), BTreeMap::new());
        for (parts, bytes) in files {
            let given = &parts[parts.len() - 1];
            let name = Canvas::parse(given).map_or(given.clone(), |(_, name)| name);
            places.insert(name.clone(), parts);
            sources.insert(name.clone(), Source { name, bytes });
        }
        let mut submission = Self::new(String::new(), None, sources.into_values().collect());
        let parts = &places[&submission.main.name];
        submission.program =
            parts[..=level].iter().fold(root.to_owned(), |path, part| path.join(part)).display().to_string();
        submission.canvas = canvas_of(parts);
        submission
    }

    fn new(program: String, canvas: Option<Canvas>, mut sources: Vec<Source>) -> Self {
        sources
            .sort_by_key(|source| (!source.text().contains("maze.txt"), is_variation(&source.name), source.name.len()));
        let imported =
            |module: &Source| sources.iter().any(|source| python::imports(&source.text(), stem(&module.name)));
        let modules: Vec<Source> = sources.iter().filter(|module| imported(module)).cloned().collect();
        let others = sources[1..].iter().filter(|source| !imported(source)).cloned().collect();
        let students = sources.iter().map(|source| python::students(&source.text())).find(|team| !team.is_empty());
        Self { program, canvas, students: students.unwrap_or_default(), main: sources.swap_remove(0), others, modules }
    }

    /// Who handed it in, as briefly as can be told.
    pub fn owner(&self) -> String {
        self.canvas
            .as_ref()
            .map_or_else(|| stem(&disk::file_name(Path::new(&self.program))).to_owned(), |canvas| canvas.name.clone())
    }
}

impl Source {
    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }
}

impl Canvas {
    /// Splits `name[_LATE]_userid_attachmentid_file.py`, and drops the `-1` of a resubmission from the file's name.
    fn parse(download: &str) -> Option<(Self, String)> {
        let parts: Vec<&str> = download.split('_').collect();
        let is_id = |part: &str| part.parse::<u64>().is_ok();
        let at = (1..parts.len().saturating_sub(2)).find(|&at| is_id(parts[at]) && is_id(parts[at + 1]))?;
        let late = at > 1 && parts[at - 1].eq_ignore_ascii_case("late");
        let canvas = Self {
            name: parts[..at - usize::from(late)].join("_"),
            user: parts[at].to_owned(),
            late,
            attachment: parts[at + 1].parse().ok()?,
        };
        let file = parts[at + 2..].join("_");
        let first = stem(&file).rsplit_once('-').filter(|(first, number)| !first.is_empty() && is_id(number));
        let name = first.map_or(file.clone(), |(first, _)| format!("{first}{}", &file[stem(&file).len()..]));
        (!name.is_empty() && !name.starts_with('.')).then_some((canvas, name))
    }
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn is_variation(name: &str) -> bool {
    VARIATION_WORDS.iter().any(|word| name.to_lowercase().contains(word))
}
