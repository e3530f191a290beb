//! What is on the canvas, as a file or on the clipboard.

use std::path::PathBuf;

use egui::ColorImage;

use super::evidence::Evidence;
use crate::app::action::{Action, MazeAction, PathKind};
use crate::app::dialogs::{ExportPicture, picture_file_name};
use crate::app::shell::Shell;
use crate::formats::drawing::{Drawing, PictureKind};
use crate::maze::{Case, Matrix, Size};
use crate::render::{Raster, Scene, Style};
use crate::workspace::Jobs;

fn usual_drawing(size: Size, evidence: &Evidence) -> Drawing {
    let style = Style::fitting(size, Drawing::USUAL_PIXELS);
    Drawing { kind: PictureKind::Png, style, layers: Some(evidence.layers.clone()), numbers: evidence.numbers }
}

pub fn offer_export(case: Case, evidence: &Evidence, shell: &mut Shell) {
    let size = case.maze.size();
    shell.ask(ExportPicture { drawing: usual_drawing(size, evidence), layers: evidence.layers.clone(), size });
}

pub fn choose_path(drawing: Drawing, shell: &mut Shell) {
    let kind = PathKind::Save(picture_file_name(drawing.kind).to_owned());
    shell.ask_for_path("Export a picture", kind, move |path| MazeAction::ExportPicture {
        drawing: drawing.clone(),
        path,
    });
}

pub fn export(drawing: Drawing, case: Case, path: PathBuf, shell: &mut Shell) {
    shell.work("Drawing", Jobs::SLOW, move |progress| match drawing.encode(&case, progress) {
        Ok(bytes) => Action::write_file(path, bytes),
        Err(error) => Action::Fail(format!("Not exported: {error}")),
    });
}

pub fn copy_picture(case: Case, evidence: &Evidence, shell: &mut Shell) {
    let drawing = usual_drawing(case.maze.size(), evidence);
    shell.work("Drawing", Jobs::SLOW, move |progress| {
        match drawing.still(&case, progress).and_then(|picture| Raster::of(&picture, progress)) {
            Ok(raster) => {
                let image = ColorImage::from_rgba_premultiplied([raster.width, raster.height], &raster.rgba);
                Action::from(MazeAction::CopyImage(image)).then(Action::Inform("Copied the picture.".to_owned()))
            }
            Err(error) => Action::Fail(format!("Not copied: {error}")),
        }
    });
}

pub fn copy_matrix(scene: Scene, shell: &mut Shell) {
    let size = scene.maze.size();
    shell.work("Copying", size.cells(), move |_| {
        let mut matrix = Matrix::from(&scene.maze);
        for pos in size.positions() {
            matrix.set(pos, scene.value(pos));
        }
        let done = Action::Inform("Copied the matrix, as Python prints it.".to_owned());
        Action::from(MazeAction::CopyText(matrix.to_string())).then(done)
    });
}
