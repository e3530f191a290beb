use egui::{DragValue, Ui};

use super::{Dialog, Flow, confirm};
use crate::app::{App, picker};
use crate::formats::disk;
use crate::formats::drawing::{Drawing, Kind};
use crate::maze::Matrix;
use crate::render::{Palette, Raster, Style};
use crate::workspace::Jobs;

const KINDS: [(Kind, &str, &str); 4] = [
    (Kind::Png, "PNG", "maze.png"),
    (Kind::Svg, "SVG", "maze.svg"),
    (Kind::Gif, "Replay as a GIF", "replay.gif"),
    (Kind::Strip, "A picture for each pour", "pours.png"),
];

pub struct ExportPicture(pub Drawing);

impl Dialog for ExportPicture {
    fn title(&self) -> &str {
        "Export a picture"
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Flow {
        let Drawing { kind, style, layers, numbers } = &mut self.0;
        ui.horizontal_wrapped(|ui| {
            KINDS.into_iter().for_each(|(choice, label, _)| drop(ui.selectable_value(kind, choice, label)))
        });
        if matches!(kind, Kind::Gif | Kind::Strip) {
            ui.checkbox(numbers, "Matrix numbers, in cells of 18 pixels or more");
        } else if ui.checkbox(&mut layers.is_some(), "The verdict, the layers that are on, and a legend").changed() {
            *layers = layers.is_none().then(|| app.layers.clone());
        }
        if ui.checkbox(&mut (style.palette == Palette::Print), "Black and white, for print").changed() {
            style.palette = if style.palette == Palette::Print { Palette::Light } else { Palette::Print };
        }
        ui.horizontal(|ui| {
            let (label, size) = (ui.label("Pixels a cell"), app.editor.maze().size());
            ui.add(DragValue::new(&mut style.cell).range(1..=Style::MAX_CELL)).labelled_by(label.id);
            ui.weak(format!("The maze will be {} x {} pixels.", size.width() * style.cell, size.height() * style.cell));
        });
        let drawing = self.0.clone();
        confirm(ui, "Export…", Some(|app: &mut App| app.export_picture(drawing)))
    }
}

impl App {
    /// What the canvas shows, as a picture.
    pub(in crate::app) fn usual_drawing(&self) -> Drawing {
        let style = Style::fitting(self.editor.maze().size(), Drawing::USUAL_PIXELS);
        Drawing { kind: Kind::Png, style, layers: Some(self.layers.clone()), numbers: self.show_numbers }
    }

    pub(in crate::app) fn copy_picture(&mut self) {
        let (drawing, case) = (self.usual_drawing(), self.editor.document.case().clone());
        self.work(
            "Drawing",
            Jobs::SLOW,
            move |progress| Raster::of(&drawing.still(&case, progress)?, progress),
            |app, raster| match raster {
                Ok(raster) => {
                    app.ctx.copy_image(egui::ColorImage::from_rgba_premultiplied(
                        [raster.width, raster.height],
                        &raster.rgba,
                    ));
                    app.notices.inform("Copied the picture.");
                }
                Err(error) => app.notices.error(format!("Not copied: {error}")),
            },
        );
    }

    pub(in crate::app) fn copy_matrix(&mut self) {
        let (scene, size) = (self.scene(), self.editor.maze().size());
        let print = move |_: &_| {
            let mut matrix = Matrix::from(&scene.maze);
            size.positions().for_each(|pos| matrix.set(pos, scene.value(pos)));
            matrix.to_string()
        };
        self.work("Copying", size.cells(), print, |app, text| {
            app.ctx.copy_text(text);
            app.notices.inform("Copied the matrix, as Python prints it.");
        });
    }

    fn export_picture(&mut self, drawing: Drawing) {
        let name = KINDS.into_iter().find(|entry| entry.0 == drawing.kind).map_or("", |entry| entry.2);
        self.pick("Export a picture", picker::Kind::Save(name.to_owned()), |app, path| {
            let case = app.editor.document.case().clone();
            app.work(
                "Drawing",
                Jobs::SLOW,
                move |progress| drawing.encode(&case, progress),
                |app, bytes| match bytes {
                    Ok(bytes) => app
                        .write_in_background(format!("Wrote {}.", path.display()), move || disk::write(&path, &bytes)),
                    Err(error) => app.notices.error(format!("Not exported: {error}")),
                },
            );
        });
    }
}
