//! The status bar under the canvas.

use egui::{Align, Label, Layout, RichText, Ui, vec2};
use lucide_icons::Icon;

use crate::app::command::{Command, EditCommand, FileCommand, MazeCommand, ViewCommand};
use crate::app::kit::{Controls, widgets};
use crate::app::maze_screen::canvas::{Canvas, Mode};
use crate::editor::{Editor, Tool};
use crate::formats::{CourseFormat, MAZE_FILE};
use crate::maze::Cell;
use crate::render::{Ink, Scene};

/// Shows the status bar. `poured` is the student's scene while *Try it yourself* is on.
pub fn status(
    ui: &mut Ui,
    editor: &Editor,
    canvas: &Canvas,
    mode: Mode,
    poured: Option<&Scene>,
    controls: &mut Controls,
) {
    ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
    widgets::from_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        controls.icon(ui, ViewCommand::Fit, Icon::Maximize);
        controls.icon(ui, ViewCommand::ZoomIn, Icon::ZoomIn);
        let percent = canvas.view.percent();
        let percent = RichText::new(format!("{percent:.*}%", usize::from(percent < 10.0))).weak();
        ui.add_sized(vec2(42.0, 20.0), Label::new(percent));
        ui.spacing_mut().item_spacing.x = 14.0;
        controls.icon(ui, ViewCommand::ZoomOut, Icon::ZoomOut);
        let maze = editor.maze();
        let format = editor.document.format().map_or(MAZE_FILE.to_owned(), CourseFormat::name);
        controls.add(ui, FileCommand::Format, widgets::quiet(RichText::new(format!("Format: {format}")).weak(), false));
        ui.weak(maze.size().in_full());
        if let Some(pos) = canvas.pointed().filter(|&pos| maze.size().contains(pos)) {
            ui.label(match poured {
                Some(scene) => format!("{pos}: {}", Ink::of_value(scene.value(pos)).1),
                None => format!("{pos}: {}", maze.get(pos)),
            });
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let hint = match poured {
                Some(_) => RichText::new("The keys 0, 1 and 2 choose a colour, and Enter pours it.").weak(),
                None => hint(ui, editor, canvas, mode),
            };
            ui.add(Label::new(hint).truncate());
        });
    });
}

fn hint(ui: &Ui, editor: &Editor, canvas: &Canvas, mode: Mode) -> RichText {
    if editor.blocked_by_lock {
        let keys = Command::from(EditCommand::Lock).keys_text(ui.ctx());
        return RichText::new(format!("The border and the ends are locked. Press {keys} to unlock them."))
            .color(ui.visuals().warn_fg_color);
    }
    if mode != Mode::Asking && editor.tool == Tool::Dig {
        let has_minotaur = editor.pen.cell == Cell::Minotaur;
        let how = match canvas.cursor {
            Some(_) if has_minotaur => "Shift with an arrow digs. Enter places the minotaur.",
            Some(_) => "Shift with an arrow digs. Enter opens or closes a wall.",
            None if has_minotaur => "A click places the minotaur. The right button removes it.",
            None => "Drag through rooms to dig. The right button closes.",
        };
        let keys = Command::from(MazeCommand::FillIn).keys_text(ui.ctx());
        return RichText::new(format!("{how} {keys} fills in the rest.")).weak();
    }
    let hint = if mode == Mode::Asking {
        "Click a cell, or press Enter on it, to ask whether the walker is there."
    } else if canvas.cursor.is_some() {
        "Enter uses the tool here. Shift with an arrow drags it. Delete erases."
    } else if editor.tool.paints() {
        "The left button paints and the right one erases. The wheel zooms."
    } else {
        Command::from(EditCommand::Use(editor.tool)).info().tip
    };
    RichText::new(hint).weak()
}
