//! A suite as a folder for a grader's own scripts.

use super::PreparedSuite;
use crate::formats::answer_text;
use crate::fs::Tree;
use crate::fs::csv;
use crate::progress::Progress;
use crate::render::png;
use crate::render::{Layers, Picture, PictureError, Style};
use crate::solve::Analysis;
use crate::suite::exported::{ANSWERS, case_files};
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
            case.fairness.is_fair().to_string(),
            maze,
            answer,
            details.notes.clone(),
        ]);
    }
    tree.add(MANIFEST, csv::write_reversible(manifest));
    Ok(tree)
}

/// A file for each maze, and one list of the answers.
pub fn flat_tree(suite: &PreparedSuite) -> Tree {
    let mut tree = Tree::default();
    let mut answers = vec![["file", "verdict", "moves"].map(str::to_owned).to_vec()];
    for case in &suite.cases {
        let file = format!("{}.txt", case.folder);
        tree.add(&file, case.bytes.clone());
        answers.push(vec![
            file,
            case.expected().to_string(),
            case.moves.map(|moves| moves.to_string()).unwrap_or_default(),
        ]);
    }
    tree.add(ANSWERS, csv::write_reversible(answers));
    tree
}
