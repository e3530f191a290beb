//! What students get of a suite: its visible mazes, as files or on a worksheet.
//!
//! Only those mazes and the suite's format reach the output. So it is the same whatever the suite's hidden cases, names,
//! notes and order are.

use std::path::Path;

use super::exported::ANSWERS;
use super::{PreparedSuite, Suite, export};
use crate::fs::archive::{self, PLAIN};
use crate::fs::{FileError, Tree, disk};
use crate::maze::{Case, Details, Maze, Visibility};
use crate::plan::Plan;
use crate::render::worksheet::{Worksheet, WorksheetError, WorksheetOptions};
use crate::words::{numbered, printable};

/// The blocker of an export that holds every case of its suite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("every case is visible, so this would give the whole suite away")]
pub struct WholeSuite;

/// Why there is nothing to give to students.
#[derive(Debug, thiserror::Error)]
pub enum StudentsError {
    #[error("none of these cases is visible to students. Make at least one visible.")]
    NothingVisible,
    #[error(transparent)]
    Worksheet(#[from] WorksheetError),
}

/// A worksheet of a suite's visible cases.
pub struct Printout {
    pub worksheet: Worksheet,
    /// The number, name and size of each maze that is too large to print. These are for staff.
    pub left_out: Vec<String>,
}

/// Chooses the visible cases among `wanted`. Both lists hold indices in `suite`, and the result is in the students' order.
pub fn plan(suite: &Suite, wanted: &[usize]) -> Result<Plan<Vec<usize>, WholeSuite>, StudentsError> {
    let given = visible_cases(suite, wanted)?;
    let blockers = Vec::from_iter((given.len() == suite.cases.len()).then_some(WholeSuite));
    Ok(Plan::new(given, blockers))
}

/// Lays out the visible cases among `wanted`, with the numbers that their files have.
pub fn plan_worksheet(
    suite: &Suite,
    wanted: &[usize],
    options: &WorksheetOptions,
) -> Result<Plan<Printout, WholeSuite>, StudentsError> {
    let given = visible_cases(suite, wanted)?;
    let worksheet = Worksheet::new(given.iter().map(|&index| suite.cases[index].maze.clone()).collect(), options)?;
    let describe = |&place: &usize| {
        let Case { details, maze } = &suite.cases[given[place]];
        let name = if details.name.is_empty() { String::new() } else { format!("{}, ", printable(&details.name)) };
        format!("maze {} ({name}{} x {} cells)", place + 1, maze.size().width(), maze.size().height())
    };
    let left_out: Vec<String> = worksheet.too_large().iter().map(describe).collect();
    let blockers = Vec::from_iter((given.len() - left_out.len() == suite.cases.len()).then_some(WholeSuite));
    Ok(Plan::new(Printout { worksheet, left_out }, blockers))
}

fn visible_cases(suite: &Suite, wanted: &[usize]) -> Result<Vec<usize>, StudentsError> {
    let mut given: Vec<usize> = wanted.iter().copied().filter(|&case| is_given(&suite.cases[case].details)).collect();
    given.sort_by_cached_key(|&case| rank(&suite.cases[case].maze));
    if given.is_empty() { Err(StudentsError::NothingVisible) } else { Ok(given) }
}

fn is_given(details: &Details) -> bool {
    details.visibility == Visibility::Visible
}

/// Returns the key that mazes are sorted by. Small ones come first, and those of one size are as good as shuffled.
fn rank(maze: &Maze) -> (usize, usize, u64) {
    let size = maze.size();
    (size.width().max(size.height()), size.cells(), maze.checksum())
}

/// Returns the name of the file at `place` among `count`, such as `maze-01.txt`.
pub fn file_name(place: usize, count: usize) -> String {
    format!("maze-{}.txt", numbered(place, count))
}

/// Returns true for a name that [`file_name`] could give.
pub(super) fn is_file_name(name: &str) -> bool {
    let number = name.strip_prefix("maze-").and_then(|rest| rest.strip_suffix(".txt"));
    number.is_some_and(|number| number.len() >= 2 && number.bytes().all(|digit| digit.is_ascii_digit()))
}

/// Returns a file for each visible case and, if it is wanted, the list of their answers.
pub fn tree(suite: &PreparedSuite, with_answers: bool) -> Tree {
    let mut given: Vec<_> = suite.cases.iter().filter(|case| is_given(&case.details)).collect();
    given.sort_by_cached_key(|case| rank(&case.maze));
    let mut tree = Tree::default();
    let mut rows = Vec::new();
    for (place, case) in given.iter().enumerate() {
        let file = file_name(place, given.len());
        tree.add(&file, case.bytes.clone());
        rows.push((file, Case::new("", case.maze.clone())));
    }
    if with_answers {
        tree.add(ANSWERS, export::flat_answers(rows, suite.info.format.is_some()));
    }
    tree
}

/// Returns the files of [`tree`] as a zip.
pub fn zip(suite: &PreparedSuite, with_answers: bool) -> Vec<u8> {
    archive::zip(tree(suite, with_answers).entries().map(|(path, bytes)| (path.to_string_lossy(), PLAIN, bytes)))
}

/// Returns where the key of the worksheet at `path` goes.
#[cfg(feature = "gui")]
pub fn key_beside(path: &Path) -> std::path::PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push("-key.pdf");
    path.with_file_name(name)
}

/// Refuses a folder that holds the suite at `source`, or that lies among its mazes.
pub(super) fn check_is_apart(folder: &Path, source: &Path) -> Result<(), FileError> {
    let source = disk::real_path(source);
    let absolute = std::path::absolute(folder).map_err(|error| FileError::writing(folder, &error))?;
    let why = if source.starts_with(disk::real_path(folder)) {
        "this folder holds the suite itself, which students must not get"
    } else if absolute
        .ancestors()
        .find(|path| path.exists())
        .is_some_and(|path| disk::real_path(path).starts_with(&source))
    {
        "this folder is inside the suite, so the students' mazes would become cases of it"
    } else {
        return Ok(());
    };
    Err(FileError::new(folder, format!("{why}. Choose another folder.")))
}
