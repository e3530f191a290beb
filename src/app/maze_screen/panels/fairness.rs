//! The panel that says whether the maze is fair, with the button that fixes it.

use egui::Ui;
use lucide_icons::Icon;

use crate::app::command::{FileCommand, MazeCommand};
use crate::app::kit::{Controls, theme, widgets};
use crate::maze::Verdict;
use crate::solve::{Analysis, Fairness, Unfairness};
use crate::words::grouped;

const HEIGHT: f32 = 82.0;

pub fn show(ui: &mut Ui, analysis: Option<&Analysis>, unclean: bool, controls: &mut Controls) {
    widgets::fixed_height(ui, "fairness", HEIGHT, |ui| {
        let Some(Analysis { fairness, .. }) = analysis else { return };
        ui.spacing_mut().item_spacing.y = 2.0;
        if fairness.is_fair() && !unclean {
            return fair(ui, fairness);
        }
        ui.horizontal(|ui| {
            let amber = ui.visuals().warn_fg_color;
            ui.label(widgets::icon(Icon::TriangleAlert).color(amber));
            ui.label(widgets::strong("Unfair").color(amber));
            widgets::from_right(ui, |ui| {
                if fairness.is_fair() {
                    controls.text(ui, FileCommand::Save, "Save a clean file");
                } else if controls.can(MazeCommand::FitToHandout) {
                    controls.button(ui, MazeCommand::FitToHandout);
                } else {
                    controls.button(ui, MazeCommand::MakeFair);
                }
            });
        });
        for finding in &fairness.findings {
            ui.label(finding.to_string());
        }
        if unclean {
            ui.label(Unfairness::NotCanonical.to_string());
        }
    });
}

fn fair(ui: &mut Ui, fairness: &Fairness) {
    ui.horizontal(|ui| {
        ui.label(widgets::icon(Icon::Scale).color(theme::verdict_colour(ui, Verdict::Alive)));
        ui.label(widgets::strong("Fair"));
    });
    ui.weak(match fairness.sweeps_needed {
        Some(needed) => format!(
            "The handout's own fill gets it right: it reaches the exit in {} of its {} sweeps.",
            grouped(needed),
            grouped(fairness.sweeps_allowed)
        ),
        None => "The handout's own fill gets it right, however early it stops.".to_owned(),
    });
}
