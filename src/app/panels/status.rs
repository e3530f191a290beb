use egui::{Label, RichText, Ui};
use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::{App, widgets};

pub fn show(app: &mut App, ui: &mut Ui) {
    widgets::from_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        app.icon_control(ui, Command::Fit, Icon::Maximize);
        app.icon_control(ui, Command::ZoomIn, Icon::ZoomIn);
        let percent = app.canvas.view.percent();
        ui.weak(format!("{percent:.*}%", usize::from(percent < 10.0)));
        app.icon_control(ui, Command::ZoomOut, Icon::ZoomOut);
        ui.spacing_mut().item_spacing.x = 16.0;
        let maze = app.editor.maze();
        ui.weak(format!("{} x {} cells", maze.size().width(), maze.size().height()));

        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            let place = app.canvas.pointed().map(|pos| format!("{pos}: {}", maze.get(pos)));
            ui.allocate_ui(egui::vec2(230.0, 18.0), |ui| {
                ui.set_min_width(230.0);
                ui.label(place.unwrap_or_default());
            });
            let message = if app.editor.held_by_lock {
                let keys = Command::Lock.keys_text(ui.ctx());
                RichText::new(format!("The border and the ends are locked. Press {keys} to unlock them."))
                    .color(ui.visuals().warn_fg_color)
            } else if app.walk().is_some() {
                RichText::new("Click a cell, or press Enter on it, to ask whether the walker is there.").weak()
            } else if app.canvas.cursor.is_some() {
                RichText::new("Enter uses the tool here. Shift with an arrow drags it. Delete erases.").weak()
            } else if !app.editor.tool.paints() {
                RichText::new(Command::Use(app.editor.tool).info().tip).weak()
            } else {
                RichText::new("The left button paints and the right one erases. The wheel zooms.").weak()
            };
            ui.add(Label::new(message).truncate());
        });
    });
}
