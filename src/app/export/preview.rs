//! The Export dialog's preview, which is worked out in the background.

use egui::{Align, Button, Color32, ColorImage, Label, Layout, Rect, RichText, Role, ScrollArea, Sense, Spinner};
use egui::{TextureHandle, TextureOptions, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2};
use lucide_icons::Icon;

use super::choices::ExportRequest;
use super::contents::{Contents, ShownPage};
use crate::app::jobs::{Job, Jobs};
use crate::app::kit::widgets;
use crate::render::worksheet::Sheet;

const PADDING: f32 = 10.0;
/// The height of the line above the files or the picture.
const SUMMARY: f32 = 32.0;

pub struct ExportPreview {
    jobs: Jobs,
    page: ShownPage,
    /// The latest contents that were worked out, or the reason why nothing can be written.
    contents: Result<Contents, String>,
    texture: Option<TextureHandle>,
    working: Option<Job<Result<Contents, String>>>,
    /// Whether the request has changed since the latest work was started.
    is_stale: bool,
}

impl ExportPreview {
    pub fn new(jobs: Jobs) -> Self {
        let page = ShownPage { index: 0, sheet: Sheet::Questions };
        Self { jobs, page, contents: Ok(Contents::default()), texture: None, working: None, is_stale: true }
    }

    pub fn refresh(&mut self) {
        self.is_stale = true;
    }

    /// Empties the preview, for when what it shows is about another kind of export.
    pub fn clear(&mut self) {
        (self.contents, self.texture) = (Ok(Contents::default()), None);
    }

    /// Returns true if the request as it stands is known to be impossible.
    pub fn is_refused(&self) -> bool {
        self.contents.is_err() && self.working.is_none() && !self.is_stale
    }

    pub fn warnings(&self) -> &[String] {
        self.contents.as_ref().map_or(&[], |contents| &contents.warnings)
    }

    pub fn show(&mut self, ui: &mut Ui, request: &ExportRequest, size: Vec2) {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        self.update(ui, request, size - vec2(2.0 * PADDING, 2.0 * PADDING + SUMMARY));
        ui.painter().rect_filled(rect, 6, ui.visuals().faint_bg_color);
        let ui =
            &mut ui.new_child(UiBuilder::new().max_rect(rect.shrink(PADDING)).layout(Layout::top_down(Align::Min)));
        match &self.contents {
            Err(why) => widgets::warning(ui, why),
            Ok(contents) => {
                let before = self.page;
                ui.horizontal(|ui| {
                    ui.label(&contents.summary);
                    if contents.pages > 0 {
                        widgets::from_right(ui, |ui| turn_pages(ui, &mut self.page, contents.pages));
                    }
                });
                self.is_stale |= self.page != before;
                match &self.texture {
                    Some(texture) => picture(ui, texture),
                    None => rows(ui, &contents.rows),
                }
            }
        }
        if self.working.is_some() || self.is_stale {
            Spinner::new().paint_at(ui, Rect::from_center_size(rect.center(), Vec2::splat(24.0)));
        }
    }

    /// Takes a finished preview and starts the next. Only one is made at a time, since each may take much memory.
    fn update(&mut self, ui: &Ui, request: &ExportRequest, room: Vec2) {
        if let Some(job) = &self.working {
            if self.is_stale {
                job.progress.cancel();
            }
            let Some(result) = job.poll() else { return };
            self.working = None;
            if !self.is_stale {
                self.contents = result.unwrap_or_else(|broken| Err(widgets::sentence(&broken.to_string())));
                self.texture = self.contents.as_mut().ok().and_then(|contents| contents.picture.take()).map(|raster| {
                    let image = ColorImage::from_rgba_premultiplied([raster.width, raster.height], &raster.rgba);
                    ui.ctx().load_texture("export", image, TextureOptions::LINEAR)
                });
                ui.ctx().request_repaint();
            }
        }
        if self.is_stale && !ui.is_sizing_pass() {
            self.is_stale = false;
            let (request, page) = (request.clone(), self.page);
            let pixels = [room.x, room.y].map(|points| (points * ui.pixels_per_point()) as usize);
            self.working =
                Some(self.jobs.start(Jobs::SLOW, move |progress| Contents::of(&request, page, pixels, progress)));
        }
    }
}

/// Shows the controls that choose a page, from the right.
fn turn_pages(ui: &mut Ui, page: &mut ShownPage, pages: usize) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let index = page.index.min(pages - 1);
    let turns = [
        (Icon::ChevronRight, "Next page", Some(index + 1).filter(|&next| next < pages)),
        (Icon::ChevronLeft, "Previous page", index.checked_sub(1)),
    ];
    for (icon, name, to) in turns {
        let button = ui.add_enabled(to.is_some(), Button::new(widgets::icon(icon))).accessible_name(name);
        if let (true, Some(to)) = (button.clicked(), to) {
            page.index = to;
        }
    }
    ui.add_space(8.0);
    ui.selectable_value(&mut page.sheet, Sheet::Key, "Key");
    ui.selectable_value(&mut page.sheet, Sheet::Questions, "Worksheet");
}

fn picture(ui: &mut Ui, texture: &TextureHandle) {
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    let pixels = texture.resolution_vec2();
    let size = pixels * (rect.size() / pixels).min_elem().min(1.0 / ui.pixels_per_point());
    let place = Rect::from_min_size((rect.center() - size / 2.0).round(), size);
    ui.painter().image(texture.id(), place, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
    ui.painter().rect_stroke(place, 0, ui.visuals().window_stroke, egui::StrokeKind::Outside);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Preview"));
}

fn rows(ui: &mut Ui, rows: &[[String; 2]]) {
    const HEIGHT: f32 = 20.0;
    const LONGEST_NAME: usize = 32;
    let width = rows.iter().map(|[name, _]| name.chars().count()).max().unwrap_or(0).min(LONGEST_NAME);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = HEIGHT;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show_rows(
        ui,
        HEIGHT,
        rows.len(),
        |ui, shown| {
            for [name, remark] in &rows[shown] {
                ui.horizontal(|ui| {
                    ui.add(Label::new(RichText::new(format!("{name:width$}")).monospace()).truncate());
                    ui.add_space(12.0);
                    ui.add(Label::new(RichText::new(remark).weak()).truncate());
                });
            }
        },
    );
}
