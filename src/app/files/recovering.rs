//! Keeping a copy of unsaved work, and offering it back after a crash.

use std::time::Duration;

use crate::app::App;
use crate::app::dialogs::Question;
use crate::app::files::recovery::Recovery;
use crate::words::count;

/// Keeps the recovery copy up to date with the editor.
pub fn poll(app: &mut App) {
    if app.file.is_quitting {
        return;
    }
    let App { file, editor, shell, .. } = app;
    let Some(recovery) = &mut file.recovery else { return };
    match recovery.follow(editor, &file.origin, &shell.jobs) {
        Ok(Some(wait)) => shell.ctx.request_repaint_after(wait),
        Ok(None) => {}
        Err(error) => {
            shell.notices.error(format!("No recovery copy can be kept, so save your work often. {error}"));
            shell.ctx.request_repaint();
        }
    }
}

/// Offers back the newest work that an editor left unsaved. Returns whether there is any.
pub fn offer_unsaved_work(app: &mut App) -> bool {
    enum Answer {
        Restore,
        Discard,
    }
    let Some(slot) = app.file.recovery.as_ref().and_then(Recovery::abandoned) else { return false };
    let bytes = slot.bytes();
    let read = move |_: &_| slot.read().map(|work| (slot, work));
    app.shell.try_work("Reading unsaved work", bytes, read, |app, (slot, work)| {
        let title = work.origin.title(&work.document);
        let text = format!("Mazewright stopped {} ago with unsaved changes to \"{title}\".", in_words(slot.age()));
        let question = Question::new("Restore unsaved work?", text)
            .safely("Restore", Answer::Restore)
            .or("Discard", Answer::Discard)
            .cancelled_by("Later");
        app.shell.ask(question, |app, answer| match answer {
            Answer::Restore => {
                if let Some(recovery) = &mut app.file.recovery {
                    recovery.take_over(slot, &work.document);
                }
                // An import that was waiting underneath would replace the restored work.
                app.shell.close_dialogs();
                app.replace_document(work);
            }
            Answer::Discard => {
                slot.remove();
                offer_unsaved_work(app);
            }
        });
    });
    true
}

fn in_words(age: Duration) -> String {
    match age.as_secs() as usize / 60 {
        0 => "moments".to_owned(),
        minutes @ 1..120 => count(minutes, "minute"),
        minutes @ 120..2880 => count(minutes / 60, "hour"),
        minutes => count(minutes / 1440, "day"),
    }
}
