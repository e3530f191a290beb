//! Messages to the user. Errors and warnings stay at the top until they are dismissed, and news disappears by itself.

use std::fmt::Display;
use std::time::Duration;

use egui::{Align2, Area, Button, Frame, Id, Panel, Rect, ScrollArea, Ui, vec2};
use lucide_icons::Icon;

use crate::app::kit::theme::panel_frame;
use crate::app::kit::{linked_text, widgets};
use crate::editor::Origin;
use crate::maze::Pos;

const SECONDS_SHOWN: f64 = 5.0;

#[derive(Default)]
pub struct Notices {
    errors: Vec<String>,
    warnings: Vec<String>,
    news: Option<FadingNotice>,
    /// The part of the window that the news must stay inside in this frame.
    news_room: Option<Rect>,
}

struct FadingNotice {
    text: String,
    first_drawn: Option<f64>,
}

impl Notices {
    pub fn error(&mut self, error: impl Display) {
        self.errors = vec![error.to_string()];
        self.news = None;
    }

    pub fn inform(&mut self, news: impl Into<String>) {
        self.news = Some(FadingNotice { text: news.into(), first_drawn: None });
    }

    pub fn end_news(&mut self) {
        self.news = None;
    }

    pub fn warn(&mut self, warnings: Vec<String>) {
        self.warnings = warnings;
    }

    /// Returns the errors and the warnings, for a screen that shows them in its own way.
    pub fn standing(&self) -> (&[String], &[String]) {
        (&self.errors, &self.warnings)
    }

    pub fn dismiss_errors(&mut self) {
        self.errors.clear();
    }

    /// Replaces all messages with the warnings from reading a file.
    pub fn about_file(&mut self, origin: &Origin) {
        let warnings = origin.warnings.iter().map(|warning| widgets::sentence(&warning.message)).collect();
        *self = Self { warnings, ..Self::default() };
    }

    /// Shows the errors and warnings at the top of `ui`. With `links`, positions are links, and the clicked one is
    /// returned.
    pub fn show_banners(&mut self, ui: &mut Ui, links: bool) -> Option<Pos> {
        let amber = ui.visuals().warn_fg_color;
        let warnings = Banner { name: "warnings", mark: Icon::TriangleAlert, colour: amber, links };
        self.show_errors(ui, links).or(warnings.show(ui, &mut self.warnings))
    }

    pub fn show_errors(&mut self, ui: &mut Ui, links: bool) -> Option<Pos> {
        let errors = Banner { name: "error", mark: Icon::CircleAlert, colour: ui.visuals().error_fg_color, links };
        errors.show(ui, &mut self.errors)
    }

    /// Keeps this frame's news inside `room`, so that it covers nothing around it.
    pub fn keep_news_in(&mut self, room: Rect) {
        self.news_room = Some(room);
    }

    /// Shows the news, floating near the bottom of its room, or else of the window.
    pub fn show_news(&mut self, ctx: &egui::Context) {
        let room = self.news_room.take().unwrap_or(ctx.content_rect().shrink2(vec2(0.0, 68.0)));
        let Some(news) = &mut self.news else { return };
        let now = ctx.input(|input| input.time);
        let left = *news.first_drawn.get_or_insert(now) + SECONDS_SHOWN - now;
        if left <= 0.0 {
            self.news = None;
            return;
        }
        ctx.request_repaint_after(Duration::from_secs_f64(left));
        let area = Area::new(Id::unique(("news", &news.text)))
            .pivot(Align2::CENTER_BOTTOM)
            .fixed_pos(room.center_bottom() - vec2(0.0, 8.0));
        area.interactable(false).order(egui::Order::Tooltip).show(ctx, |ui| {
            ui.set_max_width((room.width() - 48.0).min(640.0));
            Frame::popup(ui.style()).inner_margin(egui::Margin::symmetric(12, 8)).show(ui, |ui| ui.label(&news.text));
        });
    }
}

struct Banner {
    name: &'static str,
    mark: Icon,
    colour: egui::Color32,
    links: bool,
}

impl Banner {
    /// Shows the banner. If the user dismisses it, `lines` is emptied.
    fn show(&self, ui: &mut Ui, lines: &mut Vec<String>) -> Option<Pos> {
        if lines.is_empty() {
            return None;
        }
        let mut clicked = None;
        let frame = panel_frame(ui, 12, 7).fill(ui.visuals().panel_fill.lerp_to_gamma(self.colour, 0.13));
        Panel::top(self.name).frame(frame).resizable(false).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(ui.available_width() - 46.0);
                    ScrollArea::vertical().id_salt(self.name).max_height(90.0).min_scrolled_height(90.0).show(
                        ui,
                        |ui| {
                            for line in lines.iter() {
                                clicked = self.line(ui, line).or(clicked);
                            }
                        },
                    );
                });
                let dismiss = ui.add(Button::new(widgets::icon(Icon::X)).frame_when_inactive(false));
                if dismiss.accessible_name(format!("Dismiss {}", self.name)).clicked() {
                    lines.clear();
                }
            });
        });
        clicked
    }

    fn line(&self, ui: &mut Ui, text: &str) -> Option<Pos> {
        if !self.links {
            widgets::remark(ui, self.mark, self.colour, text);
            return None;
        }
        let line = ui.horizontal_top(|ui| {
            ui.label(widgets::icon(self.mark).color(self.colour));
            ui.vertical(|ui| linked_text(ui, text)).inner
        });
        line.inner
    }
}
