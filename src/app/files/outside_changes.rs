//! Noticing that another program has changed the open file or folder.

use super::{opening, saving};
use crate::app::App;
use crate::app::dialogs::Question;
use crate::app::files::Watcher;
use crate::app::jobs::{Job, Jobs};
use crate::app::shell::Callback;
use crate::editor::{Origin, OutsideChange};
use crate::words::list;

/// Watches the document's files in the background.
#[derive(Default)]
pub struct DiskWatch {
    watcher: Option<Watcher>,
    /// Finds out what has changed, once the watcher has seen that something may have.
    comparing: Option<Job<Option<OutsideChange>>>,
    /// The change that the user chose to leave out of the export that is under way.
    left_out: Option<OutsideChange>,
}

impl DiskWatch {
    pub fn of(origin: &Origin, jobs: &Jobs) -> Self {
        let sources = origin.sources();
        Self { watcher: (!sources.is_empty()).then(|| Watcher::new(sources, jobs)), ..Self::default() }
    }
}

/// Reloads the document when its files have changed, or asks if it has unsaved changes of its own.
pub fn poll(app: &mut App) {
    if !app.shell.is_idle() || app.editor.in_gesture() {
        return;
    }
    let watch = &mut app.file.disk_watch;
    if watch.watcher.as_ref().is_some_and(Watcher::may_have_changed) {
        let origin = app.file.origin.clone();
        let cells = if origin.folder.is_some() { Jobs::SLOW } else { 0 };
        watch.comparing = Some(app.shell.jobs.start(cells, move |_| origin.outside_change()));
    }
    let Some(result) = watch.comparing.as_ref().and_then(Job::poll) else { return };
    watch.comparing = None;
    match result {
        Ok(None) => {}
        Ok(Some(OutsideChange::Changed(files))) if app.editor.document.is_modified() => ask_about_change(app, files),
        Ok(Some(OutsideChange::Changed(files))) => reload(app, &files, Box::new(|_| {})),
        Ok(Some(OutsideChange::Gone)) => {
            app.editor.document.mark_unsaved();
            let name = if app.maze.practice.is_some() { "The file".to_owned() } else { app.file.origin.name() };
            app.shell
                .notices
                .error(format!("{name} is gone from its folder. Your work is still here; save it to keep it."));
        }
        Ok(Some(OutsideChange::Unreadable(error))) => app.shell.notices.error(unreadable(&error)),
        Err(broken) => app.shell.notices.error(broken),
    }
}

/// Runs `then` once the document matches its files, or the user has chosen to go on without their changes. Anything
/// that gives the mazes to a grader calls this first, so that it never gives out a stale one unasked.
pub fn when_up_to_date(app: &mut App, then: impl FnOnce(&mut App) + 'static) {
    let origin = app.file.origin.clone();
    let compare = move |_: &_| origin.outside_change();
    app.shell.work("Checking the files", Jobs::SLOW, compare, |app, change| {
        app.file.disk_watch.left_out.clone_from(&change);
        let reasons = match change {
            None | Some(OutsideChange::Gone) => return then(app),
            Some(OutsideChange::Changed(files)) if !app.editor.document.is_modified() => {
                return reload(app, &files, Box::new(then));
            }
            Some(OutsideChange::Changed(files)) => files,
            Some(OutsideChange::Unreadable(error)) => vec![unreadable(&error)],
        };
        let text = "These files have changed on disk, and this window does not have those changes.";
        let question = Question::new("The files have changed", text).listing(reasons);
        app.shell.ask(question.or("Use the mazes in this window", ()), |app, ()| then(app));
    });
}

/// Runs `write`, unless the files have changed again since [`when_up_to_date`]. A form can stay open for a long time.
pub fn unless_changed_meanwhile(app: &mut App, write: impl FnOnce(&mut App) + 'static) {
    let origin = app.file.origin.clone();
    app.shell.work(
        "Checking the files",
        Jobs::SLOW,
        move |_| origin.outside_change(),
        |app, change| {
            if change.is_none() || change == app.file.disk_watch.left_out {
                return write(app);
            }
            let text = "The mazes changed on disk while you were choosing. Export again to get the new ones.";
            app.shell.ask(Question::<()>::new("Nothing was exported", text).cancelled_by("Close"), |_, ()| {});
        },
    );
}

fn ask_about_change(app: &mut App, files: Vec<String>) {
    enum Answer {
        SaveAndReload,
        Reload,
    }
    let question = if app.file.origin.folder.is_some() {
        let text = "These files have changed on disk, and you have unsaved changes here.";
        Question::new("The folder has changed", text)
            .listing(files.clone())
            .or("Save mine, then reload", Answer::SaveAndReload)
    } else {
        let text = format!("Another program changed {}, and you have unsaved changes here.", list(&files));
        Question::new("The file has changed", text)
    };
    let question = question.or("Reload and lose mine", Answer::Reload).cancelled_by("Keep mine");
    app.shell.ask(question, move |app, answer| match answer {
        // A save writes only the cases that changed here. The next look at the folder then reloads the others.
        Answer::SaveAndReload => saving::save(app, Box::new(|_| {})),
        Answer::Reload => reload(app, &files, Box::new(|_| {})),
    });
}

/// Reads the document again, and stays on the screen and the case that were on show.
fn reload(app: &mut App, files: &[String], then: Callback) {
    // If the new file cannot be read, what is on the screen is the only good copy.
    app.editor.document.mark_unsaved();
    let news = match files {
        [_] if app.maze.hides_the_verdict() => "Reloaded, because another program changed the file.".to_owned(),
        [file] => format!("Reloaded, because another program changed {file}."),
        _ => format!("Reloaded, because another program changed {} files.", files.len()),
    };
    let mut sources = app.file.origin.sources();
    sources.retain(|path| path.exists());
    if sources.is_empty() {
        return;
    }
    let sample = app.file.origin.folder.as_ref().and_then(|folder| folder.sample.clone());
    opening::read_like(app, &sources, sample, |app, mut opened| {
        let name = &app.editor.document.case().details.name;
        let same_case = opened.document.suite().cases.iter().position(|case| case.details.name == *name);
        opened.document.show(same_case.unwrap_or(0));
        let screen = app.screen;
        app.replace_document(opened);
        app.screen = screen;
        app.shell.notices.inform(news);
        then(app);
    });
}

fn unreadable(error: &impl std::fmt::Display) -> String {
    format!("The folder has changed, and can no longer be read. {error}")
}
