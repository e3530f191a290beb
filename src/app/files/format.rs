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
    let document = &app.editor.document;
    // In a suite, the preview shows the sample if it is still there, since only that maze has its further symbols.
    let sample = document.suite().cases.iter().map(|case| &case.maze).find(|maze| format.is_sample(maze));
    let maze = sample.unwrap_or(document.maze()).clone();
    let format = if document.is_suite() { format.for_maze(&maze).into_owned() } else { format };
    app.shell.ask(FormatDialog::new(format, maze, app.shell.jobs.clone()), |app, answer| match answer {
        FormatAnswer::Use(format) => {
            app.editor.document.set_format(*format);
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
    let format = sample.document.format().map(|format| format.for_maze(app.editor.maze()).into_owned());
    ask(app, format.unwrap_or_default(), then);
}
