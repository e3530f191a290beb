//! Changing the format that the document's mazes are written in.

use super::opening;
use crate::app::App;
use crate::app::dialogs::{FormatAnswer, FormatDialog};
use crate::app::shell::{Callback, PathKind};
use crate::editor::Opened;
use crate::formats::CourseFormat;

/// Shows the document's format, and runs `then` if the user confirms it.
pub fn edit(app: &mut App, then: Callback) {
    let format = app.editor.document.format().cloned().unwrap_or_default();
    ask(app, format, then);
}

fn ask(app: &mut App, format: CourseFormat, then: Callback) {
    let case = app.editor.document.case().clone();
    app.shell.ask(FormatDialog::new(format, case, app.shell.jobs.clone()), |app, answer| match answer {
        FormatAnswer::Use { format, drops_symbols } => {
            app.editor.document.set_format(*format, drops_symbols);
            then(app);
        }
        FormatAnswer::LearnFromFile => app.shell.ask_for_path("Choose a sample maze", PathKind::File, |app, path| {
            opening::read(app, &[path], |app, opened| take_from(app, &opened, then));
        }),
    });
}

fn take_from(app: &mut App, sample: &Opened, then: Callback) {
    if sample.origin.sources().is_empty() {
        return app
            .shell
            .notices
            .error("That form can be read but not written. Choose a grid of characters or numbers.");
    }
    ask(app, sample.document.format().cloned().unwrap_or_default(), then);
}
