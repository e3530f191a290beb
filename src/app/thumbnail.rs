use std::sync::Arc;

use egui::{Response, RichText, Ui, Vec2};
use lucide_icons::Icon;

use super::preview::Preview;
use super::{theme, widgets};
use crate::maze::Maze;
use crate::render::{Layers, Scene};
use crate::solve::{Analysis, Extras};
use crate::workspace::{Analyst, Jobs};

/// A case with its layers and badges, solved only while it is on show.
#[derive(Default)]
pub struct Thumbnail {
    analyst: Analyst,
    drawn: Option<(Arc<Analysis>, Preview)>,
}

impl Thumbnail {
    pub fn picture(&mut self, ui: &mut Ui, maze: &Maze, room: Vec2, jobs: &Jobs) -> Response {
        self.analyst.follow(maze, Extras::default(), jobs);
        let Some(analysis) = self.analyst.current() else { return ui.add_sized(room, egui::Label::new("…")) };
        self.drawn.take_if(|(drawn, _)| !Arc::ptr_eq(drawn, analysis));
        self.drawn
            .get_or_insert_with(|| (analysis.clone(), Preview::new(Scene::layered(analysis, &Layers::default()))))
            .1
            .show(ui, room)
    }

    pub fn badges(&self, ui: &mut Ui) {
        let Some(analysis) = self.analyst.current() else { return };
        ui.label(
            RichText::new(analysis.verdict().to_string())
                .color(theme::colour(theme::palette(ui).verdict(analysis.verdict()))),
        );
        if analysis.fairness.is_fair() {
            ui.weak("fair");
        } else {
            ui.label(widgets::icon(Icon::TriangleAlert).color(ui.visuals().warn_fg_color));
            ui.colored_label(ui.visuals().warn_fg_color, "unfair").on_hover_text(analysis.fairness.codes());
        }
    }
}
