//! Commands on a suite: filling it, exporting it and grading with it.

use std::path::PathBuf;
use std::sync::Arc;

use super::App;
use super::dialogs::{Grades, Question, Results};
use super::panels::Side;
use super::picker::Kind;
use crate::editor::Document;
use crate::formats::folder::Tree;
use crate::formats::{disk, suite};
use crate::generate::Dice;
use crate::grading::gradescope::{self, Python};
use crate::grading::{self, Error, Exam, Plan, export};
use crate::maze::{Case, Suite};
use crate::words;
use crate::workspace::{Jobs, Origin};

impl App {
    pub(super) fn new_suite(&mut self) {
        self.work(
            "Making a suite",
            Jobs::SLOW,
            |_| grading::new_suite(Dice::fresh_seed()),
            |app, suite| {
                let origin = Origin::unsaved_suite(&suite.info.name);
                app.adopt(Document::of_suite(suite).unsaved(), origin);
            },
        );
    }

    pub(super) fn add_cases(&mut self, cases: Vec<Case>) {
        let stem = self.origin.path.as_deref().and_then(std::path::Path::file_stem).map(|stem| stem.to_string_lossy());
        self.editor.document.start_suite(stem.as_deref().unwrap_or("first"));
        self.editor.document.add_cases(cases);
        self.show_case(self.editor.document.current());
    }

    pub(super) fn show_case(&mut self, index: usize) {
        self.editor.select(None);
        self.editor.document.show(index);
        self.canvas.reset();
        self.side = Side::Suite;
    }

    pub(super) fn add_cases_from_file(&mut self) {
        self.pick("Add a maze or a suite", Kind::Open, |app, path| {
            app.read_suite(path, |app, suite| app.add_cases(suite.cases))
        });
    }

    /// An exported suite, or any folder of mazes.
    pub(super) fn load_folder(&mut self, folder: PathBuf, opened: impl FnOnce(&mut Self) + Send + 'static) {
        let origin = Origin::unsaved_suite(disk::file_name(&folder));
        self.read_suite(folder, |app, suite| {
            app.adopt(Document::of_suite(suite), origin);
            opened(app);
        });
    }

    fn read_suite(&mut self, path: PathBuf, then: impl FnOnce(&mut Self, Suite) + Send + 'static) {
        let read = move |_: &_| {
            let mut warnings = Vec::new();
            (suite::read(&path, &mut |warning| warnings.push(warning)), warnings)
        };
        self.work("Opening", Jobs::SLOW, read, |app, (suite, warnings)| match suite {
            Ok(suite) => {
                then(app, suite);
                app.notices.warn(warnings);
            }
            Err(error) => app.notices.error(error),
        });
    }

    /// Opens a suite and takes the maze on the canvas along into it, so no work is dropped.
    pub(super) fn add_to_suite_file(&mut self) {
        self.pick("Add this maze to a suite", Kind::Open, |app, path| {
            let case = app.editor.document.case().clone();
            app.load(path, move |app| app.add_cases(vec![case]));
        });
    }

    pub(super) fn export_suite(&mut self) {
        self.with_exam(false, |app, exam| {
            app.pick("Export the suite into a folder", Kind::Folder, |app, folder| {
                let done = format!("Exported {} to {}.", words::count(exam.questions.len(), "case"), folder.display());
                app.work(
                    "Exporting",
                    Jobs::SLOW,
                    move |progress| export::tree(&exam, progress),
                    |app, tree| match tree {
                        Ok(tree) => app.write_tree(tree, folder, |app| app.notices.inform(done)),
                        Err(error) => app.notices.error(error),
                    },
                );
            });
        });
    }

    pub(super) fn export_gradescope(&mut self) {
        self.with_exam(false, |app, exam| {
            app.pick("Export a Gradescope autograder", Kind::Save("autograder.zip".to_owned()), |app, path| {
                app.write_in_background(format!("Wrote {}.", path.display()), move || {
                    disk::write(&path, &gradescope::zip(&exam, Python::Either, None))
                });
            });
        });
    }

    pub(super) fn grade(&mut self, plan: Plan) {
        self.plan = plan.clone();
        self.with_exam(false, |app, exam| {
            app.work(
                "Grading",
                Jobs::SLOW,
                move |progress| grading::grade(exam, &plan, progress),
                |app, grading| match grading {
                    Ok(grading) => {
                        app.grades = Some(Grades { grading: Arc::new(grading), chosen: 0, written: false });
                        app.show_dialog(Results);
                    }
                    Err(error) => app.notices.error(super::widgets::sentence(&error.to_string())),
                },
            );
        });
    }

    /// Asks first if anything in the folder would be replaced.
    pub(super) fn write_tree(&mut self, tree: Tree, folder: PathBuf, done: impl FnOnce(&mut Self) + Send + 'static) {
        let clashes = words::list(tree.clashes(&folder).iter().map(|path| disk::file_name(path)));
        let text = format!("This would replace {clashes} in {}.", folder.display());
        let write = move |app: &mut Self| app.write_then(move || tree.write(&folder), done);
        if clashes.is_empty() {
            write(self)
        } else {
            self.show_dialog(Question::new("Replace the files?", text).choice("Replace", write))
        }
    }

    /// Works out the suite's answers, and asks before going on with unfair cases.
    fn with_exam(&mut self, allow_unfair: bool, then: impl FnOnce(&mut Self, Exam) + Send + 'static) {
        let suite = self.editor.document.suite().clone();
        self.work(
            "Solving the cases",
            Jobs::SLOW,
            move |_| Exam::new(&suite, allow_unfair),
            |app, exam| match exam {
                Ok(exam) => then(app, exam),
                Err(Error::Unfair(cases)) => {
                    let text =
                        format!("Students who follow the handout could fail these cases:\n{}", words::list(cases));
                    let question =
                        Question::new("Some cases are unfair", text).without_cancel().choice("Go back", |_| {});
                    app.show_dialog(question.choice("Use them anyway", |app| app.with_exam(true, then)));
                }
                Err(error) => app.notices.error(super::widgets::sentence(&error.to_string())),
            },
        );
    }
}
