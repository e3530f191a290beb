//! The fairness line, and the buttons that mend a maze or aim it at a verdict.

use egui::Ui;
use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::widgets::{remark, section};
use crate::app::{App, theme};
use crate::maze::Verdict;
use crate::solve::Finding;

pub fn show(app: &mut App, ui: &mut Ui) {
    let Some(analysis) = app.analyst.current().cloned() else { return };
    // These come first, so that they never slide under the pointer when a finding goes away.
    section(ui, "Make it");
    ui.horizontal(|ui| {
        Verdict::ALL.into_iter().for_each(|verdict| {
            drop(app.control(
                ui,
                Command::Make(verdict),
                egui::Button::new(verdict.to_string()).min_size([72.0, 24.0].into()),
            ))
        })
    });

    let fairness = &analysis.fairness;
    // Once the maze is edited, the file's bytes no longer say anything about it.
    let unclean = app.origin.unclean && !app.editor.document.is_modified();
    section(ui, "Fairness");
    if fairness.is_fair() && !unclean {
        let green = theme::colour(theme::palette(ui).verdict(Verdict::Alive));
        remark(ui, Icon::Scale, green, &format!("Fair: {}", fairness.sweeps()));
    }
    for finding in fairness.findings.iter().chain(unclean.then_some(&Finding::NotCanonical)) {
        remark(ui, Icon::TriangleAlert, ui.visuals().warn_fg_color, &finding.to_string());
    }
    if !fairness.is_fair() {
        let commands =
            [Command::MakeFair].into_iter().chain(app.can(Command::FitToHandout).then_some(Command::FitToHandout));
        ui.horizontal(|ui| commands.for_each(|command| drop(app.text_control(ui, command, command.info().label))));
    } else if unclean {
        app.text_control(ui, Command::Save, "Save it clean");
    }
}

/// One line, for when another panel has the room.
pub fn brief(app: &mut App, ui: &mut Ui) {
    let Some(analysis) = app.analyst.current().cloned().filter(|analysis| !analysis.fairness.is_fair()) else { return };
    ui.horizontal(|ui| {
        app.text_control(ui, Command::MakeFair, "Make fair");
        let findings: Vec<String> = analysis.fairness.findings.iter().map(Finding::to_string).collect();
        ui.add(egui::Label::new(egui::RichText::new(findings.join(" ")).color(ui.visuals().warn_fg_color)).truncate());
    });
}
