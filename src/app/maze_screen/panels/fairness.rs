//! Whether the maze is fair: a tick beside the verdict, or else a card with the findings and the button that fixes them.

use egui::{RichText, Ui};
use lucide_icons::Icon;

use crate::app::command::{FileCommand, MazeCommand};
use crate::app::kit::{Controls, theme, widgets};
use crate::maze::Verdict;
use crate::solve::{Fairness, Unfairness};
use crate::words::grouped;

/// Shows the tick of a fair maze, in a row that is laid out from the right.
pub fn tick(ui: &mut Ui, fairness: &Fairness) {
    let why = match fairness.sweeps_needed {
        Some(needed) => format!(
            "The handout's own fill gets it right: it reaches the exit in {} of its {} sweeps.",
            grouped(needed),
            grouped(fairness.sweeps_allowed)
        ),
        None => "The handout's own fill gets it right, however early it stops.".to_owned(),
    };
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.label(RichText::new("Fair").weak()).on_hover_text(why);
    ui.label(widgets::icon(Icon::Check).color(theme::verdict_colour(ui, Verdict::Alive)));
}

/// Shows the card of an unfair maze. `unclean` is true if the file had to be repaired.
pub fn findings(ui: &mut Ui, fairness: &Fairness, unclean: bool, controls: &mut Controls) {
    let amber = ui.visuals().warn_fg_color;
    widgets::side_card(ui, amber, |ui| {
        ui.horizontal(|ui| {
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
