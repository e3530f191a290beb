//! What is on the canvas, as a file or on the clipboard.

use std::path::PathBuf;

use egui::ColorImage;

use super::evidence::Evidence;
use crate::app::action::{Action, MazeAction, PathKind};
use crate::app::dialogs::{ExportPicture, picture_file_name};
use crate::app::shell::Shell;
use crate::formats::drawing::{Drawing, PictureKind, ReplaySource, Still};
use crate::maze::{Case, Matrix};
use crate::render::{Scene, Style};
use crate::workspace::Jobs;

fn as_on_canvas(case: &Case, evidence: &Evidence, shell: &Shell) -> Drawing {
    let player = &evidence.player;
    let still = match player.scene().zip(player.caption()) {
        Some((scene, caption)) => Still::Frame(Box::new(scene), caption),
        None => Still::Solve(evidence.layers.clone()),
    };
    let replay = match player.replay() {
        Some(replay) => ReplaySource::Ready(replay.clone()),
        None => ReplaySource::Method(player.method()),
    };
    let rulers = shell.preferences.settings.rulers;
    let style = Style { rulers, ..Style::fitting(case.maze.size(), Drawing::USUAL_PIXELS) };
    Drawing { kind: PictureKind::Png, style, still, replay, numbers: evidence.scene(&case.maze).numbers }
}

pub fn offer_export(case: Case, evidence: &Evidence, shell: &mut Shell) {
    let drawing = as_on_canvas(&case, evidence, shell);
    shell.ask(ExportPicture::new(drawing, case, shell.jobs.clone()));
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
    let drawing = as_on_canvas(&case, evidence, shell);
    shell.work("Drawing", Jobs::SLOW, move |progress| match drawing.raster(&case, progress) {
        Ok(raster) => {
            let image = ColorImage::from_rgba_premultiplied([raster.width, raster.height], &raster.rgba);
            Action::from(MazeAction::CopyImage(image)).then(Action::Inform("Copied the picture.".to_owned()))
        }
        Err(error) => Action::Fail(format!("Not copied: {error}")),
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
