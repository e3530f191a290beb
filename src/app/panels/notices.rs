//! Messages. Errors and a file's warnings stay above the canvas until dismissed; good news fades.

use std::fmt::Display;
use std::time::Duration;

use egui::{Align2, Area, Button, Frame, Id, Panel, ScrollArea, Ui, vec2};
use lucide_icons::Icon;

use crate::app::theme::panel_frame;
use crate::app::{App, widgets};
use crate::workspace::Origin;

const SECONDS_SHOWN: f64 = 5.0;

#[derive(Default)]
pub struct Notices {
    error: Option<String>,
    warnings: Vec<String>,
    /// With the time at which it was first drawn.
    news: Option<(String, Option<f64>)>,
}

impl Notices {
    pub fn error(&mut self, error: impl Display) {
        (self.error, self.news) = (Some(error.to_string()), None);
    }

    pub fn inform(&mut self, news: impl Into<String>) {
        self.news = Some((news.into(), None));
    }

    pub fn end_news(&mut self) {
        self.news = None;
    }

    pub fn warn(&mut self, warnings: Vec<String>) {
        self.warnings = warnings;
    }

    /// Replaces all messages with the warnings from reading a file.
    pub fn about_file(&mut self, origin: &Origin) {
        let warnings = origin.warnings.iter().map(|warning| widgets::sentence(&warning.message)).collect();
        *self = Self { warnings, ..Self::default() };
    }
}

pub fn show(app: &mut App, ui: &mut Ui) {
    let notices = &mut app.notices;
    if banner(ui, "error", Icon::CircleAlert, ui.visuals().error_fg_color, notices.error.as_slice()) {
        notices.error = None;
    }
    if banner(ui, "warnings", Icon::TriangleAlert, ui.visuals().warn_fg_color, &notices.warnings) {
        notices.warnings.clear();
    }

    let now = ui.input(|input| input.time);
    notices.news.take_if(|(_, since)| now - *since.get_or_insert(now) >= SECONDS_SHOWN);
    if let Some((news, Some(since))) = &notices.news {
        ui.ctx().request_repaint_after(Duration::from_secs_f64(since + SECONDS_SHOWN - now));
        let canvas = ui.available_rect_before_wrap();
        let area = Area::new(Id::unique(("news", news)))
            .pivot(Align2::CENTER_BOTTOM)
            .fixed_pos(canvas.center_bottom() - vec2(0.0, 6.0));
        area.interactable(false).order(egui::Order::Tooltip).show(ui.ctx(), |ui| {
            ui.set_max_width(canvas.width() - 40.0);
            Frame::popup(ui.style()).show(ui, |ui| ui.label(news));
        });
    }
}

/// Returns whether it was dismissed.
fn banner(ui: &mut Ui, name: &str, mark: Icon, colour: egui::Color32, lines: &[String]) -> bool {
    if lines.is_empty() {
        return false;
    }
    let frame = panel_frame(ui, 12, 7).fill(ui.visuals().panel_fill.lerp_to_gamma(colour, 0.13));
    let panel = Panel::top(name).frame(frame).resizable(false).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - 38.0);
                ScrollArea::vertical().id_salt(name).max_height(110.0).min_scrolled_height(110.0).show(ui, |ui| {
                    lines.iter().for_each(|line| widgets::remark(ui, mark, colour, line));
                });
            });
            ui.add(Button::new(widgets::icon(Icon::X)).frame_when_inactive(false))
                .accessible_name(format!("Dismiss {name}"))
                .clicked()
        })
    });
    panel.inner.inner
}
