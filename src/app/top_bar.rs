use egui::{Align, Layout, MenuBar, Rect, RichText, Ui, UiBuilder, vec2};
use lucide_icons::Icon;

use super::command::{Command, FileCommand, MENUS, MenuEntry, Screen, WindowCommand};
use super::kit::{Controls, widgets};
use crate::words::grouped;

const HEIGHT: f32 = 30.0;
const TAB_WIDTH: f32 = 84.0;

/// Shows the menus, the tabs of the three screens, and the undo buttons. `cases` is the size of the open suite.
pub fn show(ui: &mut Ui, cases: Option<usize>, controls: &mut Controls) {
    let bar = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), HEIGHT));
    ui.spacing_mut().interact_size.y = HEIGHT;
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 0.0;
        for menu in MENUS.iter() {
            ui.menu_button(menu.title, |ui| list(ui, &menu.entries, controls));
        }
        widgets::from_right(ui, |ui| {
            controls.icon(ui, WindowCommand::Redo, Icon::Redo2);
            controls.icon(ui, WindowCommand::Undo, Icon::Undo2);
            ui.add_space(6.0);
            controls.icon(ui, WindowCommand::Palette, Icon::Search);
        });
    });
    let middle = Rect::from_center_size(bar.center(), vec2(3.0 * TAB_WIDTH + 8.0, HEIGHT));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(middle).layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().interact_size.y = HEIGHT - 4.0;
    ui.spacing_mut().button_padding.x = 2.0;
    let suite = cases.map_or("Suite".to_owned(), |cases| format!("Suite {}", grouped(cases)));
    widgets::tabs(ui, |ui| {
        for (screen, name) in [(Screen::Maze, "Maze"), (Screen::Suite, &suite), (Screen::Grades, "Grades")] {
            let command = WindowCommand::Show(screen);
            let on = controls.is_on(command);
            let name = if on { widgets::strong(name) } else { RichText::new(name) };
            let tab = widgets::quiet(widgets::centred(name), on).gap(0.0).min_size(vec2(TAB_WIDTH, HEIGHT - 4.0));
            controls.add(ui, command, tab);
        }
    });
}

fn is_left_out(entry: &MenuEntry, controls: &Controls) -> bool {
    matches!(entry, MenuEntry::Item(command) if !controls.offers(*command))
}

fn list(ui: &mut Ui, entries: &[MenuEntry], controls: &mut Controls) {
    widgets::style_menu(ui);
    let ticks =
        entries.iter().any(|entry| matches!(entry, MenuEntry::Item(command) if controls.state(*command).on.is_some()));
    let height = ui.ctx().content_rect().height() - 2.0 * HEIGHT;
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        for entry in entries {
            match entry {
                MenuEntry::Separator => {
                    ui.separator();
                }
                MenuEntry::Submenu(menu) if menu.entries.iter().all(|entry| is_left_out(entry, controls)) => {}
                MenuEntry::Submenu(menu) => {
                    let add = |ui: &mut Ui| list(ui, &menu.entries, controls);
                    let submenu = if ticks {
                        ui.menu_button((Controls::tick(false), menu.title), add)
                    } else {
                        ui.menu_button(menu.title, add)
                    };
                    submenu.response.accessible_name(menu.title);
                }
                &MenuEntry::Item(command @ Command::File(FileCommand::Recent(1..))) if !controls.can(command) => {}
                &MenuEntry::Item(command) => controls.menu_item(ui, command, ticks),
            }
        }
    });
}
