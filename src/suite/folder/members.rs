use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::formats::{CourseFormat, Form, MAZE_FILE};
use crate::fs::{FileError, Stamp, disk};
use crate::maze::{Case, Details};
use crate::suite::exported::{ANSWERS, DOCUMENT, MANIFEST};
use crate::suite::files::{SuiteFiles, SuiteLayout, read_like};

/// The files of a folder as they were when last read or written. It is part of a recovery copy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Folder {
    /// Where the files of new cases go.
    pub path: PathBuf,
    /// It has a manifest and expected answers, which a save keeps true.
    pub is_export: bool,
    pub(super) members: Vec<Member>,
    /// The stamps of the answer files, and of an export's manifest and suite file, which people edit by hand.
    /// A recovery copy does not keep them, so a save after a recovery asks before it replaces the last two.
    #[serde(skip)]
    pub(super) lists: HashMap<PathBuf, Option<Stamp>>,
    /// A hash of the other course's format that the files had when they were read.
    #[serde(default)]
    pub(super) format: Option<u64>,
    /// The format that the user gave for files that cannot be read alone.
    #[serde(default)]
    pub sample: Option<CourseFormat>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Member {
    pub name: String,
    pub path: PathBuf,
    pub kind: MemberKind,
    pub answer: Option<PathBuf>,
    pub stamp: Option<Stamp>,
    pub fingerprint: CaseFingerprint,
    /// It is a `maze.txt` that had to be repaired, so a student's program may see another maze.
    #[serde(skip)]
    pub is_unclean: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum MemberKind {
    MazeTxt,
    Ron,
    /// A file in another course's format, or in a form that is only read.
    Other,
}

/// Tells whether a case has changed. Another release may hash differently, which at worst writes a file again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct CaseFingerprint {
    pub maze: u64,
    pub details: u64,
}

impl Folder {
    pub fn new(path: &Path, read: &SuiteFiles) -> Self {
        let mut members = Vec::new();
        for (case, file) in read.suite.cases.iter().zip(&read.files) {
            let kind = match file.form {
                Form::MazeTxt if file.format.is_none() => MemberKind::MazeTxt,
                Form::Ron => MemberKind::Ron,
                Form::MazeTxt | Form::Other => MemberKind::Other,
            };
            let is_unclean = kind == MemberKind::MazeTxt && !file.canonical;
            members.push(Member { is_unclean, ..Member::new(case, file.path.clone(), kind, file.answer.clone()) });
        }
        let is_export = matches!(read.layout, SuiteLayout::Export);
        let mut folder = Self {
            path: path.to_owned(),
            is_export,
            members,
            lists: HashMap::new(),
            format: read.suite.info.format.as_ref().map(hash),
            sample: read.sample.clone(),
        };
        if read.layout == SuiteLayout::FlatExport {
            folder.lists.insert(path.join(ANSWERS), None);
        }
        folder.stamp_lists();
        folder
    }

    pub fn maze_files(&self) -> Vec<PathBuf> {
        self.members.iter().map(|member| member.path.clone()).collect()
    }

    /// Reads `sources` again, and returns the names of the files that another program has changed, added or removed.
    pub fn files_changed_by_others(&self, sources: &[PathBuf]) -> Result<Vec<String>, FileError> {
        let now = read_like(sources, self.sample.as_ref(), &mut |_| {})?;
        let mut missing: HashMap<&PathBuf, &Member> =
            self.members.iter().map(|member| (&member.path, member)).collect();
        let mut changed = BTreeSet::new();
        for (case, file) in now.suite.cases.iter().zip(&now.files) {
            let is_same = missing.remove(&file.path).is_some_and(|member| {
                // The details can also differ because the file has no place for them.
                let fingerprint = CaseFingerprint::of(case);
                fingerprint.maze == member.fingerprint.maze
                    && (fingerprint.details == member.fingerprint.details || !member.has_changed_on_disk())
            });
            if !is_same {
                changed.insert(&file.path);
            }
        }
        changed.extend(missing.into_keys());
        changed.extend(self.lists.iter().filter(|(path, stamp)| Stamp::of(path) != **stamp).map(|(path, _)| path));
        let name = |path: &PathBuf| path.strip_prefix(&self.path).unwrap_or(path).display().to_string();
        Ok(changed.into_iter().map(name).collect())
    }

    pub fn unclean_files(&self) -> Vec<&Path> {
        self.members.iter().filter(|member| member.is_unclean).map(|member| member.path.as_path()).collect()
    }

    /// A save of the result writes the unclean files too, since their mazes seem to have changed.
    pub fn to_be_cleaned(&self) -> Self {
        let mut folder = self.clone();
        for member in folder.members.iter_mut().filter(|member| member.is_unclean) {
            member.fingerprint.maze = !member.fingerprint.maze;
        }
        folder
    }

    pub(super) fn stamp_lists(&mut self) {
        let mut paths: Vec<PathBuf> = self.members.iter().filter_map(|member| member.answer.clone()).collect();
        if self.is_export {
            paths.extend([MANIFEST, DOCUMENT].map(|name| self.path.join(name)));
        }
        let answers = self.path.join(ANSWERS);
        // Files that were chosen one by one may be only some of a flat export's, and then its list is left alone.
        if self.lists.contains_key(&answers) {
            paths.push(answers);
        }
        self.lists = paths.into_iter().map(|path| (path.clone(), Stamp::of(&path))).collect();
    }

    pub(super) fn is_changed_list(&self, path: &Path) -> bool {
        let is_list = [MANIFEST, DOCUMENT, ANSWERS].iter().any(|name| path == self.path.join(name));
        is_list && path.exists() && self.lists.get(path) != Some(&Stamp::of(path))
    }
}

impl Member {
    pub fn new(case: &Case, path: PathBuf, kind: MemberKind, answer: Option<PathBuf>) -> Self {
        let name = case.details.name.clone();
        Self {
            name,
            stamp: Stamp::of(&path),
            path,
            kind,
            answer,
            fingerprint: CaseFingerprint::of(case),
            is_unclean: false,
        }
    }

    /// Whether another program has written the file since.
    pub fn has_changed_on_disk(&self) -> bool {
        Stamp::of(&self.path).is_some_and(|stamp| Some(stamp) != self.stamp)
    }

    /// What carries the case's name: the folder of a `NAME/maze.txt`, or else the file.
    pub fn named_path(&self) -> &Path {
        let folder = disk::folder_of(&self.path);
        if disk::file_name(&self.path) == MAZE_FILE && disk::file_name(folder) == self.name {
            folder
        } else {
            &self.path
        }
    }
}

impl CaseFingerprint {
    pub fn of(Case { details, maze }: &Case) -> Self {
        let Details { name, notes, points, visibility, intended, symbols } = details;
        Self {
            maze: hash((maze.size(), maze.ends(), maze.open().tiles(), maze.minotaurs().tiles(), symbols)),
            details: hash((name, notes, points.to_bits(), visibility.code(), intended)),
        }
    }
}

pub(super) fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
