//! One case in the gallery: its picture, its name and verdict, and the eye that hides or shows it.

use egui::{
    Align, Label, Layout, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use lucide_icons::Icon;

use super::listing::ListedCase;
use crate::app::dialogs::first_text_field;
use crate::app::kit::{theme, widgets};
use crate::app::shell::settings::CardSize;
use crate::maze::{Case, Visibility};
use crate::words::count;

const PADDING: f32 = 6.0;
/// The height of each of the two lines under a card's picture.
const LINE: f32 = 21.0;
const COMPACT_HEIGHT: f32 = 180.0;

/// One case in the gallery.
pub struct Card<'a> {
    pub entry: ListedCase<'a>,
    pub size: CardSize,
    pub selected: bool,
    /// The number of cells that a twin or a fix changed.
    pub cells_changed: Option<usize>,
}

/// The parts of a card that the user can act on.
pub struct CardResponse {
    pub card: Response,
    pub eye: Response,
    /// Where the name is.
    pub name: Rect,
    /// The field that takes the name's place while the case is renamed.
    pub field: Option<Response>,
}

impl Card<'_> {
    pub fn narrowest(size: CardSize) -> f32 {
        match size {
            CardSize::Compact => 160.0,
            CardSize::Large => 240.0,
        }
    }

    /// Returns the height of a card of this width, in a gallery that is `room` high.
    pub fn height(size: CardSize, width: f32, room: f32) -> f32 {
        match size {
            CardSize::Compact => COMPACT_HEIGHT,
            CardSize::Large => (width + 2.0 * LINE).min(room).max(COMPACT_HEIGHT),
        }
    }

    /// Shows the card. `typed` is the new name, if the case is being renamed.
    pub fn show(
        &self,
        ui: &mut Ui,
        room: Vec2,
        typed: Option<&mut String>,
        paint_picture: impl FnOnce(&Ui, Rect),
    ) -> CardResponse {
        let details = &self.entry.case.details;
        let (rect, response) = ui.allocate_exact_size(room, Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, format!("Case {}", details.name)));
        let edge = if self.selected {
            Stroke::new(2.5, ui.visuals().hyperlink_color)
        } else if self.entry.mismatch().is_some() {
            Stroke::new(1.5, ui.visuals().error_fg_color)
        } else if response.hovered() {
            Stroke::new(1.0, ui.visuals().weak_text_color())
        } else {
            ui.visuals().widgets.noninteractive.bg_stroke
        };
        let tint = if self.selected { 0.5 } else { 0.0 };
        let fill = ui.visuals().panel_fill.lerp_to_gamma(ui.visuals().selection.bg_fill, tint);
        ui.painter().rect(rect, 10, fill, edge, StrokeKind::Inside);
        let inside = rect.shrink(PADDING);
        let (picture, caption) = inside.split_top_bottom_at_y(inside.bottom() - 2.0 * LINE);
        let (name, status) =
            caption.shrink2(vec2(2.0, 0.0)).translate(vec2(0.0, 2.0)).split_top_bottom_at_fraction(0.5);
        paint_picture(ui, picture);
        if !self.entry.is_visible() {
            ui.painter().rect_filled(picture, 6, fill.gamma_multiply(0.45));
        }
        let field = self.name_line(&mut line(ui, name), typed);
        let eye = self.status_line(&mut line(ui, status));
        let card = if field.is_some() { response } else { response.on_hover_ui(|ui| self.tooltip(ui)) };
        CardResponse { card, eye, name, field }
    }

    fn name_line(&self, ui: &mut Ui, typed: Option<&mut String>) -> Option<Response> {
        if let Some(typed) = typed {
            return Some(first_text_field(ui, typed, ui.available_width()).accessible_name("New name"));
        }
        if self.size == CardSize::Large {
            ui.label(RichText::new(self.entry.case.maze.size().in_words()).small().weak());
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let name = Label::new(widgets::strong(&self.entry.case.details.name));
            ui.add(name.truncate().show_tooltip_when_elided(false));
        });
        None
    }

    /// Shows the verdict, any problem, and the eye. Returns the eye.
    fn status_line(&self, ui: &mut Ui) -> Response {
        let trouble = match (self.entry.mismatch(), self.entry.is_unfair()) {
            (Some(intended), _) => Some((format!("not {intended}"), ui.visuals().error_fg_color)),
            (None, true) => Some(("unfair".to_owned(), ui.visuals().warn_fg_color)),
            (None, false) => None,
        };
        let is_large = self.size == CardSize::Large;
        let eye = self.eye(ui, is_large || (trouble.is_none() && self.cells_changed.is_none()));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if let Some(checked) = self.entry.checked {
                let colour = theme::verdict_colour(ui, checked.verdict);
                if is_large || trouble.is_none() {
                    ui.label(widgets::icon(widgets::verdict_icon(checked.verdict)).color(colour));
                }
                ui.label(widgets::strong(checked.verdict.to_string()).color(colour));
            }
            let remark = if let Some((trouble, colour)) = trouble {
                ui.label(widgets::icon(Icon::TriangleAlert).color(colour));
                RichText::new(trouble).color(colour)
            } else if let Some(cells) = self.cells_changed {
                RichText::new(if is_large {
                    format!("{} changed", count(cells, "cell"))
                } else {
                    format!("{cells} changed")
                })
                .weak()
            } else {
                return;
            };
            ui.add(Label::new(remark.small()).truncate().show_tooltip_when_elided(false));
        });
        eye
    }

    /// Shows the button that hides or shows the case. With `has_room`, it has a word as well as an icon.
    fn eye(&self, ui: &mut Ui, has_room: bool) -> Response {
        let details = &self.entry.case.details;
        let (mark, word, tip) = match details.visibility {
            Visibility::Visible => (Icon::Eye, "Visible", "Students see this case. Click to hide it."),
            Visibility::Hidden => (Icon::EyeOff, "Hidden", "Students never see this case. Click to show it."),
            Visibility::AfterDueDate => {
                (Icon::Clock, "Later", "Students see this case after the due date. Click to show it now.")
            }
            Visibility::AfterPublished => {
                (Icon::Clock, "Later", "Students see this case with their marks. Click to show it now.")
            }
        };
        let visuals = ui.visuals();
        let colour = if self.entry.is_visible() { visuals.hyperlink_color } else { visuals.weak_text_color() };
        let text = if has_room { format!("{} {word}", mark.unicode()) } else { mark.unicode().to_string() };
        let action = if self.entry.is_visible() { "Hide" } else { "Show" };
        let button = ui.add(widgets::quiet(RichText::new(text).small().color(colour), false));
        button.accessible_name(format!("{action} {}", details.name)).on_hover_text(tip)
    }

    fn tooltip(&self, ui: &mut Ui) {
        let Case { details, maze } = self.entry.case;
        ui.label(widgets::strong(&details.name));
        ui.weak(format!(
            "{}. Points: {}. Double-click the maze to edit it, or the name to change it.",
            maze.size().in_full(),
            details.points
        ));
        if self.cells_changed.is_some() {
            ui.label("The cells that were changed are outlined in violet.");
        }
        for finding in self.entry.checked.iter().flat_map(|checked| &checked.findings) {
            widgets::warning(ui, &finding.to_string());
        }
        if !details.notes.is_empty() {
            ui.label(&details.notes);
        }
    }
}

/// Returns a line of a card's caption, which is filled from the right.
fn line(ui: &mut Ui, rect: Rect) -> Ui {
    let mut line = ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    line.spacing_mut().item_spacing.x = 4.0;
    line.spacing_mut().button_padding = vec2(4.0, 1.0);
    line.spacing_mut().interact_size.y = LINE;
    line
}
