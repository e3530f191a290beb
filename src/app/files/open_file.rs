use std::path::Path;

use egui::ViewportCommand;

use super::recovering::Recovering;
use super::{folder_saving, opening, saving};
use crate::app::action::{Action, FileAction, MazeAction, Next, PathKind};
use crate::app::command::{FileCommand, Screen, State, WindowCommand};
use crate::app::dialogs::{Import, ImportPicture, NewMaze, Question};
use crate::app::shell::Shell;
use crate::editor::{Document, Editor};
use crate::formats::disk;
use crate::generate::{Dice, course_suite};
use crate::maze::Suite;
use crate::workspace::{Jobs, Opened, Origin, Stamp, Watcher, examples};

pub struct OpenFile {
    origin: Origin,
    watcher: Option<Watcher>,
    recovering: Recovering,
    /// The user has been asked about unsaved work, and the window may close.
    leaving: bool,
}

impl OpenFile {
    pub fn new(origin: Origin, data_folder: Option<&Path>) -> Self {
        Self { origin, watcher: None, recovering: Recovering::new(data_folder), leaving: false }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn set_origin(&mut self, origin: Origin, shell: &mut Shell) {
        shell.notices.about_file(&origin);
        // A few files out of a folder are not that folder.
        let folder =
            origin.folder.as_ref().map(|folder| &folder.path).filter(|path| disk::file_name(path) == origin.label);
        if let Some(path) = origin.path.as_ref().or(folder)
            && shell.preferences.settings.recent.first() != Some(path)
        {
            shell.preferences.settings.remember(path);
            shell.save_settings();
        }
        self.origin = origin;
    }

    pub fn is_leaving(&self) -> bool {
        self.leaving
    }

    pub fn state(command: FileCommand, shell: &Shell) -> State {
        let FileCommand::Recent(index) = command else { return State::ENABLED };
        let path = shell.preferences.settings.recent.get(index);
        let label = path.map_or("None yet".to_owned(), |path| path.display().to_string());
        State { label: Some(label), ..State::enabled_if(path.is_some()) }
    }

    pub fn run(&self, command: FileCommand, document: &Document, shell: &mut Shell) {
        match command {
            FileCommand::New => shell.ask(NewMaze::default()),
            FileCommand::Open => shell.send(FileAction::Leave(Next::Browse)),
            FileCommand::OpenFolder => shell.send(FileAction::Leave(Next::BrowseFolders)),
            FileCommand::Recent(index) => {
                let path = shell.preferences.settings.recent[index].clone();
                shell.send(FileAction::Leave(Next::Open(vec![path])));
            }
            FileCommand::Example(index) => shell.send(FileAction::Leave(Next::Example(index))),
            FileCommand::Recover => shell.send(FileAction::Leave(Next::Recover)),
            FileCommand::Save => shell.send(FileAction::Save(Next::Stay)),
            FileCommand::SaveAs => shell.send(FileAction::SaveAs { format: None, next: Next::Stay }),
            FileCommand::ExportForGrader => saving::export_for_grader(document.maze(), shell),
            FileCommand::WriteAnswer => saving::write_answer(document, &self.origin, shell),
        }
    }

    pub fn perform(&mut self, action: FileAction, document: &mut Document, shell: &mut Shell) {
        match action {
            FileAction::Leave(Next::Open(paths))
                if paths.len() == 1 && opening::beside_the_document(&paths[0]).is_some() =>
            {
                opening::open(&paths[0], Action::NOTHING, shell)
            }
            FileAction::Leave(next) if document.is_modified() => {
                let text = format!("{} has changes that are not saved.", self.origin.title(document));
                let question = Question::new("Save your changes?", text).safely("Save", FileAction::Save(next.clone()));
                shell.ask(question.or("Discard", FileAction::GoOn(next)));
            }
            FileAction::Leave(next) | FileAction::GoOn(next) => self.go_on(next, document, shell),
            FileAction::Open { path, opened } => opening::open(&path, *opened, shell),
            FileAction::Import { path, bytes, opened } => {
                shell.ask(Import::new(&path, bytes, *opened, shell.jobs.clone()))
            }
            FileAction::ImportPicture { name, image, opened } => {
                shell.ask(ImportPicture::new(name, *image, *opened, shell.jobs.clone()))
            }
            FileAction::ShowFault(maze) if self.origin.path.is_some() => shell.send(FileAction::Leave(Next::New(maze))),
            FileAction::ShowFault(maze) => {
                shell.send(MazeAction::Replace { label: "show the fault", maze });
                shell.send(Action::run(WindowCommand::Show(Screen::Maze)));
                shell.notices.inform("It fails on this maze. Undo brings back the one before.");
            }
            FileAction::OfferToCleanFolder => {
                if let Some(folder) = &self.origin.folder {
                    shell.ask(folder_saving::offer_to_clean(folder));
                }
            }
            FileAction::CleanFolder => {
                if let Some(folder) = &self.origin.folder {
                    folder_saving::plan(document, folder.to_be_cleaned(), Next::Stay, shell);
                }
            }
            FileAction::Save(next) => saving::save(document, &self.origin, next, shell),
            FileAction::SaveAs { format, next } => saving::save_as(document, &self.origin, format, next, shell),
            FileAction::SaveTo { path, format, next } => saving::check_name(document, path, format, next, shell),
            FileAction::NameDisagrees { path, claim, verdict, next } => {
                shell.ask(saving::ask_about_name(path, claim, verdict, next))
            }
            FileAction::SaveWhateverTheName { path, format, next } => {
                saving::save_to(document, path, format, next, shell)
            }
            FileAction::FolderPlanned { plan, revision, next } => folder_saving::confirm(plan, revision, next, shell),
            FileAction::SaveFolder { plan, revision, next } => folder_saving::carry_out(plan, revision, next, shell),
            FileAction::FolderSaved { folder, revision, done, next } => {
                match revision {
                    Some(revision) => document.mark_saved(revision),
                    None => document.mark_unsaved(),
                }
                shell.notices.inform(format!("Saved {}: {done}.", folder.path.display()));
                if self.origin.folder.as_ref().is_some_and(|old| !old.unclean_files().is_empty())
                    && folder.unclean_files().is_empty()
                {
                    shell.notices.about_file(&self.origin);
                }
                self.origin.folder = Some(folder);
                saving::warn_of_mismatches(document, shell);
                shell.send(FileAction::GoOn(next));
            }
            FileAction::SaveRefused { refusal, path, next } => {
                shell.ask(saving::offer_ron(refusal, &self.origin, path, next));
            }
            FileAction::Saved { revision, origin, answer, next } => {
                let path = origin.path.clone().unwrap_or_default();
                document.mark_saved(revision);
                self.set_origin(*origin, shell);
                shell.notices.inform(format!("Saved {}.", path.display()));
                match answer {
                    Some(answer) => shell.ask(saving::offer_answer(&path, answer, next)),
                    None => shell.send(FileAction::GoOn(next)),
                }
                saving::warn_of_mismatches(document, shell);
            }
            FileAction::AnswerRefreshed => {
                self.origin.claim = self.origin.path.as_deref().and_then(crate::formats::claim::of_file)
            }
            FileAction::SaveCellsOnly(path) => saving::save_cells_only(document.maze(), path, shell),
            FileAction::FoundUnsavedWork { slot, work } => self.recovering.offer(slot, *work, shell),
            FileAction::Recover(choice) => self.recovering.choose(choice, shell),
        }
    }

    /// Offers back the newest work that an editor left unsaved. Returns whether there is any.
    pub fn look_for_unsaved_work(&self, shell: &mut Shell) -> bool {
        self.recovering.look_for_unsaved_work(shell)
    }

    /// Keeps the recovery copy up with the editor, and notices when another program changes the file.
    pub fn keep_safe(&mut self, editor: &mut Editor, shell: &mut Shell) {
        if !self.leaving {
            self.recovering.follow(editor, &self.origin, shell);
        }
        if self.watcher.as_ref().map(Watcher::path) != self.origin.path.as_deref() {
            self.watcher = self.origin.path.as_deref().map(|path| Watcher::new(path, &shell.jobs));
        }
        let free = !shell.is_blocking() && !editor.in_gesture();
        if free && self.watcher.as_ref().is_some_and(Watcher::may_have_changed) {
            self.notice_change_on_disk(&mut editor.document, shell);
        }
    }

    pub fn close(&mut self, document: &Document) {
        // Some ways of quitting skip the question about unsaved work. The copy must outlive those.
        if self.leaving || !document.is_modified() {
            self.recovering.clear();
        }
    }

    fn go_on(&mut self, next: Next, document: &Document, shell: &mut Shell) {
        match next {
            Next::Stay => {}
            Next::Pasted(pixels) => opening::open_pasted(pixels, shell),
            Next::New(maze) => shell.send(Action::adopt(Opened::of_maze(maze, Origin::unsaved("Untitled")))),
            Next::NewSuite => {
                shell.work("Making a suite", Jobs::SLOW, |_| adopt_new(crate::suite::new_suite(Dice::fresh_seed())))
            }
            Next::CourseSuite => shell.work("Making the course set", Jobs::SLOW, |progress| {
                course_suite(Dice::fresh_seed(), progress).map_or_else(Action::fail, adopt_new)
            }),
            Next::Suite(suite) => shell.send(adopt_new(*suite)),
            Next::Browse => {
                shell.ask_for_path("Open mazes or a suite", PathKind::Documents, |path| {
                    FileAction::open(path, Action::NOTHING)
                });
            }
            Next::BrowseFolders => {
                shell.ask_for_path("Open a folder of mazes", PathKind::Folder, |path| {
                    FileAction::open(path, Action::NOTHING)
                });
            }
            Next::Open(paths) if paths.len() == 1 => opening::open(&paths[0], Action::NOTHING, shell),
            Next::Open(paths) => opening::open_together(paths, Action::NOTHING, shell),
            Next::Example(index) => shell.send(Action::adopt(examples::ALL[index].open())),
            Next::Recover => {
                if !self.look_for_unsaved_work(shell) {
                    shell.notices.inform("There is no unsaved work to recover.");
                }
            }
            Next::WriteAnswer => saving::write_answer(document, &self.origin, shell),
            Next::Quit => {
                self.leaving = true;
                shell.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn notice_change_on_disk(&self, document: &mut Document, shell: &mut Shell) {
        let Some(path) = self.origin.path.clone() else { return };
        let name = self.origin.name();
        match Stamp::of(&path) {
            stamp if stamp == self.origin.stamp => {}
            None => {
                document.mark_unsaved();
                shell
                    .notices
                    .error(format!("{name} is gone from its folder. The maze is still here; save it to keep it."));
            }
            Some(_) if document.is_modified() => {
                let text = format!("Another program changed {name}, and you have unsaved changes here.");
                let question = Question::new("The file has changed", text).or_else("Keep mine", Action::NOTHING);
                shell.ask(question.or("Reload and lose mine", FileAction::open(path, Action::NOTHING)));
            }
            Some(_) => {
                // If the new file cannot be read, what is on the screen is the only good copy.
                document.mark_unsaved();
                let reloaded = Action::Inform(format!("Reloaded {name}, which another program changed."));
                opening::open(&path, reloaded, shell);
            }
        }
    }
}

fn adopt_new(suite: Suite) -> Action {
    let origin = Origin::unsaved_suite(&suite.info.name);
    Action::adopt(Opened { document: Document::of_suite(suite).unsaved(), origin })
}
