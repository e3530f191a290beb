use std::fs;
use std::path::{Path, PathBuf};

use super::{Folder, FolderSave, plan_folder_save};
use crate::fs::FileError;
use crate::maze::{Case, Cell, Pos, Verdict};
use crate::plan::Plan;
use crate::progress::Progress;
use crate::suite::Suite;
use crate::suite::files;
use crate::suite::{Allowed, SuitePlan, export};

const OPEN: &str = "#####\n     \n#####\n";
const FATAL: &str = "#####\n  M  \n#####\n";

struct OpenedFolder {
    root: tempfile::TempDir,
    folder: Folder,
    suite: Suite,
}

impl OpenedFolder {
    fn with(files: &[(&str, &str)]) -> Self {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self::at(root)
    }

    fn at(root: tempfile::TempDir) -> Self {
        let read = files::read_with_files(&[root.path().to_owned()], &mut |_| {}).unwrap();
        Self { folder: Folder::new(root.path(), &read), suite: read.suite, root }
    }

    fn plan(&self) -> Result<FolderSave, FileError> {
        plan_folder_save(&self.folder, &self.suite, &Progress::default()).map(Plan::accept_all)
    }

    fn save(&mut self) -> String {
        let plan = self.plan().unwrap();
        let done = plan.in_words();
        self.folder = plan.write(&Progress::default()).unwrap();
        done
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn add_minotaur(&mut self, case: usize) {
        self.suite.cases[case].maze.set(Pos::new(1, 2), Cell::Minotaur);
    }
}

fn exported() -> tempfile::TempDir {
    let loose = OpenedFolder::with(&[("a.txt", OPEN), ("b.txt", OPEN), ("c.txt", FATAL)]);
    let (root, progress) = (tempfile::tempdir().unwrap(), &Progress::default());
    let tree = export::tree(&SuitePlan::of(&loose.suite).apply(Allowed::EVERYTHING).unwrap(), progress).unwrap();
    tree.write(root.path(), progress).unwrap();
    root
}

#[test]
fn only_the_changed_maze_is_written() {
    let untidy = OPEN.replace('\n', "\r\n");
    let mut opened = OpenedFolder::with(&[("a.txt", &untidy), ("b.txt", &untidy)]);
    opened.add_minotaur(1);
    assert_eq!(opened.save(), "wrote 1 file");
    assert_eq!([opened.read("a.txt"), opened.read("b.txt")], [&untidy, FATAL]);
    assert_eq!(opened.save(), "no file had to change");
}

#[test]
fn a_changed_claim_renames_the_file_or_the_folder_or_refreshes_the_answer() {
    let files = [("a/maze.txt", OPEN), ("a/answer-maze.txt", "DEAD\n"), ("dead_1.txt", OPEN), ("stuck/maze.txt", OPEN)];
    let mut opened = OpenedFolder::with(&files);
    for case in &mut opened.suite.cases {
        case.details.set_intended(Some(Verdict::Alive));
    }
    assert!(opened.plan().unwrap().losses.is_empty());
    assert_eq!(opened.save(), "wrote 1 file and renamed 2 files");
    assert_eq!(
        ["a/answer-maze.txt", "alive_1.txt", "alive/maze.txt"].map(|name| opened.read(name)),
        ["ALIVE\n", OPEN, OPEN]
    );
    opened.add_minotaur(2);
    opened.save();
    assert_eq!(opened.read("alive/maze.txt"), FATAL);
}

#[test]
fn what_would_destroy_or_drop_something_is_known_beforehand() {
    let mut opened = OpenedFolder::with(&[("a.txt", OPEN), ("b.txt", FATAL), ("notes.md", "mine")]);
    opened.suite.cases.remove(1);
    opened.suite.cases[0].details.points = 2.0;
    opened.suite.cases[0].maze.set(Pos::new(1, 1), Cell::Wall);
    fs::write(opened.path("a.txt"), "somebody else's").unwrap();
    let plan = opened.plan().unwrap();
    assert_eq!((plan.removals, plan.changed_by_others), (vec![opened.path("b.txt")], vec![opened.path("a.txt")]));
    assert_eq!(Vec::from_iter(plan.losses), ["points"]);
}

#[test]
fn a_file_that_was_not_opened_and_a_form_that_is_only_read_are_never_written() {
    let mut opened = OpenedFolder::with(&[("other.txt", "[[1,1,1,1,1],\n[0,0,0,0,0],\n[1,1,1,1,1]]\n")]);
    fs::write(opened.path("late.txt"), "mine").unwrap();
    opened.suite.cases.push(Case::new("late", crate::read(FATAL.as_bytes()).unwrap().maze));
    assert!(opened.plan().err().unwrap().to_string().contains("this name is taken"));
    opened.suite.cases.pop();
    opened.add_minotaur(0);
    assert!(opened.plan().err().unwrap().to_string().contains("Save does not write this form"));
}

#[test]
fn an_export_keeps_its_answers_and_manifest_true() {
    let root = exported();
    fs::write(root.path().join("cases/a/maze.txt"), OPEN.trim_end()).unwrap();
    let mut opened = OpenedFolder::at(root);
    opened.add_minotaur(1);
    opened.suite.cases.pop();
    opened.save();
    assert_eq!(["cases/a/maze.txt", "cases/b/maze.txt"].map(|name| opened.read(name)), [OPEN.trim_end(), FATAL]);
    assert_eq!(opened.read("expected/b/answer-maze.txt"), "DEAD\n");
    assert!(opened.read("manifest.csv").contains("b,b,DEAD") && !Path::exists(&opened.path("expected/c")));
}

#[test]
fn a_manifest_that_was_edited_meanwhile_is_not_replaced_unasked() {
    let mut opened = OpenedFolder::at(exported());
    opened.add_minotaur(0);
    assert!(opened.plan().unwrap().changed_by_others.is_empty());
    opened.save();
    opened.add_minotaur(1);
    assert!(opened.plan().unwrap().changed_by_others.is_empty());
    fs::write(opened.path("manifest.csv"), opened.read("manifest.csv").replace("visible", "hidden")).unwrap();
    assert_eq!(opened.plan().unwrap().changed_by_others, [opened.path("manifest.csv")]);
}

#[test]
fn other_capitals_in_a_name_lose_no_case_on_any_disk() {
    for mut opened in
        [OpenedFolder::at(exported()), OpenedFolder::with(&[("a.txt", OPEN), ("b.txt", OPEN), ("c.txt", OPEN)])]
    {
        "A".clone_into(&mut opened.suite.cases[0].details.name);
        opened.save();
        let cases = OpenedFolder::at(opened.root).suite.cases;
        assert!(cases.len() == 3 && cases.iter().any(|case| case.details.name == "A"));
    }
}

#[test]
fn a_cancelled_save_changes_no_file() {
    let mut opened = OpenedFolder::with(&[("a.txt", OPEN)]);
    opened.add_minotaur(0);
    let progress = Progress::default();
    progress.cancel();
    assert!(opened.plan().unwrap().write(&progress).is_err());
    assert_eq!((opened.read("a.txt").as_str(), fs::read_dir(opened.root.path()).unwrap().count()), (OPEN, 1));
}

#[test]
fn a_save_that_would_drop_a_files_size_line_says_so() {
    let mut opened = OpenedFolder::with(&[("a.txt", &format!("3 5\n{OPEN}")), ("b.txt", &format!("Title\n{OPEN}"))]);
    opened.add_minotaur(1);
    assert!(opened.plan().unwrap().losses.is_empty());
    opened.add_minotaur(0);
    assert_eq!(Vec::from_iter(opened.plan().unwrap().losses), ["the lines that give a maze's size"]);
}
