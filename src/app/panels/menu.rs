use egui::{Button, MenuBar, RichText, Ui};
use lucide_icons::Icon;

use crate::app::command::{Command, Entry, menus};
use crate::app::{App, widgets};

pub fn show(app: &mut App, ui: &mut Ui) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        for (title, entries) in menus() {
            ui.menu_button(title, |ui| list(app, ui, &entries));
        }
        widgets::from_right(ui, |ui| {
            app.icon_control(ui, Command::Redo, Icon::Redo2);
            app.icon_control(ui, Command::Undo, Icon::Undo2);
            app.icon_control(ui, Command::Palette, Icon::Search);
            ui.add_space(10.0);
            for (command, mark, word) in [
                (Command::LogicPanel, Icon::Binary, "Logic"),
                (Command::SuitePanel, Icon::LayoutGrid, "Suite"),
                (Command::Statistics, Icon::ChartColumn, "Statistics"),
                (Command::Generate, Icon::Dices, "Generate"),
            ] {
                app.control(ui, command, Button::new((widgets::icon(mark), word)));
            }
        });
    });
}

fn list(app: &mut App, ui: &mut Ui, entries: &[Entry]) {
    ui.set_min_width(220.0);
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.spacing_mut().item_spacing.y = 1.0;
    let has_switches =
        entries.iter().any(|entry| matches!(entry, Entry::Item(command) if app.is_on(*command).is_some()));
    let tick = |on: bool| match (has_switches, on) {
        (false, _) => RichText::new(""),
        (true, true) => widgets::icon(Icon::Check),
        (true, false) => widgets::icon(Icon::Check).color(egui::Color32::TRANSPARENT),
    };
    for entry in entries {
        match *entry {
            Entry::Separator => drop(ui.separator()),
            Entry::Submenu(title, ref entries) => {
                ui.menu_button((tick(false), title), |ui| list(app, ui, entries)).response.accessible_name(title);
            }
            Entry::Item(command @ Command::Recent(1..)) if !app.can(command) => {}
            Entry::Item(command) => {
                let (info, label) = (command.info(), app.label(command));
                let button = Button::new((tick(app.is_on(command) == Some(true)), &label))
                    .shortcut_text(command.keys_text(ui.ctx()));
                let response = ui.add_enabled(app.can(command), button).accessible_name(label);
                if response.clicked() {
                    app.queue.push(command);
                }
                if !info.tip.is_empty() {
                    response.on_hover_text(info.tip);
                }
            }
        }
    }
}

impl App {
    /// A command's label as things stand.
    pub(in crate::app) fn label(&self, command: Command) -> String {
        let object = match command {
            Command::Recent(index) => {
                return self
                    .settings
                    .recent
                    .get(index)
                    .map_or("None yet".to_owned(), |path| path.display().to_string());
            }
            Command::Undo => self.editor.document.next_undo(),
            Command::Redo => self.editor.document.next_redo(),
            _ => None,
        };
        [Some(command.info().label), object].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
