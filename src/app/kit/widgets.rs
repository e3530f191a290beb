//! Small pieces that several panels and dialogs use.

use egui::{Align, Button, Color32, Frame, IntoAtoms, Label, Layout, RichText, ScrollArea, Sense, StrokeKind};
use egui::{Ui, UiBuilder, Vec2, vec2};
use lucide_icons::Icon;

use super::{shapes, theme};
use crate::maze::Verdict;
use crate::render::{self, Distance, Ink};

const SWATCH: f32 = 18.0;
const EMPTY_SCREEN_WIDTH: f32 = 460.0;

pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::semibold(theme::BODY))
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(strong(title));
}

pub fn icon(icon: Icon) -> RichText {
    RichText::new(icon.unicode()).size(15.0)
}

/// Returns the primary button, which takes the next step. A screen or dialog has at most one.
pub fn primary(text: &str) -> Button<'static> {
    Button::new(strong(text).color(Color32::WHITE)).fill(theme::ACCENT).stroke(egui::Stroke::new(1.0, theme::ACCENT))
}

/// Returns a button that has no frame until it is pointed at or switched on.
pub fn quiet<'a>(content: impl IntoAtoms<'a>, on: bool) -> Button<'a> {
    Button::new(content).selected(on).frame_when_inactive(on).stroke(egui::Stroke::new(1.0, Color32::TRANSPARENT))
}

/// Shows a row of [`quiet`] buttons, of which one is on.
pub fn tabs<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(ui.visuals().faint_bg_color).corner_radius(8).inner_margin(2);
    let row = frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.horizontal(add).inner
    });
    row.inner
}

pub fn verdict_icon(verdict: Verdict) -> Icon {
    match verdict {
        Verdict::Alive => Icon::CircleCheck,
        Verdict::Dead => Icon::Skull,
        Verdict::Stuck => Icon::Ban,
    }
}

/// Shows a legend's sample of `ink`.
pub fn swatch(ui: &mut Ui, ink: Ink) {
    swatch_from(ui, ink, Distance::Close);
}

/// Shows a legend's sample of `ink`, as it looks from `distance`.
pub fn swatch_from(ui: &mut Ui, ink: Ink, distance: Distance) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::hover());
    paint_swatch_from(ui, rect, ink, distance);
}

pub fn paint_swatch(ui: &Ui, rect: egui::Rect, ink: Ink) {
    paint_swatch_from(ui, rect, ink, Distance::Close);
}

pub fn paint_swatch_from(ui: &Ui, rect: egui::Rect, ink: Ink, distance: Distance) {
    let side = rect.width();
    shapes::paint(ui.painter(), rect.min, side, render::swatch(ink, theme::palette(ui), side, distance));
    ui.painter().rect_stroke(rect, 1, ui.visuals().window_stroke, StrokeKind::Outside);
}

/// Shows a slider. egui gives its rail a check box's fill, which would not show without an edge.
pub fn slider(ui: &mut Ui, slider: egui::Slider<'_>) -> egui::Response {
    let scope = ui.scope(|ui| {
        ui.visuals_mut().widgets.inactive.bg_fill = theme::track_colour(ui);
        ui.add(slider)
    });
    scope.inner
}

/// Shows an icon with wrapped text beside it.
pub fn remark(ui: &mut Ui, mark: Icon, colour: Color32, text: &str) {
    ui.horizontal_top(|ui| {
        ui.label(icon(mark).color(colour));
        ui.add(Label::new(text).wrap());
    });
}

pub fn warning(ui: &mut Ui, text: &str) {
    remark(ui, Icon::TriangleAlert, ui.visuals().warn_fg_color, text);
}

/// Shows a card as wide as the side panel, tinted with `colour`.
pub fn side_card(ui: &mut Ui, colour: Color32, add: impl FnOnce(&mut Ui)) {
    let fill = ui.visuals().panel_fill.lerp_to_gamma(colour, 0.1);
    Frame::new().fill(fill).corner_radius(8).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        add(ui);
    });
}

/// Shows a row that is laid out from the right edge.
pub fn from_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), add).inner
}

/// Shows content in an area of fixed height, so that the controls below it never move. Longer content scrolls.
pub fn fixed_height<R>(ui: &mut Ui, name: &str, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let mut inner = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)));
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut inner, add).inner
}

/// Shows a screen that has no content yet: its purpose, and a card with the first steps.
pub fn empty_screen<R>(ui: &mut Ui, mark: Icon, title: &str, purpose: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let above = ((ui.available_height() - 420.0) / 3.0).max(0.0);
    let page = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.add_space(above);
        let column = ui.vertical_centered(|ui| {
            ui.set_max_width(EMPTY_SCREEN_WIDTH.min(ui.available_width()));
            ui.label(icon(mark).size(34.0).weak());
            ui.label(RichText::new(title).font(theme::semibold(22.0)));
            ui.label(RichText::new(purpose).weak());
            ui.add_space(10.0);
            theme::card_frame(ui).show(ui, |ui| ui.with_layout(Layout::top_down(Align::Min), add).inner).inner
        });
        column.inner
    });
    page.inner
}

/// Returns a message with a capital letter and a full stop.
pub fn sentence(text: &str) -> String {
    let capital = if text.starts_with("maze.txt") { text.to_owned() } else { capitalised(text) };
    if capital.ends_with(['.', '?']) { capital } else { capital + "." }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    match chars.next() {
        Some(first) => first.to_uppercase().chain(chars).collect(),
        None => String::new(),
    }
}

/// Returns a button's content, centred in the button.
pub fn centred<'a>(content: impl Into<egui::Atom<'a>>) -> impl IntoAtoms<'a> {
    (egui::Atom::grow(), content.into(), egui::Atom::grow())
}

/// Shows a button that opens a menu.
pub fn drop_down(ui: &mut Ui, title: &str, add: impl FnOnce(&mut Ui)) -> egui::Response {
    let button = Button::new(title).right_text(icon(Icon::ChevronDown));
    let (response, _) = egui::containers::menu::MenuButton::from_button(button).ui(ui, |ui| {
        style_menu(ui);
        add(ui);
    });
    response.accessible_name(title)
}

pub fn style_menu(ui: &mut Ui) {
    ui.set_min_width(200.0);
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding = vec2(8.0, 2.0);
    ui.spacing_mut().interact_size.y = 24.0;
}

/// Shows the last lines of a student's program's output and of its errors.
pub fn program_output(ui: &mut Ui, stdout: &str, stderr: &str) {
    const LINES: usize = 8;
    for (title, text) in [("It printed", stdout), ("Its errors", stderr)] {
        let all: Vec<&str> = text.trim_end().lines().collect();
        if !all.is_empty() {
            ui.weak(title);
            let last = crate::words::printable(&all[all.len().saturating_sub(LINES)..].join("\n"));
            ui.add(Label::new(RichText::new(last).monospace()).selectable(true));
        }
    }
}
