//! The rail of drawing tools beside the canvas.

use egui::{DragValue, Rect, ScrollArea, Ui, Vec2, vec2};
use lucide_icons::Icon;
use strum::IntoEnumIterator;

use crate::app::command::{Command, EditCommand, MazeCommand};
use crate::app::kit::{Controls, widgets};
use crate::app::maze_screen::MazeMessage;
use crate::editor::{Editor, Pen, Tool};
use crate::maze::Cell;

const BUTTON: Vec2 = vec2(36.0, 32.0);
/// The tools that have a button on the rail. The Edit menu has all of them.
const EVERYDAY_TOOLS: [Tool; 6] = [Tool::Dig, Tool::Brush, Tool::Line, Tool::Outline, Tool::Bucket, Tool::Select];

pub fn tool_rail(ui: &mut Ui, editor: &Editor, controls: &mut Controls) -> Option<MazeMessage> {
    let rail = ScrollArea::vertical().scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden);
    let rail = rail.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().button_padding.x = 2.0;
        ui.spacing_mut().interact_size.x = BUTTON.x;
        for tool in EVERYDAY_TOOLS {
            button(ui, EditCommand::Use(tool), icon_of(tool), controls);
        }
        ui.separator();
        button(ui, MazeCommand::FillIn, Icon::WandSparkles, controls);
        ui.separator();
        for cell in Cell::iter() {
            let command = EditCommand::Paint(cell);
            if !controls.offers(command) {
                continue;
            }
            let response = controls.add(ui, command, widgets::quiet("", controls.is_on(command)).min_size(BUTTON));
            let sample = Rect::from_center_size(response.rect.center(), Vec2::splat(20.0));
            widgets::paint_swatch(ui, sample, cell.into());
            // In the dark theme, the wall's sample would be lost on a chosen button.
            ui.painter().rect_stroke(sample, 1, (1.0, ui.visuals().weak_text_color()), egui::StrokeKind::Outside);
        }
        ui.separator();
        let mut size = editor.pen.size;
        let field = ui.add_sized(vec2(BUTTON.x, 25.0), DragValue::new(&mut size).range(1..=Pen::MAX_SIZE).speed(0.1));
        let resized = field.accessible_name("Brush size").on_hover_text("Brush size. Keys: [ and ]").changed();
        button(ui, EditCommand::Snap, Icon::Magnet, controls);
        button(ui, EditCommand::Lock, if editor.pen.locked { Icon::Lock } else { Icon::LockOpen }, controls);
        if !EVERYDAY_TOOLS.contains(&editor.tool) {
            ui.separator();
            button(ui, EditCommand::Use(editor.tool), icon_of(editor.tool), controls);
        }
        resized.then_some(MazeMessage::SetBrushSize(size))
    });
    rail.inner
}

fn button(ui: &mut Ui, command: impl Into<Command>, mark: Icon, controls: &mut Controls) {
    let command = command.into();
    // The lock's icon shows its state. It is never highlighted, because it would then look like the chosen tool.
    let lit = controls.is_on(command) && command != EditCommand::Lock.into();
    let button = widgets::quiet(widgets::centred(widgets::icon(mark).size(18.0)), lit);
    controls.add(ui, command, button.gap(0.0).min_size(BUTTON));
}

fn icon_of(tool: Tool) -> Icon {
    match tool {
        Tool::Dig => Icon::Shovel,
        Tool::Brush => Icon::Brush,
        Tool::Line => Icon::Slash,
        Tool::Outline => Icon::Square,
        Tool::Box => Icon::SquareSquare,
        Tool::Bucket => Icon::PaintBucket,
        Tool::Select => Icon::SquareDashed,
        Tool::Pick => Icon::Pipette,
        Tool::Entrance => Icon::LogIn,
        Tool::Exit => Icon::LogOut,
        Tool::Pan => Icon::Hand,
    }
}
