use egui::{Button, DragValue, Ui, vec2};
use lucide_icons::Icon;

use crate::app::App;
use crate::app::command::Command;
use crate::app::widgets::{icon, section, swatch};
use crate::editor::{Pen, Tool};
use crate::maze::Cell;
use crate::render::Ink;

const TOOLS: [(Tool, Icon); 10] = [
    (Tool::Brush, Icon::Brush),
    (Tool::Line, Icon::Slash),
    (Tool::Outline, Icon::Square),
    (Tool::Box, Icon::SquareSquare),
    (Tool::Bucket, Icon::PaintBucket),
    (Tool::Select, Icon::SquareDashed),
    (Tool::Pick, Icon::Pipette),
    (Tool::Entrance, Icon::LogIn),
    (Tool::Exit, Icon::LogOut),
    (Tool::Pan, Icon::Hand),
];

pub fn show(app: &mut App, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 2.0;
    section(ui, "Paint");
    for (cell, ink) in [(Cell::Wall, Ink::Wall), (Cell::Corridor, Ink::Floor), (Cell::Minotaur, Ink::Minotaur)] {
        ui.horizontal(|ui| {
            swatch(ui, ink);
            row(app, ui, Command::Paint(cell), None);
        });
    }
    section(ui, "Tool");
    for (tool, mark) in TOOLS {
        row(app, ui, Command::Use(tool), Some(mark));
    }
    section(ui, "Options");
    ui.horizontal(|ui| {
        let label = ui.label("Brush size");
        let size = ui.add(DragValue::new(&mut app.editor.pen.size).range(1..=Pen::MAX_SIZE).speed(0.1));
        size.labelled_by(label.id).on_hover_text("Keys: [ and ]");
    });
    for command in [Command::Lock, Command::SeveralMinotaurs] {
        let (info, mut on) = (command.info(), app.is_on(command) == Some(true));
        if ui
            .checkbox(&mut on, info.label)
            .on_hover_text(format!("{} Key: {}", info.tip, command.keys_text(ui.ctx())))
            .changed()
        {
            app.queue.push(command);
        }
    }
}

fn row(app: &mut App, ui: &mut Ui, command: Command, mark: Option<Icon>) {
    let label = command.info().label;
    let button = mark.map_or_else(|| Button::new(label), |mark| Button::new((icon(mark), label)));
    let button = button.shortcut_text(command.keys_text(ui.ctx())).gap(7.0).min_size(vec2(ui.available_width(), 25.0));
    app.control(ui, command, button.frame_when_inactive(app.is_on(command) == Some(true)));
}
