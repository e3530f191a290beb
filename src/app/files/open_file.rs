//! The state of the open file, and the commands of the File menu.

use std::path::Path;

use super::outside_changes::DiskWatch;
use super::recovery::Recovery;
use super::{exporting, format, opening, recovering, saving};
use crate::app::command::{CommandState, FileCommand};
use crate::app::dialogs::NewMaze;
use crate::app::files::examples;
use crate::app::shell::{PathKind, Shell};
use crate::app::{App, export};
use crate::editor::{Document, Opened, Origin};

pub struct OpenFile {
    pub(super) origin: Origin,
    pub(super) disk_watch: DiskWatch,
    /// The recovery copies. There are none if the user has no data folder.
    pub(super) recovery: Option<Recovery>,
    /// The user has been asked about unsaved work, and the window may close.
    pub is_quitting: bool,
}

impl OpenFile {
    pub fn new(origin: Origin, data_folder: Option<&Path>) -> Self {
        Self { origin, disk_watch: DiskWatch::default(), recovery: data_folder.map(Recovery::new), is_quitting: false }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Takes the origin of a document that was just opened or saved, and puts it first among the recent files.
    pub fn set_origin(&mut self, origin: Origin, shell: &mut Shell) {
        if let [path] = &origin.sources()[..]
            && shell.preferences.settings.recent.first() != Some(path)
        {
            shell.preferences.settings.remember(path);
            shell.save_settings();
        }
        self.disk_watch = DiskWatch::of(&origin, &shell.jobs);
        self.origin = origin;
    }

    pub fn state(command: FileCommand, shell: &Shell) -> CommandState {
        let FileCommand::Recent(index) = command else { return CommandState::ENABLED };
        let path = shell.preferences.settings.recent.get(index);
        let label = path.map_or("None yet".to_owned(), |path| path.display().to_string());
        CommandState { label: Some(label), ..CommandState::enabled_if(path.is_some()) }
    }

    pub fn close(&mut self, document: &Document) {
        // Some ways of quitting skip the question about unsaved work. The recovery copy must outlive those.
        if let Some(recovery) = &mut self.recovery
            && (self.is_quitting || !document.is_modified())
        {
            recovery.clear();
        }
    }
}

pub fn run(app: &mut App, command: FileCommand) {
    match command {
        FileCommand::New => {
            let dialog = NewMaze::new(app.editor.document.format());
            app.shell.ask(dialog, |app, (maze, format)| opening::open_new(app, Opened::untitled_in(maze, format)))
        }
        FileCommand::Open => app.shell.ask_for_paths("Open mazes or a suite", PathKind::Files, opening::open),
        FileCommand::OpenFolder => app.shell.ask_for_paths("Open a folder of mazes", PathKind::Folder, opening::open),
        FileCommand::Recent(index) => opening::open(app, vec![app.shell.preferences.settings.recent[index].clone()]),
        FileCommand::Example(index) => opening::open_new(app, examples::ALL[index].open()),
        FileCommand::Recover => saving::ask_about_unsaved_work(app, |app| {
            if !recovering::offer_unsaved_work(app) {
                app.shell.notices.inform("There is no unsaved work to recover.");
            }
        }),
        FileCommand::Save => saving::save(app, Box::new(|_| {})),
        FileCommand::SaveAs => saving::save_as(app, None, Box::new(|_| {})),
        FileCommand::Format => format::edit(app, Box::new(|_| {})),
        FileCommand::Export => export::open(app, None),
        FileCommand::ExportFor(audience) => export::open(app, Some(audience)),
        FileCommand::WriteAnswer => exporting::write_answer(app),
    }
}
