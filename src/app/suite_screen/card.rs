use egui::{Label, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use lucide_icons::Icon;

use super::listing::ListedCase;
use crate::app::kit::{theme, widgets};
use crate::maze::{Case, Visibility};
use crate::words::count;

const PADDING: f32 = 8.0;
/// The height of the caption under a card's picture.
pub const CAPTION: f32 = 48.0;

/// One case in the gallery.
pub struct Card<'a> {
    pub entry: ListedCase<'a>,
    pub selected: bool,
    /// The number of cells that a twin or a fix changed.
    pub cells_changed: Option<usize>,
}

impl Card<'_> {
    pub fn show(&self, ui: &mut Ui, size: Vec2, paint_picture: impl FnOnce(&Ui, Rect)) -> Response {
        let details = &self.entry.case.details;
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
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
        ui.painter().rect(rect, 10, ui.visuals().panel_fill, edge, StrokeKind::Inside);
        let (picture, caption) = rect.shrink(PADDING).split_top_bottom_at_y(rect.bottom() - PADDING - CAPTION);
        paint_picture(ui, picture);
        let caption = UiBuilder::new().max_rect(caption).layout(egui::Layout::top_down(egui::Align::Min));
        self.caption(&mut ui.new_child(caption));
        response.on_hover_ui(|ui| self.tooltip(ui))
    }

    fn caption(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = vec2(6.0, 1.0);
        ui.spacing_mut().interact_size.y = 20.0;
        ui.add_space(6.0);
        widgets::from_right(ui, |ui| {
            ui.label(RichText::new(self.entry.case.maze.size().in_words()).small().weak());
            if self.entry.case.details.visibility != Visibility::Visible {
                ui.label(widgets::icon(Icon::EyeOff).weak());
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(Label::new(widgets::strong(&self.entry.case.details.name)).truncate());
            });
        });
        ui.horizontal(|ui| {
            if let Some(checked) = self.entry.checked {
                let colour = theme::verdict_colour(ui, checked.verdict);
                ui.label(widgets::icon(widgets::verdict_icon(checked.verdict)).color(colour));
                ui.label(widgets::strong(checked.verdict.to_string()).color(colour));
            }
            let trouble = match (self.entry.mismatch(), self.entry.is_unfair()) {
                (Some(intended), _) => Some((format!("meant {intended}"), ui.visuals().error_fg_color)),
                (None, true) => Some(("unfair".to_owned(), ui.visuals().warn_fg_color)),
                (None, false) => None,
            };
            if let Some((trouble, colour)) = trouble {
                ui.label(widgets::icon(Icon::TriangleAlert).color(colour));
                ui.colored_label(colour, trouble);
            } else if let Some(cells) = self.cells_changed {
                widgets::from_right(ui, |ui| {
                    ui.label(RichText::new(format!("{} changed", count(cells, "cell"))).small().weak())
                });
            }
        });
    }

    fn tooltip(&self, ui: &mut Ui) {
        let Case { details, maze } = self.entry.case;
        ui.label(widgets::strong(&details.name));
        ui.weak(format!("{}. Points: {}. Double-click to edit it.", maze.size().in_full(), details.points));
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
