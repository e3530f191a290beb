//! A suite as a folder for a grader's own scripts.

use super::PreparedSuite;
use crate::formats::answer_text;
use crate::fs::Tree;
use crate::fs::csv;
use crate::maze::{Case, Direction, Maze};
use crate::progress::Progress;
use crate::render::png;
use crate::render::{Layers, Picture, PictureError, Style};
use crate::solve::{Analysis, route, solve};
use crate::suite::exported::{ANSWERS, OTHER_FORMAT, case_files};
use crate::suite::exported::{DOCUMENT, MANIFEST};

const PICTURE_PIXELS: usize = 800;
const COLUMNS: [&str; 12] = [
    "name",
    "folder",
    "verdict",
    "moves",
    "width",
    "height",
    "points",
    "visibility",
    "fair",
    "maze",
    "answer",
    "notes",
];
const FLAT_COLUMNS: [&str; 6] = ["file", "verdict", "moves", "route", "visibility", "format"];

pub fn tree(suite: &PreparedSuite, progress: &Progress) -> Result<Tree, PictureError> {
    let (mut tree, mut manifest) = (Tree::default(), vec![COLUMNS.map(str::to_owned).to_vec()]);
    tree.add(DOCUMENT, crate::suite::to_ron(&suite.to_suite()));
    for (index, case) in suite.cases.iter().enumerate() {
        progress.report(index, suite.cases.len())?;
        let (details, size, folder) = (&case.details, case.maze.size(), &case.folder);
        let [maze, answer, solution] = case_files(folder);
        let picture = Picture::layered(
            &Analysis::of(&case.maze),
            &Layers::default(),
            Style::fitting(size, PICTURE_PIXELS),
            details,
        );
        tree.add(&maze, case.bytes.clone());
        tree.add(&answer, answer_text(case.expected(), None));
        tree.add(solution, png::write(&picture, &Progress::default())?);
        manifest.push(vec![
            case.name().to_owned(),
            folder.clone(),
            case.expected().to_string(),
            case.moves.map(|moves| moves.to_string()).unwrap_or_default(),
            size.width().to_string(),
            size.height().to_string(),
            details.points.to_string(),
            details.visibility.code().to_owned(),
            if suite.info.format.is_none() { case.fairness.is_fair().to_string() } else { String::new() },
            maze,
            answer,
            details.notes.clone(),
        ]);
    }
    tree.add(MANIFEST, csv::write_reversible(manifest));
    Ok(tree)
}

/// Returns the paths that [`tree`] or [`flat_tree`] would give the files of `suite`, without the work of making them.
#[cfg(feature = "gui")]
pub fn paths(suite: &super::Suite, flat: bool) -> Vec<String> {
    let names = crate::fs::names::file_names(suite.cases.iter().map(|case| case.details.name.as_str()));
    if flat {
        return names.iter().map(|name| format!("{name}.txt")).chain([ANSWERS.to_owned()]).collect();
    }
    let cases = names.iter().flat_map(|name| case_files(name));
    [DOCUMENT.to_owned()].into_iter().chain(cases).chain([MANIFEST.to_owned()]).collect()
}

/// A file for each maze, and one list of the answers.
pub fn flat_tree(suite: &PreparedSuite) -> Tree {
    let mut tree = Tree::default();
    let mut rows = Vec::new();
    for case in &suite.cases {
        let file = format!("{}.txt", case.folder);
        tree.add(&file, case.bytes.clone());
        rows.push((file, case.to_case()));
    }
    tree.add(ANSWERS, flat_answers(rows, suite.info.format.is_some()));
    tree
}

/// Returns a flat export's list of answers, for these file names and their cases.
pub fn flat_answers(rows: impl IntoIterator<Item = (String, Case)>, is_other_format: bool) -> Vec<u8> {
    let mut answers = vec![FLAT_COLUMNS.map(str::to_owned).to_vec()];
    for (file, Case { details, maze }) in rows {
        let route = route_letters(&maze);
        answers.push(vec![
            file,
            solve(&maze).verdict().to_string(),
            route.as_ref().map(|route| route.len().to_string()).unwrap_or_default(),
            route.unwrap_or_default(),
            details.visibility.code().to_owned(),
            if is_other_format { OTHER_FORMAT } else { "handout" }.to_owned(),
        ]);
    }
    csv::write_reversible(answers)
}

/// Returns the reported route as the letters N, S, E and W, if there is a route.
pub fn route_letters(maze: &Maze) -> Option<String> {
    let letter = |direction: &Direction| match direction {
        Direction::North => 'N',
        Direction::South => 'S',
        Direction::East => 'E',
        Direction::West => 'W',
    };
    route(maze).map(|route| route.moves().iter().map(letter).collect())
}

#[cfg(feature = "gui")]
#[test]
fn the_listed_paths_are_those_that_are_written() {
    use super::{Allowed, Suite, SuitePlan};
    let maze = crate::read(b"#####\n     \n#####\n").unwrap().maze;
    let suite =
        Suite { cases: ["a/b", "", "a/b"].map(|name| Case::new(name, maze.clone())).into(), ..Suite::default() };
    let prepared = SuitePlan::of(&suite).apply(Allowed::EVERYTHING).unwrap();
    for (flat, tree) in [(true, flat_tree(&prepared)), (false, tree(&prepared, &Progress::default()).unwrap())] {
        assert_eq!(paths(&suite, flat), tree.entries().map(|(path, _)| path.display().to_string()).collect::<Vec<_>>());
    }
}
