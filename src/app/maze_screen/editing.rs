//! Commands for the tools, the selection and the clipboard.

use egui::ViewportCommand;

use super::canvas::Canvas;
use crate::app::action::MazeAction;
use crate::app::command::{EditCommand, State};
use crate::app::dialogs::Question;
use crate::app::shell::Shell;
use crate::editor::{Clip, Editor, Pen, Tool};
use crate::grading::PastedPour;
use crate::maze::{Area, Pos};
use crate::words::count;
use crate::workspace::Comparison;

pub fn state(command: EditCommand, editor: &Editor, canvas: &Canvas) -> State {
    match command {
        EditCommand::Cut => State::enabled_if(editor.selection().is_some()),
        EditCommand::Clear => State::enabled_if(editor.selection().is_some() || canvas.cursor.is_some()),
        EditCommand::Paint(cell) => State::switch(editor.pen.cell == cell),
        EditCommand::Use(tool) => State::switch(editor.tool == tool),
        EditCommand::Lock => State::switch(editor.pen.locked),
        EditCommand::SeveralMinotaurs => State::switch(editor.pen.several),
        EditCommand::Snap => State::switch(editor.pen.snap),
        _ => State::ENABLED,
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
            editor.held_by_lock = false;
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

/// A matrix that a student printed keeps its paint, to compare with the true pour.
pub fn paste_text(text: String, editor: &mut Editor, canvas: &Canvas, shell: &mut Shell) {
    let Some(pasted) = PastedPour::read(&text) else { return paste_cells(&text, editor, canvas, shell) };
    let is_this_maze = pasted.maze == *editor.maze();
    let compare = MazeAction::Compare(Box::new(Comparison::of_pasted(pasted)));
    if is_this_maze {
        return shell.send(compare);
    }
    let question = Question::new("This matrix has paint in it", "Its maze is not the one on the canvas.");
    shell.ask(
        question.safely("Compare with the true pour", compare).or("Paste only its walls", MazeAction::PasteCells(text)),
    );
}

pub fn paste_cells(text: &str, editor: &mut Editor, canvas: &Canvas, shell: &mut Shell) {
    editor.release();
    let clip = match Clip::parse(text) {
        Ok(clip) => clip,
        Err(error) => return shell.notices.error(format!("The clipboard holds no maze: {}.", error.fault())),
    };
    let at = canvas.pointed().or(editor.selection().map(Area::corner)).unwrap_or_default();
    let size = editor.maze().size();
    if clip.width() <= size.width() && clip.height() <= size.height() {
        return paste(clip, at, editor, shell);
    }
    let sizes = format!("The clipboard holds {}x{} cells, and this maze has {size}.", clip.width(), clip.height());
    let mut question = Question::new("Too large to paste", sizes).or("Paste what fits", MazeAction::Paste { clip, at });
    if let Ok(reading) =
        crate::formats::read(text.as_bytes()).or_else(|_| crate::formats::read_with_handout_ends(text.as_bytes()))
    {
        question = question.or("Replace the maze", MazeAction::Replace { label: "paste", maze: reading.maze });
    }
    shell.ask(question);
}

pub fn paste(clip: Clip, at: Pos, editor: &mut Editor, shell: &mut Shell) {
    let left_out = editor.paste(clip, at);
    if left_out > 0 {
        let left_out = count(left_out, "minotaur");
        shell
            .notices
            .inform(format!("Left out {left_out}. To paste them all, allow several minotaurs in the Edit menu."));
    }
}
