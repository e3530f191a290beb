//! The panels round the canvas: a file for each.

mod fairness;
mod layers;
mod logic;
mod menu;
pub mod notices;
mod replay;
mod statistics;
mod status;
mod suite;
mod toolbox;
mod verdict;

use egui::{Panel, ScrollArea, Ui};

use super::App;
use super::theme::panel_frame;

/// What the right panel shows under the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Solve,
    Suite,
    Logic,
}

impl Side {
    pub fn toggle(&mut self, side: Self) {
        *self = if *self == side { Self::Solve } else { side };
    }
}

pub fn show(app: &mut App, ui: &mut Ui) {
    Panel::top("menu").frame(panel_frame(ui, 8, 3)).show(ui, |ui| menu::show(app, ui));
    Panel::bottom("status").frame(panel_frame(ui, 12, 1)).show(ui, |ui| status::show(app, ui));
    Panel::left("toolbox").frame(panel_frame(ui, 10, 4)).resizable(false).exact_size(172.0).show(ui, |ui| {
        ScrollArea::vertical().show(ui, |ui| toolbox::show(app, ui));
    });
    Panel::right("solve").frame(panel_frame(ui, 14, 10)).resizable(false).exact_size(276.0).show(ui, |ui| {
        verdict::show(app, ui);
        if app.side == Side::Suite {
            fairness::brief(app, ui);
            return suite::show(app, ui);
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if app.side == Side::Logic {
                return logic::show(app, ui);
            }
            ui.scope(|ui| layers::show(app, ui));
            fairness::show(app, ui);
            if app.show_statistics {
                statistics::show(app, ui);
            }
        });
    });
    Panel::bottom("replay")
        .frame(panel_frame(ui, 12, 8))
        .exact_size(136.0)
        .resizable(false)
        .show(ui, |ui| replay::show(app, ui));
    notices::show(app, ui);
}
