//! The bars above and below the cards, their menu, and the screen that is shown when no suite is open.

use egui::{Align, Button, Label, Layout, RichText, Ui};
use lucide_icons::Icon;

use crate::app::command::{Command, FileCommand, GradesCommand, SuiteCommand, ViewCommand, WindowCommand};
use crate::app::kit::{Controls, theme, widgets};
use crate::generate::repair::Remedy;

pub fn toolbar(ui: &mut Ui, title: &str, controls: &mut Controls) {
    ui.horizontal(|ui| {
        if controls.offers(SuiteCommand::Mistakes) {
            widgets::tabs(ui, |ui| {
                controls.tab(ui, SuiteCommand::Gallery, "Cases");
                controls.tab(ui, SuiteCommand::Mistakes, "Known mistakes");
            });
        }
        widgets::from_right(ui, |ui| {
            // Another course's suite is not graded here, so its next step is the export.
            if controls.offers(SuiteCommand::Mistakes) {
                controls.add(ui, GradesCommand::SetUp, widgets::primary("Grade…"));
                controls.button(ui, FileCommand::Export);
            } else {
                controls.add(ui, FileCommand::Export, widgets::primary("Export…"));
                controls.button(ui, FileCommand::Format);
            }
            widgets::drop_down(ui, "Add", |ui| {
                controls.menu_item(ui, WindowCommand::Generate, false);
                controls.menu_item(ui, SuiteCommand::AddEmpty, false);
                controls.menu_item(ui, SuiteCommand::AddFromFile, false);
            });
            controls.icon(ui, SuiteCommand::Settings, Icon::Settings);
            controls.icon(ui, ViewCommand::Present, Icon::Presentation);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(title).font(theme::semibold(16.0))).truncate());
            });
        });
    });
}

/// Shows the bar of commands for the selected cases.
pub fn selection_bar(ui: &mut Ui, selected: usize, controls: &mut Controls) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        controls.text(ui, SuiteCommand::EditCase, "Edit");
        controls.text(ui, SuiteCommand::Details, "Name and notes…");
        controls.button(ui, SuiteCommand::AddTwins);
        ui.separator();
        controls.add(ui, SuiteCommand::Show, Button::new((widgets::icon(Icon::Eye), "Show")));
        controls.add(ui, SuiteCommand::Hide, Button::new((widgets::icon(Icon::EyeOff), "Hide")));
        controls.button(ui, SuiteCommand::ShowOnly);
        ui.separator();
        controls.icon(ui, SuiteCommand::Duplicate, Icon::Copy);
        controls.icon(ui, SuiteCommand::MoveEarlier, Icon::ArrowLeft);
        controls.icon(ui, SuiteCommand::MoveLater, Icon::ArrowRight);
        controls.icon(ui, SuiteCommand::Remove, Icon::Trash2);
        let selected = format!("{} selected", crate::words::grouped(selected));
        widgets::from_right(ui, |ui| {
            ui.weak(selected).on_hover_text("Ctrl+click, Shift+click and Ctrl+A select several.")
        });
    });
}

/// Shows the menu that a right click on a card opens. Its commands work on the selected cases.
pub fn context_menu(ui: &mut Ui, controls: &mut Controls) {
    use SuiteCommand::*;
    widgets::style_menu(ui);
    let mut fixes = [Remedy::MakeAsIntended, Remedy::AcceptVerdict, Remedy::MakeFair].map(Fix).to_vec();
    fixes.retain(|&fix| controls.can(fix));
    let groups: [&[SuiteCommand]; 5] = [
        &[EditCase, Rename, Details],
        &[Show, Hide, ShowOnly],
        &fixes,
        &[AddTwins, Duplicate, MoveEarlier, MoveLater],
        &[Remove],
    ];
    for (index, group) in groups.into_iter().filter(|group| !group.is_empty()).enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in group {
            controls.menu_item(ui, command, false);
        }
    }
}

pub fn first_steps(ui: &mut Ui, controls: &mut Controls) {
    let purpose = "A suite is the set of mazes that a class is graded on. Here you check them side by side.";
    widgets::empty_screen(ui, Icon::LayoutGrid, "No suite is open", purpose, |ui| {
        ui.vertical_centered_justified(|ui| {
            ui.spacing_mut().interact_size.y = 32.0;
            if controls.offers(SuiteCommand::New) {
                let [catching, sizes] = [SuiteCommand::New, SuiteCommand::NewCourse].map(Command::from);
                controls.add(ui, catching, widgets::primary(catching.info().label));
                ui.vertical_centered(|ui| ui.weak(catching.info().tip));
                ui.add_space(4.0);
                controls.button(ui, sizes);
                ui.vertical_centered(|ui| ui.weak(sizes.info().tip));
            } else {
                controls.add(ui, WindowCommand::Generate, widgets::primary("Generate mazes in this format…"));
            }
            ui.separator();
            controls.button(ui, FileCommand::OpenFolder);
            controls.button(ui, SuiteCommand::Start);
            controls.button(ui, SuiteCommand::AddToSaved);
        });
    });
}
