//! The dialog that asks what an exported picture shows, with a preview.

use egui::{Align, Color32, ColorImage, DragValue, Layout, Rect, Sense, TextureHandle, TextureOptions, Ui, Vec2};
use egui::{Label, Role, Spinner, UiBuilder, WidgetInfo, pos2, vec2};

use super::dialog::{Dialog, Reply, confirm, room};
use crate::app::jobs::{Job, Jobs};
use crate::maze::Case;
use crate::render::drawing::{Drawing, PictureKind, Still};
use crate::render::{Palette, PictureError, Raster, Style};

const FORM_WIDTH: f32 = 230.0;
const TALLEST_PREVIEW: f32 = 420.0;

pub struct ExportPicture {
    drawing: Drawing,
    /// What a still picture shows unless the bare maze is asked for.
    on_canvas: Still,
    case: Case,
    jobs: Jobs,
    /// The latest finished preview, or the reason why there is none.
    preview: Option<Result<TextureHandle, String>>,
    drawing_preview: Option<Job<Result<Raster, PictureError>>>,
    /// Whether the form has changed since the latest preview was started.
    is_stale: bool,
}

impl ExportPicture {
    pub fn new(drawing: Drawing, on_canvas: Still, case: Case, jobs: Jobs) -> Self {
        Self { drawing, on_canvas, case, jobs, preview: None, drawing_preview: None, is_stale: true }
    }

    /// Shows the form, and returns whether the user changed anything.
    fn form(&mut self, ui: &mut Ui) -> bool {
        let Drawing { kind, style, still, numbers, .. } = &mut self.drawing;
        let mut changed = false;
        for (choice, label) in [
            (PictureKind::Png, "PNG"),
            (PictureKind::Svg, "SVG"),
            (PictureKind::Gif, "Replay as a GIF"),
            (PictureKind::Strip, "Replay as a strip"),
        ] {
            changed |= ui.radio_value(kind, choice, label).changed();
        }
        let is_still = matches!(kind, PictureKind::Png | PictureKind::Svg);
        let mut bare = is_still && matches!(still, Still::Bare);
        if ui.add_enabled(is_still, egui::Checkbox::new(&mut bare, "The bare maze only")).changed() {
            *still = if bare { Still::Bare } else { self.on_canvas.clone() };
            changed = true;
        }
        ui.add_enabled_ui(!bare, |ui| {
            ui.horizontal(|ui| {
                changed |= ui.checkbox(&mut style.rulers, "Rulers").changed();
                let numbers = ui.checkbox(numbers, "Matrix numbers");
                changed |= numbers.on_hover_text("In cells of 18 pixels or more.").changed();
            });
        });
        let mut print = style.palette == Palette::Print;
        if ui.checkbox(&mut print, "Black and white, for print").changed() {
            style.palette = if print { Palette::Print } else { Palette::Light };
            changed = true;
        }
        ui.horizontal(|ui| {
            let label = ui.label("Pixels a cell");
            changed |=
                ui.add(DragValue::new(&mut style.cell).range(1..=Style::MAX_CELL)).labelled_by(label.id).changed();
        });
        let size = self.case.maze.size();
        ui.weak(format!("The maze is {} x {} pixels.", size.width() * style.cell, size.height() * style.cell));
        changed
    }

    /// Takes a finished preview and starts the next. Only one is drawn at a time, since each may take much memory.
    fn update_preview(&mut self, ui: &Ui, room: Vec2) {
        if let Some(job) = &self.drawing_preview {
            if self.is_stale {
                job.progress.cancel();
            }
            let Some(result) = job.poll() else { return };
            self.drawing_preview = None;
            match result {
                Ok(Ok(raster)) => {
                    let image = ColorImage::from_rgba_premultiplied([raster.width, raster.height], &raster.rgba);
                    self.preview = Some(Ok(ui.ctx().load_texture("picture", image, TextureOptions::LINEAR)));
                }
                Ok(Err(PictureError::Cancelled(_))) => {}
                Ok(Err(error)) => self.preview = Some(Err(format!("No picture: {error}"))),
                Err(broken) => self.preview = Some(Err(format!("No picture: {broken}"))),
            }
        }
        if self.is_stale && !ui.is_sizing_pass() {
            self.is_stale = false;
            let drawing = self.drawing.clone();
            let case = self.case.clone();
            let pixels = [room.x, room.y].map(|points| (points * ui.pixels_per_point()) as usize);
            self.drawing_preview =
                Some(self.jobs.start(Jobs::SLOW, move |progress| drawing.preview(&case, pixels, progress)));
        }
    }

    fn show_preview(&self, ui: &mut Ui, room: Vec2) {
        let (rect, response) = ui.allocate_exact_size(room, Sense::hover());
        ui.painter().rect_filled(rect, 6, ui.visuals().faint_bg_color);
        match &self.preview {
            Some(Ok(texture)) => {
                let size = texture.resolution_vec2()
                    * (room / texture.resolution_vec2()).min_elem().min(1.0 / ui.pixels_per_point());
                let place = Rect::from_min_size((rect.center() - size / 2.0).round(), size);
                let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                ui.painter().image(texture.id(), place, whole, Color32::WHITE);
                response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Preview"));
                if self.drawing.kind == PictureKind::Gif {
                    response.on_hover_text("The last frame.");
                }
            }
            Some(Err(why)) => {
                let inside = UiBuilder::new().max_rect(rect.shrink(20.0)).layout(Layout::top_down(Align::Min));
                ui.new_child(inside).add(Label::new(why).wrap());
            }
            None => {}
        }
        if self.drawing_preview.is_some() {
            Spinner::new().paint_at(ui, Rect::from_center_size(rect.center(), Vec2::splat(24.0)));
        }
    }
}

impl Dialog for ExportPicture {
    type Answer = Drawing;

    fn title(&self) -> &str {
        "Export a picture"
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(FORM_WIDTH);
                self.is_stale |= self.form(ui);
            });
            let room = vec2(ui.available_width(), room(ui).min(TALLEST_PREVIEW));
            self.update_preview(ui, room);
            self.show_preview(ui, room);
        });
        confirm(ui, "Export…", Some(&self.drawing), Drawing::clone)
    }
}
