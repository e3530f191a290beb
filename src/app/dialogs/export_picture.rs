use egui::{DragValue, Ui};

use super::dialog::{Dialog, Reply, confirm};
use crate::app::action::MazeAction;
use crate::formats::drawing::{Drawing, PictureKind};
use crate::maze::Size;
use crate::render::{Layers, Palette, Style};

pub struct ExportPicture {
    pub drawing: Drawing,
    /// Those of the canvas.
    pub layers: Layers,
    pub size: Size,
}

pub fn picture_file_name(kind: PictureKind) -> &'static str {
    match kind {
        PictureKind::Png => "maze.png",
        PictureKind::Svg => "maze.svg",
        PictureKind::Gif => "replay.gif",
        PictureKind::Strip => "pours.png",
    }
}

impl Dialog for ExportPicture {
    fn title(&self) -> &str {
        "Export a picture"
    }

    fn show(&mut self, ui: &mut Ui) -> Reply {
        let Drawing { kind, style, layers, numbers } = &mut self.drawing;
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(kind, PictureKind::Png, "PNG");
            ui.selectable_value(kind, PictureKind::Svg, "SVG");
            ui.selectable_value(kind, PictureKind::Gif, "Replay as a GIF");
            ui.selectable_value(kind, PictureKind::Strip, "A picture for each pour");
        });
        let mut layered = layers.is_some();
        if matches!(kind, PictureKind::Gif | PictureKind::Strip) {
            ui.checkbox(numbers, "Matrix numbers, in cells of 18 pixels or more");
        } else if ui.checkbox(&mut layered, "The verdict, the layers that are on, and a legend").changed() {
            *layers = layered.then(|| self.layers.clone());
        }
        let mut print = style.palette == Palette::Print;
        if ui.checkbox(&mut print, "Black and white, for print").changed() {
            style.palette = if print { Palette::Print } else { Palette::Light };
        }
        ui.horizontal(|ui| {
            let label = ui.label("Pixels a cell");
            ui.add(DragValue::new(&mut style.cell).range(1..=Style::MAX_CELL)).labelled_by(label.id);
            let [width, height] = [self.size.width(), self.size.height()].map(|cells| cells * style.cell);
            ui.weak(format!("The maze will be {width} x {height} pixels."));
        });
        confirm(ui, "Export…", Some(&self.drawing), |drawing| MazeAction::ChoosePicturePath(drawing.clone()))
    }
}
