//! Small pieces that several panels and dialogs use.

use egui::{Align, Button, Color32, Layout, Response, RichText, Sense, StrokeKind, Ui, Vec2, vec2};
use lucide_icons::Icon;

use super::command::Command;
use super::{App, shapes, theme};
use crate::render::{self, Ink};

const SWATCH: f32 = 18.0;

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(title.to_uppercase()).small().weak().extra_letter_spacing(0.8));
}

pub fn icon(icon: Icon) -> RichText {
    RichText::new(icon.unicode()).size(15.0)
}

pub fn swatch(ui: &mut Ui, ink: Ink) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::hover());
    shapes::paint(ui.painter(), rect.min, SWATCH, render::swatch(ink, theme::palette(ui), SWATCH));
    ui.painter().rect_stroke(rect, 0, ui.visuals().widgets.noninteractive.bg_stroke, StrokeKind::Outside);
}

/// Text that wraps beside an icon.
pub fn remark(ui: &mut Ui, mark: Icon, colour: Color32, text: &str) {
    ui.horizontal_top(|ui| {
        ui.label(icon(mark).color(colour));
        ui.add(egui::Label::new(text).wrap());
    });
}

/// A row laid out from the right edge.
pub fn from_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), add).inner
}

/// A message as the start of a sentence.
pub fn sentence(text: &str) -> String {
    let mut chars = text.chars();
    let capital: String = chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect();
    if capital.ends_with(['.', '?']) { capital } else { capital + "." }
}

impl App {
    /// Shows `button` as the control for `command`, with its state, name and tooltip, and queues it on a click.
    pub(super) fn control(&mut self, ui: &mut Ui, command: Command, button: Button<'_>) -> Response {
        let info = command.info();
        let button = if self.is_on(command) == Some(true) { button.selected(true) } else { button };
        let response = ui.add_enabled(self.can(command), button).accessible_name(info.label);
        if response.clicked() {
            self.queue.push(command);
        }
        let tip = |ui: &mut Ui| {
            ui.horizontal(|ui| (ui.strong(info.label), ui.weak(command.keys_text(ui.ctx()))));
            if !info.tip.is_empty() {
                ui.label(info.tip);
            }
        };
        response.on_hover_ui(tip).on_disabled_hover_ui(tip)
    }

    pub(super) fn icon_control(&mut self, ui: &mut Ui, command: Command, mark: Icon) -> Response {
        let quiet = self.is_on(command) != Some(true);
        self.control(ui, command, Button::new(icon(mark)).frame_when_inactive(!quiet).min_size(vec2(30.0, 26.0)))
    }

    pub(super) fn text_control(&mut self, ui: &mut Ui, command: Command, text: &str) -> Response {
        self.control(ui, command, Button::new(text))
    }
}
