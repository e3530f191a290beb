use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::formats::grader::MAZE_FILE;
use crate::formats::suite::{DOCUMENT, Layout, MANIFEST, SuiteFiles};
use crate::formats::{Form, disk};
use crate::maze::{Case, Details};
use crate::workspace::Stamp;

/// The files of a folder as they were when last read or written. It is part of a recovery copy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Folder {
    /// Where the files of new cases go.
    pub path: PathBuf,
    /// It has a manifest and expected answers, which a save keeps true.
    pub is_export: bool,
    pub(super) members: Vec<Member>,
    /// An export's manifest and suite file, which people edit by hand. After a recovery they count as changed.
    #[serde(skip)]
    pub(super) lists: HashMap<PathBuf, Option<Stamp>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Member {
    pub name: String,
    pub path: PathBuf,
    pub kind: MemberKind,
    pub answer: Option<PathBuf>,
    pub stamp: Option<Stamp>,
    pub fingerprint: Fingerprint,
    /// It is a `maze.txt` that had to be repaired, so a student's program may see another maze.
    #[serde(skip)]
    pub is_unclean: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum MemberKind {
    MazeTxt,
    Ron,
    /// Another course's form, or a picture. It is never written.
    Other,
}

/// Tells whether a case has changed. Another release may hash differently, which at worst writes a file again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fingerprint {
    pub maze: u64,
    pub details: u64,
}

impl Folder {
    pub fn new(path: &Path, read: &SuiteFiles) -> Self {
        let mut members = Vec::new();
        for (case, file) in read.suite.cases.iter().zip(&read.files) {
            let kind = match file.form {
                Form::MazeTxt => MemberKind::MazeTxt,
                Form::Ron => MemberKind::Ron,
                Form::Other => MemberKind::Other,
            };
            let is_unclean = kind == MemberKind::MazeTxt && !file.canonical;
            members.push(Member { is_unclean, ..Member::new(case, file.path.clone(), kind, file.answer.clone()) });
        }
        let is_export = matches!(read.layout, Layout::Export);
        let mut folder = Self { path: path.to_owned(), is_export, members, lists: HashMap::new() };
        folder.stamp_lists();
        folder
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
        let paths = [MANIFEST, DOCUMENT].map(|name| self.path.join(name));
        self.lists = paths.map(|path| (path.clone(), Stamp::of(&path))).into();
    }

    pub(super) fn is_changed_list(&self, path: &Path) -> bool {
        let is_list = [MANIFEST, DOCUMENT].iter().any(|name| path == self.path.join(name));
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
            fingerprint: Fingerprint::of(case),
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

impl Fingerprint {
    pub fn of(Case { details, maze }: &Case) -> Self {
        let Details { name, notes, points, visibility, intended } = details;
        Self {
            maze: hash((maze.size(), maze.ends(), maze.open().tiles(), maze.minotaurs().tiles())),
            details: hash((name, notes, points.to_bits(), visibility.code(), intended)),
        }
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
