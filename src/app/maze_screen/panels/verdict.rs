//! The panel with the verdict, its reason, and the buttons that change the maze to another verdict.

use egui::{Button, RichText, Ui, vec2};
use strum::IntoEnumIterator;

use super::fairness;
use crate::app::command::MazeCommand;
use crate::app::kit::{Controls, linked_text, theme, widgets};
use crate::app::maze_screen::MazeMessage;
use crate::maze::Verdict;
use crate::solve::{Analysis, Fairness};
use crate::words::{count, list};

const WORD_HEIGHT: f32 = 40.0;
const REASON_HEIGHT: f32 = 70.0;

/// Shows the panel. `analysis` is `None` while the maze is being solved, and `fair` is `None` unless it is fair.
pub fn show(
    ui: &mut Ui,
    analysis: Option<&Analysis>,
    fair: Option<&Fairness>,
    intended: Option<Verdict>,
    controls: &mut Controls,
) -> Option<MazeMessage> {
    let verdicts: Vec<Verdict> =
        Verdict::iter().filter(|&verdict| controls.offers(MazeCommand::Make(verdict))).collect();
    // Without a minotaur, the only questions are whether there is a route, and how long it is.
    let plain = analysis.filter(|analysis| !verdicts.contains(&Verdict::Dead) && !analysis.maze.has_minotaur());
    widgets::fixed_height(ui, "verdict", WORD_HEIGHT, |ui| match plain {
        Some(analysis) => route_length(ui, analysis),
        None => word(ui, analysis.map(Analysis::verdict), fair, intended),
    });
    let action =
        widgets::fixed_height(ui, "reason", REASON_HEIGHT, |ui| match plain.and_then(|plain| plain.route.as_ref()) {
            Some(route) => {
                ui.label(format!(
                    "There is a route to the exit. The shortest has {}.",
                    count(route.moves().len(), "move")
                ));
                None
            }
            None => reason(ui, analysis?),
        });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 4.0;
        ui.weak("Make it");
        let size = vec2(((ui.available_width() + 4.0) / verdicts.len() as f32 - 4.0).floor(), 26.0);
        for verdict in verdicts {
            controls.add(
                ui,
                MazeCommand::Make(verdict),
                Button::new(widgets::centred(verdict.to_string())).gap(0.0).min_size(size),
            );
        }
    });
    action
}

/// Shows the length of the route in large letters, with the verdict beside it.
fn route_length(ui: &mut Ui, analysis: &Analysis) {
    let verdict = analysis.verdict();
    let colour = theme::verdict_colour(ui, verdict);
    let answer = analysis.route.as_ref().map_or("No route".to_owned(), |route| count(route.moves().len(), "move"));
    ui.spacing_mut().interact_size.y = 36.0;
    widgets::from_right(ui, |ui| {
        ui.weak(verdict.to_string());
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.label(widgets::icon(widgets::verdict_icon(verdict)).size(27.0).color(colour));
            ui.add(egui::Label::new(RichText::new(answer).font(theme::semibold(26.0)).color(colour)).truncate());
        });
    });
}

fn word(ui: &mut Ui, verdict: Option<Verdict>, fair: Option<&Fairness>, intended: Option<Verdict>) {
    let font = theme::semibold(30.0);
    let Some(verdict) = verdict else {
        ui.label(RichText::new("Solving…").font(font).weak());
        return;
    };
    let colour = theme::verdict_colour(ui, verdict);
    ui.horizontal(|ui| {
        ui.label(widgets::icon(widgets::verdict_icon(verdict)).size(27.0).color(colour));
        ui.label(RichText::new(verdict.to_string()).font(font).color(colour));
        ui.vertical(|ui| {
            ui.spacing_mut().interact_size.y = if fair.is_some() && intended.is_some() { 18.0 } else { 36.0 };
            ui.spacing_mut().item_spacing.y = 0.0;
            if let Some(fair) = fair {
                widgets::from_right(ui, |ui| fairness::tick(ui, fair));
            }
            if let Some(intended) = intended {
                let (text, colour) = if intended == verdict {
                    ("as intended", ui.visuals().weak_text_color())
                } else {
                    ("not as intended", ui.visuals().error_fg_color)
                };
                widgets::from_right(ui, |ui| ui.label(RichText::new(text).small().color(colour)));
            }
        });
    });
}

fn reason(ui: &mut Ui, analysis: &Analysis) -> Option<MazeMessage> {
    let mut clicked = linked_text(ui, &analysis.why);
    if let Some([_, further @ ..]) = analysis.route.as_ref().map(|route| route.minotaurs())
        && !further.is_empty()
    {
        clicked = linked_text(ui, &format!("The best route then meets {}.", list(further))).or(clicked);
    }
    clicked.map(MazeMessage::Reveal)
}
