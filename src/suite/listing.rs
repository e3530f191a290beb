//! Finds the maze files of a folder and its subfolders. Every command and the window use this one list.

use std::collections::HashSet;
use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::exported::{self, ANSWERS, DOCUMENT, MANIFEST, SOLUTION_PICTURE};
use super::{answer_file, read_path};
use crate::formats::{ANSWER_FILE, MAZE_FILE, ReadOptions};
use crate::fs::{FileError, disk};
use crate::maze::verdict_in_name;

const MAZE_EXTENSIONS: [&str; 11] = ["txt", "ron", "lay", "map", "csv", "maze", "png", "bmp", "gif", "jpg", "jpeg"];
/// A document or a program may quote a maze, and a backup holds an old one. None of these is a case.
const OTHER_EXTENSIONS: [&str; 11] = ["md", "html", "pdf", "svg", "py", "sh", "zip", "gradebook", "bak", "orig", "swp"];
/// This much of a file is enough to see whether it looks like a maze.
const SAMPLE_BYTES: u64 = 64 << 10;

/// A file or a subfolder that is not among a folder's mazes.
pub struct Skipped {
    pub path: PathBuf,
    pub reason: SkipReason,
}

/// It prints as the end of the sentence "skipped, as it is...".
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SkipReason {
    NotAMaze,
    Hidden,
    /// A link to a folder that is already listed.
    Repeated,
    /// A subfolder that holds an export, which is a suite of its own.
    Export,
}

enum ListedKind {
    Maze,
    /// A file that goes with the mazes, such as an answer, and needs no warning.
    Companion,
    Other,
}

/// Returns the maze files and suite files in `folder` and its subfolders, in natural order of name. A damaged maze
/// is listed too, so that reading it fails. `skip` is told of everything else, except answers and an export's lists.
pub fn maze_files(folder: &Path, skip: &mut dyn FnMut(Skipped)) -> Result<Vec<PathBuf>, FileError> {
    exported::check_finished(folder)?;
    let mut search = FolderSearch { visited: HashSet::from([disk::real_path(folder)]), mazes: Vec::new(), skip };
    search.look_in(folder, true)?;
    Ok(search.mazes)
}

/// Whether the file at `path` would be listed as a maze.
pub fn is_maze_file(path: &Path) -> bool {
    matches!(kind_of(path, false), ListedKind::Maze)
}

struct FolderSearch<'a> {
    visited: HashSet<PathBuf>,
    mazes: Vec<PathBuf>,
    skip: &'a mut dyn FnMut(Skipped),
}

impl FolderSearch<'_> {
    fn look_in(&mut self, folder: &Path, is_top: bool) -> Result<(), FileError> {
        let is_case_folder = !is_top && folder.join(MAZE_FILE).is_file();
        for path in disk::list_with_hidden(folder)? {
            let name = disk::file_name(&path);
            let reason = if name.starts_with('.') {
                let is_housekeeping = name == ".git" || name.starts_with(".mazewright-");
                let may_hold_mazes = !is_housekeeping && (path.is_dir() || looks_like_a_maze(&path));
                may_hold_mazes.then_some(SkipReason::Hidden)
            } else if !path.is_dir() {
                match kind_of(&path, is_case_folder) {
                    ListedKind::Maze => {
                        self.mazes.push(path);
                        continue;
                    }
                    ListedKind::Companion => None,
                    ListedKind::Other => Some(SkipReason::NotAMaze),
                }
            } else if exported::holds_any_export(&path) {
                Some(SkipReason::Export)
            } else if self.is_repeated(&path) {
                Some(SkipReason::Repeated)
            } else {
                self.look_in(&path, false)?;
                None
            };
            if let Some(reason) = reason {
                (self.skip)(Skipped { path, reason });
            }
        }
        Ok(())
    }

    fn is_repeated(&mut self, folder: &Path) -> bool {
        !self.visited.insert(disk::real_path(folder))
    }
}

/// A file with a maze's extension is a maze. Where the name leaves a doubt, the contents decide.
/// `is_beside_a_case` is true in a subfolder with a `maze.txt`, where programs leave their output.
fn kind_of(path: &Path, is_beside_a_case: bool) -> ListedKind {
    let name = disk::file_name(path).to_lowercase();
    let extension = disk::extension(path);
    let folder = disk::folder_of(path);
    let is_device_or_pipe = path.exists() && !path.is_file();
    if is_device_or_pipe || name.ends_with('~') || OTHER_EXTENSIONS.contains(&extension.as_str()) {
        return ListedKind::Other;
    }
    if (name == DOCUMENT && exported::is_export(folder))
        || (name == SOLUTION_PICTURE && folder.join(ANSWER_FILE).is_file())
    {
        return ListedKind::Companion;
    }
    let may_be_an_answer = name.starts_with("answer");
    let may_be_about_mazes = may_be_an_answer || name.starts_with("readme") || name == MANIFEST || is_a_note(path);
    let is_clear = MAZE_EXTENSIONS.contains(&extension.as_str()) && !may_be_about_mazes && !is_beside_a_case;
    if is_clear || name == MAZE_FILE || looks_like_a_maze(path) {
        return ListedKind::Maze;
    }
    if [ANSWER_FILE, ANSWERS, MANIFEST].contains(&name.as_str())
        || (may_be_an_answer && answer_file::is_only_an_answer(path))
    {
        return ListedKind::Companion;
    }
    let is_readme = name == "readme" || name == "readme.txt";
    if !is_readme && read_path(path, &ReadOptions::with_handout_ends()).is_ok() {
        ListedKind::Maze
    } else {
        ListedKind::Other
    }
}

/// Whether the file holds sentences, and its name could not be a case's. A case's name has a number, a verdict or
/// "maze" in it, and such a file is never taken for a note, since a message may have been saved in place of its maze.
fn is_a_note(path: &Path) -> bool {
    let name = disk::file_name(path).to_lowercase();
    let may_name_a_case = name.contains(char::is_numeric) || name.contains("maze") || verdict_in_name(&name).is_some();
    if may_name_a_case || disk::extension(path) != "txt" {
        return false;
    }
    let Some(text) = sample_text(path) else { return false };
    let is_word = |word: &&str| word.chars().filter(|symbol| symbol.is_alphabetic()).collect::<HashSet<_>>().len() > 1;
    let sentences =
        text.lines().filter(|line| line.split_whitespace().filter(is_word).collect::<HashSet<_>>().len() > 2).count();
    // A damaged maze may have a sentence as its title.
    sentences > 0 && 3 * sentences >= text.lines().filter(|line| !line.trim().is_empty()).count()
}

/// Returns the start of a text file.
fn sample_text(path: &Path) -> Option<String> {
    let mut sample = Vec::new();
    let read = |file: std::fs::File| file.take(SAMPLE_BYTES).read_to_end(&mut sample);
    if !path.is_file() || std::fs::File::open(path).and_then(read).is_err() {
        return None;
    }
    crate::fs::decode(&sample).ok().map(String::from)
}

/// Whether the text is a rectangle, or most of its lines hold only walls, corridors and minotaurs. This is true of
/// a maze that is damaged, or that cannot be read without flags.
pub fn looks_like_a_maze(path: &Path) -> bool {
    let Some(text) = sample_text(path) else { return false };
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let rows = lines.iter().filter(|line| line.chars().all(|symbol| "# M".contains(symbol))).count();
    let width = |line: &str| line.chars().count();
    let is_rectangle = lines.len() >= 3 && lines.iter().all(|line| width(line) == width(lines[0]));
    is_rectangle || 2 * rows > lines.len()
}

impl fmt::Display for SkipReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotAMaze => "not a maze file",
            Self::Hidden => "hidden",
            Self::Repeated => "a folder that was already read under another name",
            Self::Export => "an export, which is a suite of its own",
        })
    }
}
