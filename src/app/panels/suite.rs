//! The suite's cases, and what can be done with them.

use egui::{Button, Label, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use lucide_icons::Icon;

use crate::app::App;
use crate::app::command::Command;
use crate::app::widgets::{icon, section};
use crate::maze::Visibility;

const ROW: f32 = 54.0;
const FOOT: f32 = 62.0;

pub fn show(app: &mut App, ui: &mut Ui) {
    ui.separator();
    if !app.editor.document.is_suite() {
        section(ui, "Suite");
        ui.label("A suite is the set of mazes that a class is graded on.");
        for command in [Command::NewSuite, Command::StartSuite, Command::AddToSuite] {
            app.control(ui, command, Button::new(command.info().label).min_size(vec2(ui.available_width(), 28.0)));
        }
        return;
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = 4.0;
        ui.menu_button(icon(Icon::Plus), |ui| {
            for command in [Command::AddGenerated, Command::AddEmpty, Command::AddFromFile] {
                app.text_control(ui, command, command.info().label);
            }
        })
        .response
        .accessible_name("Add a case")
        .on_hover_text("Add a case");
        for (command, mark) in [
            (Command::DuplicateCase, Icon::Copy),
            (Command::Details, Icon::Pencil),
            (Command::MoveCase(-1), Icon::ArrowUp),
            (Command::MoveCase(1), Icon::ArrowDown),
            (Command::RemoveCase, Icon::Trash2),
            (Command::SuiteSettings, Icon::Settings),
        ] {
            app.icon_control(ui, command, mark);
        }
    });

    let (cases, current) = (app.editor.document.suite().cases.len(), app.editor.document.current());
    app.thumbnails.resize_with(cases, Default::default);
    let height = (ui.available_height() - FOOT).max(ROW);
    let mut list =
        ScrollArea::vertical().id_salt("cases").auto_shrink(false).max_height(height).min_scrolled_height(ROW);
    // The list follows the case on the canvas when a key or an undo changes it.
    let (id, pitch) = (egui::Id::unique("case on show"), ROW + ui.spacing().item_spacing.y);
    let (shown, offset) = ui.data(|data| data.get_temp(id)).unwrap_or((usize::MAX, 0.0f32));
    if shown != current {
        list =
            list.vertical_scroll_offset(offset.max((current + 1) as f32 * pitch - height).min(current as f32 * pitch));
    }
    let list = list.show_rows(ui, ROW, cases, |ui, visible| visible.for_each(|index| row(app, ui, index)));
    ui.data_mut(|data| data.insert_temp(id, (current, list.state.clamped_offset().y)));

    for pair in [
        [(Command::ContactSheet, "Contact sheet"), (Command::Mistakes, "Mistakes")],
        [(Command::ExportSuite, "Export"), (Command::Grade, "Grade")],
    ] {
        let size = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, 26.0);
        ui.horizontal(|ui| {
            pair.into_iter()
                .for_each(|(command, word)| drop(app.control(ui, command, Button::new(word).min_size(size))))
        });
    }
}

fn row(app: &mut App, ui: &mut Ui, index: usize) {
    let (case, current) = (&app.editor.document.suite().cases[index], index == app.editor.document.current());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, format!("Case {}", case.details.name)));
    if current || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(
            rect,
            5,
            if current { ui.visuals().selection.bg_fill } else { ui.visuals().widgets.inactive.bg_fill },
        );
    }
    let ui = &mut ui
        .new_child(UiBuilder::new().max_rect(rect.shrink(2.0)).layout(egui::Layout::left_to_right(egui::Align::Min)));
    let thumbnail = &mut app.thumbnails[index];
    thumbnail.picture(ui, &case.maze, Vec2::splat(ROW - 4.0), &app.jobs);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
        ui.add_space(3.0);
        ui.add(Label::new(format!("{}. {}", index + 1, case.details.name)).truncate());
        ui.horizontal(|ui| {
            thumbnail.badges(ui);
            if case.details.visibility != Visibility::Visible {
                ui.label(icon(Icon::EyeOff).weak());
            }
        });
    });
    let about = format!("{} cells. Points: {}\n{}", case.maze.size(), case.details.points, case.details.notes);
    let response = response.on_hover_text(about.trim_end());
    app.queue.extend(response.clicked().then_some(Command::ShowCase(index)));
    app.queue.extend(response.double_clicked().then_some(Command::Details));
}
