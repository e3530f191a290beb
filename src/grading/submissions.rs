//! Sorts the files that were handed in into one submission for each student.

use std::collections::BTreeMap;
use std::path::Path;

use super::canvas::CanvasName;
use super::python::{self, Student};
use super::runner::WINDOW_MODULES;
use super::teams::{are_strangers, is_section};
use super::upload::{Entry, Upload};
use crate::formats::grader::{ANSWER_FILE, MAZE_FILE};
use crate::formats::{FileError, disk};

/// Words in a file's name that mark it as the variation and not the main program.
pub const VARIATION_WORDS: [&str; 8] = ["adv", "bonus", "extra", "varia", "length", "short", "second", "part2"];
pub(super) const PACKAGE_FILE: &str = "__init__.py";

#[derive(Clone, Debug)]
pub struct Submission {
    /// The path as given or, inside a folder or zip, that path and the student's file or folder.
    pub program: String,
    pub canvas: Option<CanvasName>,
    pub students: Vec<Student>,
    /// The likeliest to be the main program comes first. There are none if nothing handed in is a program.
    pub sources: Vec<Source>,
    /// The sources that others import.
    pub modules: Vec<Source>,
}

#[derive(Clone, Debug)]
pub struct Source {
    /// Its path inside the submission, with `/` between the parts.
    pub name: String,
    pub bytes: Vec<u8>,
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
            let (canvas, source) = (CanvasName::parse(&name), Source { name, bytes: disk::read(path)? });
            return Ok(vec![Self::new(path.display().to_string(), canvas, vec![source])]);
        }
        let Upload { mut files, warnings: skipped, .. } = Upload::read(path, is_source)?;
        warnings.extend(skipped);
        let programs: Vec<&[String]> =
            files.iter().filter(|file| file.bytes.is_some()).map(|file| &file.parts[..]).collect();
        if programs.is_empty() {
            let reasons: String = warnings.iter().map(|why| format!("\n{why}")).collect();
            return Err(FileError::new(path, format!("no programs were found here.{reasons}")));
        }
        // Zipping a class's folder wraps it in one more. One student's own folder holds only their two files.
        let one_student = programs.len() <= 2
            && programs.iter().all(|parts| parts.len() == 2)
            && programs.iter().any(|parts| is_variation(&parts[1]));
        let wrapped = !one_student
            && !path.is_dir()
            && programs.iter().all(|parts| parts.len() > 1 && parts[0] == programs[0][0]);
        let (level, wrapper) = (usize::from(wrapped), programs[0][0].clone());
        files.retain(|file| file.parts.len() > level && (!wrapped || file.parts[0] == wrapper));
        Ok(Self::of_class(path, level, files, warnings))
    }

    /// Part `level` of each path names its owner, or a section of the class.
    fn of_class(root: &Path, level: usize, mut files: Vec<Entry>, warnings: &mut Vec<String>) -> Vec<Self> {
        // A loose file that is no program, such as a README, is nobody's submission.
        files.retain(|file| {
            file.bytes.is_some() || file.parts.len() > level + 1 || CanvasName::parse(&file.parts[level]).is_some()
        });
        let mut tops: Vec<String> = files.iter().map(|file| file.parts[level].clone()).collect();
        tops.dedup();
        let mut owners = BTreeMap::<String, Vec<Entry>>::new();
        for file in files {
            let top = &file.parts[level];
            let owner = CanvasName::parse(top).map(|canvas| format!("{}_{}", canvas.name, canvas.user));
            let varies = |main: &&String| {
                stem(top)
                    .strip_prefix(stem(main))
                    .is_some_and(|rest| rest.starts_with(['_', '-']) && is_variation(rest))
            };
            owners
                .entry(owner.or_else(|| tops.iter().find(varies).cloned()).unwrap_or(top.clone()))
                .or_default()
                .push(file);
        }
        let submissions = |files: Vec<Entry>| {
            if are_strangers(&files, level) {
                return files.into_iter().map(|file| Self::of_student(root, level, vec![file], warnings)).collect();
            }
            if is_section(&files, level) {
                Self::of_class(root, level + 1, files, warnings)
            } else {
                vec![Self::of_student(root, level, files, warnings)]
            }
        };
        owners.into_values().flat_map(submissions).collect()
    }

    fn of_student(root: &Path, level: usize, files: Vec<Entry>, warnings: &mut Vec<String>) -> Self {
        let downloads: Vec<CanvasName> =
            files.iter().filter_map(|file| CanvasName::parse(&file.parts[level])).collect();
        let (first, mut places, mut sources) = (files[0].parts[..=level].to_vec(), BTreeMap::new(), Vec::new());
        for Entry { parts, bytes } in files {
            let top = CanvasName::parse(&parts[level])
                .map_or(Some(parts[level].clone()), |download| download.file_among(&downloads));
            let Some(top) = top else {
                warnings.push(format!(
                    "{}: skipped {:?}, because a newer version was handed in",
                    root.display(),
                    parts.join("/")
                ));
                continue;
            };
            let name = [&[top], &parts[level + 1..]].concat().join("/");
            places.insert(name.clone(), parts[..=level].to_vec());
            sources.extend(bytes.map(|bytes| Source { name, bytes }));
        }
        let mut submission = Self::new(String::new(), None, sources);
        let place = submission.sources.first().and_then(|main| places.get(&main.name)).unwrap_or(&first);
        submission.program = place.iter().fold(root.to_owned(), |path, part| path.join(part)).display().to_string();
        submission.canvas = CanvasName::parse(&place[level]);
        submission.leave_out_common_folders();
        submission
    }

    fn new(program: String, canvas: Option<CanvasName>, mut sources: Vec<Source>) -> Self {
        // A program called turtle.py would import itself.
        let shadows = |source: &&mut Source| {
            WINDOW_MODULES.contains(&source.file_name()) && python::imports(&source.text(), source.file_name())
        };
        sources.iter_mut().filter(shadows).for_each(|source| source.name = source.name.replace(".py", "-program.py"));
        sources.sort_by_cached_key(|source| {
            let (text, name) = (source.text(), source.file_name());
            let lacks = [ANSWER_FILE, MAZE_FILE].map(|file| !text.contains(file));
            (
                lacks,
                is_variation(&source.name[source.name.find('/').unwrap_or(0)..]),
                source.name.matches('/').count(),
                name.len(),
            )
        });
        let imported = |module: &&Source| {
            module.file_name() == PACKAGE_FILE
                || sources.iter().any(|source| python::imports(&source.text(), module.file_name()))
        };
        let modules = sources.iter().filter(imported).cloned().collect();
        let students = sources.iter().map(|source| python::students(&source.text())).find(|team| !team.is_empty());
        Self { program, canvas, students: students.unwrap_or_default(), sources, modules }
    }

    fn leave_out_common_folders(&mut self) {
        let Some(first) = self.sources.first().map(|source| source.name.clone()) else { return };
        let mut folders = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
        let common = folders
            .find(|folder| self.sources.iter().all(|source| source.name.starts_with(folder)))
            .map_or(0, str::len);
        self.sources.iter_mut().chain(&mut self.modules).for_each(|source| source.name.replace_range(..common, ""));
    }

    /// The sources that may be the variation: all that are not `main` and that nothing imports.
    pub fn besides(&self, main: usize) -> Vec<&Source> {
        let is_module = |source: &Source| self.modules.iter().any(|module| module.name == source.name);
        self.sources
            .iter()
            .enumerate()
            .filter(|&(index, source)| index != main && !is_module(source))
            .map(|(_, source)| source)
            .collect()
    }

    /// Who handed it in, as briefly as can be told.
    pub fn owner(&self) -> String {
        self.canvas
            .as_ref()
            .map_or_else(|| stem(&disk::file_name(Path::new(&self.program))).to_owned(), |canvas| canvas.name.clone())
    }
}

impl Source {
    pub fn file_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }
}

pub(super) fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub(super) fn is_variation(name: &str) -> bool {
    VARIATION_WORDS.iter().any(|word| name.to_lowercase().contains(word))
}
