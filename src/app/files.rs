//! Opening and saving, with the questions that keep work from being lost.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;

use super::App;
use super::dialogs::{Import, Question};
use super::panels::Side;
use super::picker::Kind;
use super::widgets::sentence;
use crate::editor::{Document, Editor};
use crate::formats::{self, FileError, answer_text, disk, grader};
use crate::maze::Maze;
use crate::workspace::{self, Format, Origin, Refusal, Snapshot, Stamp};

/// What the user was about to do when a save came first.
pub type Next = Option<Arc<dyn Fn(&mut App) + Send + Sync>>;

impl App {
    /// Puts a document on the canvas in place of the old one.
    pub(super) fn adopt(&mut self, document: Document, origin: Origin) {
        self.side = if document.is_suite() { Side::Suite } else { Side::Solve };
        self.editor = Editor::new(document);
        self.layers = Default::default();
        self.canvas.reset();
        self.set_origin(origin);
    }

    fn set_origin(&mut self, origin: Origin) {
        self.notices.about_file(&origin);
        if let Some(path) = origin.path.as_ref().filter(|&path| self.settings.recent.first() != Some(path)) {
            self.settings.remember(path);
            self.save_settings();
        }
        self.origin = origin;
    }

    pub(super) fn unless_work_is_lost(&mut self, action: impl Fn(&mut Self) + Send + Sync + 'static) {
        if !self.editor.document.is_modified() {
            return action(self);
        }
        let action = Arc::new(action);
        let after_saving = action.clone();
        let question = Question::new(
            "Save your changes?",
            format!("{} has changes that are not saved.", self.origin.title(&self.editor.document)),
        );
        self.show_dialog(
            question.choice("Save", move |app| app.save(Some(after_saving))).choice("Discard", move |app| action(app)),
        );
    }

    pub(super) fn take_dropped_file(&mut self, ctx: &Context) {
        if let Some(path) = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.unless_work_is_lost(move |app| app.open(path.clone()));
        }
    }

    pub(super) fn browse(&mut self) {
        self.pick("Open a maze or a suite", Kind::Open, Self::open);
    }

    pub(super) fn open(&mut self, path: PathBuf) {
        self.load(path, |_| {});
    }

    /// Opens a file, and calls `opened` if that works.
    pub(super) fn load(&mut self, path: PathBuf, opened: impl FnOnce(&mut Self) + Send + 'static) {
        let path = std::path::absolute(&path).unwrap_or(path);
        if path.is_dir() {
            return self.load_folder(path, opened);
        }
        let stamp = Stamp::of(&path);
        let load = move |_: &_| {
            let bytes = disk::read(&path)?;
            let loaded = workspace::load(&path, stamp, &bytes).map_err(|error| FileError::new(&path, error))?;
            Ok::<_, FileError>(loaded.ok_or((path, bytes)))
        };
        self.work("Opening", stamp.map_or(0, Stamp::length), load, |app, loaded| match loaded {
            Ok(Err((path, bytes))) => app.show_dialog(Import::new(path, bytes, Box::new(opened))),
            Ok(Ok((document, origin))) => {
                app.adopt(document, origin);
                opened(app);
            }
            Err(error) => app.notices.error(format!("Not opened. {error}")),
        });
    }

    pub(super) fn save(&mut self, next: Next) {
        let fits = self.origin.format == Format::Ron || !self.editor.document.is_suite();
        let Some(path) = self.origin.path.clone().filter(|_| fits) else { return self.save_as(None, next) };
        let format = self.origin.format;
        if Stamp::of(&path).is_none_or(|stamp| Some(stamp) == self.origin.stamp) {
            return self.save_to(path, format, next);
        }
        let text = format!("Another program changed {} after you opened it.", self.origin.name());
        let elsewhere = next.clone();
        let question =
            Question::new("The file has changed", text).choice("Save As…", move |app| app.save_as(None, elsewhere));
        self.show_dialog(question.choice("Overwrite", move |app| app.save_to(path, format, next)));
    }

    pub(super) fn save_as(&mut self, format: Option<Format>, next: Next) {
        let is_suite = self.editor.document.is_suite();
        let mut name = self.origin.path.as_deref().map_or(grader::MAZE_FILE.into(), disk::file_name).into();
        if is_suite && (self.origin.format != Format::Ron || self.origin.path.is_none()) {
            name = PathBuf::from("suite.ron");
        } else if format == Some(Format::Ron) {
            name.set_extension("ron");
        }
        self.pick("Save as", Kind::Save(disk::file_name(&name)), move |app, path| {
            if ["png", "svg", "gif", "csv", "lay", "map"].contains(&disk::extension(&path).as_str()) {
                return app
                    .notices
                    .error("Not saved: Save writes .txt and .ron files. For a picture, use File, Export.");
            }
            app.save_to(std::path::absolute(&path).unwrap_or(path.clone()), Format::of(&path), next);
        });
    }

    fn save_to(&mut self, path: PathBuf, format: Format, next: Next) {
        let (snapshot, target) = (Snapshot::of(&self.editor.document), path.clone());
        let (revision, cells) = (snapshot.revision, snapshot.cells());
        let write = move |progress: &crate::progress::Progress| {
            let bytes = snapshot.encode(format)?;
            let written = progress.check().is_ok().then(|| Origin::write(&target, format, &bytes));
            let maze = &snapshot.suite.cases[0].maze;
            Ok((written, (format == Format::MazeTxt).then(|| grader::refreshed_answer(&target, maze)).flatten()))
        };
        self.work("Saving", cells, write, move |app, outcome| match outcome {
            Err(refusal) => app.offer_ron(refusal, path, next),
            Ok((None, _)) => {}
            Ok((Some(Err(error)), _)) => app.notices.error(error),
            Ok((Some(Ok(origin)), answer)) => {
                app.editor.document.mark_saved(revision);
                app.set_origin(origin);
                app.notices.inform(format!("Saved {}.", path.display()));
                app.offer_answer(&path, answer, next);
            }
        });
    }

    fn offer_ron(&mut self, refusal: Refusal, path: PathBuf, next: Next) {
        let text = format!(
            "{} A .ron document keeps everything.",
            sentence(&refusal.to_string()).replacen("Maze.txt", "maze.txt", 1)
        );
        let mut question = Question::new("Something would be lost", text)
            .choice("Save as .ron…", |app| app.save_as(Some(Format::Ron), next));
        if refusal == Refusal::Maze(formats::Loss::MovedEnds) {
            question = question.choice("Fit to handout", Self::fit);
        }
        // The copy is not the document, so the document stays unsaved.
        if refusal != Refusal::Suite && self.origin.path.as_ref() != Some(&path) {
            question = question.choice("Save the cells only", move |app| {
                let (maze, name) = (app.editor.maze().clone(), disk::file_name(&path));
                app.write_in_background(format!("Wrote the cells to {name}."), move || {
                    disk::write(&path, &formats::canonical_bytes(&maze))
                });
            });
        }
        self.show_dialog(question);
    }

    fn offer_answer(&mut self, maze_path: &Path, answer: Option<String>, next: Next) {
        let go_on = move |app: &mut Self| next.iter().for_each(|next| next(app));
        let Some(answer) = answer else { return go_on(self) };
        let (path, leave) = (grader::answer_beside(maze_path), go_on.clone());
        let text = format!(
            "{} is not the answer to the maze just saved, which is {}.",
            path.display(),
            answer.trim().replace('\n', ", ")
        );
        let question = Question::new("Refresh the answer file?", text).without_cancel().choice("Refresh", move |app| {
            match disk::write(&path, answer.as_bytes()) {
                Ok(()) => go_on(app),
                Err(error) => app.notices.error(error),
            }
        });
        self.show_dialog(question.choice("Leave it", leave));
    }

    pub(super) fn write_answer(&mut self) {
        match self.origin.path.as_deref().filter(|_| !self.editor.document.is_modified()) {
            None => self.save(Some(Arc::new(Self::write_answer))),
            Some(maze_path) if !grader::owns_answer(maze_path) => self.notices.error("Not written: the answer-maze.txt in this folder belongs to its maze.txt. Export this maze for a grader, into another folder."),
            Some(maze_path) => {
                let (path, maze) = (grader::answer_beside(maze_path), self.editor.maze().clone());
                self.write_in_background(format!("Wrote {}.", path.display()), move || {
                    disk::write(&path, answer_text(crate::solve(&maze).verdict(), None).as_bytes())
                });
            }
        }
    }

    pub(super) fn export_for_grader(&mut self) {
        self.pick("Export into a folder", Kind::Folder, |app, folder| {
            let taken: Vec<_> = grader::export_paths(&folder).into_iter().filter(|path| path.exists()).collect();
            let maze: Maze = app.editor.maze().clone();
            let done = format!("Exported maze.txt and expected/answer-maze.txt to {}.", folder.display());
            let export = move |app: &mut Self| app.write_in_background(done, move || grader::export(&maze, &folder));
            if taken.is_empty() {
                return export(app);
            }
            let text = format!("This would replace {}.", crate::words::list(taken.iter().map(|path| path.display())));
            app.show_dialog(Question::new("Replace the files?", text).choice("Replace", export));
        });
    }

    /// Runs `write`, and then says `done` or what went wrong.
    pub(super) fn write_in_background(
        &mut self,
        done: String,
        write: impl FnOnce() -> Result<(), FileError> + Send + 'static,
    ) {
        self.write_then(write, |app| app.notices.inform(done));
    }

    pub(super) fn write_then(
        &mut self,
        write: impl FnOnce() -> Result<(), FileError> + Send + 'static,
        done: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        self.work(
            "Writing",
            self.editor.maze().size().cells(),
            |_| write(),
            |app, written| match written {
                Ok(()) => done(app),
                Err(error) => app.notices.error(error),
            },
        );
    }
}
