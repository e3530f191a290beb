//! Commands for the tools, the selection and the clipboard.

use egui::ViewportCommand;

use super::canvas::Canvas;
use super::program;
use crate::app::App;
use crate::app::command::{CommandState, EditCommand};
use crate::app::dialogs::Question;
use crate::app::files::opening;
use crate::app::maze_screen::Comparison;
use crate::app::shell::Shell;
use crate::editor::{Clip, Editor, Opened, Pen, Tool};
use crate::grader::PastedPour;
use crate::maze::{Area, Case, Maze, Pos};
use crate::words::count;

pub fn state(command: EditCommand, editor: &Editor, canvas: &Canvas) -> CommandState {
    match command {
        EditCommand::Cut => CommandState::enabled_if(editor.selection().is_some()),
        EditCommand::Clear => CommandState::enabled_if(editor.selection().is_some() || canvas.cursor.is_some()),
        EditCommand::Paint(cell) => CommandState::switch(editor.pen.cell == cell),
        EditCommand::Use(tool) => CommandState::switch(editor.tool == tool),
        EditCommand::Lock => CommandState::switch(editor.pen.locked),
        EditCommand::SeveralMinotaurs => CommandState::switch(editor.pen.several),
        EditCommand::Snap => CommandState::switch(editor.pen.snap),
        _ => CommandState::ENABLED,
    }
}

pub fn run(command: EditCommand, editor: &mut Editor, canvas: &Canvas, shell: &mut Shell) {
    match command {
        EditCommand::Copy => copy(editor, shell),
        EditCommand::Cut => {
            copy(editor, shell);
            editor.clear_selection();
        }
        EditCommand::Paste => shell.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
        EditCommand::Clear => match canvas.cursor {
            Some(cursor) if editor.selection().is_none() => editor.clear_cell(cursor),
            _ => editor.clear_selection(),
        },
        EditCommand::SelectAll => {
            editor.tool = Tool::Select;
            editor.select(Some(editor.maze().size().area()));
        }
        EditCommand::Paint(cell) => editor.choose_paint(cell),
        EditCommand::Use(tool) => {
            editor.tool = tool;
            editor.select(None);
        }
        EditCommand::SmallerBrush => editor.pen.size = (editor.pen.size - 1).max(1),
        EditCommand::LargerBrush => editor.pen.size = (editor.pen.size + 1).min(Pen::MAX_SIZE),
        EditCommand::Lock => {
            editor.pen.locked = !editor.pen.locked;
            editor.blocked_by_lock = false;
        }
        EditCommand::Snap => editor.pen.snap = !editor.pen.snap,
        EditCommand::SeveralMinotaurs => editor.pen.several = !editor.pen.several,
    }
}

fn copy(editor: &Editor, shell: &mut Shell) {
    let clip = editor.copy();
    shell.notices.inform(format!("Copied {}x{} cells as text.", clip.width(), clip.height()));
    shell.ctx.copy_text(clip.to_string());
}

/// Pastes a maze or a part of one. A matrix that a student printed keeps its paint, to compare with the true pour.
pub fn paste_text(app: &mut App, text: String) {
    enum Answer {
        Compare,
        PasteWalls,
    }
    let Some(pasted) = PastedPour::read(&text) else { return paste_cells(app, &text) };
    if pasted.maze == *app.editor.maze() {
        return program::compare(app, Comparison::of_pasted(pasted));
    }
    let question = Question::new("This matrix has paint in it", "Its maze is not the one on the canvas.")
        .safely("Compare with the true pour", Answer::Compare)
        .or("Paste only its walls", Answer::PasteWalls);
    app.shell.ask(question, move |app, answer| match answer {
        Answer::Compare => program::compare(app, Comparison::of_pasted(pasted)),
        Answer::PasteWalls => paste_cells(app, &text),
    });
}

fn paste_cells(app: &mut App, text: &str) {
    enum Answer {
        PasteWhatFits,
        Open(Maze),
    }
    let editor = &mut app.editor;
    editor.release();
    let clip = match Clip::parse(text) {
        Ok(clip) => clip,
        Err(error) => return app.shell.notices.error(format!("The clipboard holds no maze: {}.", error.fault())),
    };
    let at = app.maze.canvas.pointed().or(editor.selection().map(Area::corner)).unwrap_or_default();
    let size = editor.maze().size();
    if clip.width() <= size.width() && clip.height() <= size.height() {
        return paste(app, clip, at);
    }
    let sizes =
        format!("The clipboard holds {}x{} cells, and this maze has {size} cells.", clip.width(), clip.height());
    let mut question = Question::new("Too large to paste", sizes).or("Paste what fits", Answer::PasteWhatFits);
    if let Ok(reading) = crate::formats::read(text.as_bytes()) {
        let label = if editor.document.is_suite() { "Add it to the suite" } else { "Open it as a new maze" };
        question = question.or(label, Answer::Open(reading.maze));
    }
    app.shell.ask(question, move |app, answer| match answer {
        Answer::PasteWhatFits => paste(app, clip, at),
        Answer::Open(maze) if app.editor.document.is_suite() => {
            app.editor.document.add_cases(vec![Case::new("pasted", maze)])
        }
        Answer::Open(maze) => opening::open_new(app, Opened::untitled(maze)),
    });
}

fn paste(app: &mut App, clip: Clip, at: Pos) {
    let left_out = app.editor.paste(clip, at);
    if left_out > 0 {
        let left_out = count(left_out, "minotaur");
        let news = format!("Left out {left_out}. To paste them all, allow several minotaurs in the Edit menu.");
        app.shell.notices.inform(news);
    }
}
